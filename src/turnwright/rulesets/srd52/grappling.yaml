# Grappling and shoving are unarmed strikes, which call for a save.

stats:
  grapple-mark: {is: 8 + mod(str) + pb, shown: false, clause: srd52.grapple}

actions:
  grapple:
    clause: srd52.grapple
    text: >
      With a free hand, grapple a creature at most a size bigger, unless it makes a Strength or
      Dexterity save against 8 plus your Strength modifier and proficiency bonus. That is also the
      mark to escape. A grapple or a shove can be an opportunity attack.
    house: The target makes the save that it is better at.
  shove:
    clause: srd52.shove
    text: Unless it makes the same save as against a grapple, push a creature 5 ft or knock it prone.

reactions:
  opportunity-wrestle:
    template: true
    on: leaving by enemy
    when: old-distance <= 5 ft and new-distance > 5 ft and self sees actor and actor is not provokes-no-attack
    cost: reaction
    standing: quiet
    default target: actor
    requires:
      target.size <= self.size + 1: "{target} is too big."
      target within 5 ft of self: "{target} is out of reach."
  opportunity-grapple:
    like: opportunity-wrestle
    clause: srd52.grapple
    requires:
      self.free-hands > 0: "{self} has no hand free."
    do:
      - {do: wrestling-contest, as: won}
      - {if: won, then: [{do: take-hold}, cancel]}
  opportunity-shove:
    like: opportunity-wrestle
    clause: srd52.shove
    do:
      - {do: wrestling-contest, as: won}
      - {if: won, then: [{do: topple, by: target}, cancel]}

conditions:
  grappled:
    clause: srd52.grappled
    text: >
      Its speed is 0, and its attacks on any but the grappler have disadvantage. Dragging it costs an
      extra foot for each foot, unless it is Tiny or two sizes smaller. That ends if the grappler is
      incapacitated, or no longer in reach of it.
    modifiers:
      - {stat: speed, take: none}
      - {roll: attack, if: source and self is not grappled by target, give: disadvantage}

formulas:
  heavy-to-drag(who): who.size > self.size - 2 and who.size > tiny and not self has abduct

procedures:
  wrestling-contest:
    text: The target makes a Strength or Dexterity save. It succeeds if that fails.
    do:
      - announce: wrestling
      - do: give-self-away
      - {do: save-with-strength-or-agility, by: target, mark: grapple-mark, item: nothing, as: saved}
      - set: {success: not saved}

  save-with-strength-or-agility:
    text: Self makes whichever of the two saves it is better at.
    do:
      - if: bonus(save, dex) + 5 * edge(save, dex) > bonus(save, str) + 5 * edge(save, str)
        then: [{roll: save, stat: dex, target: narrator}]
        else: [{roll: save, stat: str, target: narrator}]

  take-hold:
    text: Self grapples the target, which keeps one hand busy.
    do:
      - {apply: grappled, to: target, level: grapple-mark}
      - {apply: grappling, source: target, if: target is grappled by self}
