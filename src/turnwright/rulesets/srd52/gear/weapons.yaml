# Weapons that are new, or whose figures have changed.

library:
  lance:
    text: On foot it takes both hands.
    damage: 1d10 + weapon-mod
    tags: [martial, heavy, reach]
  trident: {damage: 1d8 + weapon-mod, two-hand-die: 10}
  war-pick: {two-hand-die: 10, tags: [martial, versatile]}
  musket:
    kind: weapon
    text: A martial ranged weapon.
    bonus: weapon-bonus
    damage: 1d12 + weapon-mod
    type: piercing
    range: 40
    long-range: 120
    shoots: [bullets]
    tags: [martial, ammunition, loading, two-handed]
    weight: 10
  pistol:
    kind: weapon
    text: A martial ranged weapon.
    bonus: weapon-bonus
    damage: 1d10 + weapon-mod
    type: piercing
    range: 30
    long-range: 90
    shoots: [bullets]
    tags: [martial, ammunition, loading]
    weight: 3
