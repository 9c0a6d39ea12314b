# Underwater combat, and running out of air.

stats:
  fights-in-water: {default: 0, shown: false, clause: srd5.underwater}

events:
  submerged: {say: "{self} has gone under water"}
  choking: {say: "{self} has run out of air"}

formulas:
  needs-air: self.breathes-water == 0 and not knows(self, ["construct", "elemental", "undead"])
  hampered-by-water: weapon-attack and self.fights-in-water == 0
  thrusts(thing): thing.base in ["dagger", "javelin", "shortsword", "spear", "trident"]
  flies-under-water(thing): >
    thing.base in ["crossbow", "crossbow-light", "crossbow-heavy", "crossbow-hand", "light-crossbow",
    "heavy-crossbow", "hand-crossbow", "net", "javelin", "spear", "trident", "dart"]

conditions:
  underwater:
    text: >
      It resists fire. With no swimming speed, its melee weapon attacks have disadvantage, except with
      a dagger, javelin, shortsword, spear or trident. Its ranged weapon attacks miss beyond normal
      range, and have disadvantage, except with a crossbow, a net, or what is thrown like a javelin.
    house: The narrator says who is under water. A creature in water on the map is at the surface.
    also: [submerged]
    announces: submerged
    gives: {resistances: [fire]}
    modifiers:
      - {roll: attack, if: hampered-by-water and not shooting and not swims(self) and not thrusts(weapon), give: disadvantage}
      - {roll: attack, if: hampered-by-water and shooting and not flies-under-water(weapon), give: disadvantage}
      - {roll: attack, if: hampered-by-water and shooting and not target in-range weapon, give: failure}
    triggers:
      - on: [submerged by self, turn-start by self]
        when: needs-air and self is not holding-breath and self is not drowning and self is not dead
        do:
          - if: self is without-air
            then: [{apply: drowning}]
            else: [{apply: without-air}, {apply: holding-breath, for: self.breath}]

  without-air: &airless {clause: srd5.suffocating, shown: false, ends when: self is not underwater or not needs-air}
  holding-breath: {<<: *airless, shown: true}
  drowning: {<<: *airless, shown: true, implies: [suffocating]}

  suffocating:
    text: >
      A creature can hold its breath for 1 minute more than its Constitution modifier, and at least 30
      seconds. Then, or if it is choking, it lasts as many rounds as that modifier, and at least 1. As
      its next turn starts it drops to 0 hit points, and until it can breathe it can be neither healed
      nor made stable.
    house: Constructs, elementals and the undead need no air.
    also: [choking]
    announces: choking
    gives: {condition-immunities: [stable]}
    triggers:
      - {on: choking by self, do: [{apply: gasping, for: "max(1, mod(con)) * 1 round"}]}
      - on: turn-start by self
        when: self is not gasping and self is not suffocated
        do: [{say: "{self} has no breath left."}, {set: {self.hp: 0}}, {apply: suffocated}]
  gasping: &choking {clause: srd5.suffocating, shown: false, ends when: self is not suffocating}
  suffocated: {<<: *choking, implies: [unhealable], ends when: self is not suffocating or self.hp > 0}
