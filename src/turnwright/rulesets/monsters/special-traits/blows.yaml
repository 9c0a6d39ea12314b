# What makes a creature's attacks better. Dice are those of its passive ability of the trait's name.

formulas:
  own-trait(name): first belonging where it is ability and it.name == name
  own-attack(name): first weapon where it.name == name
  trait-dice(name): own-trait(name).damage if own-trait(name) else 2d6
  pressed-by-an-ally: any ally where it within 5 ft of target and it is not incapacitated
  armed-attack: weapon is weapon and weapon is not spell
  taken-by-surprise(who): round == 1 and (suffers(who, "surprised") or who is caught-unawares)

conditions:
  caught-unawares: {text: It was surprised when this fight began., shown: false}
  rampaging: {text: It has felled a creature this turn and can rampage.}
  following-through: {text: It has bowled its target over and can attack it with a bonus action.}
  already-attacked: {text: The creature whose turn it is has attacked it., shown: false}

features:
  martial-advantage:
    text: Once a turn, its weapon deals more to a creature that an able ally is within 5 ft of.
    triggers:
      - on: hit by self
        once: turn
        when: armed-attack and pressed-by-an-ally
        do: [{add damage: trait-dice("martial-advantage")}]
  sneak-attacker:
    text: >
      Once a turn, its weapon deals more if it has advantage, or if an able ally is within 5 ft of
      the target and it has no disadvantage.
    triggers:
      - on: hit by self
        once: turn
        when: armed-attack and (advantage or (pressed-by-an-ally and not disadvantage))
        do: [{add damage: trait-dice("sneak-attacker")}]
  surprise-attack:
    text: In the first round, its hits deal more to a creature that was surprised.
    triggers:
      - {on: turn-start by enemy, when: 'suffers(actor, "surprised")', do: [{do: note-the-surprise}]}
      - {on: hit by self, when: target is taken-by-surprise, do: [{add damage: trait-dice("surprise-attack")}]}
  ambusher:
    text: In the first round, it has advantage on attacks against a creature that was surprised.
    modifiers: [{roll: attack, if: target is taken-by-surprise, give: advantage}]
    triggers:
      - {on: turn-start by enemy, when: 'suffers(actor, "surprised")', do: [{do: note-the-surprise}]}
  assassinate:
    text: >
      On its first turn, it has advantage against those who have yet to have one. Its hits on a
      surprised creature are critical.
    modifiers:
      - {roll: attack, if: round == 1 and self is acting and target is waiting, give: advantage}
      - {roll: attack, if: 'suffers(target, "surprised")', give: critical}
  grappling-advantage:
    text: Advantage on attacks against a creature that it is grappling.
    modifiers: [{roll: attack, if: target is grappled by self, give: advantage}]
  siege-monster:
    text: It deals double damage to objects.
    triggers: [{on: harming by self, when: target is object, do: [{set: {trigger.amount: 2 * trigger.amount}}]}]
  scalding-steam:
    text: Being under water is no protection from its fire.
    house: Under water, no resistance counts against it.
    triggers:
      - on: harming by self
        when: target is in-water and dealt("fire") > 0
        do: [{set: {trigger.amount: amount - dealt("fire") + subjected-to("fire")}}]
  spreads-its-attacks:
    text: In one turn, it attacks no creature twice.
    triggers: [{on: attacking by self, do: [{apply: already-attacked, to: target, until: end of turn}]}]

  rampage:
    text: When its melee attack fells a creature on its turn, it can rampage.
    triggers:
      - on: downed by self
        when: self is acting and weapon is weapon and not shooting and self.bonus > 0
        do: [{apply: rampaging, until: end of own turn}]

  reactive:
    text: It has a reaction on every turn.
    triggers: [{on: turn-start by other, when: self.reaction == 0, do: [{gain: reaction}]}]

  unnerving-mask: {text: It can frighten a creature whose turn is starting.}
  rock-catching: {text: It can catch a rock that is hurled at it.}

actions:
  rampage:
    text: After felling a creature, move up to half your speed and bite.
    needs: rampage
    form: TARGET
    cost: bonus
    readiable: false
    default item: own-attack("bite") or first-weapon
    requires:
      self is rampaging: "{self} has felled nobody this turn."
      target is not self and target within self.speed / 2 + weapon.reach of self: "{target} is too far away."
    do:
      - clear: rampaging
      - {move: walk, up to: self.speed / 2, times: self.pace, if: not target in-range weapon}
      - {do: strike, if: self is standing and target in-range weapon}

reactions:
  unnerving-mask:
    text: An enemy within range that sees you, and whose turn is starting, saves or is frightened for that turn.
    needs: unnerving-mask
    on: turn-start by enemy
    when: actor is standing and actor in-range own-trait("unnerving-mask") and self sees actor and actor sees self
    cost: reaction
    default target: actor
    default item: own-trait("unnerving-mask")
    do: [{do: work-without-attack}]

  rock-catching:
    text: Make a Dexterity save to catch a hurled rock, which then does no harm.
    needs: rock-catching
    on: hit against self
    when: weapon.name in ["rock", "boulder"]
    cost: reaction
    do:
      - {do: make-listed-save, item: own-trait("rock-catching"), as: caught}
      - {if: caught, then: [{say: "{self} catches it."}, cancel]}

procedures:
  note-the-surprise:
    text: One who was surprised counts so for the whole first round.
    do:
      - {apply: caught-unawares, to: actor, until: end of round}

  follow-through:
    text: If the target is prone, self can attack it again this turn.
    do:
      - {apply: following-through, until: end of own turn, if: target is prone and target is standing}
