# Travel between areas.

activities:
  travel:
    clause: psr.phase.travel
    text: >
      Go to a nearby room or area, and at most 1 mile. The narrator may ask for a check on hard
      going. Sneaking works as Hide, and the narrator may shorten the distance for it.
    form: ["[DISTANCE] [sneaking]", "to AREA [sneaking]"]
    requires:
      amount <= 1 mile: {say: A phase of Travel covers 1 mile at most., code: out-of-range}
      not area or area is not here: {say: "The party is already there.", firm: true}
      not area or not here.leads-to or listed-in(area.name, here.leads-to):
        {say: "{area} is not near {here}, which leads to {here.leads-to}.", code: out-of-range}
    do:
      - {apply: travelling, cause: area, until: end of phase}
      - {set: {narrator.heading: area}, if: area}
      - if: area
        then: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} to {area}."}]
        else: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} on."}]
      - if: said(sneaking) and self is not heard and (not mapped or out-of-sight)
        then:
          - {say: "{self}'s Stealth mark is {self.stealth-mark}.", to: own side}
          - apply: hidden
        else: [{clear: hidden}]

conditions:
  travelling: {clause: psr.phase.travel, shown: false}

properties:
  leads-to: {type: words, among: areas, text: The areas that are near this one; all by default.}
  far: {type: flag, text: A destination that is reached only on a Danger 6.}
  needs-secrets: {type: number, text: The Secrets that the journey there needs first.}

counters:
  heading: {holds: item}
  destination: {holds: item}

procedures:
  finish-travel:
    clause: psr.phase.travel
    text: The party is in the area that all have travelled to, unless it is a long journey away.
    also: arrive
    do:
      - set: {item: narrator.heading, narrator.heading: nothing}
      - {stop: , if: not item or any protagonist where it is not travelling by item}
      - if: item is far or item.needs-secrets > 0
        then:
          - {set: {narrator.secrets: 0}, if: item != narrator.destination}
          - set: {narrator.destination: item}
          - say: The party is making for {item}.
        else: [{do: enter-the-area}]

  enter-the-area:
    text: The party is now in the area.
    also: enter
    do:
      - set: {here: item, narrator.destination: nothing, narrator.clue: 0}
      - say: "The party reaches {item}.{' ' if item.text else ''}{item.text}"
      - end: repeat

narrator:
  arrive:
    clause: psr.phase.travel
    text: Put the party in an area.
    form: AREA
    do:
      - do: enter-the-area
