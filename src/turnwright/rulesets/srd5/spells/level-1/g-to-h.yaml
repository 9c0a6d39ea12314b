# Spells of 1st level, G to H.

library:
  goodberry:
    kind: spell
    text: Ten berries, each of which heals 1 hit point.
    house: The caster keeps the berries, and feeds them to whoever is beside it.
    tags: [transmutation, druid, ranger, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    on-self: true
    do:
      - {apply: carrying-berries, cause: item, level: "level(self, carrying-berries) + 10", until: 24 h}
      - set: {self.berries-fresh-until: seconds + 24 h}

  grease:
    kind: spell
    text: Slick ground, on which creatures fall.
    tags: [conjuration, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 60
    area: 10 ft cube
    lasts: 1 min
    save: dex
    mark: caster-dc
    do:
      - zone: grease
        difficult: true
        flat: true
        until: item
        triggers:
          - {on: entered by self, when: crossing, do: [{do: slip-on-grease, by: source, target: self, item: cause}]}
          - {on: turn-end by self, do: [{do: slip-on-grease, by: source, target: self, item: cause}]}
      - {for each: affected where it is caught-by-item, do: [{do: slip-on-grease}]}

  guiding-bolt:
    kind: spell
    text: A flash that lights up its target for the next attack.
    tags: [evocation, cleric, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    range: 120
    bonus: spell-attack
    damage: (chosen-level + 3) d6
    type: radiant
    inflicts: [glittering]
    until: end of own next turn

  healing-word:
    kind: spell
    text: A word that mends.
    tags: [evocation, bard, cleric, druid, verbal]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 60
    sight: true
    heal: chosen-level d4 + spell-mod
    spares: [undead, construct]

  hellish-rebuke:
    kind: spell
    text: Flames answer a wound.
    tags: [evocation, warlock, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    time: reaction
    range: 60
    sight: true
    save: dex
    mark: caster-dc
    damage: (chosen-level + 1) d10
    type: fire
    half: true

  heroism:
    kind: spell
    text: A touch that ends fear, and gives temporary hit points each turn.
    tags: [enchantment, bard, paladin, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    concentration: true
    lasts: 1 min
    each target:
      - set: {courage: "max(0, spell-mod)"}
      - apply: heroic
        to: target
        until: item
        while: concentrating
        triggers:
          - on: turn-start by self
            do: [{do: gain-temporary-hp, by: source, target: self, item: cause, amount: courage}]

  hideous-laughter:
    kind: spell
    text: One with an Intelligence over 4 falls down laughing. Damage gives it a save with advantage.
    tags: [enchantment, bard, wizard, verbal, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 30
    sight: true
    concentration: true
    lasts: 1 min
    mark: caster-dc
    each target:
      - save: wis
        if: target.int > 4
        meaning: its Intelligence is over 4
        on fail:
          - {inflict: [incapacitated, laughing], repeat save: wis}
          - {do: topple, by: target}

  hunters-mark:
    kind: spell
    text: The caster's weapon hits on its quarry deal 1d6 more.
    tags: [divination, ranger, verbal]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 90
    sight: true
    concentration: true
    lasts: 1 h
    provided: target is not self
    proviso: another creature
    each target:
      - set: {hunt: 24 h if chosen-level >= 5 else 8 h if chosen-level >= 3 else 1 h}
      - {concentrate for: hunt, if: chosen-level >= 3, meaning: the slot is of 3rd level or higher}
      - {apply: hunting, cause: item, for: hunt, while: concentrating}
      - {apply: quarry, to: target, cause: item, while: concentrating}

conditions:
  carrying-berries: {text: It has this many goodberries., ends when: "level(self, carrying-berries) == 0"}

  glittering:
    text: The next attack on it has advantage.
    modifiers: [{roll: attack against self, give: advantage, once: true}]

  heroic:
    text: It cannot be frightened, and gains temporary hit points as each of its turns starts.
    gives: {condition-immunities: [frightened]}

  laughing:
    text: It cannot stand up. When it takes damage, it saves again with advantage.
    forbids: [stand]
    modifiers: [{roll: save, if: stung-out-of-it and item is hideous-laughter, give: advantage}]
    triggers:
      - on: damaged against self
        when: self is standing
        do:
          - set: {stung-out-of-it: true}
          - {save: wis, by: source, target: self, item: cause, mark: cause.mark, on success: [{lift: item, from: target}]}

  hunting:
    text: Its weapon hits on its quarry deal 1d6 more, and it has advantage on checks to find it.
    house: The advantage holds for Perception and Survival whenever the quarry is out of sight.
    modifiers:
      - {damage: blow, if: weapon-attack and target is quarry by self, add: 1d6}
      - roll: check
        if: (skill is perception or skill is survival) and any enemy where it is quarry by self and not self sees it
        give: advantage
    triggers:
      - on: downed
        when: target is quarry by self and self is acting and fighting
        do: [{apply: over-the-kill, until: end of own turn}]
  over-the-kill: {text: Its quarry has dropped in this turn., shown: false}
  quarry:
    text: It bears a Hunter's Mark.
    modifiers:
      - {roll: check against self, if: actor is source and (skill is perception or skill is survival), give: advantage}

actions:
  goodberry:
    like: spell-in-play
    needs: goodberry
    text: Eat a berry, or feed one to a creature within 5 ft.
    form: "[on TARGET]"
    cost: action
    default target: self
    default item: cause-of(self, carrying-berries) or own-spell("goodberry")
    requires:
      self is carrying-berries: {say: "{self} has no berries.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - heal: 1
      - apply: carrying-berries
        cause: item
        level: level(self, carrying-berries) - 1
        for: self.berries-fresh-until - seconds
        quietly: true

  hunters-mark:
    like: spell-in-play
    needs: hunters-mark
    text: When your quarry has dropped, mark another.
    form: at TARGET
    cost: bonus
    default item: cause-of(self, hunting) or own-spell("hunters-mark")
    requires:
      self is hunting: {say: "{self} has no mark to move.", firm: true}
      no creature where it is quarry by self and it.hp > 0: "{self}'s quarry has not dropped."
      self is not over-the-kill: The mark can be moved only on a later turn.
      target is not self and self sees target: "{self} must see its new quarry."
      target in-range spell: {say: "That is out of the range of {spell}.", code: out-of-range}
    do:
      - {for each: creature where it is quarry by self, do: [{clear: quarry, from: target, cause: item}]}
      - {apply: quarry, to: target, cause: item, while: concentrating}

reactions:
  hellish-rebuke:
    like: reaction-spell
    text: Burn an enemy that you can see within 60 ft, and that has just damaged you.
    needs: hellish-rebuke
    on: damaged against self
    when: actor is enemy of self and actor is standing and actor within 60 ft of self and self sees actor
    default item: own-spell("hellish-rebuke")
    default target: actor
    do:
      - do: cast

procedures:
  slip-on-grease:
    text: The target, if it is on its feet, saves or falls prone.
    do:
      - {save: dex, against: prone, on fail: [{do: topple, by: target}], if: height(target) == 0}

counters:
  berries-fresh-until: {text: When its goodberries spoil.}
