# Abilities that work by themselves, such as a stench or an aura of fire.

properties:
  sight: {type: flag, listed: true, text: Its user must see what it is aimed at.}
  passive:
    type: word
    listed: true
    among: [always, on-their-turn, on-own-turn, when-hit-in-melee, on-death]
    text: >
      It is never used, but works by itself: `always`, as a light does, or on a creature in its aura
      as that one's turn starts (`on their turn`), as its owner's does (`on own turn`), as that
      one hits, touches or grapples its owner (`when hit in melee`), or as its owner dies (`on death`).

actions:
  ability:
    requires:
      not item has passive: {say: "{item} works by itself.", firm: true}
      not item.sight or no target where it is not self and not self sees it: "{self} must see the target of {item}."

always:
  passive-abilities:
    clause: all.statblock
    triggers:
      - on: turn-start by anyone
        needs: passive
        when: self is standing
        do:
          - for each: belonging where it.passive == "on-their-turn"
            do: [{do: work-passively, target: actor}]
          - for each: belonging where it.passive == "on-own-turn" and actor is self
            do: [{for each: creature, do: [{do: work-passively}]}]
      - {on: hit against self, needs: passive, when: weapon is melee, do: [{do: answer-a-touch}]}
      - {on: wrestling against self, needs: passive, do: [{do: answer-a-touch}]}
      - {on: using against self, needs: passive, when: works-by-touch, do: [{do: answer-a-touch}]}
      - on: [downed against self, died by self]
        needs: passive
        when: self is not stable
        do:
          - for each: belonging where it.passive == "on-death" and it.used == 0
            do: [{set: {item.used: 1}}, {do: burst-on-death, target: narrator}]

events:
  died: {say: "{self} has died"}
  wrestling: {say: "{self} is laying hands on {target}"}

formulas:
  works-by-touch: item is spell and item.range <= 5 ft and not item.shape and not item has bonus

procedures:
  burst-on-death:
    text: The item works on all who are in its area, with no attack roll.
    do:
      - say: "{self} bursts."
      - {if: item is scripted, then: [invoke, stop]}
      - set: {critical: false}
      - {do: roll-damage-for-area, if: item has damage}
      - for each: affected where it is caught-by-item
        do: [{one blow: [{do: work-without-attack}]}]

  answer-a-touch:
    text: What works on those who hit self in melee works on the actor.
    do:
      - for each: belonging where it.passive == "when-hit-in-melee"
        do: [{do: work-passively, target: actor}]

  work-passively:
    text: The item works on the target, if that is another creature, in its aura and not behind a wall.
    do:
      - {stop: , if: target is self or not (target within item.range of self and target is caught-by-item)}
      - {stop: , if: "cover(target, self) == 3 or target is inured by item or not user-qualifies"}
      - {stop: , if: wrong-type or (item has noticed-by and not target-notices)}
      - say: "{self}'s {item} reaches {target}."
      - set: {critical: false, thrown: false}
      - do: work-without-attack
