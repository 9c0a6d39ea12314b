# Aiming and using spells, items and abilities.

events:
  casting: {say: "{self} is casting {spell}", timing: before}
  using: {say: "{self} is using {item}"}

formulas:
  in-reach-of-item(who): >
    who in-range item or (item.long-range > 0 and who within item.long-range of self)
  travels: item.move > 0 and item is not aimed
  unwritten: item is by-name and not item.text
  # Nothing says how far it reaches, so the narrator or the move will.
  unbounded: item is not aimed and not item has range and (item has ruling or unwritten or travels)
  within-aim(who): who is self or in-reach-of-item(who) or unbounded
  aimed-well: >
    (no target where not within-aim(it)) if target
    else (distance-to(self, square) <= (item.move if travels else item.range) or (unbounded and not travels))
    if square else item is not aimed
  # A sequence needs one attack that can reach, unless it has none.
  sequence-reaches: >
    (no part where it is aimed) or (target is not self and any part where it is aimed
    and (target in-range it or (it.long-range > 0 and target within it.long-range of self)))
  usable: true
  suits(who): not item.needs-target or suffers(who, item.needs-target)
  hindrance: "'its target must be '"
  lacking: item.needs-target
  # Whether an area still works on a creature that is down.
  clings(who): item has heal
  drinkable(thing): thing is item and (thing has heal or thing is potion or thing is on-self)
  fair-game(who): who is standing and in-reach-of-item(who) and cover(who, self) < 3 and suits(who)

counters:
  broken-off: {text: A chained sequence has missed.}

actions:
  aimed:
    template: true
    requires: &aimed
      self affords item: {say: "{self} has no use of {item} left, or cannot pay for it.", code: no-budget}
      target or square or item is not aimed: {say: "Say whom {item} is aimed at.", firm: true}
      item.shape or not square or item is not aimed:
        {say: "{item} is aimed at a creature, not a square.", firm: true}
      square or not (item is teleport and mapped): {say: "Say which square to teleport to.", firm: true}
      not square or not (travels or item is teleport) or has-room-at(self, square):
        {say: "There is no room at {square}.", firm: true}
      sequence-reaches if item has sequence else aimed-well:
        say: That is out of the range of {item}.
        code: out-of-range
        firm: item has sequence and (not target or target is self)
      no target where cover(it, self) == 3: {say: "{self} has no clear line to {target}.", code: out-of-range}
      not square or travels or item.range == 0 or clear-to(self, square):
        {say: "{self} has no clear line to {square}.", code: out-of-range}
      usable and no target where not suits(it): "{item} cannot be used: {hindrance}{lacking}."
      item.shape or item has sequence or unbounded or count target <= item.targets:
        "{item} can be aimed at no more than {item.targets}."

  ability:
    like: aimed
    text: Use an action from the stat block.
    also: [do]
    form: ["ABILITY [at TARGETS]", ABILITY at SQUARE, ABILITY to SQUARE]
    cost: time
    requires:
      self owns item and item is ability: {say: "{self} has no such ability.", firm: item is not ability}
      item.time is not legendary and item.time is not reaction: "{item} is taken as a reaction."
    do:
      - do: use-ability

reactions:
  aimed: {template: true, requires: *aimed}

procedures:
  use-ability:
    - reveal: self
    - say: "{self} uses {item}."
    - if: item has sequence
      then: [{do: run-sequence}]
      else: [{do: activate}]

  # A spell, item or ability does what its keys say, to all that it is aimed at.
  activate:
    - pay: item
    - do: work-effect

  work-effect:
    - announce: using
    - if: unwritten
      then:
        - {ask: "These rules do not define {item}. Does it take effect?", clause: all.narrator}
        - {say: "{item} takes effect, as the narrator describes.", if: success}
        - stop
    - {do: concentrate, if: item is concentration}
    - {set: {target: self}, if: not target and not square and item is not aimed and not item.shape}
    - if: item is scripted
      then: [invoke, stop]
    - {do: test-self, item: item.check, if: item.check}
    - set: {spare: 0, critical: false}
    - if: item has times
      then: [{throw: item.times, for: how many}, {set: {spare: amount - count target}}]
    - {do: burst, if: item.shape and item has damage and not item has bonus}
    - for each: >
        affected where (item.only != "enemies" or it is enemy of self)
        and (it is standing or not item.shape or it is clings)
      do:
        - reveal: target
        - repeat: 1 + (spare if target == (first target) else 0)
          do:
            - if: item has bonus
              then: [{do: strike}]
              else:
                - do: affect
                - set: {thrown: false}
                - {do: follow-on, item: item.then, if: item.then and not success and target is standing}
    - {do: travel, target: narrator if target is self or item.shape else target, if: item.move > 0}

  # One roll for everyone in an area.
  burst:
    do: [{throw: item.damage, for: damage}, {set: {thrown: true}}]

  # The move that an ability gives: at once if it is told where, or else for later in the turn.
  travel:
    - if: item is teleport
      then: [{move: teleport, up to: item.move}, stop]
    - if: not travels or not (square or target)
      then: [{gain: {move: item.move}, if: self is acting}, stop]
    - {stop: , if: self.speed == 0 and not forced-by-narrator}
    - if: item is unprovoking
      then: [{move: walk, up to: item.move, times: self.pace, provokes: false}]
      else: [{move: walk, up to: item.move, times: self.pace}]

  # Each part of a Multiattack goes at the target, or at the nearest enemy if that one is no use.
  # A forced one goes only at those named, in reach or not.
  run-sequence:
    do:
      - pay: item
      - set: {amount: 1, linked: item is chained}
      - {set: {finishing: target is not standing}, if: forced-by-narrator}
      - {set: {self.broken-off: false}, if: linked}
      - {throw: item.times, for: how many, if: item has times}
      - repeat: amount
        do:
          - for each: part
            do:
              - {stop: , if: self is not standing or (linked and self.broken-off) or not (self affords item and usable)}
              - set: {target: first target where suits(it) and (finishing or it is standing)}
                if: item is aimed and forced-by-narrator
              - set: {target: "(first target where it is fair-game) or nearest enemy where it is fair-game"}
                if: item is aimed and not forced-by-narrator
              - {stop: , if: item is aimed and not target}
              - if: item is weapon
                then: [{hold: item}, {do: strike}]
                else: [{say: "{self} uses {item}."}, {do: activate, target: target}]
              - {set: {self.broken-off: not success or target is not standing}, if: linked}

  test-self:
    - say: "{self} tries {item.stat} {item.skill}; the narrator says what comes of it."

  # An object, a door, or whatever the words say.
  handle:
    - if: square
      then:
        - door: square is not open
        - say: "{self} {'opens' if square is open else 'closes'} the door at {square}."
    - {say: "{self} handles {target}.", if: target}
    - {say: "{self}: {text}.", if: text}
