# The weapons. Each works out its own bonus and damage, unless it is given its own `damage`.

library:
  club: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: bludgeoning,
    tags: [simple, light, monk], weight: 2}
  dagger: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: piercing,
    reach: 5, range: 20, long-range: 60, thrown: true, tags: [simple, finesse, light, monk], weight: 1}
  greatclub: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: bludgeoning,
    tags: [simple, two-handed], weight: 10}
  handaxe: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: slashing,
    reach: 5, range: 20, long-range: 60, thrown: true, tags: [simple, light, monk], weight: 2}
  javelin: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing,
    reach: 5, range: 30, long-range: 120, thrown: true, tags: [simple, monk], weight: 2}
  light-hammer: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: bludgeoning,
    reach: 5, range: 20, long-range: 60, thrown: true, tags: [simple, light, monk], weight: 2}
  mace: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: bludgeoning,
    tags: [simple, monk], weight: 4}
  quarterstaff: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: bludgeoning, two-hand-die: 8,
    tags: [simple, versatile, monk], weight: 4}
  sickle: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: slashing,
    tags: [simple, light, monk], weight: 2}
  spear: {kind: weapon, unless given: [damage], text: "A simple melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing, two-hand-die: 8,
    reach: 5, range: 20, long-range: 60, thrown: true, tags: [simple, versatile, monk], weight: 3}
  crossbow-light: {kind: weapon, also: [light-crossbow, crossbow], unless given: [damage], text: "A simple ranged weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: piercing,
    range: 80, long-range: 320, shoots: [crossbow-bolt, bolts], tags: [simple, ammunition, loading, two-handed], weight: 5}
  dart: {kind: weapon, unless given: [damage], text: "A simple ranged weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: piercing,
    range: 20, long-range: 60, thrown: true, tags: [simple, finesse], weight: 0.25}
  shortbow: {kind: weapon, unless given: [damage], text: "A simple ranged weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing,
    range: 80, long-range: 320, tags: [simple, ammunition, two-handed], weight: 2}
  sling: {kind: weapon, unless given: [damage], text: "A simple ranged weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: bludgeoning,
    range: 30, long-range: 120, tags: [simple, ammunition], weight: 0}
  battleaxe: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: slashing, two-hand-die: 10,
    tags: [martial, versatile], weight: 4}
  flail: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: bludgeoning,
    tags: [martial], weight: 2}
  glaive: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d10 + weapon-mod, type: slashing,
    reach: 10, tags: [martial, heavy, reach, two-handed], weight: 6}
  greataxe: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d12 + weapon-mod, type: slashing,
    tags: [martial, heavy, two-handed], weight: 7}
  greatsword: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 2d6 + weapon-mod, type: slashing,
    tags: [martial, heavy, two-handed], weight: 6}
  halberd: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d10 + weapon-mod, type: slashing,
    reach: 10, tags: [martial, heavy, reach, two-handed], weight: 6}
  lance: {kind: weapon, unless given: [damage], text: "It has disadvantage within 5 ft, and on foot it takes both hands.",
    bonus: weapon-bonus, damage: 1d12 + weapon-mod, type: piercing,
    reach: 10, tags: [martial, reach], weight: 6}
  longsword: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: slashing, two-hand-die: 10,
    tags: [martial, versatile], weight: 3}
  maul: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 2d6 + weapon-mod, type: bludgeoning,
    tags: [martial, heavy, two-handed], weight: 10}
  morningstar: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: piercing,
    tags: [martial], weight: 4}
  pike: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d10 + weapon-mod, type: piercing,
    reach: 10, tags: [martial, heavy, reach, two-handed], weight: 18}
  rapier: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: piercing,
    tags: [martial, finesse], weight: 2}
  scimitar: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: slashing,
    tags: [martial, finesse, light], weight: 3}
  shortsword: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing,
    tags: [martial, finesse, light, monk], weight: 2}
  trident: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing, two-hand-die: 8,
    reach: 5, range: 20, long-range: 60, thrown: true, tags: [martial, versatile], weight: 4}
  war-pick: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: piercing,
    tags: [martial], weight: 2}
  warhammer: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: bludgeoning, two-hand-die: 10,
    tags: [martial, versatile], weight: 2}
  whip: {kind: weapon, unless given: [damage], text: "A martial melee weapon.",
    bonus: weapon-bonus, damage: 1d4 + weapon-mod, type: slashing,
    reach: 10, tags: [martial, finesse, reach], weight: 3}
  blowgun: {kind: weapon, unless given: [damage], text: "A martial ranged weapon.",
    bonus: weapon-bonus, damage: 1 + weapon-mod, type: piercing,
    range: 25, long-range: 100, tags: [martial, ammunition, loading], weight: 1}
  crossbow-hand: {kind: weapon, also: [hand-crossbow], unless given: [damage], text: "A martial ranged weapon.",
    bonus: weapon-bonus, damage: 1d6 + weapon-mod, type: piercing,
    range: 30, long-range: 120, shoots: [crossbow-bolt, bolts], tags: [martial, ammunition, light, loading], weight: 3}
  crossbow-heavy: {kind: weapon, also: [heavy-crossbow], unless given: [damage], text: "A martial ranged weapon.",
    bonus: weapon-bonus, damage: 1d10 + weapon-mod, type: piercing,
    range: 100, long-range: 400, shoots: [crossbow-bolt, bolts], tags: [martial, ammunition, heavy, loading, two-handed], weight: 18}
  longbow: {kind: weapon, unless given: [damage], text: "A martial ranged weapon.",
    bonus: weapon-bonus, damage: 1d8 + weapon-mod, type: piercing,
    range: 150, long-range: 600, tags: [martial, ammunition, heavy, two-handed], weight: 2}

  net:
    kind: weapon
    unless given: [damage, ruling, inflicts, on hit]
    text: >
      A hit restrains a Large or smaller creature that has a form. A Strength check against 10 frees
      it. Whoever throws a net makes no other attack with that action.
    house: Only the one who is caught makes the check. Cutting the net is the narrator's.
    bonus: weapon-bonus
    range: 5
    long-range: 15
    thrown: true
    tags: [martial]
    weight: 3
    on hit:
      - {inflict: restrained, escape: 10, if: target.size <= large and target is not ooze}
