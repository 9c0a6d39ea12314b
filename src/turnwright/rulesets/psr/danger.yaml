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

conditions:
  trailed: {clause: psr.danger.clue, shown: false}
  embattled: {clause: psr.danger.encounter, shown: false}

counters:
  at-risk: {holds: item, text: The area that the Danger die is being rolled for.}

formulas:
  locale: narrator.at-risk
  present(who): area-of(who) == locale
  cleared-out(spot): entries(spot.creatures) > 0 and survivors(spot.creatures) == 0

always:
  danger:
    clause: psr.danger
    triggers:
      - on: phase-end
        do:
          - do: finish-travel
          - for each: creature where it is protagonist
            as: leader
            do:
              - set: {narrator.at-risk: area-of(leader)}
              - {stop: , if: leader != (first creature where it is protagonist and it is present)}
              - {stop: , if: no protagonist where it is present}
              - {do: danger, if: locale.danger if locale has danger else danger}
          - do: settle-arrivals
          - do: come-to-blows

narrator:
  meet:
    clause: psr.danger.encounter
    text: The party meets the creatures of an area that it is in, with no fight.
    form: "[AREA]"
    default item: here
    requires:
      survivors(area.creatures) > 0: {say: No creature is left there., firm: true}
      any protagonist where area-of(it) == area: {say: "None of the party is in {area}.", firm: true}
    do:
      - set: {narrator.at-risk: area}
      - do: bring-on-the-locals

procedures:
  danger:
    clause: psr.danger
    text: The Danger d6 is rolled for an area, unless someone has stayed there after finding a clue.
    do:
      - {say: "In {locale.name if locale else 'the place that was left'}:", if: any protagonist where it is not present}
      - set: {tracked: any protagonist where it is present and it is trailed and it is not travelling}
      - {for each: creature where it is present, do: [{clear: trailed, from: target}]}
      - if: tracked and locale is not cleared-out
        then:
          - {say: The party has not moved on., clause: psr.danger.clue}
          - do: encounter
          - stop
      - {throw: 1d6, for: the Danger die}
      - set: {face: amount}
      - if: (face == 4 or face == 5) and locale is cleared-out
        then: [{say: "Nothing is left alive here, and the phase is safe.", clause: psr.danger.encounter}, stop]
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
      - for each: thing where it.owner is present and ((it is expires and (it is lit or not it has light)) or (it is lit and it.fuel >= 0))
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
      - if: locale.hazard
        then: [{do: try-each-protagonist, item: locale.hazard}]
        else:
          - say: Dread presses on the party.
          - for each: protagonist where it is present
            as: self
            do:
              - {roll: save, stat: charisma, mark: 15}
              - {damage: 1d6, to: self, type: psychic, if: not success}

  climate:
    clause: psr.danger.climate
    text: The area's climate tries each protagonist.
    do:
      - if: locale.climate
        then: [{end: repeat}, {do: try-each-protagonist, item: locale.climate}]
        else: [{say: "The weather or the ground shifts, or something stirs."}]

  try-each-protagonist:
    text: Each protagonist in turn saves against the item, and rolls what it does to them.
    also: endure
    do:
      - say: "{item.text if item.text else 'The place itself turns on the party.'}"
      - for each: protagonist where it is present
        as: self
        do: [{do: work-without-attack, target: self}]

  encounter:
    clause: psr.danger.encounter
    text: The party meets the area's creatures, and the narrator says whether they fight.
    do:
      - say: The party meets the creatures of this place.
      - do: bring-on-the-locals
      - end: repeat
      - {ask: "Does it come to a fight?", default: "yes", yes by: fight}
      - for each: protagonist where success and it is present
        do: [{apply: embattled, to: target, until: end of phase}]

  bring-on-the-locals:
    clause: psr.danger.encounter
    text: Those of the area's creatures that are alive come on, and stay until the party has left.
    do:
      - bring on: locale.creatures
        do:
          - {clear: met, from: target}
          - {apply: met, to: target, cause: locale}
          - say: "{target} is here."

  come-to-blows:
    clause: psr.danger.encounter
    text: Those who are embattled fight. If that is in two areas, the narrator starts the second fight.
    do:
      - {stop: , if: no protagonist where it is embattled}
      - set: {narrator.at-risk: area-of(first protagonist where it is embattled)}
      - for each: protagonist where it is embattled and it is not present
        do:
          - say: "{target}'s fight comes after this one. To start it, name all who are in it after gm fight."
            to: narrator
      - {fight: locale.creatures, with: creature where it is protagonist and it is present}

  clue:
    clause: psr.danger.clue
    text: There are signs of the area's creatures.
    do:
      - say: "{locale.clue if locale.clue else 'There are signs of the creatures of this place.'}"
      - {for each: protagonist where it is present, do: [{apply: trailed, to: target}]}
      - end: repeat

  secret:
    clause: psr.danger.secret
    text: Those with a destination get nearer to it. With none, the area's next secret is hinted at.
    do:
      - set: {guide: first protagonist where it is present and it is making-for}
      - if: guide
        then:
          - end: repeat
          - set: {item: "cause-of(guide, making-for)", amount: "level(guide, making-for) + 1"}
          - if: amount <= item.needs-secrets
            then: [{say: "The party gains a Secret of the way to {item}: {amount} of {item.needs-secrets}."}]
          - for each: protagonist where it is present and it is making-for by item
            as: self
            do:
              - if: amount <= item.needs-secrets
                then: [{apply: making-for, cause: item, level: amount}]
                else: [{apply: arriving, cause: item}]
          - stop
      - if: locale.used < entries(locale.secrets)
        then:
          - set: {locale.used: locale.used + 1}
          - say: "{entry(locale.secrets, locale.used)}"
          - end: repeat
        else: [{say: The phase is safe.}]
