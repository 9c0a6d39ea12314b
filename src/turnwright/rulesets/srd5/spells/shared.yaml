# Steps and conditions that spells of several levels have in common.

conditions:
  banished:
    text: It is on another plane, where it can do nothing. It comes back to the nearest free square.
    absent: true
    implies: [incapacitated]
    forbids: [moving]
  disintegrated: {text: It is dust. Only True Resurrection or Wish brings it back.}
  in-repose:
    text: Gentle Repose was cast on it, when it had been dead for as many seconds as this condition's level.
    shown: false
    ends when: self is not a-corpse
  beyond-divination:
    text: No divination spell touches it.
    shown: false
    triggers: [{on: affecting against self, when: item is divination, do: [{do: leave-unaffected}]}]
  dominated:
    text: It fights on the side of its charmer.
    serves: true
  braced-for-a-spell:
    text: It has advantage on the save that it is about to make.
    shown: false
    modifiers: [{roll: save, give: advantage, once: true, say: it is being fought}]
  fey-spirit: {text: "Whatever its shape, it is fey too.", shown: false, gives: {tags: [fey]}}
  keeping-a-refuge: {text: Its spell keeps a way open to a place outside the world.}
  in-a-refuge: {text: "It is outside the world, until it takes `step-outside`.", absent: true, forbids: [moving]}
  protected-from-energy: {text: It resists one type of damage.}

formulas:
  # Only those who make death saves lie dying. Others are dead at 0 hit points, unless they were spared.
  a-corpse(who): >
    who is dead or (who is down and who is not stable and who is not protagonist and not who has death-saves)
  unearthly(who): who is celestial or who is elemental or who is fey or who is fiend or who is undead
  from-magic: item is spell or item is magical
  time-dead(who): >
    level(who, in-repose) + max(0, since(who, in-repose) - 10 days) if who is in-repose
    else since(who, dead) if who is dead else since(who, down)
  sighted(who): not suffers(who, ["blinded", "unconscious", "petrified"]) and not knows(who, "sightless")
  at-the-door(who): not mapped or not middle-of(item) or distance-to(who, middle-of(item)) <= 5 ft
  lullable(who): not knows(who, "fey-ancestry")

counters:
  picked: {text: A tally while it goes through several creatures.}

rolls:
  spellcasting-check: {like: check, add: spell-mod, say: "{self} makes a spellcasting check"}

