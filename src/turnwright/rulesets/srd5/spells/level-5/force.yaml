# Spells of 5th level that move creatures from afar.

library:
  arcane-hand:
    kind: spell
    text: A great hand of force punches, pushes, grasps or fends off a creature, and does so again with each bonus action.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    house: It cannot be attacked, and pushes away from the caster.
    sight: true
    reach: 120
    remote: true
    bonus: spell-attack
    damage: (2 * chosen-level - 6) d8
    type: force
    choices: [fist, push, grasp, interpose]
    do:
      - keep up: guiding-a-hand
      - {do: call-the-hand, square: self.square}
      - do: use-the-hand

  telekinesis:
    kind: spell
    text: The caster's will grips a creature and carries it, and can do so again with each action.
    level: 5
    cost: {slot-5: 1}
    tags: [transmutation, sorcerer, wizard, verbal, somatic]
    range: 60
    concentration: true
    lasts: 10 min
    house: A creature that is gripped is moved along the ground with `carry`, and lifted by the narrator. For objects, which are the narrator's too, cast it at the caster.
    sight: true
    each target:
      - keep up: moving-by-will
      - {do: grip-by-will, if: target is not self, meaning: it is another creature}

conditions:
  overbearing: {text: Its arcane hand has advantage on this check., shown: false}
  guiding-a-hand: {text: It can command its arcane hand as a bonus action.}
  fended-off:
    text: An arcane hand stands between it and the caster, who has half cover from it.
    modifiers: [{roll: attack, if: "target is source and cover(target, self) == 0", harder: 2}]
    triggers:
      - on: leaving by self
        when: self.str <= 26 and distance-to(source, square) <= 5 ft and distance(self, source) > 5 ft
        do: [{say: "The arcane hand stops {self}."}, {spend: {move: self.move}}, cancel]
  in-the-hand:
    text: An arcane hand holds it, until it gets out with `break-grip`.
    forbids: [moving]
    modifiers: [{stat: ways-to-struggle, add: 1}, {stat: speed, at most: 0}]
    triggers: [{on: struggling by self, do: [{do: break-the-grip, target: self, item: cause}]}]
  moving-by-will: {text: It can use its telekinesis again as an action.}
  carrying-by-will: {text: It can still `carry` the creature that it has just gripped.}

rolls:
  hand-check: {dice: 1d20, add: 8, say: The arcane hand's Strength check}

actions:
  arcane-hand:
    like: spell-in-play
    text: Move your arcane hand up to 60 ft, and use it. To grasp one whom it holds is to crush it.
    needs: arcane-hand
    form: "[at] TARGET [with CHOICE]"
    cost: bonus
    default item: cause-of(self, guiding-a-hand) or own-spell("arcane-hand")
    requires:
      self is guiding-a-hand: {say: "{self} has no arcane hand.", firm: true}
      target is not self: "{self} cannot turn the hand on itself."
      within-reach-of-spell(60 ft): {say: "{target} is too far from the hand.", code: out-of-range}
    do:
      - set: {chosen-level: "level(self, guiding-a-hand)"}
      - do: use-the-hand

  break-grip:
    text: Get out of an arcane hand, with Athletics or Acrobatics against its Strength.
    cost: action
    requires:
      self is in-the-hand: {say: "No arcane hand holds {self}.", firm: true}
    do:
      - do: break-the-grip

  telekinesis:
    like: spell-in-play
    text: Grip a creature by your will, or keep your grip on one.
    needs: telekinesis
    form: "[at] TARGET"
    cost: action
    default item: cause-of(self, moving-by-will) or own-spell("telekinesis")
    requires:
      self is moving-by-will: {say: "{self} is not keeping up Telekinesis.", firm: true}
      target is not self and self sees target: "{self} must see another creature."
      target within 60 ft of self: "{target} is not within 60 ft."
    do:
      - do: grip-by-will

  carry:
    text: Move the creature that you have just gripped by telekinesis up to 30 ft.
    needs: telekinesis
    form: TARGET to SQUARE
    readiable: false
    requires:
      self is carrying-by-will and target is restrained by cause-of(self, moving-by-will):
        {say: "{self} has not just gripped {target}.", firm: true}
      distance-to(target, square) <= 30 ft and distance-to(self, square) <= 60 ft:
        {say: "That is too far.", code: out-of-range}
      has-room-at(target, square) and clear-to(target, square): {say: "{target} cannot be put there.", firm: true}
    do:
      - {clear: carrying-by-will, quietly: true}
      - {place: target, near: square}
      - say: "{self} carries {target} to {target.square}."

procedures:
  break-the-grip:
    text: Self tries to get out of the arcane hand.
    do:
      - {do: athletics-or-acrobatics, as: attempt}
      - {roll: hand-check, by: "source-of(self, in-the-hand)", target: narrator, as: grip}
      - {clear: in-the-hand, if: attempt.total > grip.total}

  call-the-hand:
    text: The hand appears.
    do:
      - {zone: arcane hand, size: 0, while: concentrating}

  use-the-hand:
    text: The hand lets go of all else, and does one thing to the target.
    do:
      - {shift: item, beside: target}
      - set: {held-already: target is in-the-hand by item}
      - for each: creature
        do: [{clear: [in-the-hand, fended-off], from: target, cause: item, quietly: true}]
      - choose: What does the hand do?
        default: '"grasp" if held-already else "fist"'
        options:
          fist: [{do: strike}]
          push:
            - {do: pit-the-hand, as: won}
            - {push: "5 ft + 5 ft * max(0, spell-mod)", if: won}
            - {shift: item, beside: target}
          grasp:
            - if: held-already
              then:
                - {apply: in-the-hand, to: target, cause: item, while: concentrating, quietly: true}
                - {damage: (2 * chosen-level - 8) d6 + spell-mod, type: bludgeoning}
              else:
                - {stop: , if: target.size > huge}
                - {do: pit-the-hand, as: won}
                - {inflict: in-the-hand, if: "won and not immune(target, grappled)"}
          interpose: [{inflict: fended-off}]

  pit-the-hand:
    text: The hand's Strength must beat the target's Athletics. It has advantage on one that is Medium or smaller.
    do:
      - apply: overbearing
        if: target.size <= medium
        quietly: true
        modifiers: [{roll: hand-check, give: advantage, once: true, say: the target is small}]
      - {roll: hand-check, as: attempt}
      - {roll: check, by: target, stat: str, skill: athletics, as: answer}
      - set: {success: attempt.total > answer.total}

  grip-by-will:
    text: Self's spellcasting check must beat the Strength check of a target that is Huge or smaller.
    do:
      - for each: creature
        do: [{clear: restrained, from: target, cause: item}]
      - {if: target.size > huge, then: [{say: "{target} is too big to move."}, stop]}
      - {roll: spellcasting-check, as: attempt}
      - {roll: check, by: target, stat: str, as: answer}
      - {stop: , if: attempt.total <= answer.total}
      - {inflict: restrained, until: end of own next turn}
      - {apply: carrying-by-will, until: end of own turn, if: mapped}
