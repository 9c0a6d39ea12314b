# How what a thing inflicts goes on, and how it ends.

properties:
  ongoing: {type: thing, effect: true, text: Damage at the start of each turn while what it inflicts lasts.}
  # How what it inflicts goes on.
  ends-on: {type: words, among: [damage, shaken, attack, cast, attacks, spells, abilities], text: 'What ends it: damage, shaken, attack, cast, or the name of an ability.'}
  minutes: {type: dice, text: How many minutes it lasts.}
  daunting: {type: flag, text: The repeated save has disadvantage while its user is in sight.}
  worsens: {type: thing, effect: true, text: What comes if the save fails again at the end of the target's turn.}
  worse: {type: thing, effect: true, text: What also comes if the save fails by its `fails-by`.}
  fails-by: {type: number, default: 5, text: In `worse`.}
  knockout: {type: thing, effect: true, text: 'If its damage downs the target, that one is stable, and gets this.'}

conditions:
  # These only keep track of what an item has inflicted.
  shaking-off:
    clause: all.statblock
    modifiers:
      - roll: save
        if: item is daunting and self is shaking-off by item and self sees source
        give: disadvantage
        say: its source is in sight
  inured: {clause: all.statblock}
  suffering:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-start by self
        when: self is standing or self is clings
        do: [{do: hurt, by: source, item: cause.ongoing}]
  worsening:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        do:
          - {do: resist, target: source, item: cause}
          - {clear: everything, cause: cause}
          - {do: afflict, by: source, item: cause.worsens, if: not success}
  fleeting:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - {on: damaged against self, when: "listed-in('damage', cause.ends-on)", do: [{do: break-spell, item: cause}]}
      - on: [hit by self, missed by self]
        when: listed-in("attack", cause.ends-on)
        do: [{do: break-spell, item: cause}]
      - on: using by self
        when: listed-in(item.name, cause.ends-on) or (item is spell and listed-in("cast", cause.ends-on))
        do: [{do: break-spell, item: cause}]

always:
  afflictions:
    clause: all.statblock
    triggers:
      - on: afflicted
        needs: minutes
        when: item has minutes
        do:
          - {throw: item.minutes, for: minutes}
          - {apply: item.inflicts, to: target, cause: item, for: amount * 1 min, quietly: true}
      - on: afflicted
        needs: ends-on
        when: item.ends-on
        do:
          - {apply: fleeting, to: target, cause: item, until: item}
          - {apply: prone, to: target, if: target is unconscious by item, quietly: true}
      - {on: afflicted, needs: worsens, when: item.worsens, do: [{apply: worsening, to: target, cause: item}]}
      - on: afflicted
        needs: worse
        when: item.worse and total <= item.mark - item.worse.fails-by
        do: [{do: afflict, item: item.worse}]
      - on: downed
        needs: knockout
        when: item.knockout
        do: [{clear: dead, from: target}, {apply: stable, to: target}, {do: afflict, item: item.knockout}]

procedures:
  # A sleeper wakes, though a poison that put it to sleep goes on. Anything else ends outright.
  break-spell:
    - if: listed-in("unconscious", item.inflicts)
      then: [{clear: [unconscious, fleeting], cause: item}]
      else: [{clear: everything, cause: item}]

actions:
  wake:
    text: Shake awake a sleeper within 5 ft.
    clause: all.statblock
    form: TARGET
    cost: action
    requires:
      listed-in("shaken", cause-of(target, fleeting).ends-on):
        {say: "{target} cannot be shaken awake.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {do: break-spell, by: target, item: "cause-of(target, fleeting)"}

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
