# Spells that the 2014 edition lacks, and that a stat block or a character's file cannot spell out.

conditions:
  spiked:
    text: The source knows where it is. It gains nothing against the source by being unseen.
    modifiers:
      - {roll: attack against self, if: actor is source and self is invisible, deny: disadvantage}
      - {roll: attack, if: target is source and self is invisible, deny: advantage}
    house: While it is invisible, the source's attacks on it have no disadvantage, nor its attacks on the source advantage.
  hexing:
    text: Its hits on the creature that it has hexed deal 1d6 more necrotic damage.
    modifiers: [{damage: blow, if: target is hexed by self, add: 1d6, type: necrotic}]
    triggers:
      - on: downed
        when: target is hexed by self and self is acting and fighting
        do: [{apply: over-the-kill, until: end of own turn}]
  hexed:
    text: It has disadvantage on checks with one ability.
    modifiers: [{roll: check, if: "stat == note(self, hexed)", give: disadvantage}]
  starlit: {text: It sheds dim light and cannot be invisible., gives: {condition-immunities: [invisible]}}

actions:
  hex:
    like: spell-in-play
    needs: hex
    text: When the one that you have hexed has dropped, curse another.
    form: at TARGET
    cost: bonus
    default item: cause-of(self, hexing) or own-spell("hex")
    requires:
      self is hexing: {say: "{self} has no hex to move.", firm: true}
      no creature where it is hexed by self and it.hp > 0: "The one that {self} has hexed has not dropped."
      self is not over-the-kill: The hex can be moved only on a later turn.
      target is not self and self sees target: "{self} must see whom it curses."
      target in-range spell: {say: "That is out of the range of {spell}.", code: out-of-range}
    do:
      - {for each: creature where it is hexed by self, do: [{clear: hexed, from: target, cause: item}]}
      - {apply: hexed, to: target, cause: item, note: "note(self, hexing)", while: concentrating}

