# Travel between areas. `here` is where the party is, and one who is not there is `elsewhere`.

activities:
  travel:
    clause: psr.phase.travel
    text: >
      Go to a nearby room or area, and at most 1 mile. Each travels for itself, so a party can split.
      The narrator may ask for a check on hard going. Sneaking works as Hide, and the narrator may
      shorten the distance for it.
    house: >
      The Danger d6 is rolled for each dangerous area that holds a protagonist. One who is down is
      carried along if nobody stays behind.
    form: ["[DISTANCE] [sneaking]", "to AREA [sneaking]"]
    requires:
      amount <= 1 mile: {say: A phase of Travel covers 1 mile at most., code: out-of-range}
      not area or area != own-area: {say: "{self} is already there.", firm: true, also: not area or area is not here}
      not area or not own-area.leads-to or listed-in(area.name, own-area.leads-to):
        say: "{area} is not near {own-area}, which leads to {own-area.leads-to}."
        code: out-of-range
        also: not area or not here.leads-to or listed-in(area.name, here.leads-to)
    do:
      - {apply: travelling, cause: area, until: end of phase}
      - if: area
        then: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} to {area}."}]
        else: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} on."}]
      - if: said(sneaking) and self is not heard and (not mapped or out-of-sight)
        then:
          - {say: "{self}'s Stealth mark is {self.stealth-mark}.", to: own side}
          - apply: hidden
        else: [{clear: hidden}]

conditions:
  elsewhere:
    clause: psr.phase.travel
    text: It is in another area than the rest of the party.
    ends when: here != narrator.main-party # The whole party has gone on to another encounter.
  travelling: &by-area {clause: psr.phase.travel, shown: false}
  arriving: *by-area
  making-for: *by-area # Its level is the Secrets that have been gained.
  met: *by-area

counters:
  main-party: {holds: item, text: Where travel last left the main party.}

formulas:
  area-of(who): cause-of(who, elsewhere) or cause-of(who, met) or here
  own-area: area-of(self)
  next-area(who): cause-of(who, arriving) or area-of(who)
  in-same-area(who): fighting or who is object or area-of(who) == own-area

properties:
  leads-to: {type: words, among: areas, text: The areas that are near this one; all by default.}
  far: {type: flag, text: A destination that is reached only on a Danger 6.}
  needs-secrets: {type: number, text: The Secrets that the journey there needs first.}

actions:
  loot:
    requires:
      target is in-same-area: {say: That is in another area., code: out-of-range, clause: psr.phase.travel}

  aimed:
    requires:
      fighting or no target where it is not in-same-area:
        {say: That is in another area., code: out-of-range, clause: psr.phase.travel}

procedures:
  finish-travel:
    clause: psr.phase.travel
    text: Each is in the area that it has travelled to, unless that is a long journey away.
    also: arrive
    do:
      - for each: protagonist where cause-of(it, travelling)
        as: self
        do:
          - set: {item: "cause-of(self, travelling)"}
          - if: item is not far and item.needs-secrets == 0
            then: [{apply: arriving, cause: item}, stop]
          - {stop: , if: self is making-for by item}
          - clear: making-for
          - {apply: making-for, cause: item}
          - say: "{self} is making for {item}."
      - do: settle-arrivals

  settle-arrivals:
    clause: psr.phase.travel
    text: Those who are arriving get there together, and the creatures that they leave go offstage.
    do:
      - {stop: , if: no creature where it is arriving}
      - for each: creature where it is protagonist and it is not standing and it is not arriving
        as: self
        do:
          - set: {item: own-area, bearer: first protagonist where area-of(it) == item}
          - if: bearer and no protagonist where next-area(it) == item
            then: [{apply: arriving, cause: next-area(bearer)}]
      - for each: creature where it is arriving
        do:
          - set: {item: next-area(target)}
          - set: {together: no protagonist where it is not arriving by item}
          - {say: "{target} reaches {item}.", if: not together}
          - {stop: , if: target != (first creature where it is arriving by item)}
          - {say: "The party reaches {item}.{' ' if item.text else ''}{item.text}", if: together}
          - {say: "{item.text}", if: item.text and not together and no protagonist where area-of(it) == item}
      - if: any protagonist and no protagonist where next-area(it) == here
        then: [{set: {here: next-area((first protagonist where it is not elsewhere) or first protagonist)}}]
      - set: {narrator.main-party: here}
      - for each: creature where it is arriving or it is elsewhere
        as: self
        do:
          - set: {item: next-area(self)}
          - {clear: [making-for, trailed], if: self is arriving}
          - {clear: [arriving, elsewhere], quietly: true}
          - {apply: elsewhere, cause: item, note: item.name, if: item != here, quietly: true}
      - for each: creature where it is met
        do: [{send off: target, if: no protagonist where area-of(it) == area-of(target)}]
      - end: repeat

  enter-the-area:
    text: The party is now in the area, or those who are named are.
    also: enter
    do:
      - for each: creature where it is protagonist and not target
        do: [{apply: arriving, to: target, cause: item}]
      - {for each: target, do: [{apply: arriving, to: target, cause: item}]}
      - do: settle-arrivals

narrator:
  arrive:
    clause: psr.phase.travel
    text: Put the party in an area, or those of it who are named.
    form: AREA [TARGETS]
    requires:
      no target where it is not protagonist: {say: Only the party travels., firm: true}
    do:
      - do: enter-the-area
