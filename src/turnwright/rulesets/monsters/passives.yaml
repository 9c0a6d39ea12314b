# Abilities that work by themselves, such as a stench or an aura of fire.

properties:
  passive:
    type: word
    listed: true
    among: [always, on-their-turn, on-own-turn, when-hit-in-melee]
    text: >
      It is never used, but works by itself: `always`, as a light does, or on a creature in its aura
      as that one's turn starts (`on their turn`), as its owner's does (`on own turn`), or as that
      one hits its owner (`when hit in melee`).

actions:
  ability:
    requires:
      not item has passive: {say: "{item} works by itself.", firm: true}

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
      - on: hit against self
        needs: passive
        when: weapon is melee
        do:
          - for each: belonging where it.passive == "when-hit-in-melee"
            do: [{do: work-passively, target: actor}]

procedures:
  work-passively:
    text: The item works on the target, if that is another creature, in its aura and not behind a wall.
    do:
      - {stop: , if: target is self or not (target within item.range of self and target is caught-by-item)}
      - {stop: , if: "cover(target, self) == 3 or target is inured by item or not user-qualifies"}
      - say: "{self}'s {item} reaches {target}."
      - set: {critical: false, thrown: false}
      - do: work-without-attack
