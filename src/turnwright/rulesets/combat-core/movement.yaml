# Moving.

movement:
  push together: true

stats:
  pace: {default: 1, shown: false, text: How many times over each foot of movement counts.}

events:
  leaving: {say: "{self} is moving to {square}"}
  entered: {say: "{self} has moved to {square}"}

actions:
  move:
    clause: all.move
    text: Move to a square, or up to a creature. With no map, move to a creature or away.
    form: ["to SQUARE [height HEIGHT] [via SQUARES]", "to TARGET [within DISTANCE]", away, height HEIGHT]
    readiable: false
    tags: [moving]
    do:
      - {move: walk, paying: move, times: self.pace}

  rush:
    clause: all.move
    text: A readied Dash moves up to your speed at once.
    timing: when readied
    form: ["to SQUARE [height HEIGHT] [via SQUARES]", to TARGET, away]
    tags: [moving]
    do:
      - {move: walk, up to: self.speed, times: self.pace}
