# Spells of 2nd level, F to G.

library:
  find-steed:
    kind: spell
    text: A spirit serves as a loyal mount.
    house: It counts as a beast. A spell that the rider shares with it is the narrator's.
    tags: [conjuration, paladin, verbal, somatic, dismissible]
    level: 2
    cost: {slot-2: 1}
    time: 10 min
    range: 30
    creature: {among: [warhorse, pony, camel, elk, mastiff], default: [warhorse]}
    do:
      - lift: item
      - {summon: chosen, ends when: self.hp == 0, modifiers: [{stat: int, at least: 6}]}

  find-traps:
    kind: spell
    text: It senses traps.
    tags: [divination, cleric, druid, ranger, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 120
    ruling: The caster learns whether there is a trap in sight, and of what kind, but not where.

  flame-blade:
    kind: spell
    text: A blade of fire in a free hand. An attack with it deals 3d6, and 1d6 more for every two higher levels.
    tags: [evocation, druid, verbal, somatic, material]
    glow: 20
    level: 2
    cost: {slot-2: 1}
    time: bonus
    on-self: true
    concentration: true
    lasts: 10 min
    provided: self.free-hands > 0
    proviso: a free hand
    bonus: spell-attack
    damage: (2 + chosen-level / 2) d6
    type: fire
    do:
      - {apply: wielding-flame, level: chosen-level, while: concentrating, light: 10, dim: 10}

  flaming-sphere:
    kind: spell
    text: A ball of fire burns those who end a turn beside it. A bonus action rolls it.
    tags: [conjuration, druid, wizard, verbal, somatic, material]
    glow: 40
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 5 ft sphere
    concentration: true
    lasts: 1 min
    save: dex
    mark: caster-dc
    type: fire
    do:
      - keep up: rolling-fire
      - zone: flaming sphere
        while: rolling-fire
        light: 20
        dim: 20
        triggers:
          - {on: turn-end by self, do: [{do: scorch, by: source, target: self, item: cause}]}

  gentle-repose:
    kind: spell
    text: It keeps a corpse from decay.
    tags: [necromancy, cleric, wizard, ritual, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    lasts: 10 days
    each target:
      - if: target is a-corpse
        meaning: it is dead
        then:
          - set: {dead-for: time-dead(target)}
          - {clear: in-repose, from: target}
          - {apply: in-repose, to: target, level: dead-for, source: narrator}
          - say: "For 10 days {target} cannot rot or become undead, and they do not count against raising it."
        else: [{ask: "For 10 days the remains cannot rot or become undead. Does it take effect?"}]

  gust-of-wind:
    kind: spell
    text: A wind drives creatures back as their turns start. A bonus action turns it.
    house: The line stays where it is when the caster walks. What it blows out or away is the narrator's.
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    area: 60 ft line
    concentration: true
    lasts: 1 min
    width: 10
    save: str
    mark: caster-dc
    do:
      - keep up: blowing
      - do: raise-the-wind

conditions:
  wielding-flame: {text: It holds a Flame Blade.}

  rolling-fire: {text: It can roll its Flaming Sphere.}

  blowing: {text: It can turn its Gust of Wind.}
  windy: {text: Its Gust of Wind blows this way., shown: false}

actions:
  flame-blade:
    like: spell-in-play
    needs: flame-blade
    text: Make a melee spell attack with the blade.
    form: at TARGET
    cost: action
    default item: cause-of(self, wielding-flame) or own-spell("flame-blade")
    requires:
      self is wielding-flame: {say: "{self} has no blade of fire.", firm: true}
      target is not self and target in-range spell: {say: "{target} is out of the reach of {spell}.", code: out-of-range}
    do:
      - set: {chosen-level: "level(self, wielding-flame)"}
      - do: strike

  flaming-sphere:
    like: spell-in-play
    needs: flaming-sphere
    text: Roll the sphere up to 30 ft, or ram a creature with it.
    form: [at TARGET, to SQUARE]
    cost: bonus
    default item: cause-of(self, rolling-fire) or own-spell("flaming-sphere")
    requires:
      self is rolling-fire: {say: "{self} has no sphere to roll.", firm: true}
      within-reach-of-spell(30 ft): {say: The sphere cannot roll that far., code: out-of-range}
    do:
      - set: {chosen-level: "level(self, rolling-fire)"}
      - if: target
        then: [{shift: spell, beside: target}, {do: scorch}]
        else: [{shift: spell, to: square}]

  gust-of-wind:
    like: spell-in-play
    needs: gust-of-wind
    text: Turn the wind another way.
    form: [at TARGET, at SQUARE]
    cost: bonus
    default item: cause-of(self, blowing) or own-spell("gust-of-wind")
    requires:
      self is blowing: {say: "{self} has no wind to turn.", firm: true}
    do:
      - {do: raise-the-wind}

procedures:
  scorch:
    text: The target saves against the Flaming Sphere.
    do:
      - {save: dex, damage: chosen-level d6, type: fire, half: true}

  raise-the-wind:
    text: The wind blows along the line, and no longer along any other.
    do:
      - {clear: windy, cause: item}
      - {apply: windy, cause: item, while: blowing}
      - zone: wind
        only: others
        while: windy
        triggers:
          - on: turn-start by self
            do: [{save: str, by: source, target: self, item: cause, mark: cause.mark, on fail: [{push: 15 ft}]}]
          - on: entered by self
            when: self is acting and distance-to(source, square) < distance-to(source, origin)
            do: [{spend: {move: 5 ft}}]
