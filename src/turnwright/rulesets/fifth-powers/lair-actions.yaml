# What a creature can do in its lair.

events:
  lair: {count: 20, say: the count of 20 has come}

budgets:
  lair: {text: "A lair action, for a stat block that has them.", shown: false}

conditions:
  lair-used: {text: It took this lair action in the last round., shown: false}

reactions:
  lair:
    like: aimed
    text: At 20 in the order, losing ties, take one lair action, but not the same in two rounds running.
    house: A fixed order has no counts, so it comes as the round starts.
    needs: lair
    on: lair
    form: ["ABILITY [at TARGETS]", "ABILITY at SQUARE [height HEIGHT]", "ABILITY to SQUARE [height HEIGHT]"]
    cost: time
    requires:
      self owns item and item.time is lair: "{item} is not one of {self}'s lair actions."
      self is not lair-used by item: "{self} used {item} in the last round."
    do:
      - {apply: lair-used, cause: item, for: 2 rounds}
      - do: use-ability
