# The warlock, its pacts, and the Fiend.

features:
  eldritch-invocations: {text: "It knows two invocations, and more as it gains levels."}

  pact-of-the-chain:
    text: It casts Find Familiar as a ritual, for an imp, pseudodragon, quasit or sprite too, and can let that attack (familiar-attack).
    gives:
      spells:
        find-familiar:
          cost: {}
          time: 70 min
          creature:
            default: [imp]
            among: [imp, pseudodragon, quasit, sprite, bat, cat, crab, frog, hawk, lizard, octopus, owl,
              poisonous-snake, quipper, rat, raven, sea-horse, spider, weasel]

  pact-of-the-blade:
    text: It can call up a magical weapon with which it is proficient (pact-weapon), or bind one (bind-weapon).
    house: The weapon is a rapier unless the encounter gives pact-weapon another base. Until it is called, it is stowed.
    gives: {attacks: [pact-weapon]}
    modifiers:
      - {roll: attack, if: weapon is pact-bound and not trained-with-weapon, add: pb}
      - {damage: dealt, if: weapon is pact-bound, counts as: magical}

  pact-of-the-tome:
    text: Its Book of Shadows holds three cantrips of any class.
    gives:
      spells: {guidance: {casting-score: cha}, sacred-flame: {casting-score: cha}, vicious-mockery: {casting-score: cha}}

  mystic-arcanum:
    also: [mystic-arcanum-6th-level, mystic-arcanum-7th-level, mystic-arcanum-8th-level, mystic-arcanum-9th-level]
    text: >
      It casts a 6th-level warlock spell with no slot, once between long rests. So it does one of 7th
      level from level 13, of 8th from 15 and of 9th from 17.
    gives:
      resources:
        arcanum-6: 1
        arcanum-7: {by: warlock-level, 13: 1}
        arcanum-8: {by: warlock-level, 15: 1}
        arcanum-9: {by: warlock-level, 17: 1}
    modifiers: [{stat: slotless, if: has-arcanum-for-spell, add: 1}]
    triggers:
      - on: casting-slotless by self
        when: has-arcanum-for-spell
        do: [{replenish: arcanum, level: spell.level, by: -1}]

  eldritch-master:
    text: Once between long rests, it can beg its slots back from its patron.
    gives: {resources: {eldritch-master: 1}}

  dark-ones-blessing:
    text: When it brings an enemy to 0 hit points, it gains its Charisma modifier plus its warlock level as temporary ones.
    triggers:
      - on: downed by self
        when: target is enemy of self and self is standing
        do: [{do: gain-temporary-hp, target: self, item: nothing, amount: "max(1, mod(cha) + max(1, warlock-level))"}]

  dark-ones-own-luck:
    text: Once between rests, it can add a d10 to a check or a save.
    gives:
      resources: {dark-ones-own-luck: 1}
      restored-by: {dark-ones-own-luck: short rest}

  fiendish-resilience:
    text: It resists one type of damage, but not from magical or silvered weapons. That is fire, until it picks another.
    gives: {abilities: [fiendish-resilience]}
    modifiers:
      - {damage: taken, take: half, type: acid, if: 'fiend-wards("acid")'}
      - {damage: taken, take: half, type: bludgeoning, if: 'fiend-wards("bludgeoning")'}
      - {damage: taken, take: half, type: cold, if: 'fiend-wards("cold")'}
      - {damage: taken, take: half, type: fire, if: 'fiend-wards("fire")'}
      - {damage: taken, take: half, type: force, if: 'fiend-wards("force")'}
      - {damage: taken, take: half, type: lightning, if: 'fiend-wards("lightning")'}
      - {damage: taken, take: half, type: necrotic, if: 'fiend-wards("necrotic")'}
      - {damage: taken, take: half, type: piercing, if: 'fiend-wards("piercing")'}
      - {damage: taken, take: half, type: poison, if: 'fiend-wards("poison")'}
      - {damage: taken, take: half, type: psychic, if: 'fiend-wards("psychic")'}
      - {damage: taken, take: half, type: radiant, if: 'fiend-wards("radiant")'}
      - {damage: taken, take: half, type: slashing, if: 'fiend-wards("slashing")'}
      - {damage: taken, take: half, type: thunder, if: 'fiend-wards("thunder")'}

  hurl-through-hell:
    text: Once between long rests, it can send one that it hits through the lower planes.
    gives: {resources: {hurl-through-hell: 1}}

counters:
  bound-weapon: {holds: item, text: The weapon that it has made its pact weapon.}

