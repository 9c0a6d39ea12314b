# Magic weapons, M to Z.

library:
  mace-of-disruption:
    kind: weapon
    text: >
      It shines, and deals 2d6 more radiant to fiends and undead. One left with 25 or fewer is destroyed, or
      on a save frightened.
    tags: [magical]
    base: mace
    while: held
    attunement: true
    light: 20
    dim: 20
    modifiers:
      - {damage: blow, if: struck-with-this and (target is fiend or target is undead), add: 2d6, type: radiant}
    on hit:
      - save: wis
        if: (target is fiend or target is undead) and target.hp <= 25 and weapon is working
        mark: 15
        on fail: [{do: kill-outright}]
        on success: [{inflict: frightened, until: end of own next turn}]

  mace-of-smiting:
    kind: weapon
    text: >
      It has +3 against constructs. On a 20 it deals 2d6 more, or 4d6 to a construct, and destroys one left
      with 25 or fewer.
    tags: [magical]
    base: mace
    plus: 1
    while: held
    modifiers:
      - {roll: attack, if: struck-with-this and target is construct, add: 2}
      - {damage: blow, if: struck-with-this and target is construct, add: 2}
    on hit:
      - {stop: , if: natural != 20}
      - {damage: (4 if target is construct else 2) d6}
      - {do: kill-outright, if: target is construct and target.hp <= 25}

  mace-of-terror:
    kind: weapon
    text: A charge puts the enemies within 30 ft to flight.
    tags: [magical]
    base: mace
    while: held
    attunement: true
    uses: 3
    regains: 1d3
    abilities:
      wave-of-terror:
        text: Those who fail can only run.
        charges: 1
        tags: [magical, frightened]
        area: 30 ft aura
        only: enemies
        save: wis
        mark: 15
        on fail: [{do: put-to-flight}]

  nine-lives-stealer:
    kind: weapon
    text: >
      Its critical hit slays one with under 100 hit points, unless it makes a Constitution save. Each life
      takes a charge.
    tags: [magical]
    base: longsword
    plus: 2
    while: held
    attunement: true
    uses: 5
    on hit:
      - save: con
        if: >
          critical and target.hp < 100 and target is not construct and target is not undead
          and weapon is working and charges-in(weapon) > 0
        mark: 15
        on fail: [{do: kill-outright}, {do: spend-a-charge, if: target is dead}]

  oathbow:
    kind: weapon
    text: >
      Against its owner's sworn enemy it has advantage, ignores cover and long range, and deals 3d6 more.
      Other weapons then have disadvantage.
    tags: [magical]
    base: longbow
    while: carried
    attunement: true
    modifiers:
      - {roll: attack, if: struck-with-this and target is sworn-foe by self, give: advantage}
      - roll: attack
        if: struck-with-this and target is sworn-foe by self and cover(target, self) > 0
        harder: -2 if cover(target, self) == 1 else -5
      - roll: attack
        if: struck-with-this and target is sworn-foe by self and not target in-range weapon
        deny: disadvantage
      - {damage: blow, if: struck-with-this and target is sworn-foe by self, add: 3d6}
      - roll: attack
        if: weapon is weapon and not struck-with-this and any enemy where it is sworn-foe by self
        give: disadvantage
    abilities:
      swear-enmity:
        text: Name the sworn enemy, for 7 days.
        time: free
        uses: 1
        range: 600
        provided: no enemy where it is sworn-foe by self
        proviso: its last sworn enemy dead
        each target: [{apply: sworn-foe, to: target, for: 7 days}]

  scimitar-of-speed:
    kind: weapon
    text: It can make one attack as a bonus action.
    tags: [magical]
    base: scimitar
    plus: 2
    while: held
    attunement: true

  sun-blade:
    kind: weapon
    text: A blade of sunlight, which deals radiant damage, and 1d8 more to undead.
    tags: [magical, finesse]
    base: longsword
    plus: 2
    while: held
    attunement: true
    house: The blade is there whenever it is in hand, and use makes it shine.
    type: radiant
    light: 15
    dim: 15
    modifiers:
      - {damage: blow, if: struck-with-this and target is undead, add: 1d8}
      - {roll: attack, if: struck-with-this and not trained-with-weapon and self proficient "shortsword", add: pb}

  sword-of-life-stealing:
    kind: weapon
    text: On a 20 it deals 3d6 more necrotic to the living, which its wielder gains as temporary hit points.
    tags: [magical]
    base: longsword
    while: held
    attunement: true
    on hit:
      - {stop: , if: natural != 20 or target is construct or target is undead or weapon is not working}
      - {damage: 3d6, type: necrotic}
      - {do: gain-temporary-hp, target: self, amount: amount, item: nothing}

  sword-of-sharpness:
    kind: weapon
    text: It deals its most to objects. On a 20 it deals 4d6 more, and on a second 20 lops off a limb.
    tags: [magical]
    base: longsword
    while: held
    attunement: true
    light: 10
    dim: 10
    modifiers: [{damage: blow, if: struck-with-this and target is object, give: maximum}]
    on hit:
      - {stop: , if: natural != 20 or target is object or weapon is not working}
      - damage: 4d6
      - {throw: 1d20, for: a limb}
      - {say: "{target} loses a limb.", if: amount == 20}

  sword-of-wounding:
    kind: weapon
    text: Once a turn its hit leaves a wound. Each wound deals 1d4 necrotic a turn, until a Constitution save or bind-wounds.
    tags: [magical]
    base: longsword
    while: held
    attunement: true
    house: The narrator keeps magic from healing its damage.
    triggers:
      - on: attack-made by self
        when: success and struck-with-this and target is standing
        once: turn
        do: [{apply: bleeding, to: target, cause: cause, level: "level(target, bleeding) + 1"}]

  trident-of-fish-command:
    kind: weapon
    text: A charge casts Dominate Beast on a beast that swims.
    tags: [magical]
    base: trident
    while: carried
    attunement: true
    uses: 3
    regains: 1d3
    cast with: {dc: 15}
    spells:
      dominate-beast: {provided: swims(target), proviso: a beast that swims}

  vicious-weapon:
    kind: weapon
    text: On a 20 it deals 2d6 more.
    tags: [magical]
    base: longsword
    on hit: [{damage: 2d6, if: natural == 20}]

  vorpal-sword:
    kind: weapon
    text: It cuts through resistance. On a 20 it beheads, or deals 6d8 more to one that it cannot.
    tags: [magical]
    base: longsword
    plus: 3
    while: held
    attunement: true
    modifiers: [{damage: dealt, if: struck-with-this, pierces: true}]
    on hit:
      - {stop: , if: natural != 20 or weapon is not working or target is not standing}
      - set: {success: false}
      - {ask: "Has {target} a head that it needs, and that can be cut off?", default: "yes", if: target.legendary == 0}
      - {if: success, then: [{do: kill-outright}], else: [{damage: 6d8}]}

