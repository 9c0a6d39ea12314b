# Conditions.

conditions:
  incapacitated: {text: It cannot act., house: It takes no actions or reactions.}
  invisible: {text: It is out of sight., house: "It cannot be seen, and attacks with advantage."}
  ignited:
    text: It is on fire. The narrator adds this, or something inflicts it.
    house: It takes 1d4 damage at the start of each of its turns.
    triggers:
      - {on: turn-start by self, when: self is standing, do: [{damage: 1d4, to: self, type: fire}]}
