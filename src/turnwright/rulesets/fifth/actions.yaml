# The other standard actions.

actions:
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
      not mapped or unwatched:
        {say: "{self} is in the line of sight of an enemy.", firm: true, also: not mapped or out-of-sight}
    do:
      - {roll: check, stat: dex, skill: stealth}
      - {apply: hidden, level: total, if: no enemy where alertness(it) > total}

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

conditions:
  dodging:
    ends when: self is incapacitated or self is down or self.speed == 0
    modifiers:
      - {roll: attack against self, if: self sees actor, give: disadvantage}
      - {roll: save, if: stat is dex, give: advantage}
  disengaged: {text: Its movement provokes no opportunity attack.}
  helped:
    modifiers: [{roll: [attack, check], give: advantage, once: true}]
  hidden:
    ends when: mapped and not unwatched

formulas:
  alertness(who): 10 + listed(who, 'perception', mod(who.wis))
  # Hiding counts as being invisible too, but has no effect of that name.
  truly-invisible(who): who is invisible by source-of(who, invisible)
  in-plain-view-of(who): who could-see self and cover(self, who) < 2
  out-of-sight: no enemy where in-plain-view-of(it)
  unwatched: out-of-sight or (self is truly-invisible and no enemy where it sees-unseen self and in-plain-view-of(it))