library:
  charm-monster:
    kind: spell
    text: It charms a creature, until your side harms it. In a fight the save has advantage.
    tags: [enchantment, bard, druid, sorcerer, warlock, wizard, verbal, somatic, charmed]
    level: 4
    cost: {slot-4: 1}
    range: 30
    sight: true
    lasts: 1 h
    targets: chosen-level - 3
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail: [{do: charm-until-harmed}]

  dissonant-whispers:
    kind: spell
    text: A melody that hurts a creature, and makes it spend its reaction on running from you.
    tags: [enchantment, bard, verbal]
    level: 1
    cost: {slot-1: 1}
    range: 60
    sight: true
    save: wis
    mark: caster-dc
    damage: (chosen-level + 2) d6
    type: psychic
    half: true
    on fail: [{rout: self}]

  elementalism:
    kind: spell
    text: A small trick with air, earth, fire or water.
    tags: [transmutation, druid, sorcerer, wizard, verbal, somatic]
    range: 30
    ruling: It makes a breeze, dust, embers or a cup of water, or shapes a little of one of those.

  ensnaring-strike:
    kind: spell
    text: Cast it after a weapon's hit. Vines restrain the creature, and pierce it as each of its turns starts.
    house: The caster is trusted to have just hit it. A friend can `pry` it free.
    tags: [conjuration, ranger, verbal]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 600
    concentration: true
    lasts: 1 min
    save: str
    mark: caster-dc
    type: piercing
    each target:
      - apply: hard-to-bind
        if: target.size >= large
        to: target
        until: end of turn
        quietly: true
        modifiers: [{roll: save, give: advantage, once: true, say: its size}]
    on fail:
      - {inflict: restrained, escape: caster-dc, each turn: [{damage: chosen-level d6}]}
      - freed at: caster-dc

  hex:
    kind: spell
    text: Your hits on a creature deal 1d6 more necrotic damage, and its checks with one ability have disadvantage.
    tags: [enchantment, warlock, verbal, somatic, material, curse]
    level: 1
    cost: {slot-1: 1}
    time: bonus
    range: 90
    sight: true
    concentration: true
    lasts: 1 h
    provided: target is not self
    proviso: another creature
    choices: &abilities [str, dex, con, int, wis, cha]
    each target:
      - {choose: "Which ability?", options: *abilities, default: '"str"', as: flaw}
      - set: {span: 24 h if chosen-level >= 5 else 8 h if chosen-level >= 3 else 4 h if chosen-level == 2 else 1 h}
      - {concentrate for: span, if: chosen-level >= 2, meaning: the slot is of level 2 or higher}
      - {apply: hexing, cause: item, note: flaw, for: span, while: concentrating}
      - {apply: hexed, to: target, cause: item, note: flaw, while: concentrating}

  ice-knife:
    kind: spell
    text: A shard of ice is flung at a creature. Hit or miss, it bursts on all within 5 ft of that one.
    tags: [conjuration, druid, sorcerer, wizard, somatic, material]
    level: 1
    cost: {slot-1: 1}
    range: 60
    bonus: spell-attack
    damage: 1d10
    type: piercing
    do:
      - do: strike
      - set: {struck: target, critical: false}
      - for each: creature where it within 5 ft of struck and it is affected-by-areas
        do: [{save: dex, mark: caster-dc, damage: (chosen-level + 1) d6, type: cold}]

  mind-spike:
    kind: spell
    text: A spike of thought hurts a creature, which then cannot hide from you.
    tags: [divination, sorcerer, warlock, wizard, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 120
    sight: true
    concentration: true
    lasts: 1 h
    save: wis
    mark: caster-dc
    damage: (chosen-level + 1) d8
    type: psychic
    half: true
    on fail:
      - inflict: spiked
      - {say: "{self} knows where {target} is, wherever it hides.", to: narrator}

  power-word-heal:
    kind: spell
    text: A creature regains all its hit points, and is no longer charmed, frightened, paralyzed, poisoned or stunned.
    house: One that is prone stands, if it has its reaction.
    tags: [enchantment, bard, cleric, verbal]
    level: 9
    cost: {slot-9: 1}
    range: 60
    sight: true
    each target:
      - {stop: , if: target is a-corpse}
      - heal: target.max-hp - target.hp
      - {clear: [charmed, frightened, paralyzed, poisoned, stunned], from: target}
      - if: target is prone and target.reaction > 0
        then: [{spend: reaction, from: target}, {clear: prone, from: target}]

  ray-of-sickness:
    kind: spell
    text: A ray that poisons until the end of your next turn.
    tags: [necromancy, sorcerer, wizard, verbal, somatic]
    level: 1
    cost: {slot-1: 1}
    range: 60
    bonus: spell-attack
    damage: (chosen-level + 1) d8
    type: poison
    on hit: [{inflict: poisoned, until: end of own next turn}]

  starry-wisp:
    kind: spell
    text: A mote of light, which leaves its target glowing until the end of your next turn.
    tags: [evocation, bard, druid, verbal, somatic]
    range: 60
    bonus: spell-attack
    damage: cantrip-dice d8
    type: radiant
    on hit: [{apply: starlit, to: target, until: end of own next turn, dim: 10}]

  vitriolic-sphere:
    kind: spell
    text: A burst of acid. One who fails the save is burned again as its next turn ends.
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    level: 4
    cost: {slot-4: 1}
    range: 150
    area: 20 ft sphere
    save: dex
    mark: caster-dc
    damage: (2 * chosen-level + 2) d4
    type: acid
    half: true
    on fail:
      - apply: acid-burned
        to: target
        cause: item
        triggers: [{on: turn-end by self, do: [{do: burn-again, by: source, target: self, item: cause}, {clear: this}]}]

procedures:
  burn-again:
    text: The target takes the rest of the acid.
    do: [{damage: 5d4}]
