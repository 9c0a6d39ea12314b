# Magic weapons, A to L. Give another `base` to one that can be any sword or axe.

library:
  weapon-1: {kind: weapon, also: [weapon], base: longsword, plus: 1, text: "A +1 weapon. Its base says which."}
  weapon-2: {kind: weapon, base: longsword, plus: 2, text: "A +2 weapon. Its base says which."}
  weapon-3: {kind: weapon, base: longsword, plus: 3, text: "A +3 weapon. Its base says which."}
  berserker-axe:
    kind: weapon
    text: >
      Its owner has 1 more hit point a level, but is cursed: other weapons have disadvantage, and a wound may
      bring on a frenzy.
    tags: [magical]
    base: battleaxe
    plus: 1
    while: carried
    attunement: true
    confers: [cursed]
    modifiers:
      - {stat: max-hp, add: character-level}
      - {roll: attack, if: weapon is weapon and not struck-with-this, give: disadvantage}
    triggers:
      - on: damaged against self
        when: actor is enemy of self and self is standing and self is not axe-mad
        do:
          - {roll: save, stat: wis, mark: 15, item: cause}
          - {apply: axe-mad, if: not success}

  dagger-of-venom:
    kind: weapon
    text: Once a day, an action coats it with poison for a minute.
    tags: [magical]
    base: dagger
    plus: 1
    while: held
    uses: 1
    restored-by: long rest
    abilities:
      envenom:
        text: Its next hit calls for a Constitution save against 2d10 poison and being poisoned.
        charges: 1
        do:
          - set: {blade: item.granter}
          - apply: envenomed
            for: 1 min
            triggers:
              - on: attack-made by self
                when: success and weapon == blade
                do:
                  - clear: this
                  - {save: con, mark: 15, damage: 2d10, type: poison, on fail: [{inflict: poisoned, for: 1 min}]}

  dancing-sword:
    kind: weapon
    text: A bonus action sends it to attack by itself within 30 ft, four times before it returns.
    tags: [magical]
    base: longsword
    while: carried
    attunement: true
    house: It keeps no square of its own.
    abilities:
      sword-dance:
        text: The sword flies at a creature.
        time: bonus
        range: 35
        each target: [{do: let-the-sword-dance, item: item.granter}]

  defender:
    kind: weapon
    text: Before its turn's first attack, its wielder can move some of its bonus to defense until the next turn.
    tags: [magical]
    base: longsword
    plus: 3
    while: held
    attunement: true
    abilities:
      defend:
        text: The level is how much of the bonus is moved.
        time: free
        levels: 1 to 3
        provided: self is not defending and self.action > 0
        proviso: a turn in which its user has not yet attacked
        do:
          - set: {blade: item.granter, moved: chosen-level}
          - apply: defending
            until: start of own turn
            modifiers:
              - {stat: defense, if: blade is held, add: moved}
              - {roll: attack, if: weapon == blade, add: -moved}
              - {damage: blow, if: weapon == blade, add: -moved}

  dragon-slayer:
    kind: weapon
    text: It deals 3d6 more to a dragon.
    tags: [magical]
    base: longsword
    plus: 1
    while: held
    modifiers: [{damage: blow, if: struck-with-this and target is dragon, add: 3d6}]

  dwarven-thrower:
    kind: weapon
    text: Thrown, it deals 1d8 more, or 2d8 to a giant, and flies back.
    tags: [magical]
    base: warhammer
    plus: 3
    while: held
    attunement: suits-any-item or knows(self, "dwarf")
    reach: 5
    range: 20
    long-range: 60
    thrown: false
    modifiers: [{damage: blow, if: struck-with-this and shooting, add: (2 if target is giant else 1) d8}]

  flame-tongue:
    kind: weapon
    text: A bonus action lights it or puts it out. Alight, it shines, and deals 2d6 more fire.
    tags: [magical]
    base: longsword
    while: held
    attunement: true
    abilities:
      ignite:
        text: The blade takes fire, or goes out.
        time: bonus
        provided: self is not blade-alight
        proviso: a blade that is not alight
        do:
          - set: {blade: item.granter}
          - apply: blade-alight
            light: 40
            dim: 40
            ends when: blade is not working
            modifiers: [{damage: blow, if: weapon == blade, add: 2d6, type: fire}]
      quench: {text: The flames go out., time: bonus, do: [{clear: blade-alight}]}

  frost-brand:
    kind: weapon
    text: It deals 1d6 more cold, and its wielder resists fire.
    tags: [magical]
    base: longsword
    while: held
    attunement: true
    modifiers:
      - {damage: blow, if: struck-with-this, add: 1d6, type: cold}
      - {damage: taken, take: half, type: fire}

  giant-slayer:
    kind: weapon
    text: It deals 2d6 more to a giant, who falls prone unless it makes a Strength save.
    tags: [magical]
    base: battleaxe
    plus: 1
    modifiers: [{damage: blow, if: struck-with-this and target is giant, add: 2d6}]
    on hit:
      - {save: str, mark: 15, if: target is giant, on fail: [{do: topple, by: target}]}

  hammer-of-thunderbolts:
    kind: weapon
    text: >
      With a belt of giant strength and gauntlets of ogre power, it adds 4 Strength, slays a giant on
      a 20, and can be hurled with a stunning thunderclap.
    base: maul
    plus: 1
    while: held
    uses: 5
    regains: 1d4 + 1
    house: Its attunement is taken for granted while both of those work.
    modifiers: [{stat: str, if: giants-bane, add: 4, at most: 30}]
    on hit:
      - {save: con, mark: 17, if: natural == 20 and target is giant and giants-bane, on fail: [{do: kill-outright}]}
    abilities:
      hurl-thunderbolt:
        text: The hammer is thrown, and on a hit all within 30 ft of the target may be stunned.
        charges: 1
        provided: giants-bane
        proviso: a belt of giant strength and gauntlets of ogre power
        range: 20
        long-range: 60
        tags: [magical]
        bonus: mod(str) + pb + 1
        damage: 2d6 + mod(str) + 1
        type: bludgeoning
        on hit:
          - set: {struck: target}
          - for each: creature where it within 30 ft of struck and it is standing
            do: [{save: con, mark: 17, on fail: [{inflict: stunned, until: end of own next turn}]}]
          - {drop: item.granter, beside: struck}

  holy-avenger:
    kind: weapon
    text: >
      It deals 2d10 more radiant to fiends and undead. Friends within 10 ft, or 30 at 17th level, have
      advantage on saves against magic.
    tags: [magical]
    base: longsword
    plus: 3
    while: held
    attunement: suits-any-item or paladin-level > 0
    confers: [avenging]
    modifiers:
      - {damage: blow, if: struck-with-this and (target is fiend or target is undead), add: 2d10, type: radiant}

  javelin-of-lightning:
    kind: weapon
    text: "Once a day it flies 120 ft as lightning: 4d6 more on a hit, and 4d6 to those between unless they dodge."
    tags: [magical]
    base: javelin
    while: carried
    abilities:
      hurl-lightning:
        text: The javelin becomes a bolt.
        uses: 1
        area: 120 ft line
        tags: [magical]
        provided: target is not self and (count target) == 1
        proviso: a creature to aim at
        bonus: mod(str) + pb
        damage: 1d6 + mod(str)
        type: piercing
        extra: [{damage: 4d6, type: lightning}]
        do:
          - set: {quarry: target}
          - {throw: 4d6, as: bolt}
          - for each: affected where it is not quarry and mapped and distance(self, it) < distance(self, quarry)
            do: [{save: dex, mark: 13, damage: bolt, type: lightning, half: true}]
          - do: strike
          - {drop: item.granter, one: true, beside: quarry}

  luck-blade:
    kind: weapon
    text: Its owner has +1 to saves, can roll one failure again each day, and has one Wish.
    tags: [magical]
    base: longsword
    plus: 1
    while: carried
    attunement: true
    house: For more wishes or none, change the uses of its spell.
    modifiers: [{roll: [save, death-save], add: 1}]
    spells: {wish: {uses: 1, restored-by: never}}

