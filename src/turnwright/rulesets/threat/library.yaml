# House content: weapons, armour, a few spells, four ready characters and a few foes. The everyday
# things are in gear.

stats:
  prowess: {default: 3, clause: all.library, text: The attack bonus with the library's weapons.}

library:
  club: &weapon {kind: weapon, clause: all.library, unless given: [damage], bonus: prowess, damage: 1d6}
  mace: {<<: *weapon, damage: 1d6 + 2}
  shortsword: {<<: *weapon, damage: 1d6 + 1}
  longsword: {<<: *weapon, damage: 1d8 + 2}
  battleaxe: {<<: *weapon, bonus: prowess - 1, damage: 1d10 + 2}
  greatsword: {<<: *weapon, damage: 2d6 + 2, tags: [two-handed]}
  greataxe: {<<: *weapon, bonus: prowess - 1, damage: 1d12 + 3, tags: [two-handed]}
  quarterstaff: {<<: *weapon, damage: 1d6 + 1, tags: [two-handed]}
  spear: {<<: *weapon, damage: 1d8 + 1, reach: 10, tags: [polearm]}
  halberd: {<<: *weapon, damage: 1d10 + 2, reach: 10, tags: [polearm, two-handed]}
  dagger: {<<: *weapon, damage: 1d4 + 1, reach: 5, range: 20}
  handaxe: {<<: *weapon, damage: 1d6 + 1, reach: 5, range: 20}
  javelin: {<<: *weapon, damage: 1d6 + 1, reach: 5, range: 40}
  sling: {<<: *weapon, damage: 1d4 + 1, range: 40}
  shortbow: {<<: *weapon, damage: 1d6 + 1, range: 80, tags: [two-handed]}
  longbow: {<<: *weapon, damage: 1d8 + 1, range: 150, tags: [two-handed]}
  crossbow: {<<: *weapon, damage: 1d10, range: 80, tags: [two-handed]}

  leather-armour: &armour
    {kind: item, clause: all.library, unless given: [armour, tags], tags: [suit-of-armour], worn: true, armour: 1}
  chain-shirt: {<<: *armour, armour: 2}
  chain-mail: {<<: *armour, armour: 3}
  plate-armour: &plate {<<: *armour, armour: 4}
  leather-armor: *armour
  plate-armor: *plate
  shield: {kind: item, clause: all.library, unless given: [tags], held: true, text: It gives a free deflect.}

  ember:
    <<: &spell {kind: spell, clause: all.library, unless given: [damage, heal, do, text, ruling]}
    text: A dart of fire, too quick to provoke.
    range: 60
    bonus: mag / 2
    damage: 1d8
  flame-burst:
    <<: *spell
    text: Fire bursts from a point.
    tags: [provokes]
    range: 60
    area: 10 ft sphere
    save: agl
    mark: 20
    half: true
    damage: 3d6
    cost: {mana: 2}
  close-wounds: {<<: *spell, text: A healing touch., tags: [provokes], reach: 5, heal: 1d8 + 3, cost: {mana: 1}}

creatures:
  # Characters.
  knight:
    side: party
    hp: 26
    defense: 14
    stats: {agl: 8, sdf: 12, deflect: 8, prowess: 5}
    features: [shield-training, wheat-from-the-chaff]
    attacks: [longsword, dagger]
    items: [chain-mail, shield, healing-potion, torch, rope]
  scout:
    side: party
    hp: 20
    defense: 14
    stats: {agl: 13, sdf: 8, deflect: 7, prowess: 5}
    features: [agile-combatant, all-in-the-reflexes]
    attacks: {shortbow: {}, shortsword: {}, dagger: {count: 2}}
    items: [leather-armour, arrows, lockpicks, torch]
  mage:
    side: party
    hp: 15
    defense: 11
    stats: {agl: 9, sdf: 12, mag: 12, deflect: 3, prowess: 1}
    features: [counterspell]
    resources: {mana: 6}
    attacks: [quarterstaff]
    spells: [ember, flame-burst]
    items: [healing-potion, lantern]
  healer:
    side: party
    hp: 22
    defense: 12
    stats: {agl: 10, sdf: 13, mag: 8, deflect: 6, prowess: 4}
    features: [desperate-deflect]
    resources: {mana: 4}
    attacks: [spear, sling]
    spells: [close-wounds]
    items: [chain-shirt, bullets, rations]

  # Foes. The narrator is asked only about the reactions that such a creature would think of.
  giant-rat:
    size: small
    hp: 5
    defense: 12
    stats: {agl: 9, sdf: 3}
    attacks:
      bite: {bonus: 3, damage: 1d4 + 1, tags: [natural]}
    reactions: &beast {default: never, threat-attack: ask}
  wolf:
    hp: 11
    defense: 13
    speed: 40
    stats: {agl: 11, sdf: 6}
    attacks:
      bite: {bonus: 4, damage: 1d6 + 2, tags: [natural], then: {save: agl, mark: 15, inflicts: [prone]}}
    reactions: *beast
  goblin:
    size: small
    hp: 7
    defense: 13
    stats: {agl: 10, sdf: 4, deflect: 4}
    attacks: [shortsword, shortbow]
    items: {arrows: {count: 8}}
    reactions: &fighter {default: never, threat-attack: ask, ready-weapon-attack: ask, deflect: ask, shield-deflect: ask}
  bandit:
    hp: 11
    defense: 12
    stats: {agl: 8, sdf: 7, deflect: 5}
    attacks: [spear, dagger]
    items: [leather-armour]
    reactions: *fighter
  skeleton:
    hp: 12
    defense: 11
    stats: {agl: 6, sdf: 15, deflect: 4}
    attacks: [longsword]
    items: [shield]
    reactions: *fighter
  ogre:
    size: large
    hp: 45
    defense: 10
    speed: 40
    stats: {agl: 4, sdf: 13, armour: 2}
    attacks:
      tree-limb: {bonus: 5, damage: 2d8 + 3, reach: 10, tags: [two-handed]}
    reactions: *beast
