# What a turn gives, and the moments that rules can answer.

budgets:
  action: {clause: all.order, spent: "{self} has already used the action."}
  reaction: {clause: all.reactors, spent: "{self} has no reaction left."}
  move: {size: self.speed, live: true, unit: ft, clause: all.move}

events:
  damaged: {say: "{target} has taken {amount} damage"}
  downed: {say: "{self} has brought {target} down"}
  turn-start: {say: "{self}'s turn starts"}
  turn-end: {say: "{self}'s turn ends"}
