# Moving, riding and water.

movement:
  allies: free

clauses:
  srd52.moving:
    text: A friend's space is not difficult terrain. One with a speed of 0 cannot drop prone.
    house: An enemy that is Tiny or incapacitated blocks the way as any other does.
  srd52.mount:
    text: >
      A rider can mount and dismount in one turn. If its mount is knocked prone, it makes a Dexterity
      save against 10, or falls off, prone.

actions:
  drop-prone:
    requires:
      self.speed > 0: {say: "{self} cannot drop prone with a speed of 0.", clause: srd52.moving}

reactions:
  land-on-feet: null

formulas:
  may-change-seat: true
  thrusts(thing): deals("piercing")
  flies-under-water(thing): false

stats:
  fights-in-water: {clause: srd52.underwater}

conditions:
  underwater:
    clause: srd52.underwater
    text: >
      It resists fire. With no swimming speed, it has disadvantage with a melee weapon, unless that
      is piercing. Every ranged weapon has disadvantage, and misses beyond its normal range.
  without-air: &airless {clause: srd52.suffocating}
  holding-breath: *airless
  drowning: *airless
  gasping: null
  suffocated: null
  suffocating:
    clause: srd52.suffocating
    text: >
      A creature can hold its breath for 1 minute more than its Constitution modifier, and at least 30
      seconds. Then, or if it is choking, it gains a level of exhaustion as each of its turns ends.
      Those levels go when it can breathe again.
    gives: {}
    triggers:
      - on: turn-end by self
        when: self is not dead
        do:
          - {apply: winded, level: "level(self, winded) + 1"}
          - {exhaust: 1, target: self}
  winded:
    clause: srd52.suffocating
    shown: false
    triggers:
      - on: [turn-start, turn-end]
        when: self is not suffocating and self is not dead
        do: [{exhaust: "-level(self, winded)", target: self}, {clear: winded}]

procedures:
  fall-with-mount:
    clause: srd52.mount
    text: Self saves to keep its seat. A mount that is down carries nobody.
    do:
      - do: keep-seat
      - {do: leave-the-saddle, if: self is mounted and own-mount is not standing}