actions:
  swift-cut:
    like: strike
    text: Attack with the Scimitar of Speed.
    needs: scimitar-of-speed
    cost: bonus
    readiable: false
    default item: working-item("scimitar-of-speed")
    requires:
      weapon and weapon == working-item("scimitar-of-speed"): {say: "{self} is not wielding a Scimitar of Speed.", firm: true}

  bind-wounds:
    text: A Medicine check against 15 closes the wounds of a Sword of Wounding, on you or one within 5 ft.
    form: "[TARGET]"
    cost: action
    default target: self
    requires:
      target is bleeding: {say: "{target} has no such wound.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {roll: check, stat: wis, skill: medicine, mark: 15}
      - {clear: bleeding, from: target, if: success}

conditions:
  sworn-foe: {text: An Oathbow is sworn against it.}
  too-scared-to-react: {text: It takes no reactions., shown: false, forbids: [reactions]}
  bleeding:
    text: As its turn starts it takes 1d4 necrotic for each level, and then saves to end that.
    triggers:
      - on: turn-start by self
        when: self is not a-corpse
        do:
          - {throw: 1d4, times: "level(self, bleeding)", for: its wounds}
          - {damage: amount, type: necrotic, to: self}
          - {stop: , if: self is not standing}
          - {roll: save, stat: con, mark: 15}
          - {clear: bleeding, if: success}
