# Handling objects.

budgets:
  interaction: {spent: "{self} has already used the interaction."}

actions:
  draw: {cost: interaction}
  sheathe: {cost: interaction}
  swap: {cost: interaction}
  pick-up: {cost: interaction}
  hand: {cost: interaction}
  interact: {cost: interaction}
