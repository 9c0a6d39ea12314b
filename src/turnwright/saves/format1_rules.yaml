# What the engine took for granted when format 1 was written, as rules. It is laid under the rules
# that such a save holds, so that their text means what it did. It must add no step, event,
# condition or budget, since those saves know them by number.
hands: 2
implied:
  two-handed: {hands: 2}
  recharge: {uses: 1}
edges: {advantage: 1, disadvantage: -1}
senses:
  darkvision: [darkness]
  blindsight: [darkness, blindness, obscurement, invisibility]
  tremorsense: [darkness, blindness, obscurement, invisibility]
  truesight: [darkness, blindness, obscurement, invisibility]
