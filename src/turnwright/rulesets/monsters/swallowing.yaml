# Being swallowed, and coming out again.

properties:
  swallow:
    type: thing
    effect: true
    text: A hit swallows a creature that its user is grappling, as does a failed save; this is the damage inside.
    clause: all.statblock
    was: grips
    steps:
      afflicted: [{do: swallow-the-target, item: item.swallow, if: target is grappled by self or item has save}]
  gags-at: {type: number, text: "In a swallow: the damage from inside, in one turn, that calls for its save."}
  way-out: {type: distance, text: "In a swallow: the movement that it takes to get out of the corpse."}

counters:
  gut-damage: {clause: all.statblock}

conditions:
  swallowed:
    text: It is blinded and restrained, cut off from all but the swallower, and hurt on each of that one's turns.
    clause: all.statblock
    implies: [blinded, restrained]
    rides: true
    ends when: source is not standing
    modifiers:
      - {roll: attack, if: target is not source, give: failure}
      - {roll: attack against self, give: failure}
    triggers:
      - on: [affecting by self, affecting against self]
        when: target is not source and actor is not target
        do: [{do: leave-unaffected}]
      - on: turn-start
        when: actor is source and self is not dead
        do: [{do: deal-listed-damage, by: source, target: self, item: cause}]
      - on: damaged
        when: target is source
        do:
          - {set: {source.gut-damage: source.gut-damage + amount}, if: actor is self}
          - {stop: , if: source.hp > 0}
          - do: leave-the-swallower
          - {spend: {move: cause.way-out}, if: self is acting}
          - {apply: clambering, level: cause.way-out, if: cause.way-out > 0 and self is not acting}
      - on: turn-end
        when: source.gut-damage > 0
        do:
          - set: {pain: source.gut-damage, source.gut-damage: 0}
          - {stop: , if: cause.gags-at == 0 or pain < cause.gags-at}
          - {do: make-listed-save, by: source, target: self, item: cause, as: kept-down}
          - for each: creature where it is swallowed by source and not kept-down
            as: self
            do: [{do: leave-the-swallower}]
  clambering:
    text: Getting out of the corpse takes some of its next turn's movement.
    clause: all.statblock
    shown: false
    ends when: not fighting
    triggers:
      - {on: turn-start by self, do: [{spend: {move: "level(self, clambering)"}}, {clear: clambering}]}

procedures:
  swallow-the-target:
    text: Self swallows the target, if that is small enough and there is room for it.
    also: gulp-down
    do:
      - {stop: , if: not target-is-small-enough}
      - {stop: , if: "item has holds and (count creature where it is swallowed by self) >= item.holds"}
      - {clear: grappled, from: target}
      - {apply: swallowed, to: target, cause: item}
      - {place: target, at: self.square}

  leave-the-swallower:
    text: Self comes out, and lands prone beside what swallowed it.
    also: come-out
    do:
      - clear: swallowed
      - {place: self, near: source.square}
      - apply: prone
