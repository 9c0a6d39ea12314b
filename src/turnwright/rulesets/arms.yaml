# House content: weapons and armour for a game of ability scores. Each works out its own numbers,
# and its user counts as proficient.
extends: [scores, gear]
title: Arms and armour

properties:
  protects: {type: number, listed: true, text: "The defense that it gives when worn, or that it adds as a held shield."}
  dex-at-most: {type: number, listed: true, default: 99, text: "The most that the Dex modifier adds to that armour; with 0, it is left out."}

formulas:
  deft: mod(max(str, dex))
  suit-worn: highest(it.protects for belonging where it is worn and it is not shield and it.protects > 0)
  shield-held: first belonging where it is held and it is shield and it.protects > 0

stats:
  defense:
    is: >
      (suit-worn.protects + (min(mod(dex), suit-worn.dex-at-most) if suit-worn.dex-at-most > 0 else 0)
      if suit-worn else 10) + (shield-held.protects if shield-held else 0)

library:
  club: &weapon
    {kind: weapon, clause: all.library, unless given: [damage], bonus: str + pb, damage: 1d4 + str, type: bludgeoning, weight: 2}
  quarterstaff: {<<: *weapon, damage: 1d6 + str, weight: 4}
  mace: {<<: *weapon, damage: 1d6 + str, weight: 4}
  warhammer: {<<: *weapon, damage: 1d8 + str}
  longsword: {<<: *weapon, damage: 1d8 + str, type: slashing, weight: 3}
  battleaxe: {<<: *weapon, damage: 1d8 + str, type: slashing, weight: 4}
  greatsword: {<<: *weapon, damage: 2d6 + str, type: slashing, weight: 6, tags: [two-handed, heavy]}
  greataxe: {<<: *weapon, damage: 1d12 + str, type: slashing, weight: 7, tags: [two-handed, heavy]}
  halberd: {<<: *weapon, damage: 1d10 + str, type: slashing, reach: 10, weight: 6, tags: [two-handed, heavy]}

  handaxe: &thrown {<<: *weapon, damage: 1d6 + str, type: slashing, reach: 5, range: 20, long-range: 60}
  spear: {<<: *thrown, type: piercing, weight: 3}
  javelin: {<<: *thrown, type: piercing, range: 30, long-range: 120}

  shortsword: &deft {<<: *weapon, bonus: deft + pb, damage: 1d6 + deft, type: piercing}
  scimitar: {<<: *deft, type: slashing, weight: 3}
  rapier: {<<: *deft, damage: 1d8 + deft}
  dagger: {<<: *deft, damage: 1d4 + deft, reach: 5, range: 20, long-range: 60, weight: 1}

  shortbow: &bow
    {<<: *weapon, bonus: dex + pb, damage: 1d6 + dex, type: piercing, range: 80, long-range: 320, tags: [two-handed]}
  longbow: {<<: *bow, damage: 1d8 + dex, range: 150, long-range: 600}
  crossbow: {<<: *bow, damage: 1d8 + dex, weight: 5}
  sling: {<<: *bow, damage: 1d4 + dex, type: bludgeoning, range: 30, long-range: 120, weight: 0, tags: []}

  leather-armour: &armour
    {kind: item, clause: all.library, unless given: [tags, armour], tags: [suit-of-armour, attire], worn: true, protects: 11, weight: 10}
  chain-shirt: {<<: *armour, protects: 13, dex-at-most: 2, weight: 20}
  chain-mail: &loud {<<: *armour, tags: [suit-of-armour, attire, loud, heavy], protects: 16, dex-at-most: 0, weight: 55}
  plate-armour: &plate {<<: *loud, protects: 18, weight: 65}
  leather-armor: *armour
  plate-armor: *plate
  shield: {kind: item, clause: all.library, unless given: [tags], held: true, protects: 2, weight: 6}
