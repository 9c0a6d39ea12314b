# The Path of the Berserker.

features:
  frenzy:
    text: >
      You can make a rage a frenzy as it begins. On each later turn of it, you can make a melee weapon
      attack as a bonus action. When it ends you gain a level of exhaustion.

  mindless-rage:
    text: In a rage you cannot be charmed or frightened. If you already were, that waits until it ends.

  intimidating-presence:
    text: As an action, you can frighten a creature within 30 ft.
    gives: {abilities: [intimidating-presence]}

  retaliation:
    text: When a creature within 5 ft damages you, you can attack it in melee as a reaction.

conditions:
  rage-begun: {text: Its rage began this turn., shown: false}
  beyond-reason:
    text: It cannot be charmed or frightened.
    shown: false
    gives: {condition-immunities: [charmed, frightened]}
  frenzied: {text: It can make a melee weapon attack as a bonus action.}

actions:
  frenzy:
    text: Fly into a frenzied rage, or make a frenzy of the rage that you began this turn.
    needs: frenzy
    cost: [{pay: bonus, if: self is not raging}, {pay: free, if: self is raging}]
    spends: {rage: 0 if self is raging or barbarian-level >= 20 else 1}
    readiable: false
    otherwise: frenzied-attack
    requires:
      self is not frenzied: {say: "{self} is already in a frenzy. Name a target to attack it.", firm: true}
      self is not raging or self is rage-begun: A frenzy must start when the rage does.
    do:
      - {do: fly-into-rage, if: self is not raging}
      - apply: frenzied
        while: raging
        on end: [{exhaust: 1, target: self}]

  frenzied-attack:
    like: strike
    text: In a frenzy, make a melee weapon attack as a bonus action.
    needs: frenzy
    cost: bonus
    readiable: false
    default item: melee-weapon(target)
    requires:
      self is frenzied: "{self} is not in a frenzy."
      self is not rage-begun: A frenzy gives its attack from the next turn on.
      weapon is in-hand and melee-weapon-attack: "That is not a melee attack with a weapon in {self}'s hand."

reactions:
  retaliation:
    like: opportunity-attack
    text: Make a melee weapon attack on a creature within 5 ft that has damaged you.
    needs: retaliation
    on: damaged against self
    when: actor is enemy of self and actor is standing and actor within 5 ft of self

library:
  intimidating-presence:
    kind: ability
    text: >
      One creature that can see or hear you makes a Wisdom save, or is frightened until your next turn
      ends. Using this on it again keeps that up, with no save. It ends if the creature ends a turn out
      of sight or over 60 ft away. One that saves is proof against it for a day.
    tags: [frightened]
    range: 30
    sight: true
    provided: no target where it is deafened and not it sees self
    proviso: a target that can see or hear its user
    each target:
      - if: target is frightened by item
        meaning: this has frightened it already
        then: [{do: cow-the-target}]
        else:
          - save: wis
            mark: 8 + pb + mod(cha)
            on fail: [{do: cow-the-target}]
            on success: [{immune for: 24 h}]

procedures:
  cow-the-target:
    text: The target is frightened until self's next turn ends, or it ends a turn far off or out of sight.
    do:
      - apply: frightened
        to: target
        until: end of own next turn
        triggers:
          - on: turn-end by self
            when: not self within 60 ft of source or cover(self, source) == 3
            do: [{clear: this}]
