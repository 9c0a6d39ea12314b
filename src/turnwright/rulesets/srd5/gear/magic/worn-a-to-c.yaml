# Wondrous items that are worn, A to C.

library:
  amulet-of-health:
    kind: item
    text: Its wearer's Constitution is at least 19.
    tags: [magical]
    while: worn
    attunement: true
    confers: [hardier]
    modifiers: [{stat: con, at least: 19}]

  belt-of-dwarvenkind:
    kind: item
    text: Its wearer has +2 Constitution, up to 20, and a dwarf's darkvision and resilience against poison.
    tags: [magical]
    while: worn
    attunement: true
    confers: [night-eyed, hardier]
    modifiers:
      - {stat: con, add: 2, at most: "max(20, unmodified(self, con))"}
      - {roll: save, if: 'threatens(["poisoned", "poison"])', give: advantage}
      - {damage: taken, take: half, type: poison}

  belt-of-giant-strength-hill: {kind: item, also: [belt-of-giant-strength], tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 21., modifiers: [{stat: str, at least: 21}]}
  belt-of-giant-strength-stone: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 23., modifiers: [{stat: str, at least: 23}]}
  belt-of-giant-strength-frost: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 23., modifiers: [{stat: str, at least: 23}]}
  belt-of-giant-strength-fire: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 25., modifiers: [{stat: str, at least: 25}]}
  belt-of-giant-strength-cloud: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 27., modifiers: [{stat: str, at least: 27}]}
  belt-of-giant-strength-storm: {kind: item, tags: [magical], while: worn, attunement: true,
    text: Its wearer's Strength is at least 29., modifiers: [{stat: str, at least: 29}]}

  boots-of-elvenkind:
    kind: item
    text: Their wearer has advantage on Stealth.
    tags: [magical]
    while: worn
    modifiers: [{roll: check, if: skill is stealth, give: advantage}]

  boots-of-levitation:
    kind: item
    text: Their wearer casts Levitate on itself at will.
    tags: [magical]
    while: worn
    attunement: true
    spells:
      levitate: {on-self: true, provided: not target or target is self, proviso: its wearer as its target}

  boots-of-speed:
    kind: item
    text: A bonus action doubles speed, and opportunity attacks on their wearer have disadvantage.
    tags: [magical]
    while: worn
    attunement: true
    uses: 10
    restored-by: long rest
    house: Their 10 minutes a day are spent a minute at a time.
    abilities:
      click-heels:
        charges: 1
        time: bonus
        do:
          - set: {boots: item.granter}
          - apply: fleet-footed
            for: 1 min
            ends when: boots is not working
            modifiers:
              - {stat: speed, take: double}
              - {roll: attack against self, if: action is opportunity-attack, give: disadvantage}

  boots-of-striding-and-springing:
    kind: item
    text: Their wearer walks at least 30 ft, and jumps three times as far.
    tags: [magical]
    while: worn
    attunement: true
    modifiers:
      - {stat: speed, if: "self is not grappled and self is not restrained and self is not helpless", at least: 30}
      - {stat: long-jump, add: 2 * str}
      - {stat: high-jump, add: 2 * (3 + mod(str))}

  boots-of-the-winterlands:
    kind: item
    text: Their wearer resists cold, and is not slowed by ice or snow.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{damage: taken, take: half, type: cold}]

  bracers-of-archery:
    kind: item
    text: Their wearer is proficient with the longbow and shortbow, which deal 2 more.
    tags: [magical]
    while: worn
    attunement: true
    modifiers:
      - {roll: attack, if: (weapon is longbow or weapon is shortbow) and not trained-with-weapon, add: pb}
      - {damage: blow, if: weapon is longbow or weapon is shortbow, add: 2}

  bracers-of-defense:
    kind: item
    text: With no armour or shield, their wearer has +2 to defense.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: defense, if: self is not armored and self is not shield-bearing, add: 2}]

  brooch-of-shielding:
    kind: item
    text: Its wearer resists force, and takes nothing from Magic Missile.
    tags: [magical]
    while: worn
    attunement: true
    modifiers:
      - {damage: taken, take: half, type: force}
      - {damage: taken, if: item is magic-missile, take: none}

  broom-of-flying:
    kind: item
    text: One who holds it flies 50 ft.
    tags: [magical]
    while: held
    confers: [broom-borne]

  cape-of-the-mountebank:
    kind: item
    text: Once a day it casts Dimension Door.
    tags: [magical]
    while: worn
    uses: 1
    restored-by: long rest
    spells: [dimension-door]

  carpet-of-flying-3x5: {kind: item, tags: [magical], while: worn, worn: false, confers: [carpet-borne-80],
    text: "One who wears it, as its rider, flies 80 ft."}
  carpet-of-flying-4x6: {kind: item, also: [carpet-of-flying], tags: [magical], while: worn, worn: false, confers: [carpet-borne-60],
    text: "One who wears it, as its rider, flies 60 ft."}
  carpet-of-flying-5x7: {kind: item, tags: [magical], while: worn, worn: false, confers: [carpet-borne-40],
    text: "One who wears it, as its rider, flies 40 ft."}
  carpet-of-flying-6x9: {kind: item, tags: [magical], while: worn, worn: false, confers: [carpet-borne-30],
    text: "One who wears it, as its rider, flies 30 ft."}

  circlet-of-blasting:
    kind: item
    text: Once a day it casts Scorching Ray, at +5.
    tags: [magical]
    while: worn
    uses: 1
    restored-by: long rest
    cast with: {dc: 13}
    spells: [scorching-ray]

  cloak-of-arachnida:
    kind: item
    text: >
      Its wearer resists poison, climbs as fast as it walks, is never caught in a web, and once a day casts a
      great one.
    tags: [magical]
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    cast with: {dc: 13}
    confers: [sure-climbing]
    modifiers:
      - {damage: taken, take: half, type: poison}
      - {roll: save, if: item is web, give: success}
    spells:
      web: {area: 30 ft cube}

  cloak-of-displacement:
    kind: item
    text: Attacks on its wearer have disadvantage, but not from a wound until its next turn, nor while it cannot move.
    tags: [magical]
    while: worn
    attunement: true
    modifiers:
      - roll: attack against self
        if: self is not displacement-broken and self is not incapacitated and self.speed > 0
        give: disadvantage
    triggers:
      - {on: damaged against self, do: [{apply: displacement-broken, until: start of own turn}]}

  cloak-of-elvenkind:
    kind: item
    text: Its wearer has advantage on Stealth.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{roll: check, if: skill is stealth, give: advantage}]

  cloak-of-protection:
    kind: item
    text: Its wearer has +1 to defense and saves.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: defense, add: 1}, {roll: [save, death-save], add: 1}]

  cloak-of-the-bat:
    kind: item
    text: >
      Its wearer has advantage on Stealth. Out of bright light it can fly 40 ft with both hands, or once a day
      become a bat.
    tags: [magical]
    while: worn
    attunement: true
    uses: 1
    restored-by: long rest
    modifiers: [{roll: check, if: skill is stealth, give: advantage}]
    abilities:
      spread-the-cloak:
        time: free
        provided: in-gloom and self.free-hands >= 2
        proviso: gloom and both hands
        do: [{apply: bat-winged, cause: item.granter}]
      become-a-bat:
        charges: 1
        provided: in-gloom
        proviso: gloom
        concentration: true
        lasts: 1 h
        do: [{become: bat, keeps: [int, wis, cha], cause: item, while: concentrating}]

  cloak-of-the-manta-ray:
    kind: item
    text: Its wearer swims 60 ft, and breathes water.
    tags: [magical]
    while: worn
    confers: [swimming-60]
    modifiers: [{stat: breathes-water, at least: 1}]

conditions:
  night-eyed: {text: It has darkvision to 60 ft., shown: false, gives: {senses: {darkvision: 60}}}
  broom-borne: {text: It flies 50 ft., shown: false, gives: {speeds: {fly: 50, hover: true}}}
  carpet-borne-80: {text: It flies 80 ft., shown: false, gives: {speeds: {fly: 80, hover: true}}}
  carpet-borne-60: {text: It flies 60 ft., shown: false, gives: {speeds: {fly: 60, hover: true}}}
  carpet-borne-40: {text: It flies 40 ft., shown: false, gives: {speeds: {fly: 40, hover: true}}}
  carpet-borne-30: {text: It flies 30 ft., shown: false, gives: {speeds: {fly: 30, hover: true}}}
  displacement-broken: {text: Its cloak fools nobody for now., shown: false}
  bat-winged:
    text: It flies 40 ft.
    ends when: not in-gloom or self.free-hands < 2 or cause is not working
    gives: {speeds: {fly: 40}}
  swimming-60: {text: It swims 60 ft., shown: false, gives: {speeds: {swim: 60}}}

formulas:
  in-gloom: not in-bright-light(self)
