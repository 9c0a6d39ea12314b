title: Trouble at the docks
text: Pools of d6, wound boxes and zones. Whoever ends a turn picks who is next.
tips: Try "ana move to warehouse", "ana attack bruiser" and "ana end to bo".
rules: dice-pool
order: [ana, bruiser, bo, lookout]
map:
  zones:
    quay: {links: [warehouse, barge], text: Wet stones and coiled rope.}
    barge: [crane]
    warehouse: {links: [crane], text: Crates stacked to the roof.}
    crane:
creatures:
  ana:
    side: party
    at: quay
    stats: {might: 4, agility: 3, wits: 2, armour: 1}
    attacks:
      boathook: {dice: 2, wounds: 2}
  bo:
    side: party
    at: quay
    stats: {might: 2, agility: 4, wits: 4}
    attacks:
      pistol: {dice: 1, wounds: 2, range: 1 zone}
      knife: {dice: 1}
  bruiser:
    at: warehouse
    stats: {might: 5, agility: 2, wits: 1, armour: 1}
    attacks:
      crowbar: {dice: 1, wounds: 2}
  lookout:
    at: crane
    max-wounds: 4
    stats: {might: 2, agility: 3, wits: 3}
    attacks:
      crossbow: {dice: 2, wounds: 2, range: 2 zones}
