# An encounter. Play it with:   turnwright play {file}
# After each change:            turnwright check {file}
title: A fight in the cellar
text: The narrator is told this at the start.

# A bundled rule set ("turnwright rules" lists them), or the path of your own rules file.
rules: {rules}

# . floor   # wall   ~ difficult ground   + closed door
# Leave the map out, and each "at", to play with no map.
map: |
  ##########
  #........#
  #...~~...+
  #........#
  ##########

# Leave the order out to have it rolled.
order: [ana, rat]

creatures:
  ana:                  # The id that commands use: ana attack rat1
    side: party         # The players' side. Everyone else is a foe.
    at: [1, 2]          # x, y, from 0, 0 at the top left
    hp: 14
    defense: 13
    attacks:            # The first is in hand, and is used if none is named.
      sword: {bonus: 4, damage: 1d8+2}
      bow: {bonus: 4, damage: 1d6+2, range: 80}
    items:
      potion: {heal: 2d4+2}

  rat:
    count: 2            # Makes rat1 and rat2.
    at: [7, 2]
    hp: 6
    defense: 11
    # bot: true         # Let the computer play them.
    attacks:
      bite: {bonus: 3, damage: 1d4+1, tags: [natural]}