formulas:
  has-arcanum-for-spell: >
    spell.level >= 6 and spell is warlock and spell has cost and named-level <= spell.level
    and remaining("arcanum", spell.level) > 0
  pact-bound(thing): thing == self.bound-weapon if self.bound-weapon else thing.name == "pact-weapon"
  own-familiar: first ally where it is summoned by self and cause-of(it, summoned) is find-familiar
  familiars-weapon: first weapon of own-familiar where target within max(it.range, 5 ft) of own-familiar
  fiend-wards(kind): >
    (note(self, fiend-warded) if self is fiend-warded else "fire") == kind
    and not (item is weapon and (item is magical or item is silvered))

conditions:
  fiend-warded: {text: It has picked the damage that its Fiendish Resilience resists.}

library:
  pact-weapon: {kind: weapon, base: rapier, text: A weapon called from nothing.}

  fiendish-resilience:
    kind: ability
    text: After a rest, pick the type of damage to resist.
    time: free
    on-self: true
    usable-if: not fighting and (self is rested or self is not fiend-warded)
    choices: &damage-types
      [fire, acid, bludgeoning, cold, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
    do:
      - {choose: "Which type of damage?", options: *damage-types, as: kind}
      - {clear: fiend-warded, quietly: true}
      - {apply: fiend-warded, note: kind, quietly: true}
      - say: "{self} resists {kind} damage."

actions:
  pact-weapon:
    needs: [pact-of-the-blade]
    also: [pact-of-the-blade]
    text: Call your pact weapon to your hand, wherever it is, in place of any other.
    cost: action
    default item: self.bound-weapon or first thing where it.name == "pact-weapon" and (it.owner is self or not it.owner)
    requires:
      weapon: {say: "{self} has no pact weapon.", firm: true}
      not (self owns weapon and weapon is held): "{self} is holding {weapon}."
    do:
      - {give: weapon, if: not self owns weapon}
      - {for each: weapon where it is held, do: [{set: {item.held: false}}]}
      - hold: weapon
      - say: "{weapon} appears in {self}'s hand."

  familiar-attack:
    needs: [pact-of-the-chain]
    text: In place of one of your attacks, your familiar makes one with its reaction.
    form: TARGET
    cost: [{pay: action}, {pay: attacks}]
    requires:
      own-familiar: {say: "{self} has no familiar.", firm: true}
      own-familiar.reaction > 0 and own-familiar is not incapacitated:
        {say: "{own-familiar} has no reaction.", code: no-budget}
      target != own-familiar and familiars-weapon and cover(target, own-familiar) < 3:
        {say: "{own-familiar} cannot reach {target}.", code: out-of-range, firm: true}
    do:
      - {gain: {attacks: extra-attacks}, if: self has extra-attack and costs(action)}
      - {spend: reaction, from: own-familiar}
      - set: {foe: target, item: familiars-weapon}
      - {do: strike, by: own-familiar, target: foe}

  bind-weapon:
    needs: [pact-of-the-blade]
    text: Make a magic weapon of yours your pact weapon, by an hour's ritual.
    timing: outside fights
    form: WEAPON
    requires:
      self owns weapon and weapon is weapon and weapon is solid and (weapon is magical or weapon.name == "pact-weapon"):
        "{weapon} is not a magic weapon of {self}'s."
    do:
      - pass: 1 h
      - set: {self.bound-weapon: weapon}
      - say: "{weapon} is {self}'s pact weapon."

  eldritch-master:
    needs: [eldritch-master]
    text: Spend a minute begging your patron, and regain the slots of your Pact Magic.
    timing: outside fights
    spends: {eldritch-master: 1}
    requires:
      expended("slot", 5) > 0: "{self} has all its slots."
    do:
      - pass: 1 min
      - {replenish: slot, level: 5, by: 4}

reactions:
  dark-ones-own-luck:
    needs: [dark-ones-own-luck]
    text: Add a d10 to your check or save, after you see the roll.
    house: It is not offered for initiative.
    on: [checked by self, saved by self]
    when: could-gain(10)
    combines: true
    spends: {dark-ones-own-luck: 1}
    do:
      - {throw: 1d10, for: Dark One's Own Luck}
      - amend: amount

  hurl-through-hell:
    needs: [hurl-through-hell]
    text: One that you have hit is gone until your next turn ends. It then takes 10d10 psychic damage, unless it is a fiend.
    on: attack-made by self
    when: success and target is standing and target is not object
    default target: trigger.target
    combines: true
    spends: {hurl-through-hell: 1}
    do:
      - apply: banished
        to: target
        cause: nothing
        until: end of own next turn
        on end:
          - {place: self, near: self.square}
          - {do: reel-from-hell, by: source, item: nothing, if: self is not fiend}

procedures:
  reel-from-hell:
    text: The target takes the harm of what it has seen.
    do:
      - {damage: 10d10, type: psychic}
