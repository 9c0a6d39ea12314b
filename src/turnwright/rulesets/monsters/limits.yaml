# Who can use a thing, and on whom.

properties:
  # Who can use it, and on whom.
  needs-self: {type: conditions, effect: true, text: Its user must have one of these.}
  unless-self: {type: conditions, effect: true, text: Its user must have none of these.}
  affects: {type: words, text: 'The only types of creature that it works on, such as humanoid.'}
  spares: {type: words, text: Types of creature that it does not work on.}
  hp-at-most: {type: number, text: It works only on a creature with this many hit points or fewer.}
  contest: {type: stat, aims: true, text: The target resists with a check of this stat against its user's.}

formulas:
  usable: >
    (not item.needs-self or suffers(self, item.needs-self)) and not suffers(self, item.unless-self)
    and not (item has sequence and self is slowed)
  meets-need(who): >
    who is grappled by self if item.needs-target == "grappled"
    else who is charmed by self if item.needs-target == "charmed"
    else suffers(who, item.needs-target)
  suits(who): (not item.needs-target or meets-need(who)) and not tied-up(who)
  hindrance: >
    'it is holding another creature' if tied-up(target) else 'its target must be ' if usable
    else 'its user must be ' if item.needs-self else 'its user is '
  lacking: >
    '' if tied-up(target) else item.needs-target if usable else item.needs-self if item.needs-self
    else item.unless-self if item.unless-self else 'slowed'
  typed(who): >
    knows(who, "aberration") or knows(who, "beast") or knows(who, "celestial") or knows(who, "construct")
    or knows(who, "dragon") or knows(who, "elemental") or knows(who, "fey") or knows(who, "fiend")
    or knows(who, "giant") or knows(who, "monstrosity") or knows(who, "ooze") or knows(who, "plant")
    or knows(who, "undead") or knows(who, "swarm")
  wrong-type: >
    knows(target, item.spares) or (item.affects and not knows(target, item.affects)
    and (typed(target) or not listed-in("humanoid", item.affects)))

always:
  limits:
    clause: all.statblock
    triggers:
      - on: affecting
        needs: [affects, spares, hp-at-most]
        when: wrong-type or (item has hp-at-most and target.hp > item.hp-at-most)
        do:
          - set: {trigger.success: true}
          - {say: "{item} has no effect on {target}.", if: not item.shape, to: own side}
      - on: affecting
        needs: contest
        when: item has contest and not success
        do:
          - {stop: , if: not fits-size}
          - {roll: check, stat: item.contest}
          - set: {effort: total}
          - {roll: check, by: target, stat: item.contest}
          - set: {trigger.success: total >= effort}
