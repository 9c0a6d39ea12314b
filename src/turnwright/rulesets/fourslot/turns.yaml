# The round and its four slots.

rounds:
  clause: fourslot.round
  text: >
    A round is 6 seconds, and gives one action, minor action, interaction and reaction. Minor
    actions are for your own turn. Moving and talking on your turn cost none of them. The same
    limits measure any short span outside an encounter.
  house: No slot can be traded for another.
  between fights: true

clauses:
  fourslot.cost:
    text: >
      Stat blocks, class features and skills add options. Each costs the action, unless it says
      minor action, interaction or reaction.

skills: [
  acrobatics, arcana, athletics, deception, esoteric, history, insight, intimidation,
  investigation, medicine, nature, perception, performance, persuasion, stealth, survival,
]

budgets:
  action: {clause: fourslot.round}
  bonus: null
  minor:
    clause: fourslot.round
    also: [bonus, bonus-action, minor-action]
    spent: "{self} has already used the minor action."
  interaction:
    clause: fourslot.interaction
    text: >
      An interaction is a small handling of an object or the surroundings, usually with no check:
      draw, sheathe, swap, pick-up, sip, hand, or interact for the rest.
  reaction:
    clause: fourslot.reaction
    text: >
      A reaction answers a trigger on anyone's turn, your own too. After one, you have no other
      until your next turn starts. Abilities and spells can add more kinds.

conditions:
  incapacitated: {forbids: [action, minor, interaction, reaction, legendary]}
