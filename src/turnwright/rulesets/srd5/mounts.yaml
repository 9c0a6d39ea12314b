# Mounted combat.

clauses:
  srd5.mount.thrown:
    text: >
      A rider who is knocked prone, or whose mount is moved against its will, makes a Dexterity save
      against 10 or falls off, prone. If the mount is knocked prone, the rider can spend its reaction
      to land on its feet, and otherwise falls prone beside it.

actions:
  mount:
    clause: srd5.mount
    text: >
      Once a turn, mount or dismount, for half your speed. A mount is a willing creature within 5 ft,
      at least a size bigger, and built to be ridden. An opportunity attack that it provokes can go
      at its rider.
    house: Allies are willing, and all but humanoids can be ridden. The rider moves with the mount.
    cost: {move: self.speed / 2}
    requires:
      target.size > self.size and not knows(target, "humanoid"): "{target} is not built to carry {self}."
      self.speed > 0: "{self} cannot mount with a speed of 0."
      self is not changed-seat or not fighting: &once {say: "{self} has mounted or dismounted already this turn.", code: no-budget}
    do:
      - {apply: mounted, source: target, quietly: true}
      - {apply: changed-seat, until: end of own turn}
      - {place: self, at: target.square}
      - say: "{self} mounts {target}."

  dismount:
    clause: srd5.mount
    cost: {move: self.speed / 2}
    requires:
      self.speed > 0: "{self} cannot dismount with a speed of 0."
      self is not changed-seat or not fighting: *once
    do:
      - {apply: changed-seat, until: end of own turn}
      - clear: mounted
      - {place: self, near: square if square else self.square}

reactions:
  land-on-feet:
    clause: srd5.mount.thrown
    on: mount-falls by self
    cost: reaction
    do: [{say: "{self} leaps clear."}, cancel]

events:
  mount-falls: {say: "{self}'s mount is falling"}

conditions:
  changed-seat: {clause: srd5.mount, shown: false}
  mounted:
    clause: srd5.mount
    ends when: source is not standing and (source is not prone or self is not standing)
    triggers:
      - {on: falling by other, when: actor is source, do: [{clear: mounted}]}
      - on: fell-prone by other
        clause: srd5.mount.thrown
        when: actor is source
        do: [{do: leave-the-saddle}, {announce: mount-falls}, {apply: prone}]
      - {on: fell-prone by self, clause: srd5.mount.thrown, do: [{do: keep-seat}]}
      - {on: entered by other, clause: srd5.mount.thrown, when: actor is source and not action, do: [{do: keep-seat}]}
      - on: attacking
        when: target is source and action is opportunity-attack and distance(actor, self) <= weapon.reach
        do:
          - {choose: "The mount, or its rider?", by: actor, among: creature where it is self or it is source, as: picked}
          - set: {trigger.target: picked}

procedures:
  keep-seat:
    text: Self makes a Dexterity save against 10 to stay upright in the saddle, or falls off.
    do:
      - {roll: save, stat: dex, mark: 10, item: nothing, target: narrator}
      - if: success
        then: [{clear: prone}]
        else: [{do: leave-the-saddle}, {apply: prone, if: self is not prone}]

  leave-the-saddle:
    text: Self comes down beside its mount.
    do:
      - clear: mounted
      - {place: self, near: self.square}
