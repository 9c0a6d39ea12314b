# Spells on creatures. Each entry gives only what differs from the 2014 spell of its name.

library:
  animal-friendship:
    text: A beast is charmed, until your side harms it.
    each target: [{save: wis, on fail: [{do: charm-until-harmed}]}]

  banishment:
    range: 30
    house: null
    on fail:
      - banish: 1 min
        for good: knows(target, ["aberration", "celestial", "elemental", "fey", "fiend"])

  blight:
    text: It withers a creature. A plant fails its save.
    spares: null
    each target:
      - apply: withering
        if: target is plant
        to: target
        until: end of turn
        quietly: true
        modifiers: [{roll: save, give: failure, once: true, say: it is a plant}]
      - {save: con, damage: (chosen-level + 4) d8, half: true}

  chill-touch:
    text: A touch that stops healing until the end of your next turn.
    range: null
    damage: cantrip-dice d10
    on hit: [{inflict: unhealable, until: end of own next turn}]

  color-spray:
    text: A flash of colours blinds those in a cone until the end of your next turn.
    lasts: null
    do: [{all save: con, mark: caster-dc, on fail: [{inflict: blinded, until: end of own next turn}]}]

  command: {spares: null}

  compulsion:
    each target:
      - {stop: , if: "immune(target, charmed)", meaning: it cannot be charmed}
      - {save: wis, on fail: [{inflict: [charmed, compelled]}]}

  confusion:
    text: Creatures act at random, and have no bonus action or reaction.

  counterspell:
    text: A creature that you see casting makes a Constitution save, or loses the spell but keeps its slot.

  cure-wounds: {heal: (2 * chosen-level) d8 + spell-mod, spares: null}

  darkvision:
    text: A creature sees in the dark for 150 ft.

  daylight:
    text: Sunlight fills 60 ft, and ends a Darkness that it meets.
    do:
      - if: square
        then: [{zone: daylight, size: 60, light: 60, dim: 60, inside: [sunlit], until: item}]
        else: [{zone: daylight, follows: target, size: 60, light: 60, dim: 60, inside: [sunlit], until: item}]
      - do: end-the-darkness-it-meets

  enhance-ability:
    text: A creature has advantage on checks with one ability.
    choices: [str, dex, int, wis, cha]
    each target:
      - {choose: "Which ability, for {target}?", options: [str, dex, int, wis, cha], as: gift}
      - apply: enhanced
        to: target
        note: gift
        while: concentrating
        modifiers: [{roll: check, if: stat == gift, give: advantage}]

  eyebite:
    text: A dread gaze leaves one creature asleep, panicked or poisoned. An action turns it on another.

  flesh-to-stone:
    spares: [construct]
    house: null
    on success: [{apply: halted, to: target, until: start of own turn}]

  fly:
    text: A creature flies at 60 ft, and can hover.

  foresight:
    text: A creature has advantage on its d20 rolls, and attacks on it disadvantage.

  freedom-of-movement: {targets: chosen-level - 3}

  gaseous-form: {targets: chosen-level - 2}

  goodberry:
    text: Ten berries heal 1 hit point each, for a bonus action.

  guidance:
    text: A creature adds 1d4 to its checks with one skill.
    inflicts: null
    choices: &skills
      [acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation, investigation,
       medicine, nature, perception, performance, persuasion, religion, sleight-of-hand, stealth, survival]
    each target:
      - {choose: "Which skill?", options: *skills, as: knack}
      - apply: well-advised
        to: target
        note: knack
        while: concentrating
        modifiers: [{roll: check, if: skill == knack, add: 1d4}]

  haste:
    text: A creature is quickened. When that ends, it is incapacitated for a turn.

  heal:
    text: It heals 70 hit points, and ends blindness, deafness and poison.
    spares: null
    cures: [blinded, deafened, poisoned, feebleminded]

  healing-word: {heal: (2 * chosen-level) d4 + spell-mod, spares: null}

  hideous-laughter:
    text: Creatures fall down laughing, and can do nothing.
    targets: chosen-level
    each target:
      - save: wis
        on fail:
          - {inflict: [incapacitated, laughing], repeat save: wis}
          - {do: topple, by: target}

  hold-monster: {spares: null, provided: null, proviso: null}

  hold-person: {provided: null, proviso: null}

  holy-aura:
    house: It is for all of the caster's side.
    range: null
    targets: null
    on-self: true
    do:
      - {zone: holy aura, follows: self, size: 30 ft, only: allies, inside: [hallowed-by-aura], while: concentrating}

  hunters-mark:
    text: Each of your attack rolls that hits the quarry deals 1d6 more force damage.

  inflict-wounds:
    text: A withering touch, which a Constitution save halves.
    bonus: null
    save: con
    mark: caster-dc
    damage: (chosen-level + 1) d10
    half: true

  invisibility:
    text: A creature is invisible until it attacks, deals damage or casts a spell.
    each target:
      - apply: invisible
        to: target
        until: item
        while: concentrating
        triggers:
          - {on: [hit by self, missed by self, damaged by self], do: [{clear: this}]}
          - {on: spell-cast by self, when: item != cause, do: [{clear: this}]}

  lesser-restoration: {time: bonus}
