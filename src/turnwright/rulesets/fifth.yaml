# What srd5 and fourslot share: the six abilities, the conditions, and the standard actions.
# It restates rules of the System Reference Document 5.1 by Wizards of the Coast LLC, which is
# licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode).
extends: [monsters, handling]
title: Fifth

rounds: {order: initiative}

stats:
  dex: {also: [dexterity, reflex]}
  int: {default: 10, modifier: mod, rolled: true, also: [intelligence]}
  wis: {default: 10, modifier: mod, rolled: true, also: [wisdom]}
  cha: {default: 10, modifier: mod, rolled: true, also: [charisma]}
  initiative: {is: mod(dex), shown: false, text: "The bonus to the order, if not the Dex modifier."}

rolls:
  initiative-check: {like: check, add: initiative, say: "{self} rolls initiative"}

budgets:
  interaction: {spent: "{self} has already used the interaction."}

events:
  wrestling: {say: "{self} is laying hands on {target}"}

formulas:
  can-escape: self is grappled or bonds
  out-of-sight: no enemy where it could-see self and cover(self, it) < 2
  slippery(who): who is disengaged or who has flyby

conditions:
  exhausted:
    text: It has disadvantage on checks.
    also: [exhaustion]
    modifiers: [{roll: check, give: disadvantage}]
  invisible:
    modifiers:
      - {roll: attack, if: not target sees self, give: advantage}
      - {roll: attack against self, if: not actor sees self, give: disadvantage}
  prone:
    text: It crawls, and attacks with disadvantage. Attacks on it have advantage from within 5 ft, and otherwise disadvantage.
    modifiers:
      - {stat: pace, add: 1}
      - {roll: attack, give: disadvantage}
      - {roll: attack against self, if: actor within 5 ft of self, give: advantage}
      - {roll: attack against self, if: not actor within 5 ft of self, give: disadvantage}
  dodging:
    ends when: self is incapacitated or self is down or self.speed == 0
    modifiers:
      - {roll: attack against self, if: self sees actor, give: disadvantage}
      - {roll: save, if: stat is dex, give: advantage}
  disengaged: {text: Its movement provokes no opportunity attack.}
  helped:
    modifiers: [{roll: [attack, check], give: advantage, once: true}]
  hidden:
    ends when: mapped and not out-of-sight

procedures:
  initiative:
    - {roll: initiative-check, stat: dex}

  wound:
    text: A critical hit doubles the dice.
    do:
      - {damage: weapon-dice, doubled if: critical}

  # Self's Athletics against the target's Athletics or Acrobatics. A tie changes nothing.
  contest:
    - announce: wrestling
    - {roll: check, stat: str, skill: athletics}
    - set: {effort: total}
    - {do: hold-out, by: target}
    - set: {success: effort > total}

  struggle:
    - if: item.escape > 0 or not target
      then: [{do: hold-out, mark: item.escape if item.escape > 0 else 10}, stop]
    - do: hold-out
    - set: {effort: total}
    - {roll: check, by: target, stat: str, skill: athletics}
    - set: {success: effort > total}

actions:
  attack:
    cost:
      - {pay: action, if: weapon is in-hand}
      - {pay: "action, interaction", if: weapon is not in-hand}
    default item: ready-weapon
    requires:
      self is not charmed or self is not charmed by target: "{self} is charmed by {target}."

  wrestle:
    template: true
    cost: action
    requires:
      target is not self and target is not object: {say: "{target} cannot be wrestled.", firm: target is self}
      self reaches target: {say: "{target} is out of reach.", code: out-of-range}
      target.size <= self.size + 1: "{target} is too big."

  grapple:
    like: wrestle
    text: Win an Athletics contest to hold a creature, with a free hand.
    form: TARGET
    requires:
      self.free-hands > 0: "{self} has no hand free."
    do:
      - do: contest
      - {apply: grappled, to: target, if: success}

  shove:
    like: wrestle
    text: Win an Athletics contest to push a creature 5 ft, or knock it prone.
    form: TARGET [prone]
    do:
      - do: contest
      - {stop: , if: not success}
      - if: said(prone)
        then: [{do: topple, by: target}]
        else: [{push: 5 ft}]

  escape:
    text: Break a grapple with Athletics or Acrobatics, against its escape mark or the grappler's Athletics.

  dash:
    cost:
      - {pay: action}
      - {pay: bonus, if: self has cunning-action}

  disengage:
    text: Your movement provokes no opportunity attack for the rest of the turn.
    cost:
      - {pay: action}
      - {pay: bonus, if: self has cunning-action or self has nimble-escape}
    do:
      - {apply: disengaged, until: end of own turn}

  hide:
    text: Out of your enemies' sight, make a Stealth check that beats their passive Perception.
    cost:
      - {pay: action}
      - {pay: bonus, if: self has cunning-action or self has nimble-escape}
    requires:
      self is not hidden: "{self} is already hidden."
      not mapped or out-of-sight: {say: "{self} is in the line of sight of an enemy.", firm: true}
    do:
      - {roll: check, stat: dex, skill: stealth}
      - {apply: hidden, level: total, if: "no enemy where 10 + listed(it, 'perception', mod(it.wis)) > total"}

  dodge:
    text: Until your next turn, attacks on you have disadvantage and your Dex saves advantage.
    cost: action
    do:
      - {apply: dodging, until: start of own turn}

  help:
    text: Give a creature within 5 ft advantage on its next check or attack before your next turn.
    form: TARGET
    cost: action
    requires:
      target is not self and target is not object:
        {say: "{self} must help another creature.", firm: target is self}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {apply: helped, to: target, until: start of own turn}

  draw: {cost: interaction}
  sheathe: {cost: interaction}
  swap: {cost: interaction}
  pick-up: {cost: interaction}
  hand: {cost: interaction}
  interact: {cost: interaction}

reactions:
  opportunity-attack:
    text: Make one melee attack on an enemy that you can see, just before it leaves your reach.
    on: leaving by enemy
    when: old-distance <= self.melee-reach and new-distance > self.melee-reach and self sees actor and actor is not slippery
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
      self affords weapon and (weapon is plain or (usable and suits(target))): "{weapon} cannot be used now."
    do:
      - do: strike
