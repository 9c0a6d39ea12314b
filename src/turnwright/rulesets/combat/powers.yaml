# Legendary actions, recharging and concentration.

stats:
  legendary: {default: 0, shown: false}

budgets:
  legendary:
    text: Legendary actions, for a stat block that has them.
    size: self.legendary
    shown: false
    spent: "{self} has too few legendary actions left."

reactions:
  legendary:
    like: aimed
    text: At the end of another creature's turn, take one legendary action.
    needs: legendary
    on: turn-end by other
    when: actor is standing
    form: ["ABILITY [at TARGETS]", ABILITY at SQUARE, ABILITY to SQUARE]
    cost: time
    requires:
      self owns item and item.time is legendary: "{item} is not one of {self}'s legendary actions."
    do:
      - do: use-ability

  ability:
    text: Take a reaction from the stat block. The narrator judges its trigger.
    needs: reaction
    unprovoked: at once
    form: "ABILITY [at TARGETS]"
    cost: time
    requires:
      self owns item and item.time is reaction and item is ability: "{item} is not one of {self}'s reactions."
      self affords item: {say: "{self} has no use of {item} left.", code: no-budget}
    do:
      - do: use-ability

always:
  recharge:
    triggers:
      - on: turn-start
        needs: recharge
        when: self is standing
        do:
          - for each: belonging where it has recharge and it.used > 0
            do:
              - {throw: 1d6, for: recharge}
              - if: amount >= item.recharge
                then: [{set: {item.used: 0}}, {say: "{self}'s {item} is ready again.", to: own side}]

conditions:
  concentrating: {text: Keeping a spell going., ends when: self is not standing}

procedures:
  concentrate:
    do: [{clear: concentrating}, {apply: concentrating, cause: item, until: item}]
