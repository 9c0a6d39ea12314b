# Who can use a thing, and on whom it works.

properties:
  needs-self: {type: conditions, effect: true, text: Its user must have one of these.}
  unless-self: {type: conditions, effect: true, text: Its user must have none of these.}
  usable-if: {type: number, default: 1, effect: true, text: A test of its user that must hold.}
  proviso: {type: text, listed: true, text: 'That test in words, to follow "needs".'}
  unless-target: {type: conditions, effect: true, text: "Its target must have none of these; for grappled, by its user."}
  target-size: {type: size, listed: true, effect: true, text: The biggest creature that it can be aimed at.}

  noticed-by:
    type: word
    listed: true
    among: [sight, hearing, any-sense]
    text: It works only on a creature that notices its user so.
    clause: all.statblock
    steps:
      affecting: [{do: have-no-effect, if: not target-notices and not wrong-type}]

  affects:
    type: words
    listed: true
    text: The only types of creature that it works on, such as humanoid.
    clause: all.statblock
    was: limits
    steps:
      affecting: [{do: have-no-effect, if: wrong-type}]
  spares:
    type: words
    listed: true
    text: Types of creature that it does not work on.
    clause: all.statblock
    was: limits
    steps:
      affecting: [{do: have-no-effect, if: wrong-type and not item has affects}]
  hp-at-most:
    type: number
    text: It works only on a creature with this many hit points or fewer.
    clause: all.statblock
    was: limits
    steps:
      affecting: [{do: have-no-effect, if: target.hp > item.hp-at-most and not wrong-type}]

  contest:
    type: stat
    aims: true
    text: The target resists with a check of this stat against its user's.
    clause: all.statblock
    was: limits
    steps:
      affecting:
        - {stop: , if: target is inured by item or not target-is-small-enough}
        - set: {critical-before-contest: critical}
        - {roll: check, stat: item.contest, as: effort}
        - {roll: check, by: target, stat: item.contest, as: answer}
        - set: {success: answer.total >= effort.total, critical: critical-before-contest}

formulas:
  user-qualifies: >
    (not item.needs-self or suffers(self, item.needs-self)) and not suffers(self, item.unless-self)
    and not (item has sequence and self is slowed) and item.usable-if
  target-qualifies(who): >
    (not item.needs-target or has-needed-condition(who)) and not busy-with-another(who) and not unfit-target(who)
  unfit-target(who): >
    (item has target-size and who.size > size-named(item.target-size))
    or (item has unless-target and (who is grappled by self if item.unless-target == "grappled"
    else suffers(who, item.unless-target)))
  target-notices: >
    target sees self if item.noticed-by == "sight"
    else target is not deafened if item.noticed-by == "hearing"
    else target is not unconscious and (self is not hidden or target sees self)
  has-needed-condition(who):
    also: meets-need
    is: >
      who is grappled by self if item.needs-target == "grappled"
      else who is charmed by self if item.needs-target == "charmed"
      else who is at-its-mercy if "grappled" in item.needs-target and "incapacitated" in item.needs-target
      else suffers(who, item.needs-target)
  # Another's grip or charm does not serve.
  at-its-mercy(who): >
    who is grappled by self or who is incapacitated or ("restrained" in item.needs-target and who is restrained)
    or ("charmed" in item.needs-target and who is charmed by self)
  why-unqualified: >
    ('it needs ' if item.proviso else 'this is not the moment for it') if not item.usable-if
    else 'that target is too big' if item has target-size and target.size > size-named(item.target-size)
    else 'it cannot take that target' if unfit-target(target)
    else 'it is holding another creature' if busy-with-another(target) else 'its target must be ' if user-qualifies
    else 'its user must be ' if item.needs-self else 'its user is '
  qualifying-conditions: >
    item.proviso if not item.usable-if else '' if unfit-target(target) or busy-with-another(target)
    else item.needs-target if user-qualifies else item.needs-self if item.needs-self
    else item.unless-self if item.unless-self else 'slowed'
  other-than-humanoid(who):
    also: typed
    is: >
      knows(who, ["aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey",
      "fiend", "giant", "monstrosity", "ooze", "plant", "undead", "swarm"])
  humanoid(who): knows(who, "humanoid") or not other-than-humanoid(who)
  wrong-type: >
    knows(target, item.spares) or (item.affects and not knows(target, item.affects)
    and (other-than-humanoid(target) or not "humanoid" in item.affects))

procedures:
  have-no-effect:
    text: The item does nothing to this target, as if it had been resisted outright.
    do:
      - set: {success: true}
      - {say: "{item} has no effect on {target}.", if: not item.shape, to: own side}
