# Attacks.

actions:
  attack:
    cost:
      - {pay: action, if: weapon is in-hand}
      - {pay: "action, interaction", if: weapon is not in-hand}
    default item: ready-weapon
    requires:
      self is not charmed or self is not charmed by target: "{self} is charmed by {target}."

procedures:
  deal-hit-damage:
    text: A critical hit doubles the dice.
    do:
      - {damage: weapon-dice, doubled if: critical}

reactions:
  opportunity-attack:
    text: Make one melee attack on an enemy that you can see, just before it leaves your reach.
    on: leaving by enemy
    when: old-distance <= self.melee-reach and new-distance > self.melee-reach and self sees actor and actor is not provokes-no-attack
    form: "[with WEAPON]"
    cost: reaction
    default target: actor
    default item: melee-weapon(actor)
    requires:
      self owns weapon and weapon is weapon and weapon is melee and weapon is in-hand:
        "{weapon} is not a melee weapon in {self}'s hand."
      # The trigger has judged the longest reach, and a quiet one is claimed after the target has left.
      weapon.reach >= self.melee-reach or distance(self, target) <= weapon.reach:
        "{target} is out of the reach of {weapon}."
      self affords weapon and (weapon is plain or (user-qualifies and target-qualifies(target))): "{weapon} cannot be used now."
    do:
      - set: {at-close-quarters: true}
      - do: strike

formulas:
  provokes-no-attack(who):
    also: slippery
    is: who is disengaged or who has flyby
