# What is done between fights: resting and looting. A game changes a rest by replacing its
# procedure, or adds to it with a trigger on its event.
extends: common-ground
title: Downtime

properties:
  restored-by:
    type: word
    among: [short-rest, long-rest, never]
    listed: true
    text: The rest that gives its uses back. By default a long one does, unless it can be carried.
    clause: all.rest

events:
  short-rest: {say: "{self} has had a short rest"}
  long-rest: {say: "{self} has had a long rest"}

formulas:
  short-rest-length: 1 h
  long-rest-length: 8 h
  # With no fight on, one thing can be taken from the fallen as from the floor.
  on-a-body-nearby(thing): >
    not fighting and thing is solid and thing.count > 0 and thing.owner and thing.owner is not self
    and thing.owner is not standing and thing.owner within 5 ft of self

narrator:
  rest:
    clause: all.rest
    text: The party takes a short or a long rest, or those who are named do.
    house: >
      A short rest is an hour, and a long one eight. A resource, a use or an effect can say which
      rest restores or ends it. A long rest does all that a short one does. It also restores hit
      points, the uses of spells and abilities, and the resources that those cost. Nobody who is
      down gains by a rest.
    form: ["short [TARGETS]", "long [TARGETS]"]
    requires:
      not fighting: {say: "Nobody can rest in a fight. To end it: gm explore", code: not-now, firm: true}
    do:
      - {say: "The party takes a {'long' if said(long) else 'short'} rest.", if: not target}
      - for each: target
        do: [{say: "{target} takes a {'long' if said(long) else 'short'} rest."}]
      - pass: long-rest-length if said(long) else short-rest-length
      - for each: creature where it is protagonist and not target
        as: self
        do: [{do: finish-rest}]
      - {for each: target, as: self, do: [{do: finish-rest}]}

procedures:
  finish-rest:
    text: Self has rested, if it is standing.
    do:
      - {stop: , if: self is not standing}
      - {do: finish-long-rest, if: said(long)}
      - do: finish-short-rest

  finish-short-rest:
    text: Self regains what a short rest restores.
    do:
      - restore: short-rest
      - for each: belonging where it.used > 0 and it.restored-by == "short-rest"
        do: [{do: regain-uses}]
      - announce: short-rest

  finish-long-rest:
    text: Self regains its hit points, and all that a long rest restores.
    do:
      - {restore: long-rest, resources: [slot], costs: true}
      - for each: belonging where it.used > 0 and (it.restored-by == "long-rest" or not (it.restored-by or it is solid))
        do: [{do: regain-uses}]
      - announce: long-rest
      - {heal: self.max-hp - self.hp, to: self, if: self.hp < self.max-hp}

  regain-uses:
    text: The item has all its uses again.
    do:
      - {stop: , if: item.used == 0}
      - set: {item.used: 0}
      - {say: "{self}'s {item} is ready again.", to: own side}

actions:
  loot:
    clause: all.between
    text: Take all that a fallen creature or an object within 5 ft has on it.
    timing: outside fights
    form: TARGET
    requires:
      target is not self and (target is object or target is not standing):
        {say: "{target} is still standing.", firm: target is self}
      target within 5 ft of self: {say: "{target} is not within 5 ft.", code: out-of-range}
      any belonging of target where it is solid: {say: "{target} has nothing to take.", firm: true}
    do:
      - for each: belonging of target where it is solid
        do: [{give: item}, {say: "{self} takes {item} from {target}."}]
