# The moment after a d20 is seen, when a feature can still change it.

events:
  attack-rolled: {say: "{self}'s attack on {target} is about to {'hit' if success else 'miss'}"}
  checked: {say: "{self} has {'rolled' if needed == 0 else 'made' if success else 'failed'} a check"}
  initiative-rolled: {say: "{self} has rolled initiative"}

rolls:
  attack: {after: attack-rolled}
  check: {after: checked}
  initiative-check: {after: initiative-rolled}

# Whether an answer could matter. With no mark, as in a contest, any change could.
formulas:
  could-gain(most): needed == 0 or (not success and total + most >= needed)
  could-lose(most): needed == 0 or (success and total - most < needed)
  could-reroll: not success and natural > 0 and not rerolled
