title: The barrow
text: >
  Explore in phases of ten minutes, while the torch burns down and the Danger die is rolled. An
  area's creatures come on a Danger 4, or when you say so.
tips: >
  Try "party travel to gallery", or name just one. "gm meet" brings on an area's creatures, and "gm
  fight" comes to blows with them. After a phase, "gm repeat 6" plays up to six more like it.
rules: psr
start: phases
options: {danger: true}
countdowns: {moonrise: 12}
areas:
  porch:
    text: A low door in the hillside, and steps going down.
    danger: false
    leads-to: [gallery]
  gallery:
    text: A long passage, lined with urns.
    leads-to: [porch, tomb]
    hazard: {text: Darts hiss from the urns., save: reflex, mark: 12, damage: 1d4}
    climate: {text: The cold bites to the bone., save: grit, mark: 10, damage: 1}
    creatures: [rat]
    clue: Fresh droppings lie along the wall.
    secrets: [One urn rings hollow., A draught comes from behind the last urn.]
  tomb:
    text: A stone bed, and something sitting on it.
    leads-to: [gallery]
    creatures: [wight]
    secrets: [The crown is under the stone bed.]
objects:
  winch: {hp: 4, max-hp: 20, tools: smiths-tools}
creatures:
  ana:
    side: party
    hp: 14
    max-hp: 22
    defense: 15
    stats: {str: 15, dex: 14, con: 13, perception: 14}
    skills: [athletics, stealth]
    attacks:
      sword: {bonus: 4, damage: 1d8+2}
    items:
      torch: {lit: true, expires: true, lasts: 60 min}
      potion: {heal: 2d4+2}
  bo:
    side: party
    hp: 15
    defense: 12
    stats: {knowledge: 16, perception: 12, charisma: 13}
    skills: [smiths-tools, medicine]
    resources: {mana: 4}
    attacks:
      hammer: {bonus: 2, damage: 1d6}
    spells:
      bolt: {range: 60, bonus: 5, damage: 1d10}
      alarm: {tags: [ritual], cost: {mana: 1}}
    items:
      smiths-tools: {weight: 8}
      lantern: {lit: false, lasts: 6 h, light: 60}
  rat:
    count: 2
    size: small
    hp: 4
    defense: 11
    attacks:
      bite: {bonus: 3, damage: 1d4, tags: [natural]}
  wight:
    hp: 18
    defense: 12
    attacks:
      claw: {bonus: 3, damage: 1d6+1, tags: [natural]}
