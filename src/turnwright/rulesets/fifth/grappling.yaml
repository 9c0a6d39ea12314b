# Grappling and shoving: taking hold, being held, and breaking free.

actions:
  # What a grapple and a shove both need.
  wrestle:
    template: true
    cost: action
    requires:
      target is not self and target is not object: {say: "{target} cannot be wrestled.", firm: target is self}
      distance(self, target) <= max(self.reach, 5 ft):
        {say: "{target} is out of reach.", code: out-of-range, also: self reaches target}
      target.size <= self.size + 1: "{target} is too big."
      self is not charmed by target: "{self} is charmed by {target}."

  grapple:
    like: wrestle
    text: Win an Athletics contest to hold a creature, with a free hand.
    form: TARGET
    requires:
      self.free-hands > 0: "{self} has no hand free."
      self is not grappling by target: "{self} is already grappling {target}."
    do:
      - {do: wrestling-contest, as: won}
      - {if: won, then: [{do: take-hold}]}

  release:
    text: Let go of a creature that you are grappling, at any time and at no cost.
    form: "[TARGET]"
    timing: any time
    readiable: false
    default target: first creature where it is grappled by self
    requires:
      target and target is grappled by self: {say: "{self} has no such hold.", firm: true}
    do:
      - {clear: grappled, from: target, source: self}

  shove:
    like: wrestle
    text: Win an Athletics contest to push a creature 5 ft, or knock it prone.
    form: TARGET [prone]
    do:
      - {do: wrestling-contest, as: won}
      - {stop: , if: not won}
      - if: said(prone)
        then: [{do: topple, by: target}]
        else: [{push: 5 ft}]

  # It takes the action, and the grapple ends if `try-to-break-grapple` succeeds.
  escape:
    text: Break a grapple with Athletics or Acrobatics, against its escape mark or the grappler's Athletics.

conditions:
  grappled:
    text: Its speed is 0.
    ends when: source and (source is not standing or source is incapacitated)
    forbids: [moving]
    modifiers: [{stat: speed, take: none}]
  grappling:
    text: One of its hands is holding the source.
    shown: false
    ends when: source is not grappled by self

hands: 2 - ((count creature where self is grappling by it) if self is grappling else 0)

procedures:
  take-hold:
    text: Self grapples the target, which keeps one hand busy.
    do:
      - {apply: grappled, to: target}
      - {apply: grappling, source: target, if: target is grappled by self}

  wrestling-contest:
    text: >
      Self's Athletics must beat the target's Athletics or Acrobatics. A tie changes nothing, and a
      target that is incapacitated loses with no roll.
    also: contest
    do:
      - announce: wrestling
      - do: give-self-away
      - {if: target is incapacitated, then: [{set: {success: true}}, stop]}
      - {roll: check, stat: str, skill: athletics, as: attempt}
      - {do: athletics-or-acrobatics, by: target, as: answer}
      - set: {success: attempt.total > answer.total}

  try-to-break-grapple:
    text: >
      Self's Athletics or Acrobatics must reach the escape mark of the attack that holds it. If there
      is none, it must beat the grappler's Athletics, or reach 10 if there is no grappler.
    do:
      - if: mark-to-escape(item) > 0
        then: [{do: athletics-or-acrobatics, mark: mark-to-escape(item)}, stop]
      - if: not target
        then: [{do: athletics-or-acrobatics, mark: 10}, stop]
      - {do: athletics-or-acrobatics, as: attempt}
      - {roll: check, by: target, stat: str, skill: athletics, as: grip}
      - set: {success: attempt.total > grip.total}

events:
  wrestling: {say: "{self} is laying hands on {target}"}

formulas:
  can-escape: self is grappled or what-holds-self
