# What the shipped games have in common: moving, falling, using things, and readied actions.
# It leaves each game to say how to `strike` and how to `resist`.
title: Combat

budgets:
  action: {clause: all.order, spent: "{self} has already used the action."}
  reaction: {clause: all.reactors, spent: "{self} has no reaction left."}
  move: {size: self.speed, live: true, unit: ft, clause: all.move}
  legendary:
    text: Legendary actions, for a stat block that has them.
    size: self.legendary
    shown: false
    spent: "{self} has too few legendary actions left."

stats:
  pace: {default: 1, shown: false, text: How many times over each foot of movement counts.}
  legendary: {default: 0, shown: false}

counters:
  drained: {text: What has been taken off the maximum hit points.}
  broken-off: {text: A chained sequence has missed.}

formulas:
  first-weapon: first weapon where it is not spell
  ready-weapon: first weapon where it is in-hand
  melee-weapon(foe): >
    (first weapon where it is in-hand and it is melee and distance(self, foe) <= it.reach)
    or first weapon where it is in-hand and it is melee
  shooting: weapon.range > 0 and not (weapon is melee and distance(self, target) <= weapon.reach)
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
  # An item that is no weapon does 1d4 as an improvised one.
  weapon-dice: (item.damage if item is plain else altered-dice) if item has damage else 1d4
  altered-dice: item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp else item.damage
  drinkable(thing): thing is item and (thing has heal or thing is potion or thing is on-self)
  fits-size: target.size <= size-named(item.max-size)
  catches: fits-size
  fair-game(who): who is standing and in-reach-of-item(who) and cover(who, self) < 3 and suits(who)

events:
  leaving: {say: "{self} is moving to {square}"}
  entered: {say: "{self} has moved to {square}"}
  damaged: {say: "{target} has taken {amount} damage"}
  downed: {say: "{self} has brought {target} down"}
  turn-start: {say: "{self}'s turn starts"}
  turn-end: {say: "{self}'s turn ends"}
  attacking: {say: "{self} is attacking {target} with {weapon}", timing: before}
  hit: {say: "{self} has hit {target}"}
  missed: {say: "{self} has missed {target}"}
  casting: {say: "{self} is casting {spell}", timing: before}
  falling: {say: "{self} is falling"}
  toppling: {say: "{self} is being knocked prone"}
  using: {say: "{self} is using {item}"}
  affecting: {say: "{self}'s {item} is reaching {target}"}
  afflicted: {say: "{self}'s {item} has taken effect on {target}"}
  signal: {say: "what {self} was waiting for has come"}

cues:
  enemy-in-reach:
    on: entered by enemy
    when: new-distance <= self.melee-reach and old-distance > self.melee-reach and self sees actor
    group: awaited
    readiable: true
  enemy-leaves-reach:
    on: leaving by enemy
    when: old-distance <= self.melee-reach and new-distance > self.melee-reach and self sees actor
    group: awaited
    readiable: true
  enemy-moves:
    on: entered by enemy
    when: self sees actor
    group: awaited
    readiable: true
    once: true
  enemy-attacks: {on: attacking by enemy, when: self sees actor, group: awaited, readiable: true}
  enemy-casts: {on: casting by enemy, when: self sees actor, group: awaited, readiable: true}
  narrator-says: {on: signal by self, group: awaited}

conditions:
  prone: {text: On the ground.}
  readied: {text: Waiting for a trigger., shown: true}
  fallen: {text: At the bottom of a pit., clause: all.grid, ends when: self.square is not pit}
  shaking-off:
    text: It repeats a save at the end of each of its turns.
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        when: self is standing
        do:
          - {do: resist, target: source, item: cause}
          - if: success
            then:
              - {clear: everything, cause: cause}
              - {apply: inured, cause: cause, if: cause is immune-after, until: 24 h}
  inured: {text: It has saved against something that works only once., shown: false}
  concentrating: {text: Keeping a spell going., ends when: self is not standing}

always:
  drain:
    clause: all.down
    modifiers:
      - {stat: max-hp, add: -self.drained}
  recharge:
    triggers:
      - on: turn-start
        needs: recharge
        when: self is standing
        do:
          - for each: belonging where it has recharge and it.used > 0
            do:
              - {throw: 1d6, for: recharge}
              - if: amount >= item.recharge
                then: [{set: {item.used: 0}}, {say: "{self}'s {item} is ready again.", to: own side}]
  pits:
    clause: all.grid
    triggers:
      - on: entered
        needs: pits
        when: square is pit and self is not fallen
        do: [{do: fall}, {cancel: }]

