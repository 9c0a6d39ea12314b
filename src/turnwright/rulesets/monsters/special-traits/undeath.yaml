# The traits of ghosts and vampires.

stats:
  vampire-burn: {default: 20, shown: false, text: The damage of sunlight or running water to a vampire.}

conditions:
  in-running-water: {text: It stands in a stream. The narrator gives this.}
  only-a-mist:
    text: It can only move or change shape.
    shown: false
    forbids: [attack, dash]
    ends when: not knows(self, "mist-form")
  fled-as-mist:
    text: It is a mist that must reach its resting place within 2 hours. The narrator follows it.
    ends when: self.hp > 0

formulas:
  out-of-its-element(who): who is in-sunlight or who is in-running-water

features:
  incorporeal-movement:
    text: It can `phase` through walls.

  vampire-weaknesses:
    text: >
      Sunlight burns it as its turn starts, and gives it disadvantage on attacks and checks. Running
      water burns it as its turn ends. Either stops its regeneration.
    modifiers: [{roll: [attack, check], if: self is in-sunlight, give: disadvantage}]
    triggers:
      - on: [round-start, turn-end by other]
        when: self is standing and self is out-of-its-element and self is not seared
        do: [{apply: seared, quietly: true}]
      - on: turn-start by self
        when: self is standing and self is in-sunlight
        do: [{damage: self.vampire-burn, type: radiant, to: self}]
      - on: turn-end by self
        when: self is standing and self is in-running-water
        do: [{damage: self.vampire-burn, type: acid, to: self}]
      - on: damaged against self
        when: item.name in ["holy-water", "holy-water-flask"]
        do: [{apply: seared}]

  mist-form:
    text: >
      It can only move or change shape, and has advantage on Strength, Dexterity and Constitution saves.
      Only magic and sunlight harm it.
    triggers:
      - {on: turn-start by self, when: self is not only-a-mist, do: [{apply: only-a-mist}]}
      - {on: attacking by self, do: [{say: "{self} is only a mist."}, cancel]}
    modifiers:
      - {roll: save, if: not tests-the-mind(stat), give: advantage}
      - {damage: taken, if: item and item is not magical, take: none}

  misty-escape:
    text: At 0 hit points it flees as a mist. In sunlight or running water it is destroyed instead.
    triggers:
      - on: downed against self
        do:
          - if: self is out-of-its-element
            then: [{apply: dead}]
            else: [{clear: dead, quietly: true}, {apply: fled-as-mist}]

actions:
  phase:
    text: Move straight through walls and objects.
    house: The whole way counts as difficult ground, and it cannot end inside a wall.
    needs: incorporeal-movement
    form: to SQUARE
    readiable: false
    tags: [moving]
    requires:
      not clear-to(self, square): Nothing solid is in the way, so just move.
    do:
      - {move: teleport, paying: move, times: 2 * self.pace, provokes: true}
