# Spells of 2nd level, A to C.

library:
  acid-arrow:
    kind: spell
    text: Acid that burns again as the target's next turn ends. A miss splashes for half.
    tags: [evocation, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 90
    bonus: spell-attack
    damage: (chosen-level + 2) d4
    type: acid
    on hit:
      - apply: acid-burned
        to: target
        until: end of target's next turn
        triggers:
          - on: turn-end by self
            do: [{do: burn-with-acid, by: source, target: self, item: cause}, {clear: this}]

  aid:
    kind: spell
    text: The targets' hit points, and their maximum, rise by 5 for each level of the slot above 1st.
    tags: [abjuration, cleric, paladin, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 30
    lasts: 8 h
    targets: 3
    each target:
      - set: {more: "5 * (chosen-level - 1) - level(target, aided)"}
      - {stop: , if: more < 0 or target is dead, meaning: it is dead or has more from Aid already}
      - apply: aided
        to: target
        level: 5 * (chosen-level - 1)
        until: item
        on end: [{set: {self.hp: "min(self.hp, self.max-hp)"}}]
      - set: {target.hp: target.hp + more}

  alter-self:
    kind: spell
    text: The caster grows gills or claws, or changes its looks. An action changes that again.
    tags: [transmutation, sorcerer, wizard, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    concentration: true
    lasts: 1 h
    choices: [claws, gills, looks]
    do:
      - keep up: altering
      - do: alter-the-body

  animal-messenger:
    kind: spell
    text: A Tiny beast carries a message.
    tags: [enchantment, bard, druid, ranger, ritual, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 30
    sight: true
    lasts: 24 h
    ruling: It takes 25 words 25 miles a day, or 50 on the wing, for two more days with each level above 2nd.

  arcane-lock:
    kind: spell
    text: It seals a door or a chest.
    tags: [abjuration, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    ruling: Only those named, or a password, can open it, and it is 10 harder to force or pick.
    house: A door that it locks is unlocked by the narrator for those who may pass.
    do:
      - if: square and square is door and square is not open
        meaning: it is aimed at a closed door
        then: [{lock: square}]
        else: [{stage: narrating}]

  arcanists-magic-aura:
    kind: spell
    text: It misleads divination.
    tags: [illusion, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    lasts: 24 h
    ruling: An object or a willing creature shows a false aura, or a false type, to magic that detects it.

  augury:
    kind: spell
    text: An omen for a plan.
    tags: [divination, cleric, ritual, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    time: 1 min
    on-self: true
    ruling: Weal, woe, both or neither, for the next half hour. Each repeat before a long rest adds a 1 in 4 chance of a random answer.

  barkskin:
    kind: spell
    text: A touch that makes defense at least 16.
    tags: [transmutation, druid, ranger, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    concentration: true
    lasts: 1 h
    each target:
      - apply: barkskinned
        to: target
        until: item
        while: concentrating
        modifiers: [{stat: defense, at least: 16}]

  blindness-deafness:
    kind: spell
    text: It blinds or deafens, until a save at the end of a turn.
    tags: [necromancy, bard, cleric, sorcerer, wizard, verbal]
    level: 2
    cost: {slot-2: 1}
    range: 30
    sight: true
    lasts: 1 min
    targets: chosen-level - 1
    save: con
    mark: caster-dc
    choices: [blindness, deafness]
    on fail:
      - choose: Which?
        default: '"blindness"'
        options:
          blindness: [{inflict: blinded, repeat save: con}]
          deafness: [{inflict: deafened, repeat save: con}]

  blur:
    kind: spell
    text: The caster's outline wavers, so attacks on it have disadvantage.
    tags: [illusion, sorcerer, wizard, verbal]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    concentration: true
    lasts: 1 min
    inflicts: [blurred]

  branding-smite:
    kind: spell
    text: The next weapon hit deals 1d6 radiant damage more for each level, and makes its target glow.
    tags: [evocation, paladin, verbal]
    level: 2
    cost: {slot-2: 1}
    time: bonus
    on-self: true
    concentration: true
    lasts: 1 min
    type: radiant
    do:
      - apply: branding
        while: concentrating
        triggers:
          - on: hit by self
            when: weapon-attack
            do:
              - {add damage: "level(self, branding) d6", type: radiant}
              - {apply: branded, to: target, cause: cause, while: concentrating, dim: 5}
              - clear: this
        level: chosen-level

  calm-emotions:
    kind: spell
    text: Humanoids are freed of charm and fear, or lose their hostility. Friends need not save.
    tags: [enchantment, bard, cleric, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 20 ft sphere
    concentration: true
    lasts: 1 min
    affects: [humanoid]
    mark: caster-dc
    choices: [calm, indifference]
    each target:
      - unless resisted: cha
        effect:
          - choose: What does it do to {target}?
            default: '"indifference" if target is enemy of self else "calm"'
            options:
              calm: [{inflict: calmed}]
              indifference: [{inflict: indifferent}]

  continual-flame:
    kind: spell
    text: Something that the target carries burns like a torch for ever, with no heat.
    tags: [evocation, cleric, wizard, verbal, somatic, material]
    glow: 40
    level: 2
    cost: {slot-2: 1}
    each target:
      - {apply: shining, to: target, light: 20, dim: 20}

conditions:
  aided:
    text: Its maximum hit points are this much higher.
    modifiers: [{stat: max-hp, add: "level(self, aided)"}]

  altering: {text: It can change what Alter Self does., shown: false}
  gilled:
    text: It breathes water, and swims as fast as it walks.
    gives: {speeds: {swim: speed}}
    modifiers: [{stat: breathes-water, at least: 1}]
  clawed:
    text: Its unarmed strikes are magical, deal 1d6, and have +1 to hit and to damage.
    house: Its damage stays bludgeoning.
    modifiers:
      - {roll: attack, if: weapon is unarmed, add: 1}
      - {damage: blow, if: weapon is unarmed, die: 6, add: 1}
      - {damage: dealt, if: weapon is unarmed, counts as: magical}
  disguised: {text: It looks like someone else of its size and shape.}

  blurred:
    text: Attacks on it have disadvantage, except by blindsight or truesight.
    modifiers: [{roll: attack against self, if: actor is fooled-by-images, give: disadvantage}]

  branding: {text: Its next weapon hit deals this many d6 of radiant damage more.}
  branded: {text: It glows and cannot be invisible., gives: {condition-immunities: [invisible]}}

  calmed: {text: Charm and fear have no hold on it for now., gives: {condition-immunities: [charmed, frightened]}}
  indifferent:
    text: It will not fight, until it is attacked or sees a friend harmed.
    forbids: [attack, off-hand, grapple, shove, opportunity-attack, ability, cast]
    triggers:
      - {on: [attacking against self, wrestling against self, damaged against self], do: [{clear: indifferent}]}
      - {on: damaged against ally, when: self sees target, do: [{clear: indifferent}]}

actions:
  alter-self:
    like: spell-in-play
    needs: alter-self
    text: Change what the spell does to you.
    cost: action
    default item: cause-of(self, altering) or own-spell("alter-self")
    requires:
      self is altering: {say: "{self} has no Alter Self going.", firm: true}
    do:
      - do: alter-the-body

always:
  acid-arrow:
    text: An Acid Arrow that misses splashes its target, for half of its first damage.
    triggers:
      - {on: missed, needs: acid-arrow, when: item is acid-arrow, do: [{damage: item.damage, halved if: true}]}

procedures:
  burn-with-acid:
    text: The acid of the arrow burns the target again.
    do:
      - {damage: chosen-level d4, type: acid}

  alter-the-body:
    text: Self takes one of the three changes, in place of any other.
    do:
      - {clear: [clawed, gilled, disguised], cause: item}
      - choose: Which change?
        options:
          claws: [{apply: clawed, cause: item, while: concentrating}]
          gills: [{apply: gilled, cause: item, while: concentrating}]
          looks: [{apply: disguised, cause: item, while: concentrating}]