procedures:
  note-the-spell:
    text: The target bears the spell's name for as long as it lasts.
    do:
      - {apply: item.name, to: target, cause: item, until: item, while: kept-up-by(item), quietly: true}

  work-on-the-area:
    text: The spell's save and damage fall on all in its area.
    do:
      - {do: roll-damage-for-area, if: any affected where it is caught-by-item}
      - for each: affected where it is caught-by-item
        do: [{reveal: target}, {do: work-without-attack}]

  pick-up-to-six:
    step: up to six
    text: Steps for six in the area at most. They are those named, if several are, or else self's side, if hurt.
    takes:
      up to six: {type: steps, text: What is done with each.}
      foes: {type: flag, text: "They are self's enemies, in place of its side."}
    do:
      - set: {self.picked: 0, several: count target > 1}
      - for each: affected
        as: candidate
        do:
          - if: several or candidate is target
            then: [{stop: , if: no target where it is candidate}]
            else:
              - {stop: , if: foes and not (candidate is enemy of self and candidate is standing)}
              - {stop: , if: not foes and (candidate is enemy of self or candidate.hp == candidate.max-hp)}
          - {stop: , if: self.picked == 6}
          - set: {self.picked: self.picked + 1}
          - {do: up-to-six, target: candidate}

  roll-healing-once:
    text: One roll serves for all whom the spell heals, so nothing about the first of them changes it.
    do:
      - set: {first-healed: target, target: narrator}
      - {throw: item.heal, for: healing}
      - set: {target: first-healed}

  share-healing:
    text: The target regains the amount, if the spell works on its kind.
    do:
      - if: wrong-type
        then: [{do: have-no-effect}, stop]
      - if: suffers(target, "hopeful")
        then: [{heal: item.heal}]
        else: [{heal: amount}]

  conjure-several:
    step: conjure
    text: One creature of challenge 2 comes, two of 1, four of 1/2, or eight of less. They go at 0 hit points.
    takes:
      conjure: {type: number, text: How many times as many.}
    do:
      - summon: chosen
        count: conjure * 16 / max(2, chosen.cr-eighths)
        as one: true
        cause: item
        while: concentrating
        ends when: self.hp == 0

  lift-curses:
    text: Every curse on the target ends, with all that came with it.
    do:
      - for each: belonging of target where target is cursed by it
        do: [{set: {item.attuned: false}}]
      - for each: lingering where it is curse or target is cursed by it
        do: [{lift: item, from: target}]
      - {clear: cursed, from: target}

  break-unearthly-hold:
    text: The target is rid of charm, fear and possession that come from otherworldly creatures or the undead.
    do:
      - {clear: charmed, from: target, if: "unearthly(source-of(target, charmed))"}
      - {clear: frightened, from: target, if: "unearthly(source-of(target, frightened))"}
      - {clear: possessed, from: target, if: "unearthly(source-of(target, possessed))"}

  stretch-concentration:
    step: concentrate for
    text: Self can concentrate on the spell for this long.
    takes:
      concentrate for: {type: number, text: Such as 8 h.}
    do:
      - {apply: concentrating, cause: item, for: concentrate-for, quietly: true}

  bring-back-to-life:
    step: revive
    text: The target has 1 hit point, if it is dead and has not been so for too long. It succeeds if so.
    takes:
      revive: {type: number, text: The longest that it can have been dead.}
    do:
      - set: {success: target is a-corpse and target is not disintegrated and time-dead(target) <= revive}
      - if: success
        meaning: it has not been dead for too long
        then:
          - {clear: dead, from: target}
          - set: {target.hp: 1}
          - say: "{target} returns to life."
          - set: {success: true}
        else: [{say: "{target} {'is dust' if target is disintegrated else 'has been dead for too long' if target is a-corpse else 'is not dead'}."}]

  kill-outright:
    text: The target dies, unless a Death Ward ends instead.
    do:
      - if: target is death-warded
        meaning: it has a Death Ward
        then: [{clear: death-warded, from: target}]
        else: [{do: slay}]

  send-to-another-plane:
    step: banish
    text: The target is banished until the spell ends.
    takes:
      banish: {type: number, text: For how long at most.}
      for good: {type: flag, text: "If it is gone for all that time, it does not come back."}
    do:
      - {if: target is bound-to-this-plane, then: [{say: "{target} is held fast, and stays."}, stop]}
      - set: {due-back: seconds + banish, stays-away: for-good}
      - apply: banished
        to: target
        for: banish
        while: kept-up-by(item)
        on end:
          - if: stays-away and seconds >= due-back
            then: [{say: "{self} does not come back."}, {send off: self}]
            else: [{place: self, near: self.square}]

  brace-if-fighting:
    text: The target has advantage on its save if self's side is fighting it.
    do:
      - {apply: braced-for-a-spell, to: target, until: end of turn, if: fighting and target is enemy of self}

  take-over-mind:
    step: dominate
    text: The target is charmed, and fights on self's side. Whenever it takes damage, it saves again.
    house: It obeys fully without the caster's action. Whoever runs it at the table goes on typing for it.
    takes:
      dominate: {type: number, text: For how long.}
    do:
      - concentrate for: dominate
      - {apply: charmed, to: target, cause: item, while: concentrating}
      - apply: dominated
        if: target is charmed by item
        meaning: it can be charmed
        to: target
        while: concentrating
        ends when: self is not charmed by cause
        triggers:
          - on: damaged against self
            when: self is standing
            do:
              - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
              - {lift: cause, from: self, if: saved}

  snuff-lesser-lights:
    text: The item's darkness ends the spells of 2nd level or lower whose light it meets.
    do:
      - set: {gloom: item}
      - for each: thing where it has glow and middle-of(it) and level-used(it) <= 2
        do: [{lift: item, if: "apart(middle-of(item), middle-of(gloom)) <= gloom.extent + item.glow"}]
      - for each: creature
        do:
          - for each: lingering where it has glow and not middle-of(it) and level-used(it) <= 2
            do:
              - lift: item
                from: target
                if: distance-to(target, middle-of(gloom)) <= gloom.extent + item.glow if mapped else inside(target, gloom)

  resist-one-type:
    step: ward from
    text: The target resists one type of damage.
    takes:
      ward from: {type: word, text: The type.}
      ends when: {type: test, text: It ends as soon as this holds. Self is the one who has it.}
    do:
      - apply: protected-from-energy
        to: target
        note: ward-from
        while: kept-up-by(item)
        ends when: ends-when
        modifiers:
          - {damage: taken, take: half, type: acid, if: ward-from == "acid"}
          - {damage: taken, take: half, type: bludgeoning, if: ward-from == "bludgeoning"}
          - {damage: taken, take: half, type: cold, if: ward-from == "cold"}
          - {damage: taken, take: half, type: fire, if: ward-from == "fire"}
          - {damage: taken, take: half, type: force, if: ward-from == "force"}
          - {damage: taken, take: half, type: lightning, if: ward-from == "lightning"}
          - {damage: taken, take: half, type: necrotic, if: ward-from == "necrotic"}
          - {damage: taken, take: half, type: piercing, if: ward-from == "piercing"}
          - {damage: taken, take: half, type: poison, if: ward-from == "poison"}
          - {damage: taken, take: half, type: psychic, if: ward-from == "psychic"}
          - {damage: taken, take: half, type: radiant, if: ward-from == "radiant"}
          - {damage: taken, take: half, type: slashing, if: ward-from == "slashing"}
          - {damage: taken, take: half, type: thunder, if: ward-from == "thunder"}

  ward-off-teleporting:
    text: Nobody teleports into the item's zones.
    do:
      - apply: forbidding
        until: item
        triggers:
          - on: using by anyone
            when: item is teleport and square and square zoned-by cause
            do: [{say: "The ward keeps {actor} out."}, cancel]

  open-a-refuge:
    text: A way opens to a place outside the world, which `step-inside` takes.
    do:
      - keep up: keeping-a-refuge
      - {do: mark-the-way-in, square: square if square else self.square}
      - {say: "To go in, step-inside.", to: own side}

  mark-the-way-in:
    text: The way in lies at the square.
    do:
      - {zone: way in, size: 0, while: keeping-a-refuge}

  cleanse-the-risen:
    text: The target is rid of poison, and of a disease that is not magical.
    do:
      - {do: end-all-from-item, item: "cause-of(target, poisoned)"}
      - {clear: poisoned, from: target}
      - {stop: , if: "cause-of(target, diseased) is magical", meaning: its disease is magical}
      - {do: end-all-from-item, item: "cause-of(target, diseased)"}
      - {clear: diseased, from: target}

actions:
  step-inside:
    text: Go into the place outside the world that your side has opened beside you.
    cost: {move: 5}
    readiable: false
    tags: [moving]
    default item: cause-of((first creature where it is keeping-a-refuge and it is not enemy of self), keeping-a-refuge)
    requires:
      item: {say: No such way is open., firm: true}
      self is at-the-door: "{self} is not beside the way in."
    do:
      - apply: in-a-refuge
        source: item.owner
        while: keeping-a-refuge
        on end:
          - if: cause.base == "demiplane" and source is not keeping-a-refuge by cause
            then: [{say: "{self} is left in the demiplane."}, {send off: self}]
            else: [{place: self, near: self.square}]

  step-outside:
    text: Come back from the place outside the world.
    readiable: false
    requires:
      self is in-a-refuge: {say: "{self} is not in such a place.", firm: true}
    do:
      - clear: in-a-refuge
