# What creatures of several types have in common.

stats:
  watchfulness: {default: 0, shown: false, text: What a watchful creature adds to its passive Perception.}

features:
  watchful:
    text: Its passive Perception is higher than its checks would make it.
    modifiers: [{stat: passive-perception, add: watchfulness}]

conditions:
  attached: {forbids: [moving, opportunity-attack]}  # Its host cannot leave it.
  unready: {text: It can make no opportunity attacks. Stat blocks inflict it., forbids: [opportunity-attack]}
  spore-ridden:
    text: Spores inflict it. Holy water ends their poison, and a friend next to it empties the flask with no roll.
    shown: false
    ends when: self is not poisoned by cause
    triggers:
      - on: attacking against self
        when: item.base in ["holy-water", "holy-water-flask"] and actor is not enemy of self and actor within 5 ft of self
        do: [{clear: poisoned, cause: cause}, {consume: item}, cancel]
      - {on: hit against self, when: 'item.base in ["holy-water", "holy-water-flask"]', do: [{clear: poisoned, cause: cause}]}
  dimmed: {text: It shines less than it could., shown: false, ends when: self is not standing}
  unlit: {text: "Its light is as invisible as it is. Stat blocks inflict it.", shown: false, ends when: self is not invisible}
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
  obedient: {text: "It obeys its charmer, and fights on that side. Stat blocks inflict it.", serves: true}
  festering:
    text: Only magic heals it, so hit dice do not. The narrator keeps a long rest from doing so.
    modifiers: [{healing: received, if: action is spend-hit-die, take: none}]

procedures:
  bolster-someone:
    text: A creature gains temporary hit points.
    do: [{do: gain-temporary-hp, target: whom, item: nothing, amount: bolster-by}]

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

  shed-light:
    step: shine
    text: Self's own light is this bright, and as far again dim.
    takes:
      shine: {type: number, text: "0, 5, 10, 15 or 20 ft."}
    do:
      - {for each: belonging where it is ability and it.shines > 0, do: [{set: {item.lit: shine == 20 ft}}]}
      - {clear: dimmed, quietly: true}
      - {apply: dimmed, quietly: true, light: 5, dim: 5, if: shine == 5 ft}
      - {apply: dimmed, quietly: true, light: 10, dim: 10, if: shine == 10 ft}
      - {apply: dimmed, quietly: true, light: 15, dim: 15, if: shine == 15 ft}

counters:
  dimmed-by: {text: How many feet less than its most it chooses to shine.}

properties:
  true form: {type: steps, text: "In a shapechanger's ability, how it goes back to its own form when it is made to."}

tags:
  ended-at-will: An ability whose effects its user can `call-off`.

actions:
  call-off:
    text: End a charm of yours, or send away what you have called or animated.
    needs: ended-at-will
    form: ABILITY
    cost: bonus
    readiable: false
    requires:
      self owns item and item is ended-at-will: {say: "{self} cannot call off {item}.", firm: true}
      in-effect(item): {say: "{item} is not in effect.", firm: true}
    do:
      - lift: item
