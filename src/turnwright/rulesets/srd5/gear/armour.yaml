# Armour and shields. Armour counts while it is worn, and a shield while it is held.

library:
  padded-armor: {kind: item, also: [padded-armour, padded], unless given: [tags, armour], text: Light armour., worn: true,
    protects: 11, tags: [suit-of-armour, light-armor, noisy], weight: 8}
  leather-armor: {kind: item, also: [leather-armour, leather], unless given: [tags, armour], text: Light armour., worn: true,
    protects: 11, tags: [suit-of-armour, light-armor], weight: 10}
  studded-leather-armor: {kind: item, also: [studded-leather-armour, studded-leather], unless given: [tags, armour], text: Light armour., worn: true,
    protects: 12, tags: [suit-of-armour, light-armor], weight: 13}
  hide-armor: {kind: item, also: [hide-armour, hide], unless given: [tags, armour], text: Medium armour., worn: true,
    protects: 12, dex-at-most: 2, tags: [suit-of-armour, medium-armor], weight: 12}
  chain-shirt: {kind: item, unless given: [tags, armour], text: Medium armour., worn: true,
    protects: 13, dex-at-most: 2, tags: [suit-of-armour, medium-armor], weight: 20}
  scale-mail: {kind: item, unless given: [tags, armour], text: Medium armour., worn: true,
    protects: 14, dex-at-most: 2, tags: [suit-of-armour, medium-armor, noisy], weight: 45}
  breastplate: {kind: item, unless given: [tags, armour], text: Medium armour., worn: true,
    protects: 14, dex-at-most: 2, tags: [suit-of-armour, medium-armor], weight: 20}
  half-plate-armor: {kind: item, also: [half-plate-armour, half-plate], unless given: [tags, armour], text: Medium armour., worn: true,
    protects: 15, dex-at-most: 2, tags: [suit-of-armour, medium-armor, noisy], weight: 40}
  ring-mail: {kind: item, unless given: [tags, armour], text: Heavy armour., worn: true,
    protects: 14, dex-at-most: 0, tags: [suit-of-armour, heavy-armor, noisy], weight: 40}
  chain-mail: {kind: item, unless given: [tags, armour], text: Heavy armour., worn: true,
    protects: 16, dex-at-most: 0, needs-strength: 13, tags: [suit-of-armour, heavy-armor, noisy], weight: 55}
  splint-armor: {kind: item, also: [splint-armour, splint], unless given: [tags, armour], text: Heavy armour., worn: true,
    protects: 17, dex-at-most: 0, needs-strength: 15, tags: [suit-of-armour, heavy-armor, noisy], weight: 60}
  plate-armor: {kind: item, also: [plate-armour, plate], unless given: [tags, armour], text: Heavy armour., worn: true,
    protects: 18, dex-at-most: 0, needs-strength: 15, tags: [suit-of-armour, heavy-armor, noisy], weight: 65}
  shield-item: {kind: item, also: [shield], unless given: [tags, armour], text: It adds 2 to defense while it is held.,
    held: true, protects: 2, tags: [shield], weight: 6}
