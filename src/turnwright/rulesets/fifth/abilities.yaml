# The six abilities, and initiative.

rounds: {order: initiative}

stats:
  dex: {also: [dexterity, reflex]}
  int: {default: 10, modifier: mod, rolled: true, also: [intelligence]}
  wis: {default: 10, modifier: mod, rolled: true, also: [wisdom]}
  cha: {default: 10, modifier: mod, rolled: true, also: [charisma]}
  initiative: {is: mod(dex), shown: false, text: "The bonus to the order, if not the Dex modifier."}

rolls:
  initiative-check: {like: check, add: initiative, say: "{self} rolls initiative"}

procedures:
  initiative:
    text: Self makes a Dexterity check for its place in the order.
    do:
      - {roll: initiative-check, stat: dex}
