# What all characters have.

stats:
  character-level: {default: 0, shown: false, text: The sum of its levels in all classes.}
