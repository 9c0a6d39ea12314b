# The adventuring gear that matters in a fight.

library:
  potion-of-healing:
    kind: item
    text: A red draught.
    tags: [potion]
    heal: 2d4 + 2

  torch: {kind: item, unless given: [light, lasts], weight: 1, light: 20, dim: 20, lasts: 1 h}
  candle: {kind: item, unless given: [light, lasts], weight: 0, light: 5, dim: 5, lasts: 1 h}
  lamp: {kind: item, unless given: [light, lasts], weight: 1, light: 15, dim: 30, lasts: 6 h}
  lantern-hooded: {kind: item, unless given: [light, lasts], weight: 2, light: 30, dim: 30, lasts: 6 h}
  lantern-bullseye:
    kind: item
    unless given: [light, lasts]
    text: It throws a long beam.
    house: It shines all round, as if it were swept about.
    weight: 2
    light: 60
    dim: 60
    lasts: 6 h

  arrow: {kind: item, also: [arrows], unless given: [text, count], text: For a bow., count: 20}
  crossbow-bolt: {kind: item, also: [bolts, crossbow-bolts], unless given: [text, count], text: For a crossbow., count: 20}
  sling-bullet: {kind: item, also: [bullets, sling-bullets], unless given: [text, count], text: For a sling., count: 20}
  blowgun-needle: {kind: item, also: [needles, blowgun-needles], unless given: [text, count], text: For a blowgun., count: 50}

  acid-vial:
    kind: item
    also: [acid]
    unless given: [damage, do]
    text: It is thrown as an improvised weapon, and breaks.
    tags: [flask]
    bonus: dex
    range: 20
    damage: 2d6
    type: acid
    weight: 1
  holy-water-flask:
    kind: item
    also: [holy-water]
    unless given: [damage, do]
    text: It is thrown as an improvised weapon, and deals 2d6 radiant damage to a fiend or the undead.
    tags: [flask]
    bonus: dex
    range: 20
    damage: (2 if target is fiend or target is undead else 0) d6
    type: radiant
    weight: 1
  alchemists-fire-flask:
    kind: item
    also: [alchemists-fire]
    unless given: [damage, do]
    text: It is thrown as an improvised weapon. Whoever it hits burns each turn, until it can `smother` the flames.
    tags: [flask]
    bonus: dex
    range: 20
    damage: 0
    weight: 1
    on hit: [{apply: aflame, to: target}]
  oil-flask:
    kind: item
    unless given: [damage, do]
    text: >
      It is thrown as an improvised weapon. For a minute, the next fire to hurt whoever it hit deals
      5 more. Or `pour` it on the floor.
    tags: [flask]
    bonus: dex
    range: 20
    damage: 0
    weight: 1
    on hit: [{apply: oiled, to: target, until: 1 min}]

  caltrops:
    kind: item
    unless given: [damage, do]
    text: >
      They cover a square. One who enters it makes a Dexterity save against 15, or stops, takes 1
      damage, and is 10 ft slower until it is healed. To go safely, first `tread-carefully`.
    tags: [underfoot]
    range: 5
    area: 5 ft cube
    weight: 2
    do:
      - {drop: item, at: square if square else target.square, one: true}
      - zone: caltrops
        cause: item
        ends when: gathered-up
        flat: true
        triggers:
          - on: entered by self
            when: crossing and self is not stepping-slowly
            do:
              - {roll: save, stat: dex, mark: 15}
              - {stop: , if: success}
              - {damage: 1, type: piercing, to: self}
              - {spend: {move: self.move}, if: self is acting}
              - set: {self.hp-while-lamed: self.hp}
              - apply: lamed
  ball-bearings-bag-of-1000:
    kind: item
    also: [ball-bearings]
    unless given: [damage, do]
    text: >
      They cover 10 ft by 10. One who moves across makes a Dexterity save against 10, or falls prone.
      To go safely, first `tread-carefully`.
    tags: [underfoot]
    range: 10
    area: 10 ft cube
    weight: 2
    do:
      - {drop: item, at: square if square else target.square, one: true}
      - zone: ball bearings
        cause: item
        ends when: gathered-up
        flat: true
        triggers:
          - on: entered by self
            when: self is not stepping-slowly and self is not prone
            once: turn
            do: [{roll: save, stat: dex, mark: 10}, {apply: prone, if: not success}]
  hunting-trap:
    kind: item
    unless given: [damage, do]
    text: >
      One who steps on it makes a Dexterity save against 13, or takes 1d4 and is held. It can then
      `pry-open` the trap.
    range: 5
    area: 5 ft cube
    weight: 25
    do:
      - zone: hunting trap
        flat: true
        triggers:
          - on: entered by self
            when: crossing
            do:
              - {roll: save, stat: dex, mark: 13}
              - {if: not success, then: [{damage: 1d4, type: piercing, to: self}, {apply: caught-in-trap}]}
              - clear: this
      - consume: item

  healers-kit:
    kind: item
    unless given: [heal, do]
    text: Each of its ten uses makes a dying creature stable, with no check.
    uses: 10
    needs-target: [down]
    weight: 3
    each target:
      - {if: target is down and target is not dead, then: [{do: reset-death-saves, by: target}, {apply: stable, to: target}]}
  antitoxin-vial:
    kind: item
    also: [antitoxin]
    unless given: [heal, do]
    text: For an hour, whoever drinks it has advantage on saves against poison, unless undead or a construct.
    tags: [potion]
    on-self: true
    do:
      - {apply: antitoxin-taken, until: 1 h, if: self is not undead and self is not construct}
  poison-basic-vial:
    kind: item
    also: [basic-poison]
    unless given: [damage, do]
    text: For a minute, a hit with the coated weapon calls for a Constitution save against 10, or deals 1d4 poison.
    house: It coats the slashing or piercing weapon that is in hand, or that weapon's next three missiles.
    type: poison
    do:
      - {if: not blade-in-hand, then: [{say: "{self} holds nothing that poison would cling to."}, refund, stop]}
      - set: {self.coated-weapon: blade-in-hand}
      - {apply: envenomed-weapon, cause: item, until: 1 min, level: 3}
      - consume: item

