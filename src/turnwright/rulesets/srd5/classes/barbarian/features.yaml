# The barbarian. The Path of the Berserker is in features-berserker.yaml.

features:
  rage:
    text: >
      As a bonus action, rage for a minute. It ends sooner if you fall unconscious, or if your turn
      ends and since your last you have neither attacked an enemy nor taken damage.
    gives:
      resources: {rage: {by: barbarian-level, 0: 2, 3: 3, 6: 4, 12: 5, 17: 6}}
    triggers:
      - on: [attacking by self, wrestling by self]
        when: target is enemy of self and self is not roused
        do: [{apply: roused, until: end of own turn}]
      - on: damaged against self
        when: self is not roused
        do: [{apply: roused, until: end of own turn}]

  barbarian-unarmored-defense:
    text: With no armour, your defense is 10 plus your Dexterity and Constitution modifiers. A shield adds to it.
    modifiers:
      - {stat: base-defense, if: self is not armored, at least: 10 + mod(dex) + mod(con)}

  reckless-attack:
    text: >
      Before your turn's first attack, you can take advantage on its melee attacks with Strength.
      Attacks on you then have advantage until your next turn.
    triggers:
      - on: attacking by self
        when: self is acting and self is not committed
        do: [{apply: committed, until: end of own turn}]

  danger-sense:
    text: You have advantage on Dexterity saves, unless you are blinded, deafened or incapacitated.
    house: You are taken to see whatever calls for the save.
    modifiers:
      - roll: save
        if: stat is dex and self is not blinded and self is not deafened and self is not incapacitated
        give: advantage

  fast-movement:
    text: Your speed is 10 ft higher while you wear no heavy armour.
    modifiers:
      - {stat: speed, if: self is not in-heavy-armor, first: true, add: 10}

  feral-instinct:
    text: You have advantage on initiative. If you are surprised, you can act on your first turn once you rage.
    modifiers:
      - {roll: initiative-check, give: advantage}
    triggers:
      - on: turn-start by self
        when: self is surprised and self is not incapacitated and (self.rage > 0 or barbarian-level >= 20)
        do: [{clear: surprised, quietly: true}, {apply: startled, until: end of own turn}]

  brutal-critical:
    also: [brutal-critical-1-die, brutal-critical-2-dice, brutal-critical-3-dice]
    text: A critical hit in melee rolls one more of the weapon's dice; two from level 13, and three from 17.
    modifiers:
      - {damage: blow, if: critical and melee-weapon-attack, dice: "max(1, (barbarian-level - 5) / 4)"}

  relentless-rage:
    text: >
      When damage would down you in a rage, but not kill you outright, a Constitution save against 10
      leaves you 1 hit point. The mark rises by 5 with each try, until you rest.
    triggers:
      - on: felling against self
        when: >
          self is raging and self.hp > 0 and amount >= self.hp + self.temp-hp
          and amount < self.hp + self.temp-hp + self.max-hp
        do:
          - {roll: save, stat: con, mark: "10 + 5 * level(self, hard-pressed)", item: nothing}
          - {apply: hard-pressed, level: "level(self, hard-pressed) + 1", until: short rest}
          - if: success
            then: [{set: {trigger.amount: self.hp + self.temp-hp - 1}}, {say: "{self} rages on."}]

  persistent-rage:
    text: Your rage needs no attack or wound to keep it going.

  indomitable-might:
    text: A Strength check of yours comes to no less than your Strength score.
    triggers:
      - {on: checked by self, when: stat is str and total < str, do: [{amend: str - total}]}

  primal-champion:
    text: Your Strength and Constitution are 4 higher, and you can rage as often as you like.
    gives:
      raises: {str: 4, con: 4}

counters:
  rage: {shown: true, text: The rages that are left until a long rest.}

formulas:
  rage-damage: 4 if barbarian-level >= 16 else 3 if barbarian-level >= 9 else 2
  attack-of-strength: melee-weapon-attack and (weapon is not finesse or str >= dex)

conditions:
  raging:
    text: >
      It cannot cast or concentrate. Out of heavy armour, it has advantage on Strength checks and saves,
      resists bludgeoning, piercing and slashing, and deals 2 more damage in melee with Strength; 3 from
      level 9, and 4 from 16.
    forbids: [cast]
    ends when: self is unconscious
    modifiers:
      - {roll: [check, save], if: stat is str and self is not in-heavy-armor, give: advantage}
      - {damage: blow, if: attack-of-strength and self is not in-heavy-armor, add: rage-damage}
      - {damage: taken, if: self is not in-heavy-armor, take: half, type: [bludgeoning, piercing, slashing]}
    triggers:
      - on: turn-end by self
        when: self is not roused and not self has persistent-rage
        do: [{clear: raging}]
  roused: {text: It has attacked an enemy or been hurt since its last turn., shown: false}
  committed: {text: It has made its turn's first attack., shown: false}
  hard-pressed: {text: Its level counts the saves that Relentless Rage has called for., shown: false}
  unguarded:
    text: Its melee attacks with Strength have advantage this turn, and so have attacks on it.
    modifiers:
      - {roll: attack, if: self is acting and attack-of-strength, give: advantage, say: reckless attack}
      - {roll: attack against self, give: advantage, say: reckless attack}
  startled:
    text: It is surprised, and can do nothing until it rages.
    forbids: [action, attacks, reaction, interaction, moving, cast]
    ends when: self is raging

actions:
  rage:
    text: Fly into a rage.
    needs: rage
    cost: bonus
    spends: {rage: 0 if barbarian-level >= 20 else 1}
    readiable: false
    requires:
      self is not raging: {say: "{self} is already raging.", firm: true}
    do:
      - do: fly-into-rage

  end-rage:
    text: End your rage.
    needs: rage
    cost: bonus
    readiable: false
    requires:
      self is raging: {say: "{self} is not raging.", firm: true}
    do:
      - clear: raging

  reckless-attack:
    text: Attack recklessly this turn.
    needs: reckless-attack
    readiable: false
    requires:
      self is not unguarded: {say: "{self} is already attacking recklessly.", firm: true}
      self is not committed: "{self} has already made the turn's first attack."
    do:
      - {apply: unguarded, until: start of own turn}

procedures:
  fly-into-rage:
    text: Self rages for a minute, and lets go of any spell.
    do:
      - clear: concentrating
      - {apply: raging, until: 1 min}
      - {apply: rage-begun, until: end of own turn, if: self has frenzy}
      - {apply: beyond-reason, while: raging, if: self has mindless-rage}
