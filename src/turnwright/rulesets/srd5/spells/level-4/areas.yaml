# Spells of 4th level that strike an area, or lie on one.

library:
  black-tentacles:
    kind: spell
    text: Tentacles cover the ground, and seize and crush those who come among them.
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, wizard, verbal, somatic, material]
    range: 90
    concentration: true
    lasts: 1 min
    sight: true
    area: 20 ft cube
    mark: caster-dc
    type: bludgeoning
    do:
      - zone: tentacles
        flat: true
        difficult: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, once: turn, do: [{do: lash-with-tentacles, by: source, target: self, item: cause}]}
          - {on: turn-start by self, do: [{do: lash-with-tentacles, by: source, target: self, item: cause}]}

  confusion:
    kind: spell
    text: Minds in a sphere lose their grip, and act at random.
    level: 4
    cost: {slot-4: 1}
    tags: [enchantment, bard, druid, sorcerer, wizard, verbal, somatic, material]
    range: 90
    concentration: true
    lasts: 1 min
    area: 10 ft sphere
    widens: 5
    save: wis
    mark: caster-dc
    on fail:
      - {inflict: confused, repeat save: wis}

  control-water:
    kind: spell
    text: The caster floods, parts or steers water, or spins a whirlpool in it.
    level: 4
    cost: {slot-4: 1}
    tags: [transmutation, cleric, druid, wizard, verbal, somatic, material]
    range: 300
    concentration: true
    lasts: 10 min
    house: The narrator plays all but the whirlpool, says where there is water enough for one, and draws swimmers into it.
    mark: caster-dc
    type: bludgeoning
    choices: [flood, part, redirect, whirlpool]
    do:
      - {choose: "What does the water do?", options: [flood, part, redirect, whirlpool], default: '"flood"', as: deed}
      - if: deed != "whirlpool"
        then:
          - ask: "{self}'s control water is to {deed} the water in a cube of up to 100 ft. Does it take effect?"
          - keep up: commanding-water
          - stop
      - zone: whirlpool
        shape: sphere
        size: 25
        flat: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, once: turn, do: [{do: whirl, by: source, target: self, item: cause}]}
          - {on: turn-start by self, do: [{do: whirl, by: source, target: self, item: cause}]}

  faithful-hound:
    kind: spell
    text: An unseen watchdog bites an enemy beside it as each of the caster's turns starts.
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, wizard, verbal, somatic, material, dismissible]
    range: 30
    lasts: 8 h
    house: The narrator has it bark at strangers. It bites by what its caster sees.
    sight: true
    area: 5 ft sphere
    reach: 105
    remote: true
    bonus: spell-attack
    damage: 4d8
    type: piercing
    do:
      - {zone: hound, until: item, ends when: "distance-to(source, middle-of(cause)) > 100 ft"}
      - apply: watched-by-a-hound
        until: item
        ends when: mapped and not middle-of(cause)
        triggers:
          - on: turn-start by self
            when: any enemy where inside(it, cause)
            do:
              - {choose: "Whom does the hound bite?", among: "enemy where inside(it, cause)", as: prey}
              - {do: strike, target: prey, item: cause, if: prey, meaning: there is one}

  guardian-of-faith:
    kind: spell
    text: A spectral sentry strikes enemies who come near, until it has dealt 60 damage.
    level: 4
    cost: {slot-4: 1}
    tags: [conjuration, cleric, verbal]
    range: 30
    lasts: 8 h
    sight: true
    house: The guardian is reckoned to stand on one square, and bars no one.
    area: 10 ft sphere
    mark: caster-dc
    type: radiant
    do:
      - set: {self.guardian-damage: 0}
      - zone: guardian
        only: enemies
        until: item
        triggers:
          - on: entered by self
            once: turn
            do:
              - set: {hp-before: self.hp + self.temp-hp}
              - {save: dex, by: source, target: self, item: cause, mark: cause.mark, damage: 20, half: true}
              - set: {source.guardian-damage: source.guardian-damage + hp-before - self.hp - self.temp-hp}
              - {lift: cause, if: source.guardian-damage >= 60, meaning: it has dealt 60 in all}

  ice-storm:
    kind: spell
    text: Hail pounds an area, and leaves it hard to cross.
    level: 4
    cost: {slot-4: 1}
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 300
    area: 20 ft sphere
    tall: 40 ft
    save: dex
    mark: caster-dc
    damage: (chosen-level - 2) d8
    type: bludgeoning
    extra: [{damage: 4d6, type: cold}]
    half: true
    do:
      - do: work-on-the-area
      - {zone: hail, flat: true, difficult: true, until: end of own next turn}

  wall-of-fire:
    kind: spell
    text: A wall of flame that cannot be seen through, and that scorches 10 ft on one side.
    level: 4
    cost: {slot-4: 1}
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    house: The hot side is the one away from the caster, unless it is cast `with near`. A ring is drawn by its corners.
    area: 60 ft wall
    save: dex
    mark: caster-dc
    damage: (chosen-level + 1) d8
    type: fire
    choices: [far, near]
    do:
      - {choose: "Which side is hot?", options: [far, near], default: '"far"', as: side}
      - {all save: dex, damage: (chosen-level + 1) d8, type: fire, half: true}
      - zone: scorching air
        beyond: 10 ft if side == "far" else -10 ft
        while: concentrating
        triggers: [{on: turn-end by self, do: [{do: deal-listed-damage, by: source, target: self, item: cause}]}]
      - zone: wall of fire
        obscures: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, once: turn, do: [{do: deal-listed-damage, by: source, target: self, item: cause}]}

