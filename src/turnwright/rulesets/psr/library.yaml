# House content: a few spells, four ready characters and a few foes. The weapons and armour are in
# arms, and the rest in gear.

library:
  ember:
    <<: &spell {kind: spell, clause: all.library, unless given: [damage, heal, do, text, ruling]}
    text: A dart of fire.
    range: 60
    bonus: knowledge + pb
    damage: 1d10
    type: fire
  flame-burst:
    <<: *spell
    text: Fire bursts from a point.
    range: 60
    type: fire
    area: 10 ft sphere
    save: reflex
    mark: 8 + pb + knowledge
    half: true
    damage: 3d6
    cost: {mana: 2}
  close-wounds: {<<: *spell, text: A healing touch., reach: 5, heal: 1d8 + perception, cost: {mana: 1}}
  rally: {<<: *spell, text: A word that heals from afar., time: bonus, range: 30, heal: 1d4 + perception, cost: {mana: 1}}
  watch-ward:
    <<: *spell
    text: A line that wakes its caster when it is crossed.
    tags: [ritual]
    cost: {mana: 1}
    do: [{say: "{self} will know of whatever crosses the ward."}]

creatures:
  # Characters.
  knight:
    side: party
    hp: 26
    stats: {str: 16, dex: 10, con: 14, knowledge: 10, perception: 12, charisma: 13}
    skills: [athletics, intimidation, smiths-tools]
    features: [opportunity-attack]
    attacks: {longsword: {}, javelin: {count: 3}}
    items: [chain-mail, shield, healing-potion, torch, rope, smiths-tools]
  scout:
    side: party
    hp: 20
    stats: {str: 10, dex: 16, con: 12, knowledge: 12, perception: 14, charisma: 10}
    skills: [acrobatics, perception, stealth, wilderness]
    attacks: {shortbow: {}, shortsword: {}, dagger: {count: 2}}
    items: [leather-armour, arrows, lockpicks, torch]
  mage:
    side: party
    hp: 15
    defense: 12
    stats: {str: 8, dex: 14, con: 12, knowledge: 16, perception: 12, charisma: 10}
    skills: [insight]
    resources: {mana: 6}
    attacks: [dagger]
    spells: [ember, flame-burst, watch-ward]
    items: [healing-potion, lantern]
  healer:
    side: party
    hp: 22
    stats: {str: 14, dex: 12, con: 13, knowledge: 13, perception: 16, charisma: 12}
    skills: [medicine, persuasion]
    resources: {mana: 4}
    attacks: [mace, sling]
    spells: [close-wounds, rally]
    items: [chain-shirt, shield, bullets, rations]

  # Foes.
  giant-rat:
    size: small
    hp: 5
    defense: 12
    stats: {str: 7, dex: 14, knowledge: 2, charisma: 4}
    senses: {darkvision: 60}
    tags: [beast]
    attacks:
      bite: {bonus: 4, damage: 1d4 + 1, type: piercing, tags: [natural]}
  wolf:
    hp: 11
    defense: 13
    speed: 40
    stats: {str: 12, dex: 15, con: 12, knowledge: 3, perception: 13, charisma: 6}
    tags: [beast]
    attacks:
      bite:
        {bonus: 4, damage: 1d6 + 2, type: piercing, tags: [natural], then: {save: scuffle, mark: 11, inflicts: [prone]}}
  goblin:
    size: small
    hp: 7
    defense: 13
    stats: {str: 8, dex: 14, perception: 8, charisma: 8}
    senses: {darkvision: 60}
    tags: [humanoid]
    skills: [stealth]
    features: [nimble-escape]
    attacks: [scimitar, shortbow]
    items: {arrows: {count: 8}}
  bandit:
    hp: 11
    defense: 12
    stats: {str: 11, dex: 12, con: 12}
    tags: [humanoid]
    features: [opportunity-attack]
    attacks: [scimitar, crossbow]
    items: {bolts: {count: 8}}
  skeleton:
    hp: 13
    defense: 13
    stats: {dex: 14, con: 14, knowledge: 6, perception: 8, charisma: 5}
    senses: {darkvision: 60}
    tags: [undead]
    vulnerabilities: [bludgeoning]
    immunities: [poison]
    condition-immunities: [poisoned]
    attacks: [shortsword]
  ogre:
    size: large
    hp: 50
    defense: 11
    speed: 40
    stats: {str: 19, dex: 8, con: 16, knowledge: 5, perception: 7, charisma: 7}
    tags: [giant]
    features: [opportunity-attack]
    attacks:
      tree-limb: {bonus: 6, damage: 2d8 + 4, type: bludgeoning, weight: 40, tags: [two-handed, heavy]}
      javelin: {count: 2}
