# Conditions.

movement:
  extra: 1 if self is prone else 0  # So crawling over difficult ground costs 3, not 4.

conditions:
  exhausted:
    text: It has disadvantage on checks.
    also: [exhaustion]
    modifiers: [{roll: check, give: disadvantage}]
  invisible:
    modifiers:
      - {roll: attack, if: self is not hidden and not target sees self, give: advantage}
      - {roll: attack, if: self is hidden and not target sees self, give: advantage, say: hidden}
      - {roll: attack against self, if: not actor sees self and actor is not unerring, give: disadvantage}
  prone:
    text: It crawls, and attacks with disadvantage. Attacks on it have advantage from within 5 ft, and otherwise disadvantage.
    modifiers:
      - {roll: attack, give: disadvantage}
      - {roll: attack against self, if: actor within 5 ft of self, give: advantage}
      - {roll: attack against self, if: not actor within 5 ft of self, give: disadvantage}
