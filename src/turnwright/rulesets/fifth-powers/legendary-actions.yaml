# What a stat block can do outside its own turn.

stats:
  legendary: {default: 0, shown: false}

budgets:
  legendary:
    text: Legendary actions, for a stat block that has them.
    size: self.legendary
    shown: false
    spent: "{self} has too few legendary actions left."

formulas:
  taking-turns(who): who is standing

actions:
  ability:
    requires:
      item.time is not legendary and item.time is not reaction: "{item} is taken as a reaction."
      item.time is not lair: "{item} is a lair action, which comes at 20 in the order."

reactions:
  legendary:
    like: aimed
    text: At the end of another creature's turn, take one legendary action.
    needs: legendary
    on: turn-end by other
    when: actor is taking-turns
    quiet rulings: true
    form: ["ABILITY [at TARGETS]", "ABILITY at SQUARE [height HEIGHT]", "ABILITY to SQUARE [height HEIGHT]"]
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
      can-pay-for-item: {say: "{self} has no use of {item} left.", code: no-budget}
    do:
      - do: use-ability
