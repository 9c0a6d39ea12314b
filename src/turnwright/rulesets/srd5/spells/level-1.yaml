# Spells of 1st level.

library:
  burning-hands:
    kind: spell
    text: A sheet of flame.
    level: 1
    cost: {slot-1: 1}
    area: 15 ft cone
    save: dex
    mark: caster-dc
    damage: 3d6
    type: fire
    half: true

  cure-wounds:
    kind: spell
    text: A healing touch.
    level: 1
    cost: {slot-1: 1}
    heal: 1d8 + spell-mod
    spares: [undead, construct]

  entangle:
    kind: spell
    text: Grasping vines.
    level: 1
    cost: {slot-1: 1}
    range: 90
    area: 20 ft cube
    concentration: true
    lasts: 1 min
    do:
      - {zone: vines, difficult: true, flat: true, while: concentrating}
      - all save: str
        mark: spell-dc
        on fail: [{inflict: restrained, escape: spell-dc}]

  false-life:
    kind: spell
    text: A semblance of life.
    level: 1
    cost: {slot-1: 1}
    on-self: true
    temp-hp: 1d4 + 4
    lasts: 1 h

  fog-cloud:
    kind: spell
    text: A thick fog.
    level: 1
    cost: {slot-1: 1}
    range: 120
    area: 20 ft sphere
    spreads: true
    concentration: true
    lasts: 1 h
    do:
      - {zone: fog, obscures: true, while: concentrating}

  guiding-bolt:
    kind: spell
    text: A flash that lights up its target.
    level: 1
    cost: {slot-1: 1}
    range: 120
    bonus: spell-attack
    damage: 4d6
    type: radiant
    inflicts: [distracted]
    until: end of own next turn

  healing-word:
    kind: spell
    text: A word that mends.
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 60
    heal: 1d4 + spell-mod
    spares: [undead, construct]

  inflict-wounds:
    kind: spell
    text: A withering touch.
    level: 1
    cost: {slot-1: 1}
    bonus: spell-attack
    damage: 3d10
    type: necrotic

  magic-missile:
    kind: spell
    text: Three darts that never miss.
    level: 1
    cost: {slot-1: 1}
    range: 120
    damage: 1d4 + 1
    type: force
    times: 3
    targets: 3

  shield:
    kind: spell
    text: A barrier of force.
    level: 1
    cost: {slot-1: 1}
    time: reaction

  shield-of-faith:
    kind: spell
    text: A shimmering field.
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 60
    inflicts: [guarded]
    guard: 2
    concentration: true
    lasts: 10 min

  thunderwave:
    kind: spell
    text: A wave of force.
    level: 1
    cost: {slot-1: 1}
    area: 15 ft cube
    save: con
    mark: caster-dc
    damage: 2d8
    type: thunder
    half: true
    push: 10

reactions:
  shield:
    like: reaction-spell
    clause: srd5.shield
    text: >
      When you are hit, or Magic Missile is aimed at you, gain 5 defense until your next turn starts,
      against that attack too, and take nothing from Magic Missile.
    house: It is offered against a hit only when it would turn it.
    needs: shield
    on: shield-cue
    when: self is not shielded
    default item: own-spell("shield")
    do:
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - {apply: shielded, until: start of own turn}
      - cancel

cues:
  blow-to-shield: {on: hit against self, when: not critical and total < self.defense + 5, group: shield-cue}
  darts-to-shield: {on: affecting against self, when: item is magic-missile, group: shield-cue}

conditions:
  shielded:
    clause: srd5.shield
    modifiers: [{stat: defense, add: 5}]
    triggers:
      - {on: affecting against self, when: item is magic-missile, do: [{do: leave-unaffected}]}
