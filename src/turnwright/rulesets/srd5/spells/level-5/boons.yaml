# Spells of 5th level that restore, protect or summon.

library:
  animate-objects:
    kind: spell
    text: "Loose objects come alive and fight: ten tiny or small ones, or fewer that are larger."
    level: 5
    cost: {slot-5: 1}
    tags: [transmutation, bard, sorcerer, wizard, verbal, somatic]
    range: 120
    concentration: true
    lasts: 1 min
    house: The narrator says what is at hand. They are all of one size, and obey freely.
    creature:
      among: [animated-tiny-object, animated-small-object, animated-medium-object, animated-large-object, animated-huge-object]
      default: animated-tiny-object
    do:
      - summon: chosen
        count: >
          2 * chosen-level
          / (8 if chosen.size == huge else 4 if chosen.size == large else 2 if chosen.size == medium else 1)
        while: concentrating
        ends when: self.hp == 0

  conjure-elemental:
    kind: spell
    text: An elemental serves the caster, and turns on it if its concentration breaks.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, druid, wizard, verbal, somatic, material]
    time: 1 min
    range: 90
    concentration: true
    lasts: 1 h
    house: The narrator says whether its element is at hand.
    creature:
      if: chosen is elemental and chosen.cr <= chosen-level
      default: earth-elemental
      say: an elemental whose challenge is no higher than the slot
    do:
      - summon: chosen
        rolls: true
        until: item
        ends when: self.hp == 0
        triggers:
          - on: turn-start by anyone
            when: source is not concentrating by cause and self is not unbound and any enemy of source
            do: [{apply: unbound, source: nearest enemy of source}]

  dispel-evil-and-good:
    kind: spell
    text: Otherworldly creatures and the undead can hardly hit the caster, who can spend the spell on one of them.
    level: 5
    cost: {slot-5: 1}
    tags: [abjuration, cleric, paladin, verbal, somatic, material]
    concentration: true
    lasts: 1 min
    on-self: true
    bonus: spell-attack
    mark: caster-dc
    on hit:
      - save: cha
        on fail: [{say: "{target} is sent back to its own plane."}, {send off: target}]
    do:
      - keep up: warded-from-the-unearthly

  greater-restoration:
    kind: spell
    text: "A touch undoes one lasting harm: the worst that the target has, unless one is named."
    level: 5
    cost: {slot-5: 1}
    tags: [abjuration, bard, cleric, druid, verbal, somatic, material]
    house: Of several curses, charms or losses of hit points, it ends all of the kind.
    choices: [petrified, charmed, curse, scores, hit-points, exhaustion]
    each target:
      - choose: What does it undo?
        default: >
          "petrified" if target is petrified else "charmed" if target is charmed
          else "curse" if target is cursed or any lingering where it is curse
          else "scores" if target is sapped or target is feebleminded or target is raving
          else "hit-points" if target.drained > 0 or target is withered or (any lingering where it.base == "harm")
          else "exhaustion"
        options:
          petrified: [{do: end-all-from-item, item: "cause-of(target, petrified)"}, {clear: petrified, from: target}]
          charmed: [{do: end-all-from-item, item: "cause-of(target, charmed)"}, {clear: charmed, from: target}]
          curse: [{do: lift-curses}]
          scores: [{clear: [sapped, feebleminded, raving], from: target}]
          hit-points:
            - set: {target.drained: 0}
            - {clear: withered, from: target}
            - {for each: lingering where it.base == "harm", do: [{lift: item, from: target}]}
          exhaustion: [{exhaust: -1}]

  mislead:
    kind: spell
    text: The caster turns invisible, and leaves a double in its place.
    level: 5
    cost: {slot-5: 1}
    tags: [illusion, bard, wizard, somatic]
    concentration: true
    lasts: 1 h
    on-self: true
    each target:
      - {inflict: invisible, ends on: [attack, cast]}
      - {inflict: doubled}
    reminder: An illusory double stands where the caster was. An action moves it at twice the caster's speed.

  raise-dead:
    kind: spell
    text: One who died within ten days lives again, weakly at first.
    level: 5
    cost: {slot-5: 1}
    tags: [necromancy, bard, cleric, paladin, verbal, somatic, material, lasting-magic]
    time: 1 h
    spares: [undead]
    provided: target is a-corpse
    proviso: a dead creature
    each target:
      - {revive: 10 days, as: risen}
      - {stop: , if: not risen}
      - do: cleanse-the-risen
      - {apply: back-from-the-dead, to: target, source: narrator, level: 4}

  reincarnate:
    kind: spell
    text: A humanoid who died within ten days wakes in a new body.
    level: 5
    cost: {slot-5: 1}
    tags: [transmutation, druid, verbal, somatic, material]
    time: 1 h
    house: It wakes at full health. The narrator gives it the race that the die names.
    affects: [humanoid]
    provided: target is a-corpse
    proviso: a dead creature
    each target:
      - {revive: 10 days, as: risen}
      - {stop: , if: not risen}
      - set: {target.hp: target.max-hp}
      - {throw: 1d100, for: the new body}
      - say: "{target} is now {new-body}."

  tree-stride:
    kind: spell
    text: The caster steps into one tree and out of another.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, druid, ranger, verbal, somatic]
    concentration: true
    lasts: 1 min
    on-self: true
    do:
      - keep up: tree-striding

