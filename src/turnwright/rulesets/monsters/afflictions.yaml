# How the conditions under a thing's `inflicts` go on, and how they end.

properties:
  ongoing:
    type: thing
    effect: true
    text: Damage at the start of each turn while what it inflicts lasts.
    clause: all.statblock
    was: grips
    steps:
      afflicted: [{apply: suffering, to: target, cause: item, until: item}]

  minutes:
    type: dice
    text: How many minutes it lasts.
    clause: all.statblock
    was: afflictions
    steps:
      afflicted:
        - {throw: item.minutes, for: minutes}
        - {apply: item.inflicts, to: target, cause: item, for: amount * 1 min, quietly: true}

  ends-on:
    type: words
    among: [damage, shaken, attack, cast, attacks, spells, abilities]
    text: "What ends it: damage, shaken, attack, cast, or the name of an ability."
    clause: all.statblock
    was: afflictions
    steps:
      afflicted:
        - {stop: , if: not item.ends-on}
        - {apply: fleeting, to: target, cause: item, until: item}
        - {apply: prone, to: target, if: target is unconscious by item, quietly: true}

  daunting: {type: flag, text: The repeated save has disadvantage while its user is in sight.}

  worsens:
    type: thing
    effect: true
    text: What comes if the save fails again at the end of the target's turn.
    clause: all.statblock
    was: afflictions
    steps:
      afflicted: [{apply: worsening, to: target, cause: item}]

  worse:
    type: thing
    effect: true
    text: What also comes if the save fails by its `fails-by`.
    clause: all.statblock
    was: afflictions
    steps:
      afflicted:
        - do: work-other-effects
          item: item.worse
          if: total <= item.mark - item.worse.fails-by
          meaning: the save fails badly
  fails-by: {type: number, default: 5, text: In `worse`.}

  knockout:
    type: thing
    effect: true
    text: If its damage downs the target, that one is stable, and gets this.
    clause: all.statblock
    was: afflictions
    triggers:
      - on: downed
        do:
          - do: leave-stable
          - {do: work-other-effects, item: item.knockout}

conditions:
  shaking-off:
    clause: all.statblock
    modifiers:
      - roll: save
        if: item is daunting and self is shaking-off by item and self sees source
        give: disadvantage
        say: its source is in sight
  inured: {clause: all.statblock}
  # For `ongoing`.
  suffering:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-start by self
        when: self is standing or self is affected-while-down
        do: [{do: deal-listed-damage, by: source, target: self, item: cause.ongoing}]
  # For `worsens`.
  worsening:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        do:
          - {do: make-listed-save, target: source, item: cause, as: saved}
          - {clear: everything, cause: cause}
          - {do: work-other-effects, by: source, target: self, item: cause.worsens, if: not saved}
  # For `ends-on`.
  fleeting:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: damaged against self
        when: '"damage" in cause.ends-on'
        do: [{do: end-it-early, item: cause}]
      - on: [hit by self, missed by self, wrestling by self]
        when: '"attack" in cause.ends-on'
        do: [{do: end-it-early, item: cause}]
      - on: using by self
        when: item.name in cause.ends-on or (item is spell and "cast" in cause.ends-on)
        do: [{do: end-it-early, item: cause}]

events:
  shaken-awake: {say: "{self} shakes {target} awake"}

actions:
  wake:
    text: Shake awake a sleeper within 5 ft.
    clause: all.statblock
    form: TARGET
    cost: action
    requires:
      target is wakeable or "shaken" in cause-of(target, fleeting).ends-on:
        also: listed-in("shaken", cause-of(target, fleeting).ends-on)
        say: "{target} cannot be shaken awake."
        firm: true
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - do: end-it-early
        by: target
        item: cause-of(target, fleeting)
        if: '"shaken" in cause-of(target, fleeting).ends-on'
      - announce: shaken-awake

  douse:
    text: Put out the fire on yourself, or on a creature within 5 ft.
    clause: all.statblock
    form: "[TARGET]"
    cost: action
    default target: self
    requires:
      target is burning: {say: "{target} is not burning.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {clear: burning, from: target}

procedures:
  leave-stable:
    text: The target, at 0 hit points, is neither dead nor dying.
    do:
      - {clear: dead, from: target}
      - {apply: stable, to: target}

  end-it-early:
    text: A sleeper wakes, though a poison that put it to sleep goes on. Anything else ends outright.
    also: break-spell
    do:
      - if: '"unconscious" in item.inflicts'
        then: [{clear: [unconscious, fleeting], cause: item}]
        else: [{clear: everything, cause: item}]
