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

formulas:
  first-weapon: first weapon where it is not spell
  ready-weapon: first weapon where it is in-hand
  melee-weapon(foe): >
    (first weapon where it is in-hand and it is melee and distance(self, foe) <= it.reach)
    or first weapon where it is in-hand and it is melee
  shooting: weapon.range > 0 and not (weapon is melee and distance(self, target) <= weapon.reach)
  in-reach-of-item(who): >
    who in-range item or (item.long-range > 0 and who within item.long-range of self)
  aimed-well: >
    (target is self or in-reach-of-item(target)) if target
    else (distance-to(self, square) <= item.range if square else item is not aimed)
  # An item that is no weapon does 1d4 as an improvised one.
  weapon-dice: >
    item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp
    else item.damage if item has damage else 1d4
  drinkable(thing): thing is item and (thing has heal or thing is potion or thing is on-self)
  fits-size: target.size <= size-named(item.max-size)
  fair-game(who): who is standing and in-reach-of-item(who) and cover(who, self) < 3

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
  fallen: {text: At the bottom of a pit., ends when: self.square is not pit}
  shaking-off:
    text: It repeats a save at the end of each of its turns.
    shown: false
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
    - set: {target.drained: target.drained + amount}
      if: item is drain
    - set: {target.hp: "min(target.hp, target.max-hp)"}
      if: item is drain
    - if: item has inflicts and fits-size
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

  # A rider, and the rider's own rider.
  follow-on:
    - do: affect
    - {do: affect, item: item.then, if: item.then and not success and target is standing}

  # The item works on the target with no attack roll. `success` says that it was resisted.
  affect:
    - set: {success: false, critical: false}
    - {stop: , if: target is inured by item}
    - {do: resist, by: target, if: item has save}
    - set: {critical: false}
    - if: item has damage and (item is half or not success)
      then:
        - {throw: item.damage, for: damage, if: not thrown}
        - {damage: amount, halved if: success}
    - {apply: inured, to: target, cause: item, until: 24 h, if: success and item is immune-after}
    - if: not success
      then:
        - {heal: item.heal, if: item has heal}
        - {do: afflict}
        - set: {success: false}

  # A spell, item or ability does what its keys say, to all that it is aimed at.
  activate:
    - pay: item
    - do: work-effect

  work-effect:
    - if: item is concentration
      then: [{clear: concentrating}, {apply: concentrating, cause: item, until: item}]
    - {set: {target: self}, if: not target and not square and item is not aimed and not item.shape}
    - if: item is scripted
      then: [invoke, stop]
    - {do: test-self, item: item.check, if: item.check}
    - if: item.shape and item has damage and not item has bonus
      then: [{throw: item.damage, for: damage}, {set: {thrown: true}}]
    - for each: affected where item.only != "enemies" or it is enemy of self
      do:
        - reveal: target
        - if: item has bonus
          then: [{do: strike}]
          else:
            - do: affect
            - set: {thrown: false}
            - {do: follow-on, item: item.then, if: item.then and not success and target is standing}
    - {gain: {move: item.move}, if: item.move > 0 and self is acting}

  # Each part of a Multiattack goes at the target, or at the nearest enemy if that one is no use.
  run-sequence:
    - pay: item
    - for each: part
      do:
        - {stop: , if: self is not standing or not self affords item}
        - set: {target: "(first target where it is fair-game) or nearest enemy where it is fair-game"}
          if: item is aimed
        - {stop: , if: item is aimed and not target}
        - if: item is weapon
          then: [{hold: item}, {do: strike}]
          else: [{say: "{self} uses {item}."}, {do: activate, target: target}]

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
    requires:
      self affords item: {say: "{self} has no use of {item} left, or cannot pay for it.", code: no-budget}
      target or square or item is not aimed: "Say whom {item} is aimed at."
      item.shape or not square: "{item} is aimed at a creature, not a square."
      item has sequence or (aimed-well and no target where it is not self and not in-reach-of-item(it)):
        {say: "That is out of the range of {item}.", code: out-of-range}
      no target where cover(it, self) == 3: {say: "{self} has no clear line to {target}.", code: out-of-range}
      not item.needs-target or suffers(target, item.needs-target): "{item} needs a target that is {item.needs-target}."

  ability:
    like: aimed
    text: Use an action from the stat block.
    also: [do]
    form: ["ABILITY [at TARGETS]", ABILITY at SQUARE]
    cost: time
    requires:
      self owns item and item is ability: "{self} has no such ability."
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
  readied:
    text: Take the readied action. Declining keeps it readied.
    on: awaited
    while: readied
    when: cue is narrator-says or cue == note(self, readied)
    form: "[READIED]"
    cost: reaction
    do: [{clear: readied}, perform]

  legendary:
    text: At the end of another creature's turn, take one legendary action.
    needs: legendary
    on: turn-end by other
    when: actor is standing
    form: ["ABILITY [at TARGETS]", ABILITY at SQUARE]
    cost: time
    requires:
      self owns item and item.time is legendary: "{item} is not one of {self}'s legendary actions."
      self affords item: {say: "{self} has no use of {item} left.", code: no-budget}
      item has sequence or aimed-well: {say: "That is out of the range of {item}.", code: out-of-range}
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
