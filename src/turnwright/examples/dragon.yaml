title: The ember drake
text: A drake and two scavengers hold a collapsed forge.
tips: >
  Try "ilse cast lightning-bolt at drake", "brann attack drake" twice in a turn, and "drake ability
  multiattack at brann".
rules: srd5
map: |
  ..................
  ...#......~~......
  ...#......~~......
  ..................
  .......#..........
  .......#......#...
  ..~~..........#...
  ..................
creatures:
  brann:
    side: party
    at: [2, 3]
    hp: 52
    defense: 18
    stats: {str: 18, dex: 12, con: 16, wis: 11, pb: 3}
    saves: {str: 7, con: 6}
    skills: [athletics]
    features: [extra-attack]
    attacks:
      longsword: {bonus: 7, damage: 1d8+6, type: slashing}
      javelin: {bonus: 7, damage: 1d6+4, type: piercing, reach: 5, range: 30, long-range: 120}
    items: [potion-of-healing]
    abilities:
      second-wind: {time: bonus, on-self: true, heal: 1d10+5, uses: 1}
  ilse:
    side: party
    at: [0, 2]
    hp: 32
    defense: 13
    stats: {str: 8, dex: 16, con: 14, int: 18, wis: 12, pb: 3, caster-level: 5}
    saves: {int: 7, wis: 4}
    resources: {slot-1: 4, slot-2: 3, slot-3: 2}
    attacks:
      dagger: {bonus: 6, damage: 1d4+3, type: piercing, tags: [light, finesse]}
    spells: [fire-bolt, magic-missile, shield, misty-step, shatter, fireball, lightning-bolt]
  odo:
    side: party
    at: [1, 5]
    hp: 43
    defense: 17
    stats: {str: 14, con: 16, wis: 18, pb: 3, caster-level: 5}
    saves: {wis: 7, cha: 3}
    skills: [medicine]
    resources: {slot-1: 4, slot-2: 3}
    attacks:
      mace: {bonus: 5, damage: 1d6+2, type: bludgeoning}
    spells: [sacred-flame, healing-word, guiding-bolt, shield-of-faith, hold-person]
  drake:
    at: [14, 2]
    size: large
    tags: [dragon]
    hp: 125
    defense: 17
    speed: 40
    senses: {blindsight: 20, darkvision: 90}
    stats: {str: 20, dex: 12, con: 18, int: 9, wis: 13, cha: 15, pb: 3, legendary: 2}
    saves: {dex: 4, con: 7}
    resistances: [fire]
    features: [legendary-resistance]
    resources: {legendary-resistance: 1}
    attacks:
      bite:
        {bonus: 8, reach: 10, damage: 2d8+5, type: piercing, extra: [{damage: 1d6, type: fire}], tags: [natural]}
      claw: {bonus: 8, damage: 1d8+5, type: slashing, tags: [natural]}
    abilities:
      multiattack: {sequence: [bite, claw]}
      cinder-breath: {recharge: 5, area: 30 ft cone, save: dex, mark: 15, damage: 7d6, type: fire, half: true}
      swipe: {time: legendary, spends: 2, sequence: [claw]}
      buffet:
        {time: legendary, spends: 2, area: 10 ft aura, only: enemies, save: str, mark: 15, damage: 1d6, type: bludgeoning, inflicts: [prone], move: 20}
  scavenger:
    count: 2
    at: [12, 6]
    size: small
    hp: 9
    defense: 13
    stats: {str: 8, dex: 15}
    features: [pack-tactics, nimble-escape]
    attacks:
      pick: {bonus: 4, damage: 1d4+2, type: piercing}
      sling: {bonus: 4, damage: 1d4+2, type: bludgeoning, range: 30, long-range: 120}
