# Magic staffs. One tagged `crumbles` is destroyed on a d20 of 1 when its last charge is spent.

library:
  staff-of-charming:
    kind: weapon
    text: Its charges charm and command. Once a day it turns a failed save against an enchantment.
    tags: [magical, crumbles]
    base: quarterstaff
    while: held
    attunement: full-caster
    uses: 10
    regains: 1d8 + 2
    house: Sending the spell back is the narrator's.
    spells: [charm-person, command, comprehend-languages]

  staff-of-fire:
    kind: weapon
    text: Its holder resists fire, and casts spells of flame.
    tags: [magical, crumbles]
    base: quarterstaff
    while: held
    attunement: arcanist or druid-level > 0
    uses: 10
    regains: 1d6 + 4
    modifiers: [{damage: taken, take: half, type: fire}]
    spells: {burning-hands: {}, fireball: {charges: 3}, wall-of-fire: {charges: 4}}

  staff-of-frost:
    kind: weapon
    text: Its holder resists cold, and casts spells of ice.
    tags: [magical, crumbles]
    base: quarterstaff
    while: held
    attunement: arcanist or druid-level > 0
    uses: 10
    regains: 1d6 + 4
    modifiers: [{damage: taken, take: half, type: cold}]
    spells: {fog-cloud: {}, ice-storm: {charges: 4}, wall-of-ice: {charges: 4}, cone-of-cold: {charges: 5}}

  staff-of-healing:
    kind: weapon
    text: Its charges cast spells of healing.
    tags: [magical, crumbles]
    base: quarterstaff
    while: held
    attunement: suits-any-item or bard-level + cleric-level + druid-level > 0
    uses: 10
    regains: 1d6 + 4
    spells:
      cure-wounds: {levels: 1 to 4, charges: chosen-level}
      lesser-restoration: {charges: 2}
      mass-cure-wounds: {charges: 5}

  staff-of-power:
    kind: weapon
    text: Its holder has +2 to defense, saves and spell attacks. Its charges cast great spells, or add force to a blow.
    tags: [magical]
    base: quarterstaff
    plus: 2
    while: held
    attunement: arcanist
    uses: 20
    regains: 2d8 + 4
    house: The d20 for its last charge is the narrator's.
    modifiers:
      - {stat: defense, add: 2}
      - {roll: [save, death-save], add: 2}
      - {roll: attack, if: item is spell, add: 2}
    spells:
      magic-missile: {}
      ray-of-enfeeblement: {}
      levitate: {charges: 2}
      cone-of-cold: {charges: 5}
      fireball: {levels: 5 to 5, charges: 5}
      hold-monster: {charges: 5}
      lightning-bolt: {levels: 5 to 5, charges: 5}
      wall-of-force: {charges: 5}
      globe-of-invulnerability: {charges: 6}
    abilities:
      retributive-strike: {text: The staff is broken., tags: [magical], do: [{do: break-the-staff}]}

  staff-of-striking:
    kind: weapon
    text: On a hit, each of up to three charges adds 1d6 force.
    tags: [magical, crumbles]
    base: quarterstaff
    plus: 3
    while: held
    attunement: true
    uses: 10
    regains: 1d6 + 4

  staff-of-swarming-insects:
    kind: weapon
    text: Its charges call insects.
    tags: [magical, crumbles]
    base: quarterstaff
    while: held
    attunement: full-caster
    uses: 10
    regains: 1d6 + 4
    house: Its cloud hides from its holder too.
    spells: {giant-insect: {charges: 4}, insect-plague: {charges: 5}}
    abilities:
      insect-cloud:
        charges: 1
        area: 30 ft aura
        do: [{zone: insects, follows: self, obscures: true, for: 10 min}]

  staff-of-the-magi:
    kind: weapon
    text: Its holder has +2 to spell attacks and advantage on saves against spells. It drinks spells, and casts many.
    tags: [magical]
    base: quarterstaff
    plus: 2
    while: held
    attunement: arcanist
    uses: 50
    regains: 4d6 + 2
    house: It is not offered a spell that would burst it. The d20 for its last charge is the narrator's.
    modifiers:
      - {roll: attack, if: item is spell, add: 2}
      - {roll: save, if: item is spell, give: advantage}
    spells:
      arcane-lock: {charges: 0}
      detect-magic: {charges: 0}
      enlarge-reduce: {charges: 0}
      light: {charges: 0}
      mage-hand: {charges: 0}
      protection-from-evil-and-good: {charges: 0}
      flaming-sphere: {charges: 2}
      invisibility: {charges: 2}
      knock: {charges: 2}
      web: {charges: 2}
      dispel-magic: {charges: 3}
      ice-storm: {charges: 4}
      wall-of-fire: {charges: 4}
      passwall: {charges: 5}
      telekinesis: {charges: 5}
      conjure-elemental: {charges: 7, time: action}
      fireball: {levels: 7 to 7, charges: 7}
      lightning-bolt: {levels: 7 to 7, charges: 7}
      plane-shift: {charges: 7}
    abilities:
      retributive-strike: {text: The staff is broken., tags: [magical], do: [{do: break-the-staff}]}

  staff-of-the-python:
    kind: weapon
    text: Thrown down, it is a giant constrictor snake. If the snake dies, it shatters.
    tags: [magical]
    base: quarterstaff
    while: carried
    attunement: suits-any-item or cleric-level + druid-level + warlock-level > 0
    abilities:
      loose-the-python:
        range: 10
        provided: no ally where it is summoned by item
        proviso: the staff in its own shape
        do:
          - set: {staff: item.granter}
          - set: {staff.held: false}
          - summon: giant-constrictor-snake
            rolls: true
            triggers: [{on: downed against self, do: [{consume: staff}, {clear: this}]}]
      recall-the-python:
        time: bonus
        do: [{for each: belonging where it.granter == item.granter, do: [{lift: item}]}]

  staff-of-the-woodlands:
    kind: weapon
    text: Its holder has +2 to spell attacks, and casts spells of the forest.
    tags: [magical, crumbles]
    base: quarterstaff
    plus: 2
    while: held
    attunement: suits-any-item or druid-level > 0
    uses: 10
    regains: 1d6 + 4
    modifiers: [{roll: attack, if: item is spell, add: 2}]
    spells:
      pass-without-trace: {charges: 0}
      animal-friendship: {}
      speak-with-animals: {}
      barkskin: {charges: 2}
      locate-animals-or-plants: {charges: 2}
      speak-with-plants: {charges: 3}
      awaken: {charges: 5, time: action}
      wall-of-thorns: {charges: 6}

  staff-of-thunder-and-lightning:
    kind: weapon
    text: "Once a day each: lightning or thunder on a hit, a bolt, a thunderclap, and those two together."
    tags: [magical]
    base: quarterstaff
    plus: 2
    while: held
    attunement: true
    abilities:
      lightning-strike:
        {uses: 1, tags: [magical], area: 120 ft line, save: dex, mark: 17, damage: 9d6, type: lightning, half: true}
      thunderclap: {uses: 1, tags: [magical], do: [{do: clap-with-thunder}]}
      thunder-and-lightning:
        uses: 1
        tags: [magical]
        area: 120 ft line
        save: dex
        do: [{all save: dex, mark: 17, damage: 9d6, type: lightning, half: true}, {do: clap-with-thunder}]

  staff-of-withering:
    kind: weapon
    text: On a hit, a charge adds 2d10 necrotic, and may weaken the target for an hour.
    tags: [magical]
    base: quarterstaff
    while: held
    attunement: suits-any-item or cleric-level + druid-level + warlock-level > 0
    uses: 3
    regains: 1d3

