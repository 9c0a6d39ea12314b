# Spells of 9th level, A to P.

library:
  astral-projection:
    kind: spell
    text: The caster and up to eight others leave their bodies asleep, and travel the Astral Plane.
    level: 9
    cost: {slot-9: 1}
    tags: [necromancy, cleric, warlock, wizard, verbal, somatic, material]
    time: 1 h
    range: 10
    targets: 8
    do:
      - each traveller: [{inflict: projecting, if: target is not bound-to-this-plane}]

  foresight:
    kind: spell
    text: A creature sees a moment ahead. Casting it again ends it.
    level: 9
    cost: {slot-9: 1}
    tags: [divination, bard, druid, warlock, wizard, verbal, somatic, material]
    time: 1 min
    lasts: 8 h
    each target:
      - lift: item
      - inflict: foreseeing

  gate:
    kind: spell
    text: A portal opens on another plane.
    level: 9
    cost: {slot-9: 1}
    tags: [conjuration, cleric, sorcerer, wizard, verbal, somatic, material]
    range: 60
    concentration: true
    lasts: 1 min
    sight: true
    ruling: A portal up to 20 ft across leads to a chosen place on another plane, and can draw a named creature through.
    house: It takes `step-through` to pass it, and `draw-through` brings the one who is named.
    do:
      - keep up: holding-a-gate
      - {zone: gate, size: 0, while: concentrating, if: square}
      - stage: narrating

  imprisonment:
    kind: spell
    text: A creature is bound for good. One who saves is proof against this caster's casting ever after.
    level: 9
    cost: {slot-9: 1}
    tags: [abjuration, warlock, wizard, verbal, somatic, material, stubborn-magic]
    time: 1 min
    range: 30
    house: The narrator frees it when a stated thing happens, and undoes any push of one who is chained.
    sight: true
    save: wis
    mark: caster-dc
    choices: [burial, chaining, hedged-prison, minimus-containment, slumber]
    on success: [{apply: inured, to: target, cause: item}]
    on fail:
      - {apply: beyond-divination, to: target, cause: item}
      - choose: In what form?
        default: '"burial"'
        options:
          burial: &away [{apply: imprisoned, to: target, on end: [{place: self, near: self.square}]}]
          chaining: [{inflict: restrained}]
          hedged-prison: *away
          minimus-containment: *away
          slumber: [{inflict: unconscious, if: target is lullable}]

  mass-heal:
    kind: spell
    text: A flood of 700 hit points, which also ends blindness, deafness and disease.
    level: 9
    cost: {slot-9: 1}
    tags: [conjuration, cleric, verbal, somatic]
    range: 60
    house: Each is healed in full, in the order named, while they last. With nobody named, it is for the caster's side.
    sight: true
    targets: 99
    spares: [undead, construct]
    do:
      - set: {self.healing-left: 700}
      - each friend:
          - {stop: , if: wrong-type or target is a-corpse or self.healing-left == 0}
          - set: {share: "min(self.healing-left, target.max-hp - target.hp)"}
          - set: {self.healing-left: self.healing-left - share}
          - {heal: share, if: share > 0}
          - {do: end-all-from-item, item: "cause-of(target, diseased)"}
          - {clear: [blinded, deafened, diseased], from: target}

  meteor-swarm:
    kind: spell
    text: Up to four orbs of fire and stone fall. Nobody is caught by more than one.
    level: 9
    cost: {slot-9: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    range: 5280
    house: Name one square, or up to four creatures or objects for the orbs to fall on.
    sight: true
    area: 40 ft sphere
    spreads: true
    provided: not mapped or (count target) <= 4
    proviso: no more than four points
    save: dex
    mark: caster-dc
    damage: 20d6
    type: fire
    extra: [{damage: 20d6, type: bludgeoning}]
    half: true
    do:
      - if: not mapped or (count target) <= 1
        meaning: they all fall in one place
        then: [{do: work-on-the-area}, stop]
      - for each: target
        do: [{do: mark-the-blast, square: target.square}]
      - do: roll-damage-for-area
      - for each: creature where it is in-the-blast by item
        do:
          - {clear: in-the-blast, from: target, cause: item}
          - reveal: target
          - do: work-without-attack

  power-word-kill:
    kind: spell
    text: A word kills one with up to 100 hit points.
    level: 9
    cost: {slot-9: 1}
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal]
    range: 60
    sight: true
    hp-at-most: 100
    slays: true

  prismatic-wall:
    kind: spell
    text: >
      Seven layers of light stop sight, missiles and spells. They dazzle enemies within 20 ft, and each
      strikes one who passes through. It fails if it would touch a creature.
    level: 9
    cost: {slot-9: 1}
    tags: [abjuration, wizard, verbal, somatic]
    range: 60
    lasts: 10 min
    house: The caster's side is spared. The wall is straight, and the narrator ends it when its layers are undone.
    area: 90 ft wall
    sight: true
    save: dex
    mark: caster-dc
    more tags: [lasting-magic]
    do:
      - if: mapped and any affected
        meaning: a creature is in the way
        then: [{say: "A creature is in the way, so {item} fails."}, stop]
      - {zone: prismatic light, height: 30 ft, obscures: true, cover: total, light: 100, dim: 100, until: item}
      - zone: seven layers
        height: 30 ft
        only: enemies
        until: item
        triggers:
          - {on: entered by self, when: crossing, do: [{do: pass-the-seven-layers, by: source, target: self, item: cause}]}
      - zone: glare
        beyond: 20 ft
        only: enemies
        until: item
        triggers: &glare
          - on: entered by self
            when: crossing and self is not blinded
            do: &dazzle [{save: con, against: blinded, by: source, target: self, item: cause, mark: cause.mark, on fail: [{inflict: blinded, for: 1 min}]}]
          - {on: turn-start by self, when: self is not blinded, do: *dazzle}
      - {zone: glare, beyond: -20 ft, only: enemies, until: item, triggers: *glare}

