# Grappling and shoving.

actions:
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

events:
  wrestling: {say: "{self} is laying hands on {target}"}

formulas:
  can-escape: self is grappled or bonds

procedures:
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
