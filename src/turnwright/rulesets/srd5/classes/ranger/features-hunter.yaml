# The Hunter's choices.

features:
  hunters-prey-colossus-slayer:
    also: [colossus-slayer]
    text: Once a turn, a weapon's hit on a creature that is already hurt deals 1d8 more.
    triggers:
      - on: hit by self
        when: weapon-attack and target is not object and target.hp < target.max-hp
        once: turn
        do: [{add damage: 1d8}, {say: "{self} finds {target}'s wound, for 1d8 more."}]

  hunters-prey-giant-killer:
    also: [giant-killer]
    text: After a Large or bigger creature within 5 ft attacks you, you can attack it as a reaction, if you see it.

  hunters-prey-horde-breaker:
    also: [horde-breaker]
    text: Once on each of your turns, follow a weapon attack with one on another creature within 5 ft of its target.

  defensive-tactics-escape-the-horde:
    also: [escape-the-horde]
    text: Opportunity attacks on you have disadvantage.
    modifiers:
      - {roll: attack against self, if: action is opportunity-attack, give: disadvantage}

  defensive-tactics-multiattack-defense:
    also: [multiattack-defense]
    text: Once a creature has hit you, your defense is 4 higher against it for the rest of the turn.
    triggers:
      - on: attack-made against self
        when: success
        do: [{apply: wise-to-it, source: actor, until: end of turn}]

  defensive-tactics-steel-will:
    also: [steel-will]
    text: You have advantage on saves against being frightened.
    modifiers:
      - {roll: save, if: threatens("frightened"), give: advantage}

  multiattack-volley:
    also: [volley]
    text: As an action, make a ranged attack on each enemy within 10 ft of a point.

  multiattack-whirlwind-attack:
    also: [whirlwind-attack]
    text: As an action, make a melee attack on each enemy within 5 ft.

  superior-hunters-defense-evasion:
    text: You have Evasion.
    gives: {features: [evasion]}

  superior-hunters-defense-stand-against-the-tide:
    also: [stand-against-the-tide]
    text: When an enemy misses you in melee, you can make it repeat the attack on another creature, as a reaction.

  superior-hunters-defense-uncanny-dodge:
    text: You have Uncanny Dodge.
    gives: {features: [uncanny-dodge]}

conditions:
  wise-to-it:
    text: Its defense is 4 higher against the creature that has hit it.
    shown: false
    modifiers:
      - {roll: attack against self, if: actor is source, harder: 4, say: multiattack defense}

formulas:
  under-the-volley(who): >
    self sees who and in-reach-of-item(who) and cover(who, self) < 3
    and (distance-to(who, square) <= 10 ft if square else who is target or who within 10 ft of target)
  in-trigger-reach(who): distance(actor, who) <= max(5 ft, max(trigger.item.reach, actor.reach))

actions:
  volley:
    text: Make a ranged attack on each enemy that you see within 10 ft of a creature or a square, while your ammunition lasts.
    house: It shoots at each enemy there that you see.
    needs: multiattack-volley
    also: [multiattack-volley]
    form: ["at TARGET [with WEAPON]", "at SQUARE [with WEAPON]"]
    cost: action
    default item: (first weapon where it is held and it.range > 0) or first weapon where it.range > 0
    requires:
      weapon and self owns weapon and weapon is weapon and weapon.range > 0: {say: "{self} needs a ranged weapon.", firm: true}
      weapon is in-hand or self.interaction > 0: {say: "{self} has no interaction left to draw {weapon} with.", code: no-budget}
      (distance-to(self, square) <= max(weapon.range, weapon.long-range) and clear-to(self, square)) if square else in-reach-of-item(target):
        {say: "That is out of the range of {weapon}.", code: out-of-range}
      any enemy where under-the-volley(it): No enemy is there to shoot at.
    do:
      - {if: weapon is not in-hand, then: [{spend: interaction}, {hold: weapon}]}
      - for each: enemy where under-the-volley(it)
        do: [{do: strike, if: self is standing and self owns weapon and has-a-shot}]

  whirlwind-attack:
    text: Make a melee attack on each enemy within 5 ft.
    needs: multiattack-whirlwind-attack
    also: [multiattack-whirlwind-attack]
    form: "[with WEAPON]"
    cost: action
    default item: first weapon where it is in-hand and it is melee
    requires:
      self owns weapon and weapon is weapon and weapon is melee and weapon is in-hand: "{weapon} is not a melee weapon in {self}'s hand."
      any enemy where it within 5 ft of self and it is not hidden: No enemy is within 5 ft.
    do:
      - for each: enemy where it within 5 ft of self and it is not hidden
        do: [{do: strike, if: self is standing}]

reactions:
  giant-killer:
    text: Attack the big creature that has just attacked you.
    needs: hunters-prey-giant-killer
    on: attack-made against self
    when: actor is enemy of self and actor is standing and actor.size >= large and actor within 5 ft of self and self sees actor
    form: "[with WEAPON]"
    cost: reaction
    default target: actor
    default item: ready-weapon
    requires:
      self owns weapon and weapon is weapon and weapon is in-hand and has-a-shot: "{self} cannot attack with {weapon} now."
    do:
      - do: strike

  horde-breaker:
    text: With the same weapon, attack another creature within 5 ft of the first.
    needs: hunters-prey-horde-breaker
    on: attack-made by self
    when: self is acting and weapon is weapon
    form: "[TARGET]"
    default target: nearest enemy where it != trigger.target and it is standing and it within 5 ft of trigger.target
    once: turn
    default item: trigger.item
    requires:
      self owns weapon and weapon is in-hand and has-a-shot: "{self} cannot attack with {weapon} again."
      target and target is not self and target != trigger.target and target is standing and target within 5 ft of trigger.target:
        "That must be another creature, within 5 ft of {trigger.target}."
      in-reach-of-item(target) and cover(target, self) < 3: {say: "{target} is out of the reach of {weapon}.", code: out-of-range}
    do:
      - do: strike

  stand-against-the-tide:
    text: The enemy that has missed you repeats its attack on another creature in its reach.
    needs: superior-hunters-defense-stand-against-the-tide
    on: attack-made against self
    when: not success and actor is enemy of self and actor is standing and weapon is melee and actor reaches self
    form: "[TARGET]"
    default target: first enemy where it is not actor and it is standing and in-trigger-reach(it)
    cost: reaction
    requires:
      target and target is not self and target is not actor and target is standing: That must be another creature.
      in-trigger-reach(target): {say: "{target} is out of {actor}'s reach.", code: out-of-range}
    do:
      - {do: strike, by: actor, target: target, item: trigger.item}
