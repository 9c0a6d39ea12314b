# What reaches those who come near: gazes, babble, soft ground and a body of fire.

events:
  gazing: {say: "{self}'s gaze is falling on {target}"}

conditions:
  facing-a-gaze: {text: It can look away before it has to save., shown: false}
  averting-eyes:
    text: It does not see the source, until its next turn starts.
    modifiers:
      - {roll: attack, if: target is source, give: disadvantage}
      - {roll: attack against self, if: actor is source, give: advantage}
  daunted:
    text: Its save to shake this off has disadvantage while it sees the source.
    shown: false
    modifiers: [{roll: save, if: self is daunted by item and self sees source, give: disadvantage}]
  water-bound: {text: It breathes only under water. The narrator has it suffocate in air.}
  mired: {text: Its speed is 0., forbids: [moving], modifiers: [{stat: speed, at most: 0}]}
  bewildered: {text: It takes no reactions., forbids: [reaction]}
  softening-the-ground: {text: The ground around it is difficult., shown: false}
  scorched: {text: A fiery body has entered its space this turn., shown: false}

counters:
  still-to-count: {text: How many creatures come before the one that chance has picked.}

formulas:
  attacked-with-a-weapon: trigger.item is solid
  within-own-reach: count creature where it is not self and it is standing and self reaches it

features:
  aberrant-ground:
    text: The ground around it is difficult for others, as far as its ability of this name reaches.
    triggers:
      - on: [fight-start, turn-start by self]
        when: self is standing and self is not softening-the-ground and own-trait("aberrant-ground")
        do:
          - apply: softening-the-ground
          - set: {item: own-trait("aberrant-ground")}
          - {zone: soft-ground, follows: self, only: others, difficult: true, flat: true, ends when: source is not standing}

  fire-form:
    text: Its ability `entering` works on each creature whose space it enters, once a turn.
    triggers:
      - on: entered by self
        do:
          - set: {item: own-trait("entering")}
          - for each: creature where item and it is not self and it is not scorched and distance(self, it) == 0
            do: [{apply: scorched, to: target, until: end of turn}, {do: work-passively}]

  shriek:
    text: It shrieks when another side's creature comes within 30 ft.
    house: The narrator has it shriek at a light.
    triggers:
      - on: entered by enemy
        once: round
        when: self is standing and new-distance <= 30 ft and old-distance > 30 ft
        do: [{do: shriek-aloud}]
      - on: turn-start by self
        once: round
        when: self is standing and any enemy where it within 30 ft of self
        do: [{do: shriek-aloud}]

reactions:
  avert-eyes:
    text: Look away, and need no save. Until your next turn you cannot see that creature.
    while: facing-a-gaze
    on: gazing against self
    do:
      - {apply: averting-eyes, source: actor, until: start of own turn}
      - cancel

procedures:
  shriek-aloud:
    text: Self gives the alarm.
    do: [{reveal: self}, {say: "{self} shrieks, and is heard 300 ft away."}]

  meet-the-gaze:
    step: gaze
    text: A target that sees self, and does not look away, meets its gaze. One who is surprised cannot look away.
    takes:
      gaze: {type: steps, text: What the gaze does.}
    do:
      - {stop: , if: self is incapacitated or target is petrified or target is restrained by item or not (target sees self and self sees target)}
      - {apply: facing-a-gaze, to: target, until: end of turn, if: 'not suffers(target, "surprised")'}
      - announce: gazing
      - do: gaze

  bewilder:
    text: A d8 says what the target does with its turn, and it takes no reactions until its next.
    do:
      - {apply: bewildered, to: target, until: start of target's turn}
      - {throw: 1d8, for: the whim that takes them, as: whim}
      - {say: "{target} does nothing.", if: whim <= 4}
      - {do: wander-off, by: target, if: whim == 5 or whim == 6}
      - {do: lash-out, by: target, if: whim >= 7}
      - {spend: {action: 9, bonus: 9, move: 999}, from: target}

  wander-off:
    text: Self spends all its movement on walking the way that a d8 points.
    do:
      - {throw: 1d8, for: the direction}
      - {move: walk, paying: move, times: self.pace, heading: amount}

  lash-out:
    text: Self makes a melee attack on a creature in reach, picked by chance.
    do:
      - {stop: , if: within-own-reach == 0}
      - {throw: 1d20, for: whom, if: within-own-reach > 1}
      - set: {self.still-to-count: (amount - 1) * within-own-reach / 20 if within-own-reach > 1 else 0}
      - for each: creature where it is not self and it is standing and self reaches it
        do:
          - set: {self.still-to-count: self.still-to-count - 1}
          - {do: strike, item: melee-weapon(target), if: self.still-to-count == -1}
