# Cantrips, P to V.

library:
  poison-spray:
    kind: spell
    text: A puff of foul gas.
    tags: [conjuration, sorcerer, warlock, wizard, druid, verbal, somatic]
    range: 10
    sight: true
    save: con
    mark: caster-dc
    damage: cantrip-dice d12
    type: poison

  prestidigitation:
    kind: spell
    text: A conjuror's trick.
    tags: [transmutation, bard, sorcerer, warlock, wizard, verbal, somatic]
    range: 10
    lasts: 1 h
    ruling: It makes sparks, a mark or a trinket, or lights, cleans, warms, chills or flavors something small.

  produce-flame:
    kind: spell
    text: A flame in the hand. Cast it at a creature to hurl it.
    tags: [conjuration, druid, verbal, somatic, dismissible, from-self]
    glow: 20
    on-self: true
    lasts: 10 min
    range: 30
    bonus: spell-attack
    damage: cantrip-dice d8
    type: fire
    do:
      - {clear: shining, cause: item}
      - if: target is self
        then: [{apply: shining, until: item, light: 10, dim: 10}]
        else: [{do: strike}]

  ray-of-frost:
    kind: spell
    text: A cold beam that takes 10 ft off the target's speed.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    range: 60
    bonus: spell-attack
    damage: cantrip-dice d8
    type: cold
    inflicts: [frostbitten]
    until: start of own turn

  resistance:
    kind: spell
    text: A touch that adds 1d4 to one save.
    tags: [abjuration, cleric, druid, verbal, somatic, material]
    concentration: true
    lasts: 1 min
    inflicts: [steeled]

  sacred-flame:
    kind: spell
    text: A falling radiance, which no cover helps against.
    tags: [evocation, cleric, verbal, somatic]
    range: 60
    sight: true
    ignores-cover: true
    save: dex
    mark: caster-dc
    damage: cantrip-dice d8
    type: radiant

  shillelagh:
    kind: spell
    text: A held club or staff becomes magical, deals a d8, and strikes with the casting score.
    tags: [transmutation, druid, verbal, somatic, material]
    time: bonus
    lasts: 1 min
    on-self: true
    provided: staff-in-hand != nothing
    proviso: a club or a quarterstaff in hand
    do:
      - set: {staff: staff-in-hand, knack: "max(0, spell-mod - mod(str))"}
      - apply: empowered
        until: item
        ends when: staff is not held
        modifiers:
          - {roll: attack, if: weapon == staff, add: knack}
          - {damage: blow, if: weapon == staff, add: knack, die: 8}
          - {damage: dealt, if: weapon == staff, counts as: magical}

  shocking-grasp:
    kind: spell
    text: A jolt that stops reactions. It has advantage against metal armor.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    bonus: spell-attack
    damage: cantrip-dice d8
    type: lightning
    inflicts: [jolted]
    until: start of target's turn

  spare-the-dying:
    kind: spell
    text: A touch that makes a dying creature stable.
    tags: [necromancy, cleric, verbal, somatic]
    needs-target: [down]
    spares: [undead, construct]
    each target:
      - {stop: , if: target is dead}
      - {do: reset-death-saves, by: target}
      - {apply: stable, to: target}

  thaumaturgy:
    kind: spell
    text: A small sign of divine power.
    tags: [transmutation, cleric, verbal]
    range: 30
    lasts: 1 min
    ruling: A voice booms, flames flicker, the ground trembles, eyes change, or an unlocked door flies open.

  true-strike:
    kind: spell
    text: On the caster's next turn, its first attack on the target has advantage.
    tags: [divination, bard, sorcerer, warlock, wizard, somatic]
    range: 30
    concentration: true
    until: end of own next turn
    each target:
      - set: {studied: target}
      - {apply: taking-aim, until: start of own turn}
      - apply: sure-of-aim
        while: concentrating
        modifiers:
          - {roll: attack, if: target == studied and self is acting and self is not taking-aim, give: advantage, once: true}

  vicious-mockery:
    kind: spell
    text: An insult that hurts, and spoils the next attack.
    tags: [enchantment, bard, verbal]
    range: 60
    sight: true
    save: wis
    mark: caster-dc
    damage: cantrip-dice d4
    type: psychic
    provided: target is not deafened
    proviso: a target that can hear
    inflicts: [mocked]
    until: end of target's next turn

conditions:
  frostbitten:
    text: Its speed is 10 ft lower.
    modifiers: [{stat: speed, if: self is not unhindered, add: -10, at least: 0}]

  steeled: {text: It can add 1d4 to one save.}

  jolted: {text: It takes no reactions., forbids: [reaction]}

  taking-aim: {text: True Strike is not ready yet., shown: false}

  mocked:
    text: Its next attack has disadvantage.
    modifiers: [{roll: attack, give: disadvantage, once: true}]

reactions:
  resistance:
    text: Add 1d4 to the save, which ends the spell.
    house: It is used on the first save that it could turn, unless the standing order is to ask.
    while: steeled
    on: saved by self
    when: could-gain(4)
    standing: always
    combines: true
    do:
      - {throw: 1d4, for: Resistance}
      - amend: amount
      - {lift: "cause-of(self, steeled)", from: self}
      - clear: steeled

always:
  shocking-grasp:
    text: Shocking Grasp has advantage against metal armor.
    modifiers:
      - {roll: attack, needs: shocking-grasp, if: item is shocking-grasp and target is in-metal-armor, give: advantage}

formulas:
  staff-in-hand: first weapon where it is held and it.base in ["club", "quarterstaff"]
