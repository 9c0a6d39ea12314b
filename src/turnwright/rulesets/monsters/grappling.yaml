# Holding a creature, swallowing it, and getting free.

properties:
  # Holding on.
  holds: {type: number, text: How many creatures it can grapple or swallow at once.}
  busy: {type: flag, text: 'While it holds that many, it can be used on no other.'}
  auto-hit: {type: flag, text: It hits a creature that it holds with no roll.}
  swallow: {type: thing, effect: true, text: 'A hit swallows a creature that its user is grappling; this is the damage inside.'}
  gags-at: {type: number, text: "In a swallow: the damage from inside, in one turn, that calls for its save."}
  pull: {type: distance, aims: true, effect: true, text: How far it draws the target toward its user.}

formulas:
  full: item has holds and (count creature where it is grappled by item) >= item.holds
  catches: fits-size and (not full or target is grappled by item)
  tied-up(who): item is busy and full and who is not grappled by item
  let-go: listed-in("grappled", cause.inflicts) and self is not grappled by cause
  binding(thing): thing if thing.escape > 0 else nothing
  bonds: binding(cause-of(self, grappled)) or binding(cause-of(self, restrained))
  can-escape: bonds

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
        do: [{set: {trigger.success: true}}]
      - on: turn-start
        when: actor is source and self is not dead
        do: [{do: hurt, by: source, item: cause}]
      - on: damaged
        when: target is source
        do:
          - {set: {source.gut-damage: source.gut-damage + amount}, if: actor is self}
          - {do: come-out, if: source.hp == 0}
      - on: turn-end
        when: source.gut-damage > 0
        do:
          - set: {pain: source.gut-damage, source.gut-damage: 0}
          - {stop: , if: cause.gags-at == 0 or pain < cause.gags-at}
          - {do: resist, by: source, item: cause}
          - for each: creature where it is swallowed by source and not success
            as: self
            do: [{do: come-out}]

always:
  grips:
    clause: all.statblock
    triggers:
      - on: attacking
        needs: auto-hit
        when: item is auto-hit and target is grappled by item
        do:
          - say: "{self} hits {target} with {weapon}, which holds it."
          - {do: take-effect, item: item}
          - cancel
      - on: afflicted
        needs: ongoing
        when: item.ongoing
        do: [{apply: suffering, to: target, cause: item, until: item}]
      - on: afflicted
        needs: swallow
        when: item.swallow and target is grappled by self
        do: [{do: gulp-down, item: item.swallow}]
      - {on: afflicted, needs: pull, when: item.pull > 0 and fits-size, do: [{push: -item.pull}]}

procedures:
  gulp-down:
    - {stop: , if: "not fits-size or (item has holds and (count creature where it is swallowed by self) >= item.holds)"}
    - {clear: grappled, from: target}
    - {apply: swallowed, to: target, cause: item}
    - {place: target, at: self.square}

  come-out:
    - clear: swallowed
    - {place: self, near: source.square}
    - apply: prone

  hold-out:
    - if: bonus(check, dex, acrobatics) > bonus(check, str, athletics)
      then: [{roll: check, stat: dex, skill: acrobatics}]
      else: [{roll: check, stat: str, skill: athletics}]

  # Self tries to break the target's grapple, which the item made.
  struggle:
    - {do: hold-out, mark: item.escape}

actions:
  escape:
    text: Get free of a grapple or a web, with a check against its escape mark.
    clause: all.statblock
    cost: action
    requires:
      can-escape: {say: "{self} is held by nothing that it can escape.", firm: true}
    do:
      - if: self is grappled
        then:
          - set: {item: "cause-of(self, grappled)", target: "source-of(self, grappled)"}
          - do: struggle
        else:
          - set: {item: bonds}
          - {roll: check, stat: str, mark: item.escape}
      - {clear: [grappled, restrained], cause: item, if: success}
