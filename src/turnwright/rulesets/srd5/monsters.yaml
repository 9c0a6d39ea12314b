# What stat blocks add.

budgets:
  legendary: {clause: srd5.legendary}
  lair: {clause: srd5.lair}

actions:
  ability:
    clause: srd5.uses
    text: Use an action from the stat block. One with uses a day is refused once they are spent.
    cost: [{pay: time}, {pay: attacks, if: self is part-left by item}]
    do:
      - if: item.time is action and not item has sequence and self is acting and not (provoked or forced-by-narrator)
        then: [{set: {takes-the-action: costs(action)}}, {do: count-part}]
      - do: use-ability

reactions:
  legendary:
    clause: srd5.legendary
    text: >
      At the end of another creature's turn, take one legendary action. Some cost more than one, and
      all come back when the creature's own turn starts.

  lair: {clause: srd5.lair}
  ability: {clause: srd5.reaction}

always:
  recharge:
    clause: srd5.recharge
    text: A spent ability with a recharge comes back on a high enough d6, at the start of the creature's turn.
  multiattack:
    clause: srd5.multiattack
    triggers:
      - on: attacking
        needs: sequence
        when: action is attack and self is acting and not (provoked or forced-by-narrator)
        do: [{set: {takes-the-action: trigger costs action}}, {do: count-part}]

conditions:
  lair-used: {clause: srd5.lair}
  # Each of these is caused by a thing. The first is a Multiattack that all its parts so far fit,
  # and its level is how many times over. The second counts a part's uses.
  multiattacking: &hidden {clause: srd5.multiattack, shown: false}
  part-made: *hidden
  part-left: *hidden
  part-passed-over: *hidden

formulas:
  damage-to-fell: self.hp + self.temp-hp
  taking-turns(who): who is standing or who is clings-to-life
  can-be-split(thing): >
    thing has sequence and thing.time is action and thing is not chained and thing.uses == 0 and not thing has cost
  # Of the Multiattack that is the item. It is below 0 if more have been made than that allows.
  parts-left(thing): >
    (count part where it == thing) * level(self, multiattacking, item) - level(self, part-made, thing)
  next-of-multiattack: >
    (first weapon where self is part-left by it and target in-range it)
    or (first weapon where self is part-left by it) or ready-weapon

procedures:
  run-sequence:
    clause: srd5.multiattack
    text: >
      Multiattack makes all the attacks that it lists, for one action. They can be made one at a
      time, as plain attacks, with moves between them.
    house: >
      Taken as one command, it gives each creature named an attack, and the first the rest. One that
      cannot reach them goes at the nearest enemy in reach, or else is kept for later in the turn.
      Where a stat block asks for melee attacks, the narrator sees to it that none is thrown.

  use-part:
    text: A spell in a sequence is cast, and so can be countered.
    do:
      - if: item is spell
        then: [{do: cast}]
        else: [{say: "{self} uses {item}."}, {do: pay-and-work}]

  count-part:
    clause: srd5.multiattack
    text: An attack or ability that takes the action starts each Multiattack that it is a part of.
    do:
      - set: {this-part: item}
      - if: takes-the-action
        then:
          - clear: [multiattacking, part-made]
          - for each: belonging where it is can-be-split
            do:
              - {stop: , if: not user-qualifies or no part where it == this-part}
              - set: {amount: 1}
              - {throw: item.times, for: how many, if: item has times}
              - {apply: multiattacking, cause: item, level: amount, until: end of own turn}
      - {stop: , if: self is not multiattacking}
      - {apply: part-made, cause: item, level: "level(self, part-made, item) + 1", until: end of own turn}
      - do: open-parts-left

  pass-over-part:
    text: A part that has nobody to go at is noted.
    do:
      - {apply: part-passed-over, cause: item, level: "level(self, part-passed-over, item) + 1", until: end of turn}

  keep-parts-passed-over:
    clause: srd5.multiattack
    text: Those parts can still be made later in the turn.
    do:
      - {stop: , if: self is not part-passed-over}
      - if: fighting and self is acting and costs(action) and item is not chained
        then:
          - clear: [multiattacking, part-made]
          - {apply: multiattacking, cause: item, level: 0, until: end of own turn}
          - for each: part
            do: [{apply: part-made, cause: item, level: "-level(self, part-passed-over, item)", until: end of own turn}]
          - do: open-parts-left
      - clear: part-passed-over

  open-parts-left:
    text: Self can go on with whatever is left of any Multiattack that fits all it has done.
    do:
      - clear: part-left
      - for each: belonging where self is multiattacking by it
        do:
          - for each: belonging where self is part-made by it
            as: one-part
            do: [{clear: multiattacking, cause: item, if: parts-left(one-part) < 0}]
          - for each: part where self is multiattacking by item
            as: one-part
            do: [{apply: part-left, cause: one-part, until: end of own turn, if: parts-left(one-part) > 0}]
      - if: self is part-left
        then: [{gain: attacks, if: self.attacks == 0}]