counters:
  guardian-damage: {text: What its Guardian of Faith has dealt so far.}

conditions:
  wriggling: {text: It can use Dexterity to escape the tentacles., shown: false}
  confused:
    text: >
      It has no reactions, and rolls a d10 as its turn starts. 1: it wanders off. 2 to 6: it does nothing.
      7 or 8: it attacks someone in reach, at random. 9 or 10: it acts as it likes.
    forbids: [reaction]
    triggers:
      - on: turn-start by self
        once: turn
        when: self is standing and self is not incapacitated
        do:
          - {throw: 1d10, for: confusion, as: whim}
          - {stop: , if: whim >= 9}
          - if: whim == 1
            then:
              - {throw: 1d8, for: the direction}
              - {move: walk, paying: move, times: self.pace, heading: amount}
          - {do: lash-out-at-random, if: whim >= 7}
          - spend: {action: 1, bonus: 1, move: self.move}
          - say: "{self} is confused, and can do no more this turn."
  commanding-water: {text: The narrator plays what its Control Water does., shown: false}
  in-the-vortex:
    text: A whirlpool holds it, until it gets out with `swim-free`.
    forbids: [moving]
    modifiers: [{stat: ways-to-struggle, add: 1}, {roll: check, if: self is in-the-vortex by item, give: disadvantage}]
    triggers: [{on: struggling by self, do: [{do: swim-out, target: self, item: cause}]}]

actions:
  swim-free:
    text: Get out of a whirlpool with an Athletics check, at disadvantage.
    cost: action
    requires:
      self is in-the-vortex: {say: "{self} is not caught in a whirlpool.", firm: true}
    do:
      - do: swim-out

formulas:
  in-arms-reach(who): who is not self and who is standing and self reaches who and cover(who, self) < 3

procedures:
  swim-out:
    text: Self tries to get out of the whirlpool.
    do:
      - set: {item: "cause-of(self, in-the-vortex)"}
      - {roll: check, stat: str, skill: athletics, mark: item.mark}
      - {clear: in-the-vortex, if: success}

  lash-with-tentacles:
    text: The tentacles crush one whom they hold, and try to seize any other.
    do:
      - if: target is restrained by item
        then: [{damage: 3d6}]
        else:
          - save: dex
            damage: 3d6
            on fail:
              - {inflict: restrained, escape: item.mark}
              - apply: wriggling
                to: target
                quietly: true
                ends when: self is not restrained by cause
                modifiers: [{roll: check, if: item == cause and dex > str, add: mod(dex) - mod(str), say: Dexterity}]

  whirl:
    text: The target makes a Strength save, or is battered and held by the whirlpool.
    do:
      - {save: str, damage: 2d8, half: true, on fail: [{inflict: in-the-vortex}]}

  lash-out-at-random:
    text: Self makes a melee attack on a creature in its reach, picked by lot.
    do:
      - set: {self.picked: count creature where it is in-arms-reach}
      - if: self.picked > 1
        then:
          - {throw: 1d100, for: whom it attacks}
          - set: {self.picked: 1 + (amount - 1) * self.picked / 100}
      - for each: creature where it is in-arms-reach
        do:
          - set: {self.picked: self.picked - 1}
          - {do: strike, item: melee-weapon(target), if: self.picked == 0}
