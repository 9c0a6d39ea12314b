# Attacks, and what a hit does.

events:
  attacking: {say: "{self} is attacking {target} with {weapon}", timing: before}
  hit: {say: "{self} has hit {target}"}
  missed: {say: "{self} has missed {target}"}

stages:
  after-hit: An attack has hit, and has done its damage and its other effects.

properties:
  bonus: {type: number, aims: true, text: Its attack bonus. It makes a spell an attack.}
  bloodied-damage: {type: dice, effect: true, text: Its damage when its user has half its hit points or fewer.}
  on hit:
    type: steps
    aims: true
    effect: true
    text: What else a hit does, after its damage.
    requires:
      item has bonus or item is weapon: '"on hit" is for an attack. Give it a "bonus".'
    steps:
      after-hit:
        - set: {follows-a-hit: true}
        - invoke: on hit

formulas:
  first-weapon: first weapon where it is not spell
  ready-weapon: first weapon where it is in-hand
  melee-weapon(foe): >
    (first weapon where it is in-hand and it is melee and distance(self, foe) <= it.reach)
    or first weapon where it is in-hand and it is melee
  shooting: weapon.range > 0 and not (weapon is melee and distance(self, target) <= weapon.reach)
  # An item that is no weapon does 1d4 as an improvised one.
  weapon-dice: (item.damage if item is plain else present-damage-dice) if item has damage else 1d4
  present-damage-dice:
    also: altered-dice
    is: item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp else item.damage

procedures:
  strike:
    text: Self attacks the target with the item. It succeeds on a hit.
    do:
      - ask: Does {self} hit {target}?
      - {do: land-the-hit, if: success}

  land-the-hit:
    text: A hit deals its damage, and then does whatever else the item does.
    also: take-effect
    do:
      - {do: deal-hit-damage, if: item has damage or item is item}
      - {do: work-hit-effects, if: item is not plain}

  deal-hit-damage:
    text: The target takes the item's damage. A game with critical hits replaces this.
    also: wound
    do:
      - damage: weapon-dice

  work-hit-effects:
    text: All that a hit does besides its damage. Whatever is rolled on the way, it stays a hit.
    also: follow-up
    do:
      - do: work-other-effects
      - stage: after-hit
      - {stage: narrating, if: item has on-hit}
      - stage: following
      - set: {success: true}