tags:
  underfoot: A thing that is strewn on the ground to catch the hasty.

counters:
  coated-weapon: {holds: item}
  hp-while-lamed: {text: "Its lowest hit points since it trod on caltrops."}

formulas:
  gathered-up: mapped and no thing where it is underfoot and it is loose and zoned-by(square-of(it), cause)
  blade-in-hand: first weapon where it is held and (it.type == "slashing" or it.type == "piercing")

conditions:
  aflame:
    text: It takes 1d4 fire damage as each of its turns starts.
    triggers:
      - {on: turn-start by self, when: self is standing, do: [{damage: 1d4, type: fire, to: self}]}
    ends when: self is not standing
  oiled:
    text: The next fire damage that it takes is 5 more.
    triggers:
      - on: damaged against self
        when: dealt("fire") > 0
        do: [{clear: oiled}, {damage: 5, type: fire, to: self}]
  stepping-slowly:
    text: It moves at half speed, and so is safe from caltrops and ball bearings.
    modifiers: [{stat: pace, add: 1}]
  lamed:
    text: It is 10 ft slower until it regains a hit point.
    modifiers: [{stat: speed, add: -10}]
    ends when: self.hp > self.hp-while-lamed
    triggers: [{on: damaged against self, do: [{set: {self.hp-while-lamed: self.hp}}]}]
  caught-in-trap:
    text: It cannot move away.
    forbids: [moving]
    modifiers: [{stat: ways-to-struggle, add: 1}]
    triggers: [{on: struggling by self, do: [{do: open-the-trap, target: self, item: cause}]}]
  antitoxin-taken:
    text: It has advantage on saves against poison.
    modifiers: [{roll: save, if: 'threatens(["poison", "poisoned"])', give: advantage}]
  envenomed-weapon:
    text: A hit with the weapon may poison.
    ends when: level(self, envenomed-weapon) == 0
    triggers:
      - on: attack-made by self
        when: weapon == self.coated-weapon
        do:
          - {save: con, mark: 10, damage: 1d4, type: poison, item: cause, if: success}
          - {set: {amount: "level(self, envenomed-weapon) - 1"}, if: weapon is ammunition}
          - {apply: envenomed-weapon, cause: cause, until: 1 min, level: amount, quietly: true, if: weapon is ammunition}

actions:
  smother:
    text: Put out alchemist's fire on yourself, with a Dexterity check against 10.
    cost: action
    requires:
      self is aflame: {say: "{self} is not aflame.", firm: true}
    do: [{roll: check, stat: dex, mark: 10}, {clear: aflame, if: success}]
  pry-open:
    text: Open a hunting trap, with a Strength check against 13. A failure deals 1 damage to the one who is caught.
    form: "[TARGET]"
    default target: self
    cost: action
    requires:
      target is caught-in-trap and target within 5 ft of self: {say: Nobody within reach is in a trap., firm: true}
    do:
      - do: open-the-trap
  tread-carefully:
    text: Move at half speed for the rest of the turn, so that caltrops and ball bearings are no danger.
    readiable: false
    requires:
      any thing where it is underfoot and it is loose and (not mapped or clear-to(self, square-of(it))):
        "{self} sees nothing on the ground to be careful of."
      self is not stepping-slowly: {say: "{self} is being careful already.", firm: true}
    do: [{apply: stepping-slowly, until: end of own turn}]
  pour:
    text: Pour oil on a square and light it. For 2 rounds it deals 5 fire damage to one who enters or ends a turn there.
    house: It is lit as it is poured.
    needs: [oil-flask]
    form: ITEM on SQUARE
    cost: action
    requires:
      self owns item and item.name == "oil-flask": {say: "{self} has no such oil.", firm: true}
      distance-to(self, square) <= 5 ft: {say: That square is not within 5 ft., code: out-of-range}
    do:
      - zone: burning oil
        shape: cube
        size: 5
        flat: true
        until: 2 rounds
        triggers:
          - {on: [entered by self, turn-end by self], once: turn, do: [{damage: 5, type: fire, to: self}]}
      - consume: item

procedures:
  open-the-trap:
    text: Self tries to open the trap that holds the target.
    do:
      - {roll: check, stat: str, mark: 13}
      - {if: success, then: [{clear: caught-in-trap, from: target}], else: [{damage: 1, type: piercing}]}
