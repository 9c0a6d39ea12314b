# Charms, wounds and wasting that go on after the blow.

conditions:
  wavering: {text: Harm lets it save again., shown: false}
  enslaved: {text: It fights for the source and takes no reactions., serves: true, forbids: [reaction]}
  lured:
    text: It goes to the singer. Harm from another lets it save again.
    shown: false
    triggers:
      - on: damaged against self
        when: actor is not source and self is standing
        do:
          - {do: make-listed-save, target: source, item: cause, as: saved}
          - {if: saved, then: [{clear: everything, cause: cause}, {apply: inured, cause: cause, until: 24 h}]}
  sickened:
    text: It takes no reactions, and an action or a bonus action but not both.
    forbids: [reaction]
    either: [action, bonus]
  singing: {text: Its song goes on., ends when: self is incapacitated or self is not standing}
  infernal-wound: {text: It bleeds on each of its turns until it is healed or the wound is stanched.}
  withered:
    text: Its maximum hit points are lower by this value, and no rest brings them back.
    modifiers: [{stat: max-hp, add: "-level(self, withered)"}]
  wasted:
    text: Its maximum hit points are lower by this value, until its disease is cured.
    ends when: self is not diseased by cause
    modifiers: [{stat: max-hp, add: "-level(self, wasted)"}]
  wasting: {text: It withers a little more each day., shown: false}
  addled:
    text: It has disadvantage on checks and Wisdom saves.
    modifiers:
      - {roll: check, give: disadvantage}
      - {roll: save, if: 'stat in ["wis"]', give: disadvantage}
  possessed:
    text: The source has its body, and fights with it.
    house: The body keeps its own turn and numbers.
    serves: true
    ends when: self is not standing
  possessing:
    text: It is inside another, and out of all reach.
    absent: true
    forbids: [action, moving, reaction]
    ends when: source is not possessed

counters:
  hp-when-last-hurt: {text: Any more than this means that it has been healed.}

actions:
  stanch:
    text: Close an infernal wound, your own or that of a creature within 5 ft, with a Medicine check.
    form: "[TARGET]"
    cost: action
    default target: self
    requires:
      target is infernal-wound: {say: "{target} has no such wound.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - set: {item: "cause-of(target, infernal-wound)"}
      - {do: make-listed-check, item: item.check, mark: item.check.mark, as: closed}
      - {clear: infernal-wound, from: target, if: closed}

procedures:
  beguile-the-target:
    step: beguile
    text: The target gets conditions that last while self stands. When it is harmed, it saves again.
    takes:
      beguile: {type: conditions, text: The conditions.}
      for: {type: number, text: How long they last at most.}
      repeat save: {type: stat, text: The save that ends them.}
      own side: {type: flag, text: Only harm from self's side counts.}
      then immune: {type: flag, text: One who shakes it off is immune for a day.}
      afterwards: {type: steps, text: What comes when they end in any way.}
      alone: {type: flag, text: It ends on whoever else had it.}
    do:
      - for each: creature where alone and it is charmed by item
        do: [{do: end-all-from-item}]
      - {stop: , if: "immune(target, charmed)"}
      - {inflict: beguile, for: for, ends when: source is not standing, on end: [{do: afterwards, if: afterwards}]}
      - apply: wavering
        to: target
        ends when: self is not charmed by cause
        triggers:
          - on: damaged against self
            when: self is standing and (not own-side or actor is source or actor is ally of source)
            do:
              - {do: make-called-save, target: source, item: cause, stat: repeat-save, mark: cause.mark, as: saved}
              - {stop: , if: not saved}
              - {clear: everything, cause: cause}
              - {apply: inured, cause: cause, until: 24 h, if: then-immune}

  possess:
    text: Self vanishes into the target, which is immune for a day after it leaves.
    do:
      - apply: possessed
        to: target
        cause: item
        on end: [{apply: inured, cause: cause, until: 24 h}]
      - apply: possessing
        source: target
        on end: [{place: self, near: source.square}, {clear: possessed, from: source}]

  inure-to-all-alike:
    text: For a day, the target is immune to this ability of every creature of self's kind, or of a lesser.
    do:
      - set: {glare: item}
      - for each: thing where it.name == glare.name and it.mark <= glare.mark
        do: [{immune for: 24 h}]

  drain-the-amount:
    text: The target's maximum hit points fall by the damage, until a long rest. With none left, it dies.
    do:
      - set: {target.drained: "target.drained + min(amount, target.max-hp)"}
      - {do: slay, if: target.max-hp <= 0}

  come-to-the-singer:
    text: The target walks toward self.
    do:
      - {do: walk-up, by: target, if: not target within 5 ft of self and target.move > 0}
  walk-up:
    text: Self spends its movement on going to the target.
    do:
      - {move: walk, paying: move, times: self.pace}

  open-a-wound:
    step: wound for
    text: The target loses this much as each of its turns starts, and as much again for each further hit.
    house: Any healing closes the wound.
    takes:
      wound for: {type: dice, text: The hit points lost.}
    do:
      - set: {target.hp-when-last-hurt: target.hp, depth: "level(target, infernal-wound) + 1"}
      - apply: infernal-wound
        to: target
        level: depth
        ends when: self.hp > self.hp-when-last-hurt or self is dead
        triggers:
          - {on: damaged against self, do: [{set: {self.hp-when-last-hurt: self.hp}}]}
          - on: turn-start by self
            when: self is standing or self is affected-while-down
            do:
              - {throw: wound-for, times: depth, for: blood lost, as: bled}
              - {do: pass-damage-on, by: source, amount: bled, item: nothing}

  wither-the-target:
    step: wither
    text: The target's maximum hit points fall until magic restores them. With none left, it dies.
    takes:
      wither: {type: number, text: By how much.}
      until cured: {type: flag, text: They come back when the item's disease ends.}
    do:
      - if: until-cured
        then:
          - {apply: wasted, to: target, cause: item, level: "level(target, wasted, item) + min(wither, target.max-hp)"}
        else:
          - {apply: withered, to: target, source: narrator, level: "level(target, withered) + min(wither, target.max-hp)"}
      - set: {target.hp: "min(target.hp, target.max-hp)"}
      - {do: slay, if: target.max-hp <= 0}

  each-day:
    step: each day
    text: While the target has the item's curse or disease, this happens to it each day.
    house: A day is counted at each long rest.
    takes:
      each day: {type: steps, text: What happens.}
    do:
      - apply: wasting
        to: target
        ends when: self is not cursed by cause and self is not diseased by cause
        triggers: [{on: long-rest by self, do: [{do: each-day, by: source, target: self, item: cause}]}]
