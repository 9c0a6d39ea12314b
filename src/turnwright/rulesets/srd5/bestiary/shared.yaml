# What creatures of several types have in common.

stats:
  watchfulness: {default: 0, shown: false, text: What a watchful creature adds to its passive Perception.}

features:
  watchful:
    text: Its passive Perception is higher than its checks would make it.
    modifiers: [{stat: passive-perception, add: watchfulness}]

conditions:
  smothered:
    text: It has no air while it is held or its head is covered. It suffocates once its breath runs out.
    shown: false
    ends when: self is not restrained by cause and self is not blinded by cause
    triggers:
      - on: turn-start by self
        when: self is not on-one-breath and self is not stifled and self is not dead
        do: [{apply: stifled}]
  on-one-breath: {text: It is holding its breath., shown: false, ends when: self is not smothered}
  stifled: {text: Its breath has run out., implies: [suffocating], ends when: self is not smothered}

procedures:
  stop-the-breath:
    step: no air after
    text: The target cannot breathe for as long as the item restrains or blinds it.
    takes:
      no air after: {type: number, text: How long it can hold its breath.}
    do:
      - {stop: , if: 'target is smothered or knows(target, ["construct", "elemental", "undead"])'}
      - {stop: , if: target is not restrained by item and target is not blinded by item}
      - {apply: smothered, to: target, cause: item}
      - {apply: on-one-breath, to: target, for: no-air-after}
      - say: "{target} cannot breathe."
