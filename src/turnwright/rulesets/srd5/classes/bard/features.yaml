# The bard, and the College of Lore.

features:
  bardic-inspiration:
    also: [bardic-inspiration-d6, bardic-inspiration-d8, bardic-inspiration-d10, bardic-inspiration-d12]
    text: >
      It can give a die to others as often as its Charisma modifier, between long rests. The die is a
      d6, a d8 from level 5, a d10 from 10 and a d12 from 15.
    gives:
      resources: {bardic-inspiration: "max(1, mod(cha))"}

  jack-of-all-trades:
    text: Half its proficiency bonus counts in the checks that would have none.
    modifiers: [{roll: check, if: not self proficient skill, add: pb / 2}]

  song-of-rest:
    also: [song-of-rest-d6, song-of-rest-d8, song-of-rest-d10, song-of-rest-d12]
    text: >
      Each friend who hears it and spends hit dice after a short rest heals one die more: a d6, a d8
      from level 9, a d10 from 13 and a d12 from 17.
    triggers:
      - on: hit-die-spent
        when: >
          (actor is self or actor is ally of self) and self is rested and self is standing
          and actor is not soothed and actor is within-earshot
        do:
          - {apply: soothed, to: actor, until: 10 min}
          - set: {die-sides: "6 + 2 * max(0, (bard-level - 5) / 4)"}
          - {heal: bardic-die, to: actor}

  font-of-inspiration:
    text: A short rest gives back its Bardic Inspiration.
    gives: {restored-by: {bardic-inspiration: short rest}}

  countercharm: {text: It can play to guard its friends against fear and charms.}

  magical-secrets:
    also: [magical-secrets-1, magical-secrets-2, magical-secrets-3]
    text: Two of its spells can be of any class, and two more at levels 14 and 18.

  superior-inspiration:
    text: If it has no Bardic Inspiration as a fight starts, it regains one.
    triggers:
      - {on: fight-start, when: self.bardic-inspiration == 0, do: [{replenish: bardic-inspiration}]}

  cutting-words: {text: It can spend Bardic Inspiration to spoil an enemy's roll.}
  additional-magical-secrets: {text: It knows two more spells of any class.}
  peerless-skill: {text: It can spend Bardic Inspiration on its own checks.}

counters:
  bardic-inspiration: {shown: true, text: The dice that a bard has left to give.}

formulas:
  inspiration-sides: 6 + 2 * min(3, bard-level / 5)
  bardic-die: 1d6 if die-sides <= 6 else 1d8 if die-sides == 8 else 1d10 if die-sides == 10 else 1d12
  within-earshot(who): who is not deafened and who is not silenced and self is not silenced
  open-to-mockery: actor within 60 ft of self and self sees actor and actor is within-earshot and not immune(actor, charmed)

conditions:
  inspired: {text: "It holds a Bardic Inspiration die, with as many sides as this condition's level."}
  soothed: {text: It has had this rest's Song of Rest., shown: false}

cues:
  attack-to-mock: {on: attack-rolled by enemy, when: could-lose(inspiration-sides), group: mockable}
  check-to-mock: {on: checked by enemy, when: could-lose(inspiration-sides), group: mockable}
  damage-to-mock:
    on: harming by enemy
    when: >
      (target is self or target is ally of self) and target.hp > 0
      and amount >= target.hp + target.temp-hp and amount - inspiration-sides < target.hp + target.temp-hp
    group: mockable

actions:
  bardic-inspiration:
    needs: [bardic-inspiration]
    also: [inspire]
    text: Give your die to another creature within 60 ft that hears you. It keeps for 10 minutes.
    form: TARGET
    cost: bonus
    spends: {bardic-inspiration: 1}
    requires:
      target is not self and target is not object: {say: "{self} can only inspire another creature.", firm: true}
      target within 60 ft of self: "{target} is not within 60 ft."
      target is standing and target is within-earshot: "{target} cannot hear {self}."
      target is not inspired: "{target} already has a die."
    do:
      - {apply: inspired, to: target, level: inspiration-sides, until: 10 min}

  countercharm:
    needs: [countercharm]
    text: >
      Until your next turn ends, you and the friends who hear you within 30 ft have advantage on saves
      against being frightened or charmed.
    cost: action
    requires:
      self is not silenced: "{self} is silenced."
    do:
      - zone: countercharm
        follows: self
        shape: aura
        size: 30
        only: allies
        until: end of own next turn
        ends when: source is incapacitated or source is silenced
        modifiers:
          - roll: save
            if: (threatens("charmed") or threatens("frightened")) and self is not deafened and self is not silenced
            give: advantage

reactions:
  bardic-inspiration:
    text: Add the die that a bard gave you to an attack, a check or a save, after you see the roll.
    while: inspired
    on: [attack-rolled by self, checked by self, saved by self, initiative-rolled by self]
    when: could-gain(level(self, inspired))
    combines: true
    do:
      - set: {die-sides: "level(self, inspired)"}
      - {throw: bardic-die, for: Bardic Inspiration}
      - clear: inspired
      - amend: amount

  cutting-words:
    needs: [cutting-words]
    text: >
      Take your Bardic Inspiration die off an attack, a check or the damage of an enemy within 60 ft
      that you see and that hears you. It does nothing to one that cannot be charmed.
    house: It is offered against damage when it could keep a friend from falling, and not against initiative.
    on: mockable
    when: open-to-mockery
    cost: reaction
    spends: {bardic-inspiration: 1}
    do:
      - set: {die-sides: inspiration-sides}
      - {throw: bardic-die, for: Cutting Words}
      - if: cue is damage-to-mock
        then: [{set: {trigger.amount: "max(0, trigger.amount - amount)"}}]
        else: [{amend: -amount}]

  peerless-skill:
    needs: [peerless-skill]
    text: Add your Bardic Inspiration die to your own check, after you see the roll.
    on: checked by self
    when: could-gain(inspiration-sides)
    combines: true
    spends: {bardic-inspiration: 1}
    do:
      - set: {die-sides: inspiration-sides}
      - {throw: bardic-die, for: Peerless Skill}
      - amend: amount
