# Spells of 3rd level that strike an area, or lie on one.

library:
  call-lightning:
    kind: spell
    text: A storm cloud gathers, and each action can bring a bolt down from it.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, druid, verbal, somatic]
    range: 120
    concentration: true
    lasts: 10 min
    house: The narrator sees to it that there is 100 ft of sky. In a real storm, cast it `with storm`.
    sight: true
    area: 5 ft sphere
    type: lightning
    mark: caster-dc
    choices: [calm, storm]
    do:
      - {choose: "Is there a storm already?", options: [calm, storm], default: '"calm"', as: weather}
      - {apply: calling-lightning, cause: item, level: chosen-level + (weather == "storm"), while: concentrating}
      - do: bring-down-lightning

  daylight:
    kind: spell
    text: A sphere of sunlike light, on a square or a creature. It ends Darkness of 3rd level or lower.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, cleric, druid, paladin, ranger, sorcerer, verbal, somatic]
    range: 60
    lasts: 1 h
    do:
      - if: square
        then: [{zone: daylight, size: 60, light: 60, dim: 60, until: item}]
        else: [{zone: daylight, follows: target, size: 60, light: 60, dim: 60, until: item}]
      - do: end-the-darkness-it-meets

  fireball:
    kind: spell
    text: A burst of flame, which goes round corners.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    range: 150
    area: 20 ft sphere
    spreads: true
    save: dex
    mark: caster-dc
    damage: (chosen-level + 5) d6
    type: fire
    half: true

  lightning-bolt:
    kind: spell
    text: A stroke of lightning.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    area: 100 ft line
    save: dex
    mark: caster-dc
    damage: (chosen-level + 5) d6
    type: lightning
    half: true

  plant-growth:
    kind: spell
    text: Plants grow so thick that each foot through them costs four.
    level: 3
    cost: {slot-3: 1}
    tags: [transmutation, bard, druid, ranger, verbal, somatic, lasting-magic, entangling]
    range: 150
    house: >
      The narrator says whether anything grows there, and plays any part that the caster leaves clear,
      and the 8-hour casting for a rich harvest.
    area: 100 ft sphere
    do:
      - {zone: overgrowth, flat: true, modifiers: [{stat: pace, add: 3, if: self is not unhindered}]}

  sleet-storm:
    kind: spell
    text: Freezing rain blinds, puts out flames, trips those in it and breaks their concentration.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, druid, sorcerer, wizard, verbal, somatic, material]
    range: 150
    concentration: true
    lasts: 1 min
    area: 40 ft sphere
    tall: 20 ft
    mark: caster-dc
    do:
      - zone: sleet
        height: 20
        obscures: true
        difficult: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, once: turn, do: [{do: slip-on-sleet, by: source, target: self, item: cause}]}
          - on: turn-start by self
            do:
              - {do: slip-on-sleet, by: source, target: self, item: cause}
              - {stop: , if: self is not concentrating, meaning: it is keeping up no spell}
              - {roll: save, stat: con, mark: cause.mark, item: nothing}
              - {clear: concentrating, if: not success}
      - for each: affected
        do: [{do: put-out-flames}]

  spirit-guardians:
    kind: spell
    text: Spirits circle the caster, and slow and harry its enemies.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, cleric, verbal, somatic, material]
    concentration: true
    lasts: 10 min
    house: The caster spares its whole side. An evil one casts it `with necrotic`.
    area: 15 ft aura
    mark: caster-dc
    choices: [radiant, necrotic]
    do:
      - {choose: "What harm do they do?", options: [radiant, necrotic], default: '"radiant"', as: harm}
      - zone: spirits
        follows: self
        only: enemies
        while: concentrating
        modifiers: [{stat: speed, take: half, if: self is not unhindered}]
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &harry
              - {save: wis, by: source, target: self, item: cause, mark: cause.mark, damage: chosen-level d8, type: harm, half: true}
          - {on: turn-start by self, do: *harry}

  stinking-cloud:
    kind: spell
    text: A reeking fog. Whoever starts a turn in it may lose its action.
    level: 3
    cost: {slot-3: 1}
    tags: [conjuration, bard, sorcerer, wizard, verbal, somatic, material, poisoned]
    range: 90
    concentration: true
    lasts: 1 min
    house: Constructs and the undead are taken not to breathe. One who is partly in it is in it.
    area: 20 ft sphere
    spreads: true
    mark: caster-dc
    do:
      - zone: stench
        obscures: true
        while: concentrating
        triggers:
          - on: turn-start by self
            when: self is standing and not (immune(self, poisoned) or self is construct or self is undead)
            do:
              - save: con
                by: source
                target: self
                item: cause
                mark: cause.mark
                on fail:
                  - {spend: action, from: target}
                  - say: "{target} spends its action retching."

  wind-wall:
    kind: spell
    text: A wall of wind batters those in it as it rises, and turns aside arrows and gases.
    level: 3
    cost: {slot-3: 1}
    tags: [evocation, druid, ranger, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    house: The narrator keeps small flyers, fog and smoke from crossing it.
    area: 50 ft wall
    mark: caster-dc
    type: bludgeoning
    do:
      - {all save: str, damage: 3d8, half: true}
      - do: raise-a-wall-of-wind

conditions:
  blown-off-course: {text: A Wind Wall turns its missile aside., shown: false}
  calling-lightning: {text: It can call down another bolt as an action. Its level is the number of dice.}

formulas:
  barred-by-circle(who, kind): >
    who is unearthly if kind == "all" else who is celestial if kind == "celestial"
    else who is elemental if kind == "elemental" else who is fey if kind == "fey"
    else who is fiend if kind == "fiend" else who is undead

actions:
  call-lightning:
    like: spell-in-play
    text: Bring another bolt down from your storm cloud.
    needs: call-lightning
    form: [at TARGETS, at SQUARE]
    cost: action
    default item: cause-of(self, calling-lightning) or own-spell("call-lightning")
    requires:
      self is calling-lightning: {say: "{self} has no storm cloud.", firm: true}
      aim-is-near-enough: {say: "That is out of the range of {item}.", code: out-of-range}
      not square or self sees-square square: {say: "{self} cannot see {square}.", code: out-of-range}
    do:
      - say: "{self} calls down lightning."
      - do: bring-down-lightning

procedures:
  end-the-darkness-it-meets:
    text: Daylight ends a Darkness of level 3 or less that it overlaps.
    do:
      - for each: thing where it.base == "darkness" and level-used(it) <= 3
        as: gloom
        do:
          - lift: gloom
            if: middle-of(gloom) and apart(middle-of(gloom), middle-of(item)) <= 60 ft + gloom.extent
            meaning: the two areas meet

  raise-a-wall-of-wind:
    text: The wall stands, and turns missiles aside.
    do:
      - {zone: wall of wind, height: 15, blocks: true, affects: '"gaseous"', while: concentrating}
      - apply: raising-wind
        while: concentrating
        triggers:
          - on: attacking by anyone
            when: weapon is solid and weapon.name != "rock" and shooting and screens(cause, actor, target)
            do:
              - apply: blown-off-course
                to: actor
                until: end of turn
                quietly: true
                modifiers: [{roll: attack, give: failure, once: true, say: the wall of wind}]

  bring-down-lightning:
    text: All in the bolt's area make a Dexterity save.
    do:
      - {all save: dex, damage: "(level(self, calling-lightning)) d10", half: true}

  slip-on-sleet:
    text: The target's flames go out, and it falls prone unless it makes a Dexterity save.
    do:
      - do: put-out-flames
      - {save: dex, against: prone, on fail: [{do: topple, by: target}]}

  put-out-flames:
    text: The target's torches and candles go out, and it stops burning.
    do:
      - {clear: burning, from: target}
      - for each: belonging of target where it is lit and it.name in ["torch", "candle"]
        do:
          - set: {item.lit: false}
          - say: "{target}'s {item} goes out."
