# Falling, and being knocked prone.

clauses:
  all.height:
    house: >
      A creature has a height above the floor, in steps of 5 ft, which distances count like any
      other direction. A flyer moves at its flying speed, over difficult ground, pits and
      creatures, but not over walls. One that is knocked prone or cannot move falls, unless it
      hovers. Climbing and swimming use their own speeds, or cost double. A fall deals 1d6 for
      each 10 ft, up to 20d6, and a pit is 10 ft deep.

tags:
  hover: A flyer that stays in the air when it cannot move.

movement:
  fall: plummet
  grounded: (self is prone or self is not standing or stilled) and not self is hover

formulas:
  health(who): who.hp
  stilled: self.speed == 0 and not climbing(self)

conditions:
  prone: {text: On the ground.}
  fallen: {text: At the bottom of a pit., clause: all.grid, ends when: self.square is not pit}

events:
  falling: {say: "{self} is falling"}
  landing: {say: "{self} is landing prone"}
  toppling: {say: "{self} is being knocked prone"}

always:
  pits:
    clause: all.grid
    triggers:
      - on: entered
        needs: pits
        when: square is pit and height(self) == 0 and self is not fallen
        do: [{do: fall}, {cancel: }]

procedures:
  fall:
    text: Into a pit, or else 10 ft.
    do:
      - {do: plummet, amount: 0 if self.square is pit else 10 ft}

  plummet:
    text: A fall of `amount` feet, and on into the pit if there is one.
    do:
      - set: {feet-fallen: amount + (10 ft if self.square is pit else 0)}
      - announce: falling
      - if: amount > 0
        then: [{say: "{self} falls {feet-fallen} ft.", clause: all.height, if: feet-fallen > 0}]
        else: [{say: "{self} falls."}]
      - {apply: fallen, if: self.square is pit, quietly: true}
      - {stop: , if: feet-fallen < 10 ft}
      - set: {health-before-fall: health(self)}
      - {damage: 1d6, times: "min(feet-fallen / 10 ft, 20)", to: self, type: bludgeoning}
      - announce: landing
      - {apply: prone, if: self is not prone and health(self) != health-before-fall}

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
