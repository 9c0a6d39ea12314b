# Each entry gives only what differs from the 2014 feature of its name.

features:
  rage:
    text: >
      Out of heavy armour, rage as a bonus action until your next turn ends. Attacking an enemy, forcing
      one to save, or `extend-rage` keeps it up for another turn, for 10 minutes at most.
    gives:
      resources: {rage: {by: barbarian-level, 0: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
      regains: {rage: 1}
    triggers:
      - on: [attacking by self, wrestling by self]
        when: target is enemy of self and self is acting and self is not roused
        do: [{apply: roused, until: end of own turn}]
      - on: saved by enemy
        when: self is acting and self is not roused and (target is self or item.owner is self)
        do: [{apply: roused, until: end of own turn}]

  mindless-rage:
    text: In a rage you cannot be charmed or frightened, and either ends as it starts.

  relentless-rage:
    text: >
      When damage would down you in a rage, but not kill you outright, a Constitution save against 10
      leaves you twice your barbarian level in hit points. The mark rises by 5 with each try, until you rest.
    triggers:
      - on: felling against self
        when: >
          self is raging and self.hp > 0 and amount >= self.hp + self.temp-hp
          and amount < self.hp + self.temp-hp + self.max-hp
        do:
          - {roll: save, stat: con, mark: "10 + 5 * level(self, hard-pressed)", item: nothing}
          - {apply: hard-pressed, level: "level(self, hard-pressed) + 1", until: short rest}
          - {stop: , if: not success}
          - set: {trigger.amount: self.hp + self.temp-hp - 1}
          - {apply: rallying, until: end of turn}
          - say: "{self} rages on."

  persistent-rage:
    text: Your rage lasts its 10 minutes unless you fall unconscious. Once a day, a fight's start gives back all your rages.
    triggers:
      - on: fight-start
        when: self is standing and self is not rages-regained and expended("rage", 0) > 0 and self.rage == 0
        do:
          - {replenish: rage, by: 'expended("rage", 0)'}
          - {apply: rages-regained, until: long rest}
          - {say: "{self} has all its rages again.", to: own side}
    house: They come back when a fight starts with none left.

  danger-sense:
    text: You have advantage on Dexterity saves, unless you are incapacitated.
    house: null
    modifiers: [{roll: save, if: stat is dex and self is not incapacitated, give: advantage}]

  reckless-attack:
    text: >
      Before your turn's first attack, you can take advantage on attacks with Strength until your next
      turn. Attacks on you have advantage meanwhile.

  feral-instinct:
    text: You have advantage on initiative.
    triggers: []

  indomitable-might:
    text: A Strength check or save totals at least your Strength score.
    triggers:
      - {on: [checked by self, saved by self], when: stat is str and total < str, do: [{amend: str - total}]}

actions:
  rage:
    needs: rage
    spends: {rage: 1}
    requires:
      self is not in-heavy-armor: "{self} cannot rage in heavy armour."

  extend-rage:
    needs: rage
    text: Keep up your rage for another turn.
    cost: bonus
    readiable: false
    requires:
      self is raging: {say: "{self} is not raging.", firm: true}
      self is not roused and not self has persistent-rage: "{self}'s rage will go on as it is."
    do: [{apply: roused, until: end of own turn}, {say: "{self} keeps up the rage."}]

conditions:
  raging:
    text: >
      It cannot cast or concentrate. It has advantage on Strength checks and saves, resists bludgeoning,
      piercing and slashing, and deals 2 more damage with Strength; 3 from level 9, and 4 from 16.
    ends when: self is unconscious or self is in-heavy-armor or (self is incapacitated and not self has persistent-rage)

  unguarded:
    modifiers:
      - {roll: attack, if: attack-of-strength, give: advantage, say: reckless attack}
      - {roll: attack against self, give: advantage, say: reckless attack}

  rallying:
    text: It is left with twice its barbarian level in hit points.
    shown: false
    triggers:
      - on: damaged against self
        when: self.hp > 0
        do:
          - clear: rallying
          - set: {self.hp: "min(self.max-hp, 2 * barbarian-level)"}
          - {say: "{self} rallies to {self.hp} hp.", to: own side}

  rages-regained: {text: Its rages have come back once today., shown: false}

formulas:
  # A thrown melee weapon uses Strength too.
  attack-of-strength: weapon-attack and weapon is melee and (weapon is not finesse or str >= dex)

procedures:
  fly-into-rage:
    do:
      - clear: concentrating
      - {apply: raging, until: 10 min}
      - {apply: roused, until: end of own turn}
      - {apply: rage-begun, until: end of own turn, if: self has frenzy}
      - {gain: {move: self.speed / 2}, if: self has instinctive-pounce}
      - if: self has mindless-rage
        then: [{clear: [charmed, frightened]}, {apply: beyond-reason, while: raging}]
