# Stats, saves and skills.

stats:
  knowledge: {default: 10, modifier: mod, rolled: true, also: [int]}
  perception: {default: 10, modifier: mod, rolled: true, also: [wis]}
  charisma: {default: 10, modifier: mod, rolled: true, also: [cha]}
  scuffle: {is: "max(str, dex)"}
  grit: {is: "max(str, con)"}
  reflex: {is: "max(dex, perception)"}
  will: {is: "max(knowledge, charisma)"}
  initiative:
    text: The bonus to the order, if not that of a Reflex save.
    is: listed(self, 'reflex', mod(reflex))
    shown: false

# An imported stat block's Int, Wis and Cha are Knowledge, Perception and Charisma (see `also`
# above), and its saves are these.
saves: {str: scuffle, dex: reflex, con: grit, int: will, wis: will, cha: will}

skills: [
  acrobatics, athletics, deception, insight, intimidation, medicine, perception, performance,
  persuasion, sneaking, stealth, wilderness,
]

formulas:
  save-tests-agility(save): save is reflex
  save-tests-strength(save): save is scuffle