conditions:
  doubled: {text: An illusory double of it is about. The narrator keeps its place.}
  unbound: {text: "Nobody controls it, and it fights against its summoner.", serves: true}
  warded-from-the-unearthly:
    text: Celestials, elementals, fey, fiends and the undead have disadvantage on attacks on it.
    modifiers: [{roll: attack against self, if: actor is unearthly, give: disadvantage}]
  back-from-the-dead:
    text: Its level is taken off its attacks, saves and checks, and falls by 1 with each long rest.
    ends when: level(self, back-from-the-dead) == 0
    modifiers: [{roll: [attack, save, death-save, check], add: "-level(self, back-from-the-dead)"}]
    triggers:
      - on: long-rest by self
        do: [{apply: back-from-the-dead, source: narrator, level: "level(self, back-from-the-dead) - 1", quietly: true}]
  tree-striding: {text: It can `tree-stride` once a round.}

formulas:
  new-body: >
    "a dragonborn" if amount <= 4 else "a hill dwarf" if amount <= 13 else "a mountain dwarf" if amount <= 21
    else "a dark elf" if amount <= 25 else "a high elf" if amount <= 34 else "a wood elf" if amount <= 42
    else "a forest gnome" if amount <= 46 else "a rock gnome" if amount <= 52 else "a half-elf" if amount <= 56
    else "a half-orc" if amount <= 60 else "a lightfoot halfling" if amount <= 68
    else "a stout halfling" if amount <= 76 else "a human" if amount <= 96 else "a tiefling"

actions:
  break-enchantment:
    like: spell-in-play
    text: End Dispel Evil and Good, to free a creature that you touch from an unearthly charm or fear.
    needs: dispel-evil-and-good
    form: TARGET
    cost: action
    default item: cause-of(self, warded-from-the-unearthly) or own-spell("dispel-evil-and-good")
    requires:
      self is warded-from-the-unearthly: {say: "{self} is not keeping up Dispel Evil and Good.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - do: break-unearthly-hold
      - lift: item

  dismissal:
    like: spell-in-play
    text: End Dispel Evil and Good with a melee spell attack, which sends an unearthly creature home unless it saves.
    needs: dispel-evil-and-good
    form: TARGET
    cost: action
    default item: cause-of(self, warded-from-the-unearthly) or own-spell("dispel-evil-and-good")
    requires:
      self is warded-from-the-unearthly: {say: "{self} is not keeping up Dispel Evil and Good.", firm: true}
      unearthly(target): "{target} is of this world."
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {do: strike}
      - lift: item

  tree-stride:
    text: For 10 ft of movement, go from a tree beside you to one of its kind within 500 ft.
    house: The narrator says where the trees are.
    needs: tree-stride
    form: to SQUARE
    cost: {move: 10}
    once: round
    readiable: false
    tags: [moving]
    requires:
      self is tree-striding: {say: "{self} is not keeping up Tree Stride.", firm: true}
    do:
      - {move: teleport, up to: 500 ft}

creatures:
  animated-tiny-object:
    size: tiny
    hp: 20
    defense: 18
    speeds: {fly: 30}
    senses: {blindsight: 30}
    tags: [construct, hover]
    features: [sightless]
    stats: {str: 4, dex: 18, con: 10, int: 3, wis: 3, cha: 1, blind-beyond: 30}
    attacks:
      slam: {bonus: 8, damage: 1d4+4, type: bludgeoning, tags: [natural]}

  animated-small-object:
    size: small
    hp: 25
    defense: 16
    speeds: {fly: 30}
    senses: {blindsight: 30}
    tags: [construct, hover]
    features: [sightless]
    stats: {str: 6, dex: 14, con: 10, int: 3, wis: 3, cha: 1, blind-beyond: 30}
    attacks:
      slam: {bonus: 6, damage: 1d8+2, type: bludgeoning, tags: [natural]}

  animated-medium-object:
    size: medium
    hp: 40
    defense: 13
    speeds: {fly: 30}
    senses: {blindsight: 30}
    tags: [construct, hover]
    features: [sightless]
    stats: {str: 10, dex: 12, con: 10, int: 3, wis: 3, cha: 1, blind-beyond: 30}
    attacks:
      slam: {bonus: 5, damage: 2d6+1, type: bludgeoning, tags: [natural]}

  animated-large-object:
    size: large
    hp: 50
    defense: 10
    speeds: {fly: 30}
    senses: {blindsight: 30}
    tags: [construct, hover]
    features: [sightless]
    stats: {str: 14, dex: 10, con: 10, int: 3, wis: 3, cha: 1, blind-beyond: 30}
    attacks:
      slam: {bonus: 6, damage: 2d10+2, type: bludgeoning, tags: [natural]}

  animated-huge-object:
    size: huge
    hp: 80
    defense: 10
    speeds: {fly: 30}
    senses: {blindsight: 30}
    tags: [construct, hover]
    features: [sightless]
    stats: {str: 18, dex: 6, con: 10, int: 3, wis: 3, cha: 1, blind-beyond: 30}
    attacks:
      slam: {bonus: 8, damage: 2d12+4, type: bludgeoning, tags: [natural]}
