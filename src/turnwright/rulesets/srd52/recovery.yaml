# Knocking out, and rests.

clauses:
  srd52.knock-out: &knock-out
    text: >
      When your melee attack would take a creature to 0 hit points, you can leave it at 1, and
      unconscious until it is healed, has first aid, or has had a short rest's hour.
  srd52.rest:
    text: >
      A long rest gives back all hit dice, and restores ability scores. A hit die heals at least 1.
      A creature needs 1 hit point to start either rest.

reactions:
  knock-out:
    <<: *knock-out
    clause: srd52.knock-out
    do:
      - set: {trigger.target.hp: 1}
      - {apply: knocked-out, to: trigger.target, until: 1 h}

conditions:
  knocked-out:
    clause: srd52.knock-out
    implies: [unconscious]
    out: true
    ends when: self.hp != 1
  just-come-round: {clause: srd52.rest, shown: false}

actions:
  first-aid:
    clause: srd52.knock-out
    text: A Medicine check against 10 wakes a creature within 5 ft that has been knocked out.
    form: TARGET
    cost: action
    requires:
      target is knocked-out: {say: "{target} has not been knocked out.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {roll: check, stat: wis, skill: medicine, mark: 10}
      - {clear: knocked-out, from: target, if: success}

formulas:
  hit-dice-regained: self.hit-dice
  least-from-a-hit-die: 1

procedures:
  come-round:
    text: Self regains 1 hit point by itself. If that is during a rest, the rest does it no good.
    do:
      - {heal: 1, to: self}
      - {apply: lately-down, for: long-rest-length}
      - {apply: just-come-round, for: short-rest-length}

  finish-rest:
    clause: srd52.rest
    text: Self gains by the rest, if it may.
    do:
      - {stop: , if: self is not standing}
      - if: self is just-come-round or (said(long) and self is lately-down)
        then: [{say: "{self} began the rest with no hit points, and gains nothing by it."}, stop]
      - if: said(long) and self is slept
        then: [{say: "{self} has had a long rest too lately, so this one counts as short."}]
        else: [{do: finish-long-rest, if: said(long)}]
      - do: finish-short-rest
