# The Danger d6.

options:
  danger:
    clause: psr.danger
    text: A d6 is rolled at the end of each phase. An area can turn it on or off for itself.
    default: false

clauses:
  psr.danger.expire:
    text: On a 1, every item and effect that can expire does, lit torches and some spells among them.
  psr.danger.hazard:
    text: >
      On a 2, the area's trap or hazard strikes. If it has none, each protagonist makes a Charisma
      save against 15 or takes 1d6 psychic damage.
    house: The save is on Charisma alone. Each rolls the save and then the damage, in order.
  psr.danger.climate:
    text: >
      On a 3, each protagonist makes the save that an extreme climate calls for. Elsewhere the
      weather or terrain shifts, or something merely stirs.
  psr.danger.encounter:
    text: On a 4, the party meets the region's creatures, usually violent ones.
    house: The narrator is asked whether it comes to a fight.
  psr.danger.clue:
    text: >
      On a 5, there are signs of local creatures. Unless the party moves on, it meets them at the
      end of the next phase, with no roll.
    house: Moving on means that all Travel. That meeting replaces the phase's d6.
  psr.danger.secret:
    text: >
      On a 6, there is a hint of some secret. A party making for a destination reaches it, or gains
      a Secret that the journey needs. If nothing applies, the phase is safe.

properties:
  danger: {type: flag, text: Whether the Danger d6 is rolled in this area.}
  hazard: {type: thing, text: An area's trap or hazard.}
  climate: {type: thing, text: An area's extreme climate.}
  creatures: {type: words, text: Those that wait offstage in an area.}
  clue: {type: text, text: The signs that they leave.}
  secrets: {type: texts, text: "An area's secrets, in the order in which they are hinted at."}

counters:
  clue: {clause: psr.danger.clue}
  secrets: {clause: psr.danger.secret}

always:
  danger:
    clause: psr.danger
    triggers:
      - on: phase-end
        do:
          - do: finish-travel
          - {do: danger, if: here.danger if here has danger else danger}

procedures:
  danger:
    clause: psr.danger
    text: The Danger d6 is rolled, unless the party has stayed where it found a clue.
    do:
      - set: {tracked: narrator.clue and any protagonist where it is not travelling, narrator.clue: 0}
      - if: tracked
        then:
          - {say: The party has not moved on., clause: psr.danger.clue}
          - do: encounter
          - stop
      - {throw: 1d6, for: the Danger die}
      - set: {face: amount}
      - {do: expire, if: face == 1}
      - {do: hazard, if: face == 2}
      - {do: climate, if: face == 3}
      - {do: encounter, if: face == 4}
      - {do: clue, if: face == 5}
      - {do: secret, if: face == 6}

  expire:
    clause: psr.danger.expire
    text: Lights go out, and all else that can expire does.
    do:
      - say: Whatever can expire does.
      - for each: thing where it is expires or (it is lit and it.fuel >= 0)
        do:
          - for each: creature
            do: [{clear: everything, from: target, cause: item}]
          - if: item is lit
            then:
              - set: {item.lit: false, item.fuel: 0}
              - say: "{item.owner}'s {item} goes out."
              - end: repeat
          - if: item is solid and not item has light
            then: [{say: "{item.owner}'s {item} expires."}, {consume: item}, {end: repeat}]

  hazard:
    clause: psr.danger.hazard
    text: The area's hazard strikes, or else dread does.
    do:
      - end: repeat
      - if: here.hazard
        then: [{do: try-each-protagonist, item: here.hazard}]
        else:
          - say: Dread presses on the party.
          - for each: protagonist
            as: self
            do:
              - {roll: save, stat: charisma, mark: 15}
              - {damage: 1d6, to: self, type: psychic, if: not success}

  climate:
    clause: psr.danger.climate
    text: The area's climate tries each protagonist.
    do:
      - if: here.climate
        then: [{end: repeat}, {do: try-each-protagonist, item: here.climate}]
        else: [{say: "The weather or the ground shifts, or something stirs."}]

  try-each-protagonist:
    text: Each protagonist in turn saves against the item, and rolls what it does to them.
    also: endure
    do:
      - say: "{item.text if item.text else 'The place itself turns on the party.'}"
      - for each: protagonist
        as: self
        do: [{do: work-without-attack, target: self}]

  encounter:
    clause: psr.danger.encounter
    text: The party meets the area's creatures, and the narrator says whether they fight.
    do:
      - say: The party meets the creatures of this place.
      - {ask: "Does it come to a fight?", default: "yes"}
      - {fight: here.creatures, if: success}

  clue:
    clause: psr.danger.clue
    text: There are signs of the area's creatures.
    do:
      - say: "{here.clue if here.clue else 'There are signs of the creatures of this place.'}"
      - set: {narrator.clue: 1}
      - end: repeat

  secret:
    clause: psr.danger.secret
    text: The party gets nearer its destination, or learns the area's next secret.
    do:
      - if: narrator.destination
        then:
          - end: repeat
          - if: narrator.secrets < narrator.destination.needs-secrets
            then:
              - set: {narrator.secrets: narrator.secrets + 1}
              - say: >
                  The party gains a Secret of the way to {narrator.destination}:
                  {narrator.secrets} of {narrator.destination.needs-secrets}.
            else: [{do: enter-the-area, item: narrator.destination}]
          - stop
      - if: here.used < entries(here.secrets)
        then:
          - set: {here.used: here.used + 1}
          - say: "{entry(here.secrets, here.used)}"
          - end: repeat
        else: [{say: The phase is safe.}]
