# House content: weapons, armour, a few spells, four ready characters and a few foes. The everyday
# things are in gear. A weapon's damage is for each success, and speeds are for a Move of one second.

library:
  club: &weapon {kind: weapon, clause: all.library, unless given: [damage], damage: 4}
  quarterstaff: {<<: *weapon, damage: 5, tags: [two-handed]}
  shortsword: {<<: *weapon, damage: 5}
  mace: {<<: *weapon, damage: 6}
  longsword: {<<: *weapon, damage: 6}
  battleaxe: {<<: *weapon, damage: 6}
  greatsword: {<<: *weapon, damage: 8, tags: [two-handed]}
  greataxe: {<<: *weapon, damage: 8, tags: [two-handed]}
  spear: {<<: *weapon, damage: 5, reach: 10}
  halberd: {<<: *weapon, damage: 7, reach: 10, tags: [two-handed]}
  dagger: {<<: *weapon, damage: 3, reach: 5, range: 20}
  handaxe: {<<: *weapon, reach: 5, range: 20}
  javelin: {<<: *weapon, damage: 5, reach: 5, range: 40}
  sling: {<<: *weapon, damage: 3, range: 40}
  shortbow: {<<: *weapon, range: 80, tags: [two-handed]}
  longbow: {<<: *weapon, damage: 5, range: 150, tags: [two-handed]}
  crossbow: {<<: *weapon, damage: 5, range: 80, tags: [two-handed]}

  leather-armour: &armour
    {kind: item, clause: all.library, unless given: [armour, tags], tags: [suit-of-armour], worn: true, armour: 1}
  chain-shirt: {<<: *armour, armour: 2}
  chain-mail: {<<: *armour, armour: 3}
  plate-armour: &plate {<<: *armour, armour: 4}
  leather-armor: *armour
  plate-armor: *plate
  shield: {kind: item, clause: all.library, unless given: [tags], held: true, text: It adds a die to Defend and to a block.}

  ember:
    <<: &spell {kind: spell, clause: all.library, unless given: [damage, heal, do, text, ruling]}
    text: A dart of fire.
    range: 60
    bonus: 0
    damage: 4
  flame-burst:
    <<: *spell
    text: Fire bursts from a point.
    range: 60
    area: 10 ft sphere
    save: endurance
    half: true
    damage: 8
    cost: {mana: 2}
  close-wounds: {<<: *spell, text: A healing touch., reach: 5, heal: 8, cost: {mana: 1}}

always:
  shields:
    clause: all.library
    modifiers:
      - roll: check
        needs: shield
        if: >
          (action is defend or action is block or action is shield-block)
          and any belonging where it is shield and it is held
        dice: 1
        say: a shield

creatures:
  # Characters. Their features count with the option reactions.
  knight:
    side: party
    hp: 36
    speed: 5
    stats: {initiative: 12, endurance: 10, check-bonus: 1}
    features: [block, intercept]
    attacks: [longsword, dagger]
    items: [chain-mail, shield, healing-potion, torch, rope]
  scout:
    side: party
    hp: 26
    speed: 10
    stats: {initiative: 17, endurance: 6, check-bonus: 1}
    features: [dodge]
    attacks: {shortbow: {}, shortsword: {}, dagger: {count: 2}}
    items: [leather-armour, arrows, lockpicks, torch]
  mage:
    side: party
    hp: 20
    speed: 10
    stats: {initiative: 11, endurance: 4, check-bonus: 1}
    features: [parry]
    resources: {mana: 6}
    attacks: [quarterstaff]
    spells: [ember, flame-burst]
    items: [healing-potion, lantern]
  healer:
    side: party
    hp: 28
    speed: 10
    stats: {initiative: 10, endurance: 8, check-bonus: 1}
    features: [shield-block]
    resources: {mana: 4}
    attacks: [mace, sling]
    spells: [close-wounds]
    items: [leather-armour, shield, bullets, rations]

  # Foes.
  giant-rat:
    size: small
    hp: 5
    speed: 10
    stats: {initiative: 10}
    attacks:
      bite: {damage: 4, tags: [natural]}
  wolf:
    hp: 14
    speed: 15
    stats: {initiative: 14, endurance: 5, roll-bonus: 1}
    features: [intercept]
    attacks:
      bite: {damage: 5, tags: [natural], then: {save: endurance, inflicts: [prone]}}
  goblin:
    size: small
    hp: 9
    speed: 10
    stats: {initiative: 12, endurance: 3}
    features: [dodge]
    attacks: [shortsword, shortbow]
    items: {arrows: {count: 8}}
  bandit:
    hp: 16
    speed: 10
    stats: {initiative: 10, endurance: 5, check-bonus: 1}
    features: [parry]
    attacks: [shortsword, dagger]
    items: [leather-armour]
  skeleton:
    hp: 14
    speed: 5
    stats: {initiative: 7, endurance: 10, check-bonus: 1}
    condition-immunities: [bleeding, frightened, poisoned]
    attacks: [longsword]
  ogre:
    size: large
    hp: 60
    speed: 10
    stats: {initiative: 6, endurance: 15, check-bonus: 1}
    features: [counter]
    attacks:
      tree-limb: {damage: 10, reach: 10, tags: [two-handed]}
