# Wards of 3rd level.

library:
  glyph-of-warding:
    kind: spell
    text: A rune on the floor bursts when an enemy steps on it, or sets off a stored spell.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, bard, cleric, wizard, verbal, somatic, material]
    time: 1 h
    house: It shows on the map like any area. The narrator plays any other trigger, and the stored spell.
    range: 5
    area: 20 ft sphere
    spreads: true
    mark: caster-dc
    choices: [acid, cold, fire, lightning, thunder, spell]
    do:
      - choose: What does the glyph hold?
        options: [acid, cold, fire, lightning, thunder, spell]
        default: '"fire"'
        as: held
      - set: {spot: square if square else (target or self).square}
      - zone: glyph
        size: 5
        flat: true
        only: enemies
        triggers:
          - on: entered by self
            do:
              - clear: this
              - if: held == "spell"
                then: [{say: "{self} sets off the spell in {source}'s glyph. The narrator plays it."}]
                else: [{burst glyph: held, by: source, target: self, item: cause, square: spot}]

  magic-circle:
    kind: spell
    text: A ring that otherworldly creatures and the undead cannot cross, and whose people they can hardly harm.
    level: 3
    cost: {slot-3: 1}
    tags: [abjuration, cleric, paladin, warlock, wizard, verbal, somatic, material]
    time: 1 min
    range: 10
    lasts: 1 h
    house: It bars all five kinds unless one is named, and teleporting too. `with inward` it only keeps them in.
    sight: true
    area: 10 ft sphere
    choices: [all, celestial, elemental, fey, fiend, undead, inward]
    do:
      - choose: Whom does the circle keep out?
        options: [all, celestial, elemental, fey, fiend, undead, inward]
        default: '"all"'
        as: kind
      - if: kind == "inward"
        then:
          - zone: magic circle
            size: 15
            hollow: true
            blocks: true
            affects: &all-five '["celestial", "elemental", "fey", "fiend", "undead"]'
            for: (chosen-level - 2) * 1 h
          - zone: binding runes
            height: 20
            affects: *all-five
            for: (chosen-level - 2) * 1 h
            modifiers: [{roll: attack, if: "not inside(target, cause)", give: disadvantage}]
          - stop
      - zone: magic circle
        height: 20
        blocks: true
        affects: '["celestial", "elemental", "fey", "fiend", "undead"] if kind == "all" else kind'
        for: (chosen-level - 2) * 1 h
      - zone: warding runes
        height: 20
        for: (chosen-level - 2) * 1 h
        modifiers:
          - {roll: attack against self, if: "barred-by-circle(actor, kind)", give: disadvantage}
          - roll: save
            if: barred-by-circle(target, kind) and sways-the-mind
            give: success

  tiny-hut:
    kind: spell
    text: A dome of force that only the caster's side can pass, until the caster leaves it.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, bard, wizard, ritual, verbal, somatic, material]
    time: 1 min
    lasts: 8 h
    house: >
      It can be seen through from both sides. It bars only enemies, and what they aim through it. The
      narrator counts the nine who fit.
    on-self: true
    do:
      - zone: hut
        shape: sphere
        size: 15
        hollow: true
        solid: true
        only: enemies
        until: item
        ends when: distance-to(source, middle-of(cause)) > 10 ft

procedures:
  burst-glyph:
    step: burst glyph
    text: All around the glyph make a Dexterity save.
    takes:
      burst glyph: {type: word, text: The type of damage.}
    do:
      - {all save: dex, damage: (chosen-level + 2) d8, type: burst-glyph, half: true}
