# Using a spell, an item or an ability.

events:
  casting: {say: "{self} is casting {spell}", timing: before}
  using: {say: "{self} is using {item}"}

stages:
  starting: It is about to be used.
  preparing: Its targets are known, and none has been reached yet.
  finishing: It has worked on all its targets.

properties:
  by-name:
    type: flag
    text: Only its name is known, so it is the narrator's unless the library has it.
    steps:
      starting:
        - if: known-by-name-only
          then:
            - {ask: "These rules do not define {item}. Does it take effect?", clause: all.narrator}
            - {say: "{item} takes effect, as the narrator describes.", if: success}
            - stop

  check:
    type: thing
    text: A check that its user makes, with a stat and a skill.
    steps:
      preparing: [{do: make-listed-check, item: item.check}]
  stat: {type: stat, text: In a check.}
  skill: {type: skill, text: In a check.}

  times:
    type: dice
    text: How often it works. Each target gets one, and the first the rest.
    steps:
      preparing:
        - {throw: item.times, for: how many}
        - set: {spare: amount - count target}

  move:
    type: distance
    listed: true
    text: How far its user may then move.
    steps:
      finishing:
        - do: take-granted-move
          target: narrator if target is self or item.shape else target
          if: item.move > 0
  teleport: {type: flag, listed: true, text: That move is a teleport.}
  unprovoking: {type: flag, text: That move provokes no reactions.}

  chained: {type: flag, text: Each part of its sequence needs the one before to have hit.}

  # Each game's own actions ask about these.
  activate: {type: word, among: [cast, use], text: '"cast" for an item that is cast, not used.'}
  prepared: {type: flag, default: true, text: False for a spell that cannot be cast today.}
  expires: {type: flag, text: It can run out before its time.}
  armour: {type: number, text: What it takes off damage when worn.}
  weight: {type: number, text: In pounds.}

counters:
  broken-off: {text: A chained sequence has missed.}

conditions:
  singled-out: {text: It has had an attack of the sequence that is under way., shown: false, clause: all.order}

formulas:
  next-in-line: >
    (first target where shared-out and it is not singled-out and it is open-to-the-item)
    or (first target where it is open-to-the-item) or nearest enemy where it is open-to-the-item
  known-by-name-only: {also: unwritten, is: item is by-name and not item.text}
  only-moves-user: {also: travels, is: item.move > 0 and item is not aimed}
  drinkable(thing): thing is item and (thing has heal or thing is potion or thing is on-self)
  # A sequence needs one attack that can reach, unless it has none.
  sequence-reaches: >
    (no part where it is aimed) or (target is not self and any part where it is aimed
    and (target in-range it or (it.long-range > 0 and target within it.long-range of self)))
  open-to-the-item(who):
    also: fair-game
    is: who is standing and in-reach-of-item(who) and cover(who, self) < 3 and target-qualifies(who)

actions:
  ability:
    like: aimed
    text: Use an action from the stat block.
    also: [do]
    form:
      - ABILITY [at TARGETS] [with CHOICE] [level LEVEL]
      - ABILITY at SQUARE [height HEIGHT] [with CHOICE] [level LEVEL]
      - ABILITY at SQUARE to SQUARES [level LEVEL]
      - ABILITY to SQUARE [height HEIGHT] [level LEVEL]
    cost: time
    requires:
      self owns item and item is ability: {say: "{self} has no such ability.", firm: item is not ability}
    do:
      - do: use-ability

