# Spells of 1st level, S to U.

library:
  sanctuary:
    kind: spell
    text: Whoever would harm the target must save first, until the target itself attacks.
    tags: [abjuration, cleric, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 30
    lasts: 1 min
    mark: caster-dc
    inflicts: [in-sanctuary]

  shield:
    kind: spell
    text: A barrier of force.
    tags: [abjuration, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    time: reaction
    on-self: true

  shield-of-faith:
    kind: spell
    text: A shimmering field that adds 2 to defense.
    tags: [abjuration, cleric, paladin, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 60
    concentration: true
    lasts: 10 min
    inflicts: [guarded]
    guard: 2

  silent-image:
    kind: spell
    text: A moving image with no sound.
    tags: [illusion, bard, sorcerer, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 60
    concentration: true
    lasts: 10 min
    ruling: It fits a 15 ft cube, and an action moves it. Touch, or an Investigation check against the caster's mark, exposes it.

  sleep:
    kind: spell
    text: It puts 5d8 hit points of creatures to sleep, the weakest first, and 2d8 more for each higher level.
    tags: [enchantment, bard, sorcerer, wizard, verbal, somatic, material, sleep]
    level: 1
    cost: {slot-1: 1}
    range: 90
    area: 20 ft sphere
    lasts: 1 min
    provided: target or square
    proviso: a creature or a square to aim at
    spares: [undead]
    do:
      - overcome: (2 * chosen-level + 3) d8
        sparing: immune(target, charmed) or immune(target, unconscious)
        each: [{inflict: unconscious, ends on: [damage, shaken]}]

  speak-with-animals:
    kind: spell
    text: Beasts can be talked with.
    tags: [divination, bard, druid, ranger, ritual, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    lasts: 10 min
    ruling: They tell what they have noticed in the last day, and may do a small favor.

  thunderwave:
    kind: spell
    text: A wave of force.
    tags: [evocation, bard, druid, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    area: 15 ft cube
    save: con
    mark: caster-dc
    damage: (chosen-level + 1) d8
    type: thunder
    half: true
    push: 10

  unseen-servant:
    kind: spell
    text: An invisible force does simple chores.
    house: It has a turn of its own, and takes no bonus action to command.
    tags: [conjuration, bard, warlock, wizard, ritual, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 60
    lasts: 1 h
    do:
      - {summon: unseen-servant, until: item, ends when: self.hp == 0 or not self within 60 ft of source}
      - {for each: ally where it is summoned by item, do: [{apply: [invisible, harmless], to: target}]}

formulas:
  shielded-by-sanctuary: item is spell
  breaks-sanctuary: item is spell and target is enemy of self
  within-the-attack(who): who within max(item.range, item.reach) of actor and cover(who, actor) < 3

conditions:
  in-sanctuary:
    text: Whoever aims an attack or a harmful spell at it makes a Wisdom save, or must aim elsewhere.
    house: An attack goes to another enemy in reach, if there is one. A spell with no attack roll is lost on it.
    triggers:
      - on: attacking against self
        do:
          - {save: wis, by: source, target: actor, item: cause, mark: cause.mark, as: resolute}
          - {stop: , if: resolute}
          - choose: Whom to attack instead?
            by: actor
            among: enemy of actor where it is not in-sanctuary and it is within-the-attack
            as: other
          - if: other
            then: [{set: {trigger.target: other}}, {say: "{actor} turns on {other} instead."}]
            else: [{say: "{actor} cannot bring itself to attack {self}."}, cancel]
      - on: affecting against self
        when: shielded-by-sanctuary and not item.shape and actor is enemy of self
        once: turn
        do:
          - {save: wis, by: source, target: actor, item: cause, mark: cause.mark, as: resolute}
          - {stop: , if: resolute}
          - {apply: inured, cause: item, until: end of turn}
          - do: leave-unaffected
      - on: wrestling against self
        do:
          - {save: wis, by: source, target: actor, item: cause, mark: cause.mark, as: resolute}
          - {if: not resolute, then: [{say: "{actor} cannot bring itself to attack {self}."}, cancel]}
      - {on: [attacking by self, wrestling by self], do: [{clear: in-sanctuary}]}
      - {on: [affecting by self, casting by self], when: breaks-sanctuary, do: [{clear: in-sanctuary}]}

  shielded:
    clause: srd5.shield
    modifiers: [{stat: defense, add: 5}]
    triggers:
      - {on: affecting against self, when: item is magic-missile, do: [{do: leave-unaffected}]}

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

creatures:
  unseen-servant: {hp: 1, defense: 10, speed: 15, stats: {str: 2}, tags: [construct]}
