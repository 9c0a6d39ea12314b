# Spells of 3rd level.

library:
  counterspell:
    kind: spell
    text: It interrupts a spell.
    level: 3
    cost: {slot-3: 1}
    time: reaction

  fireball:
    kind: spell
    text: A burst of flame.
    level: 3
    cost: {slot-3: 1}
    range: 150
    area: 20 ft sphere
    spreads: true
    save: dex
    mark: caster-dc
    damage: 8d6
    type: fire
    half: true

  lightning-bolt:
    kind: spell
    text: A stroke of lightning.
    level: 3
    cost: {slot-3: 1}
    area: 100 ft line
    save: dex
    mark: caster-dc
    damage: 8d6
    type: lightning
    half: true

  spirit-guardians:
    kind: spell
    text: Spirits circle the caster, and harry its enemies. Their halved speed is played as difficult ground.
    level: 3
    cost: {slot-3: 1}
    area: 15 ft aura
    concentration: true
    lasts: 10 min
    do:
      - zone: spirits
        follows: self
        only: enemies
        difficult: true
        while: concentrating
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &harry
              - {save: wis, by: source, item: cause, mark: source.spell-dc, damage: 3d8, type: radiant, half: true}
          - {on: turn-start by self, do: *harry}

reactions:
  counterspell:
    like: reaction-spell
    clause: srd5.counterspell
    text: >
      Stop a spell that you see cast within 60 ft. One above 3rd level takes a spellcasting check
      against 10 + its level.
    needs: counterspell
    on: casting by enemy
    when: actor within 60 ft of self and self sees actor
    default item: own-spell("counterspell")
    do:
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - if: trigger.spell.level > spell.level
        then: [{roll: countering, mark: 10 + trigger.spell.level}, {stop: , if: not success}]
      - say: "{actor}'s {trigger.spell} fails."
      - cancel

rolls:
  countering: {clause: srd5.counterspell, add: spell-mod, say: "{self} makes a spellcasting check"}