counters:
  healing-left: {text: What its Mass Heal has still to share out.}

conditions:
  foreseeing:
    text: It cannot be surprised. It has advantage on attacks, checks and saves, and attacks on it disadvantage.
    gives: {condition-immunities: [surprised]}
    modifiers:
      - {roll: [attack, check, save, death-save], give: advantage}
      - {roll: attack against self, give: disadvantage}
  imprisoned:
    text: It is shut away where nothing can reach it.
    absent: true
    out: true
  holding-a-gate: {text: Its Gate stands open.}
  projecting:
    text: Its body lies asleep while its astral self travels. The narrator ends this when it returns.
    implies: [unconscious]
    ends when: self.hp == 0

procedures:
  pass-the-seven-layers:
    text: The target saves against each colour in turn.
    do:
      - {save: dex, damage: 10d6, type: fire, half: true}
      - {save: dex, damage: 10d6, type: acid, half: true}
      - {save: dex, damage: 10d6, type: lightning, half: true}
      - {save: dex, damage: 10d6, type: poison, half: true}
      - {save: dex, damage: 10d6, type: cold, half: true}
      - {save: dex, on fail: [{do: harden-to-stone}]}
      - {save: dex, on fail: [{apply: [blinded, bound-for-another-plane], to: target, cause: item}]}

actions:
  draw-through:
    like: spell-in-play
    needs: gate
    text: Name a creature of another plane, which your Gate draws through. It owes you nothing.
    house: It comes on the caster's side, until the narrator sets another.
    form: "[as CHOICE]"
    readiable: false
    creature: {default: [deva]}
    default item: cause-of(self, holding-a-gate) or own-spell("gate")
    requires:
      self is holding-a-gate and since(self, holding-a-gate) == 0: {say: "{self} has not just opened a gate.", firm: true}
      self is not inured by spell: A gate draws only one creature.
    do:
      - {apply: inured, cause: spell, while: concentrating}
      - {summon: chosen, rolls: true, cause: nothing, near: "middle-of(spell) if middle-of(spell) else self.square"}

  step-through:
    text: Step through the Gate beside you, to another plane.
    cost: {move: 5}
    readiable: false
    tags: [moving]
    default item: cause-of((first creature where it is holding-a-gate), holding-a-gate)
    requires:
      item: {say: No gate is open., firm: true}
      self is at-the-door: "{self} is not beside the gate."
    do:
      - {do: send-to-a-far-plane, target: self}