reactions:
  staff-of-charming:
    text: Once a day, make a save that has failed against an enchantment aimed at you alone.
    needs: staff-of-charming
    on: saved by self
    when: not success and item is enchantment and not item.shape and working-item("staff-of-charming") and self is not charm-turned
    do:
      - {apply: charm-turned, until: long rest}
      - set: {trigger.success: true}

  power-strike:
    text: Spend a charge of the Staff of Power for 1d6 more force.
    needs: staff-of-power
    on: hit by self
    when: weapon == working-item("staff-of-power") and charges-in(weapon) > 0
    combines: true
    default item: trigger.item
    do:
      - pay: item
      - {add damage: 1d6, type: force}

  staff-of-striking:
    text: Spend one charge, or say two or three, for 1d6 more force each.
    needs: staff-of-striking
    on: hit by self
    when: weapon == working-item("staff-of-striking") and charges-in(weapon) > 0
    combines: true
    form: ["[two]", three]
    default item: trigger.item
    requires:
      charges-in(item) >= 1 + said(two) + 2 * said(three): {say: "{item} has too few charges.", code: no-budget}
    do:
      - {repeat: 1 + said(two) + 2 * said(three), do: [{pay: item}]}
      - {add damage: (1 + said(two) + 2 * said(three)) d6, type: force}

  staff-of-withering:
    text: Spend a charge for 2d10 more necrotic. On a failed save, Strength and Constitution rolls suffer for an hour.
    needs: staff-of-withering
    on: hit by self
    when: weapon == working-item("staff-of-withering") and charges-in(weapon) > 0
    combines: true
    default item: trigger.item
    default target: trigger.target
    do:
      - pay: item
      - {add damage: 2d10, type: necrotic}
      - {save: con, mark: 15, on fail: [{inflict: wizened, for: 1 h}]}

  staff-lightning:
    text: Once a day, the staff's hit deals 2d6 more lightning.
    needs: staff-of-thunder-and-lightning
    on: hit by self
    when: weapon == working-item("staff-of-thunder-and-lightning") and self is not lightning-spent
    combines: true
    do:
      - {apply: lightning-spent, until: long rest}
      - {add damage: 2d6, type: lightning}

  staff-thunder:
    text: Once a day, the staff's hit stuns until your next turn ends, unless the target saves.
    needs: staff-of-thunder-and-lightning
    on: attack-made by self
    when: success and target is standing and weapon == working-item("staff-of-thunder-and-lightning") and self is not thunder-spent
    default item: trigger.item
    default target: trigger.target
    do:
      - {apply: thunder-spent, until: long rest}
      - {save: con, mark: 17, on fail: [{inflict: stunned, until: end of own next turn}]}

  staff-of-the-magi:
    text: The staff drinks a spell that is aimed at you alone, and gains as many charges as its level.
    needs: staff-of-the-magi
    on: casting by enemy
    when: >
      target is self and aimed-at-self-alone and working-item("staff-of-the-magi")
      and working-item("staff-of-the-magi").used >= chosen-level
    cost: reaction
    default item: working-item("staff-of-the-magi")
    do:
      - set: {item.used: item.used - trigger.chosen-level}
      - cancel

