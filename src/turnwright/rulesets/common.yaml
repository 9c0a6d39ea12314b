# What a game gets if it extends nothing. Its things can have the keys that encounters commonly
# use, and the game gives them their meanings. In the bundled games, see combat-core and fifth-powers.
extends: downtime
title: Common ground

implied:
  recharge: {uses: 1}

properties:
  bonus: {type: number, aims: true}
  bloodied-damage: {type: dice, effect: true}
  thrown: {type: flag}
  shoots: {type: words}
  long-range: {type: distance}
  by-name: {type: flag}
  check: {type: thing}
  stat: {type: stat}
  skill: {type: skill}
  times: {type: dice}
  drain: {type: flag, effect: true}
  drain-type: {type: word, among: damage types}
  inflicts: {type: conditions, aims: true, effect: true}
  repeat-save: {type: flag}
  push: {type: distance, aims: true, effect: true}
  heal: {type: dice}
  weight: {type: number}
  save: {type: save, aims: true}
  mark: {type: number, default: 10, of owner: true}
  half: {type: flag}
  immune-after: {type: flag}
  escape: {type: number, of owner: true}
  max-size: {type: size}
  needs-target: {type: conditions, effect: true}
  then: {type: thing, effect: true}
  targets: {type: number, default: 1}
  chained: {type: flag}
  on-self: {type: flag}
  only: {type: word, among: enemies}
  recharge: {type: number}
  move: {type: distance}
  teleport: {type: flag}
  unprovoking: {type: flag}
  ruling: {type: text, effect: true}
  activate: {type: word, among: [cast, use]}
  prepared: {type: flag, default: true}
  concentration: {type: flag}
  expires: {type: flag}
  armour: {type: number}
