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
  thrown:
    type: flag
    text: Whether it leaves the hand in an attack from afar. By default, one with a reach and a range does.
  shoots:
    type: words
    text: The names of its ammunition. A creature that is given none never runs out.

stacks: true

implied:
  thrown: &thrown {thrown: true}
  dart: *thrown
  javelin: *thrown
  bow: &arrows {shoots: [arrows, arrow]}
  shortbow: *arrows
  longbow: *arrows
  crossbow: &bolts {shoots: [bolts, crossbow-bolts, crossbow-bolt]}
  light-crossbow: *bolts
  heavy-crossbow: *bolts
  hand-crossbow: *bolts
  sling: {shoots: [bullets, sling-bullets, sling-bullet]}
  blowgun: {shoots: [needles, blowgun-needles, blowgun-needle]}

clauses:
  all.missiles:
    house: >
      A thrown weapon lands at its target's feet, hit or miss, where anyone can pick it up. Each
      shot uses up one piece of ammunition, if the shooter was given any; with none left, it
      cannot shoot.

conditions:
  # With its ammunition gone, nothing else would say that it was ever given any.
  shot-dry: {clause: all.missiles, shown: false}

formulas:
  first-weapon: first weapon where it is not spell
  ready-weapon: first weapon where it is in-hand
  melee-weapon(foe): >
    (first weapon where it is in-hand and it is melee and distance(self, foe) <= it.reach)
    or first weapon where it is in-hand and it is melee
  shooting: weapon.range > 0 and not (weapon is melee and distance(self, target) <= weapon.reach)
  next-missile: first belonging where it is item and it.base in weapon.shoots
  has-a-shot: >
    not weapon.shoots or not (knows(self, weapon.shoots) or self is shot-dry by weapon) or not shooting
    or next-missile
  leaves-the-hand: weapon.thrown if weapon has thrown else weapon.thrown or (weapon is melee and not weapon.shoots)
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
      - {do: let-fly, if: weapon.range > 0}
      - {do: land-the-hit, if: success}

  let-fly:
    clause: all.missiles
    text: >
      An attack from afar uses up a missile, or the weapon lands by the target. A melee attack that is
      claimed after its target has left sets `at-close-quarters`.
    do:
      - {stop: , if: not (weapon is solid and shooting)}
      - {if: at-close-quarters, then: [{set: {at-close-quarters: false}}, stop]}
      - if: leaves-the-hand
        then:
          - say: "{self}'s {weapon} lands by {target}."
          - {drop: weapon, one: true, beside: target, at once: true}
      - if: weapon.shoots and next-missile
        then:
          - if: next-missile.count == 1
            then:
              - {say: "That is the last of {self}'s {next-missile}.", to: own side}
              - {apply: shot-dry, cause: weapon, if: "knows(self, weapon.shoots)", at once: true}
          - {consume: next-missile, at once: true}

  land-the-hit:
    text: A hit deals its damage, and then does whatever else the item does.
    also: take-effect
    do:
      - if: item is plain
        then: [{do: deal-hit-damage, if: item has damage or item is item}, stop]
      - one blow:
          - {do: deal-hit-damage, if: item has damage or item is item}
          - do: work-hit-effects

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
