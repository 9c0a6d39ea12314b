# What a hit or a failed save can do besides damage.

events:
  afflicted: {say: "{self}'s {item} has taken effect on {target}"}

stages:
  taking-effect: It has hit, or has not been resisted, and has done its damage.
  afflicted: It has taken effect.
  narrating: All that the rules can work out is done.
  following: It has done all that it does to one creature.

properties:
  heal:
    type: dice
    text: The hit points that it restores.
    steps:
      unresisted: [{do: give-listed-healing}]

  drain:
    type: flag
    effect: true
    text: Its damage also lowers the target's maximum hit points.
    steps:
      taking-effect:
        - {set: {amount: dealt(item.drain-type)}, if: item.drain-type}
        - set: {target.drained: "target.drained + min(amount, target.max-hp)"}
        - set: {target.hp: "min(target.hp, target.max-hp)"}
        - say: "{target}'s maximum hit points fall by {amount}."
  drain-type: {type: word, among: damage types, text: Only its damage of this type drains.}

  inflicts:
    type: conditions
    aims: true
    effect: true
    text: Conditions for a hit or a failed save.
    steps:
      taking-effect:
        - if: can-inflict-on-target
          then:
            - if: item.inflicts == "prone"
              then: [{do: topple, by: target}]
              else: [{apply: item.inflicts, to: target, cause: item, until: item, while: kept-up-by(item)}]
  repeat-save:
    type: flag
    text: The save is made again at the end of each of the target's turns.
    steps:
      taking-effect:
        - {apply: shaking-off, to: target, cause: item, until: item, if: item has inflicts and can-inflict-on-target}
  escape: {type: number, listed: true, of owner: true, text: The mark to get free of what it inflicts.}
  max-size: {type: size, listed: true, text: The biggest creature that it can push or inflict anything on.}

  push:
    type: distance
    aims: true
    effect: true
    text: How far it drives the target away.
    steps:
      taking-effect: [{push: item.push, if: item.push > 0 and target-is-small-enough}]

  ruling:
    type: text
    effect: true
    text: What is left to the narrator.
    steps:
      narrating:
        - ask: "{self}'s {item} on {target}: {item.ruling} Does it take effect?"
          clause: all.narrator
        - {say: "{item} takes effect on {target}, as the narrator describes.", if: success}

  then:
    type: thing
    effect: true
    text: What follows a hit or a failed save.
    steps:
      following: [{do: work-what-follows, item: item.then, if: target is standing}]

formulas:
  target-is-small-enough: {also: fits-size, is: target.size <= size-named(item.max-size)}
  can-inflict-on-target: {also: catches, is: target-is-small-enough}
  # The condition of its user's, if any, without which what a thing inflicts ends.
  kept-up-by(thing): "''"

counters:
  drained: {text: What has been taken off the maximum hit points.}

always:
  drain:
    clause: all.down
    modifiers:
      - {stat: max-hp, add: -self.drained}

conditions:
  shaking-off:
    text: It repeats a save at the end of each of its turns.
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        when: self is standing
        do:
          - {do: make-listed-save, target: source, item: cause, as: saved}
          - if: saved
            then:
              - {clear: everything, cause: cause}
              - {apply: inured, cause: cause, if: cause is immune-after, until: 24 h}

procedures:
  work-other-effects:
    text: The item does to the target all that its keys say, besides damage.
    also: afflict
    do:
      - stage: taking-effect
      - announce: afflicted
      - {stage: narrating, if: not (item has on-hit or item has on-fail)}

  work-what-follows:
    text: What stands under `then` works on the target and, unless that is resisted, its own `then`.
    also: follow-on
    do:
      - {do: work-without-attack, as: resisted}
      - {do: work-without-attack, item: item.then, if: item.then and not resisted and target is standing}

  give-listed-healing:
    text: The target regains the item's `heal`.
    also: mend
    do:
      - heal: item.heal