conditions:
  charm-turned: {text: Its staff has turned an enchantment today., shown: false}
  lightning-spent: {text: Its staff's hit has flashed today., shown: false}
  thunder-spent: {text: Its staff's hit has thundered today., shown: false}
  wizened:
    text: It has disadvantage on checks and saves of Strength and Constitution.
    modifiers: [{roll: [check, save], if: stat is str or stat is con, give: disadvantage}]

procedures:
  clap-with-thunder:
    text: All others within 60 ft save against thunder and deafness.
    do:
      - {throw: 2d6, as: clap}
      - for each: creature where it is not self and it is standing and it within 60 ft of self
        do: [{save: con, mark: 17, damage: clap, type: thunder, half: true, on fail: [{inflict: deafened, for: 1 min}]}]

  break-the-staff:
    text: The staff's charges burst over 30 ft. Half the time its breaker is thrown to another plane, and else hurt worst.
    do:
      - set: {charges-burst: charges-in(item.granter)}
      - consume: item.granter
      - for each: creature where it is not self and it is caught-by-item and it within 30 ft of self
        do:
          - set: {staff-blast: charges-burst * (8 if target within 10 ft of self else 6 if target within 20 ft of self else 4)}
          - {save: dex, mark: 17, damage: staff-blast, type: force, half: true}
      - {throw: 1d100, for: escaping the blast}
      - {if: amount <= 50, then: [{do: send-to-a-far-plane, target: self}], else: [{damage: 16 * charges-burst, type: force, to: self}]}