procedures:
  use-ability:
    text: Self uses an ability, which may be a sequence of others.
    do:
      - reveal: self
      - say: "{self} uses {item}."
      - if: item has sequence
        then: [{do: run-sequence}]
        else: [{do: pay-and-work}]

  pay-and-work:
    text: Self pays what the item costs, and it works.
    also: activate
    do:
      - pay: item
      - do: work-on-all-targets

  work-on-all-targets:
    text: The item works on each creature that it is aimed at, or that is in its area.
    also: work-effect
    do:
      - announce: using
      - stage: starting
      - set: {target: self}
        if: not target and (not square or item has ruling) and item is not aimed and not item.shape
      - if: item is scripted
        then: [invoke, stop]
      - set: {spare: 0, critical: false}
      - stage: preparing
      - {do: roll-damage-for-area, if: item.shape and item has damage and not item has bonus}
      # One who is named first and again gets the rest only once.
      - if: spare > 0 and (count target where it == (first target)) > 1
        then:
          - {repeat: spare, do: [{do: work-once, if: target is caught-by-item}]}
          - set: {spare: 0}
      - for each: affected where it is caught-by-item
        do:
          - reveal: target
          - {repeat: 1 + (spare if target == (first target) else 0), do: [{do: work-once}]}
      - stage: finishing

  work-once:
    text: The item works on the target, by an attack or without.
    do:
      - if: item has bonus
        then: [{do: strike, if: "not item has times or cover(target, self) < 3"}, stop]
      - one blow:
          - {do: work-without-attack, as: resisted}
          - set: {thrown: false}
          - {stage: following, if: not resisted}

  roll-damage-for-area:
    text: One roll serves for everyone in an area.
    also: burst
    do:
      - {throw: item.damage, for: damage}
      - set: {thrown: true}

  make-listed-check:
    text: Self makes the check that the item names.
    also: test-self
    do:
      - say: "{self} tries {item.stat} {item.skill}; the narrator says what comes of it."

  take-granted-move:
    text: The move that an ability gives is made at once if it is told where, or else later in the turn.
    also: travel
    do:
      - if: item is teleport
        then: [{move: teleport, up to: item.move}, stop]
      - if: not only-moves-user or not (square or target)
        then: [{gain: {move: item.move}, if: self is acting}, stop]
      - {stop: , if: self.speed == 0 and not forced-by-narrator}
      - if: item is unprovoking
        then: [{move: walk, up to: item.move, times: self.pace, provokes: false}]
        else: [{move: walk, up to: item.move, times: self.pace}]

  run-sequence:
    text: >
      Each of those named gets one attack of a sequence, and the first the rest. A part goes at the
      nearest enemy if they are no use. A sequence that the narrator forces goes only at those
      named, in reach or not.
    do:
      - pay: item
      - set: {amount: 1, linked: item is chained}
      - if: count target > 1 and not linked
        then: [{set: {shared-out: true}}, {for each: target, do: [{clear: singled-out, from: target}]}]
      - {set: {finishing: target is not standing}, if: forced-by-narrator}
      - {set: {self.broken-off: false}, if: linked}
      - {throw: item.times, for: how many, if: item has times}
      - repeat: amount
        do:
          - for each: part
            do:
              - {stop: , if: self is not standing or (linked and self.broken-off)}
              - {stop: , if: not (self owns item and self affords item and user-qualifies)}
              - set: {target: first target where target-qualifies(it) and (finishing or it is standing)}
                if: item is aimed and forced-by-narrator
              - set: {target: next-in-line}
                if: item is aimed and not forced-by-narrator
              - {if: item is aimed and not target, then: [{do: pass-over-part}, stop]}
              - {stop: , if: item is aimed and not has-a-shot}
              - {apply: singled-out, to: target, until: end of turn, if: shared-out and (item is weapon or item has bonus)}
              - if: item is weapon
                then: [{hold: item}, {do: strike, as: hit}]
                else: [{do: use-part, target: target, as: hit}]
              - {set: {self.broken-off: not hit or target is not standing}, if: linked}
      - do: keep-parts-passed-over

  use-part:
    text: Self uses the item, a part of a sequence that is no weapon.
    do:
      - say: "{self} uses {item}."
      - do: pay-and-work

  pass-over-part:
    text: The item, a part of a sequence, has nobody to go at.
    do: []

  keep-parts-passed-over:
    text: The item, a sequence, is over. A game can let its user come back to what was passed over.
    do: []

  light-or-put-out:
    text: Self lights the item, or puts it out.
    do:
      - set: {item.lit: item is not lit}
      - say: "{self}'s {item} is {'lit' if item is lit else 'out'}."

  handle-surroundings:
    text: Self opens or closes a door, handles an object, or does what the words say.
    also: handle
    do:
      - if: square
        then:
          - door: square is not open
          - say: "{self} {'opens' if square is open else 'closes'} the door at {square}."
      - {say: "{self} handles {target}.", if: target}
      - {say: "{self}: {text}.", if: text}
