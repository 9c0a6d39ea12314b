# Falling, and being knocked prone.

conditions:
  prone: {text: On the ground.}
  fallen: {text: At the bottom of a pit., clause: all.grid, ends when: self.square is not pit}

events:
  falling: {say: "{self} is falling"}
  toppling: {say: "{self} is being knocked prone"}

always:
  pits:
    clause: all.grid
    triggers:
      - on: entered
        needs: pits
        when: square is pit and self is not fallen
        do: [{do: fall}, {cancel: }]

procedures:
  fall:
    text: Self falls, takes 1d6 damage, and lands prone.
    do:
      - announce: falling
      - say: "{self} falls."
      - {apply: fallen, if: self.square is pit, quietly: true}
      - {damage: 1d6, to: self, type: bludgeoning}
      - apply: prone

  topple:
    text: Self is knocked prone.
    do:
      - announce: toppling
      - apply: prone

narrator:
  fall:
    clause: all.narrator
    text: The ground gives way under a creature.
    form: CREATURE
    do:
      - do: fall

  topple:
    clause: all.narrator
    text: Something knocks a creature prone.
    form: CREATURE
    do:
      - do: topple