procedures:
  # Self makes the item's save, and sets `success`.
  resist:
    - ask: Does {self} resist {item}?

  strike:
    - ask: Does {self} hit {target}?
    - {do: take-effect, if: success}

  fall:
    - announce: falling
    - say: "{self} falls."
    - {apply: fallen, if: self.square is pit, quietly: true}
    - {damage: 1d6, to: self, type: bludgeoning}
    - apply: prone

  topple:
    - announce: toppling
    - apply: prone

  # The item's damage, on the target. Games with critical hits replace this.
  wound:
    - damage: weapon-dice

  # All that follows a hit, or a failed save, besides the damage.
  afflict:
    - if: item is drain
      then:
        - {set: {amount: dealt(item.drain-type)}, if: item.drain-type}
        - set: {target.drained: "target.drained + min(amount, target.max-hp)"}
        - set: {target.hp: "min(target.hp, target.max-hp)"}
        - say: "{target}'s maximum hit points fall by {amount}."
    - if: item has inflicts and catches
      then:
        - if: item.inflicts == "prone"
          then: [{do: topple, by: target}]
          else:
            - if: item is concentration
              then:
                - {apply: item.inflicts, to: target, cause: item, until: item, while: concentrating}
              else:
                - {apply: item.inflicts, to: target, cause: item, until: item}
        - {apply: shaking-off, to: target, cause: item, until: item, if: item is repeat-save}
    - {push: item.push, if: item.push > 0 and fits-size}
    - announce: afflicted
    - if: item has ruling
      then:
        - ask: "{self}'s {item} on {target}: {item.ruling} Does it take effect?"
          clause: all.narrator
        - {say: "{item} takes effect on {target}, as the narrator describes.", if: success}

  # What a hit does.
  take-effect:
    - {do: wound, if: item has damage or item is item}
    - {do: follow-up, if: item is not plain}

  follow-up:
    - do: afflict
    - {do: follow-on, item: item.then, if: item.then and target is standing}
    - set: {success: true}

  # A rider, and the rider's own rider.
  follow-on:
    - do: affect
    - {do: affect, item: item.then, if: item.then and not success and target is standing}

  # The item works on the target with no attack roll. `success` says that it was resisted.
  affect:
    - set: {success: target is inured by item}
    - announce: affecting
    - {stop: , if: success}
    - if: item has save
      then: [{do: resist, by: target}, {set: {critical: false}}]
    - if: item has damage and (item is half or not success)
      then:
        - if: critical # A rider with no save is part of the blow.
          then: [{do: wound}]
          else: [{throw: altered-dice, for: damage, if: not thrown}, {damage: amount, halved if: success}]
    - {apply: inured, to: target, cause: item, until: 24 h, if: success and item is immune-after}
    - if: not success
      then:
        - {do: mend, if: item has heal}
        - {do: afflict, if: item is not plain}
        - set: {success: false}

  mend:
    - heal: item.heal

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

  concentrate:
    do: [{clear: concentrating}, {apply: concentrating, cause: item, until: item}]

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

  use-ability:
    - reveal: self
    - say: "{self} uses {item}."
    - if: item has sequence
      then: [{do: run-sequence}]
      else: [{do: activate}]

actions:
  move:
    clause: all.move
    text: Move to a square, or up to a creature. With no map, move to a creature or away.
    form: ["to SQUARE [via SQUARES]", "to TARGET [within DISTANCE]", away]
    readiable: false
    tags: [moving]
    do:
      - {move: walk, paying: move, times: self.pace}

  rush:
    clause: all.move
    text: A readied Dash moves up to your speed at once.
    timing: when readied
    form: ["to SQUARE [via SQUARES]", to TARGET, away]
    tags: [moving]
    do:
      - {move: walk, up to: self.speed, times: self.pace}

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

  ready:
    text: Name an action and a trigger, and take it then with your reaction.
    form: ACTION when TRIGGER
    cost: action
    do:
      - {apply: readied, until: start of own turn, note: cue, keep: true}

reactions:
  aimed: {template: true, requires: *aimed}

  readied:
    text: Take the readied action. Declining keeps it readied.
    on: awaited
    while: readied
    when: cue is narrator-says or cue == note(self, readied)
    form: "[READIED]"
    cost: reaction
    do: [{clear: readied}, perform]

  legendary:
    like: aimed
    text: At the end of another creature's turn, take one legendary action.
    needs: legendary
    on: turn-end by other
    when: actor is standing
    form: ["ABILITY [at TARGETS]", ABILITY at SQUARE, ABILITY to SQUARE]
    cost: time
    requires:
      self owns item and item.time is legendary: "{item} is not one of {self}'s legendary actions."
    do:
      - do: use-ability

  ability:
    text: Take a reaction from the stat block. The narrator judges its trigger.
    needs: reaction
    unprovoked: at once
    form: "ABILITY [at TARGETS]"
    cost: time
    requires:
      self owns item and item.time is reaction and item is ability: "{item} is not one of {self}'s reactions."
      self affords item: {say: "{self} has no use of {item} left.", code: no-budget}
    do:
      - do: use-ability

narrator:
  trigger:
    clause: all.narrator
    text: Say that what a creature readied an action for has come.
    form: CREATURE
    requires:
      self is readied: "{self} has nothing readied."
    do:
      - announce: signal
  fall:
    clause: all.narrator
    text: The ground gives way under a creature.
    form: CREATURE
    do:
      - do: fall
  topple:
    clause: all.narrator
    text: Something knocks a creature prone.
    form: CREATURE
    do:
      - do: topple