reactions:
  luck-blade:
    text: Once a day, roll an attack, check or save again.
    needs: luck-blade
    on: [attack-rolled by self, checked by self, saved by self]
    when: could-reroll and working-item("luck-blade") and self is not luck-spent
    do:
      - {apply: luck-spent, until: long rest}
      - roll again

counters:
  sword-dances: {text: The attacks that its Dancing Sword has made since it last returned.}

conditions:
  axe-mad:
    text: It must attack the nearest creature with the axe, until it starts a turn with nobody within 60 ft.
    triggers:
      - on: turn-start by self
        when: no creature where it is not self and it is standing and it within 60 ft of self
        do: [{clear: axe-mad}]
  blade-alight: {text: Its blade is alight.}
  defending: {text: Some of its sword's bonus guards it.}
  luck-spent: {text: It has used its Luck Blade today., shown: false}
  avenging: {text: Its Holy Avenger wards its friends., shown: false}

always:
  aura-of-the-avenger:
    text: Those near a friend with a Holy Avenger have advantage on saves against magic.
    modifiers:
      - roll: save
        if: >
          item is magical and (self is avenging or any ally where it is avenging
          and distance(self, it) <= (30 ft if it.paladin-level >= 17 else 10 ft))
        give: advantage

formulas:
  giants-bane: working-item("gauntlets-of-ogre-power") and any belonging where it is working and it.name in giant-belts
  giant-belts: >
    ["belt-of-giant-strength", "belt-of-giant-strength-hill", "belt-of-giant-strength-stone",
    "belt-of-giant-strength-frost", "belt-of-giant-strength-fire", "belt-of-giant-strength-cloud",
    "belt-of-giant-strength-storm"]

procedures:
  let-the-sword-dance:
    text: The sword attacks with self's numbers. After the fourth attack it returns to a free hand.
    do:
      - set: {item.held: false, self.sword-dances: self.sword-dances + 1}
      - {roll: attack, as: hit}
      - {if: hit, then: [{announce: hit}, {do: land-the-hit}], else: [{announce: missed}]}
      - {stop: , if: self.sword-dances < 4}
      - set: {self.sword-dances: 0}
      - {if: self.free-hands > 0, then: [{hold: item}], else: [{drop: item}]}
