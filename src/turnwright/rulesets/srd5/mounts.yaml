# Mounted combat.

movement:
  riders reach: true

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
    house: Allies are willing, and all but humanoids can be ridden. The rider moves with the mount, and shares all its space.
    cost: {move: self.speed / 2}
    requires:
      target.size > self.size and not knows(target, "humanoid"): "{target} is not built to carry {self}."
      self.speed > 0: "{self} cannot mount with a speed of 0."
      may-change-seat: &once {say: "{self} has mounted or dismounted already this turn.", code: no-budget}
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
      may-change-seat: *once
    do:
      - {apply: changed-seat, until: end of own turn}
      - clear: mounted
      - {place: self, near: square if square else self.square}

  ride:
    like: unafraid
    clause: srd5.mount.control
    text: >
      A trained mount can be controlled. It then moves on your turn as you direct it, and can only
      Dash, Disengage or Dodge. An intelligent one acts by itself, in its own turn.
    house: Your first order takes control, until you dismount. A mount with an Intelligence of 6 takes none.
    form: ["to SQUARE [height HEIGHT] [via SQUARES]", to TARGET, away]
    readiable: false
    requires: &in-control
      self is mounted: {say: "{self} is not mounted.", firm: true}
      own-mount.int < 6 or own-mount is controlled: "{own-mount} is too clever to be controlled."
      self is not incapacitated and self is not surprised: "{self} can give no orders."
      own-mount is not incapacitated and own-mount.speed > 0: "{own-mount} cannot move."
    do:
      - do: take-control
      - {do: carry-rider, by: own-mount, target: target}

  spur:
    clause: srd5.mount.control
    text: Have the mount that you control Dash, Disengage or Dodge, with its own action.
    form: [dash, disengage, dodge]
    readiable: false
    requires:
      <<: *in-control
      own-mount.action > 0 or own-mount is not controlled: {say: "{own-mount} has already used the action.", code: no-budget}
    do:
      - do: take-control
      - {spend: action, from: own-mount}
      - {if: said(dash), then: [{gain: {move: own-mount.speed}, to: own-mount}, {say: "{own-mount} dashes."}]}
      - {apply: disengaged, to: own-mount, until: end of own turn, if: said(disengage)}
      - {apply: dodging, to: own-mount, until: start of own turn, if: said(dodge)}

formulas:
  may-change-seat: self is not changed-seat or not fighting
  own-mount: source-of(self, mounted)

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
  controlled:
    clause: srd5.mount.control
    ends when: source is not mounted by self
    triggers: [{on: turn-start by self, when: fighting and source is not incapacitated, do: [{end: turn}]}]
  mounted:
    clause: srd5.mount
    ends when: source is not standing and (source is not prone or self is not standing)
    triggers:
      - {on: falling by other, when: actor is source, do: [{clear: mounted}]}
      - on: fell-prone by other
        clause: srd5.mount.thrown
        when: actor is source
        do: [{do: fall-with-mount}]
      - {on: fell-prone by self, clause: srd5.mount.thrown, do: [{do: keep-seat}]}
      - {on: entered by other, clause: srd5.mount.thrown, when: actor is source and not action, do: [{do: keep-seat}]}
      - on: attacking
        when: target is source and action is opportunity-attack and distance(actor, self) <= weapon.reach
        do:
          - {choose: "The mount, or its rider?", by: actor, among: creature where it is self or it is source, as: picked}
          - set: {trigger.target: picked}

procedures:
  take-control:
    text: Self's mount is controlled from now on, and can move and act at once.
    do:
      - {stop: , if: own-mount is controlled}
      - {apply: controlled, to: own-mount}
      - {gain: {move: own-mount.speed - own-mount.move, action: 1 - own-mount.action}, to: own-mount}

  carry-rider:
    text: Self moves where its rider says.
    do:
      - {move: walk, paying: move, times: self.pace}

  keep-seat:
    text: Self makes a Dexterity save against 10 to stay upright in the saddle, or falls off.
    do:
      - {roll: save, stat: dex, mark: 10, item: nothing, target: narrator}
      - if: success
        then: [{clear: prone}]
        else: [{do: leave-the-saddle}, {apply: prone, if: self is not prone}]

  fall-with-mount:
    text: Self is thrown, and lands prone unless it reacts.
    do: [{do: leave-the-saddle}, {announce: mount-falls}, {apply: prone}]

  leave-the-saddle:
    text: Self comes down beside its mount.
    do:
      - clear: mounted
      - {place: self, near: self.square}
