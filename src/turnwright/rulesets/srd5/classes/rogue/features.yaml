# The rogue, and the Thief. Cunning Action and Evasion are shared with the monsters that have them.

features:
  sneak-attack:
    text: >
      Once a turn, add 1d6 for every two rogue levels, rounded up, to a hit with a finesse or ranged
      weapon. You need advantage, or else no disadvantage and another able enemy of the target within 5 ft of it.

  thieves-cant:
    text: You can hide a message in plain talk, and read the signs that thieves leave. The narrator judges it.

  uncanny-dodge:
    text: As a reaction, you can halve the damage of a hit by an attacker that you can see.
    triggers:
      - on: harming against self
        when: blow-dodged and from-a-hit
        do: [{set: {trigger.amount: trigger.amount / 2}}]

  reliable-talent:
    text: In a check with a skill or tool that you are proficient in, a d20 below 10 counts as 10.
    modifiers:
      - {roll: check, if: self proficient skill, at least: 10}

  blindsense:
    text: While you can hear, no creature within 10 ft stays hidden from you.
    house: You point it out, so it is hidden from nobody.
    triggers:
      - on: [turn-start by self, entered by anyone, checked by enemy, turn-end by enemy]
        when: self is standing and self is not deafened
        do:
          - for each: creature of narrator where it is enemy of self and it within 10 ft of self and cover(it, self) < 3
            do: [{reveal: target}, {clear: hidden, from: target}]

  slippery-mind:
    text: You are proficient in Wisdom saves.
    gives: {saves: [wis]}

  elusive:
    text: Unless you are incapacitated, no attack on you has advantage.
    modifiers:
      - {roll: attack against self, if: self is not incapacitated, deny: advantage}

  stroke-of-luck:
    text: Once between rests, turn a miss into a hit, or count the d20 of a failed check as a 20.
    gives:
      resources: {stroke-of-luck: 1}
      restored-by: {stroke-of-luck: short rest}

  fast-hands:
    text: As a bonus action, you can use an object, pick a lock, disarm a trap or try sleight of hand.

  second-story-work:
    text: Climbing costs you no more than walking, and your long jump gains your Dexterity modifier in feet.
    house: It counts as a climbing speed, so any wall gives you a hold.
    gives:
      speeds: {climb: speed}
    modifiers:
      - {stat: long-jump, add: "max(0, mod(dex))"}

  supreme-sneak:
    text: You have advantage on Stealth checks while you have moved no more than half your speed this turn.
    modifiers:
      - {roll: check, if: skill is stealth and feet-moved(self) * 2 <= self.speed, give: advantage}

  use-magic-device:
    text: You can use any magic item, whatever class, race or level it asks for.

  thiefs-reflexes:
    text: Unless you are surprised, you have a second turn in a fight's first round, at your initiative less 10.
    house: If the order was not rolled, it comes last in the round.
    triggers:
      - on: initiative-rolled by anyone
        do: [{set: {actor.initiative-count: total}}]
      - on: turn-start by self
        once: fight
        do: [{apply: quick-off-the-mark, until: end of round, if: round == 1 and self is not surprised}]
      - on: turn-end by anyone
        when: >
          self is quick-off-the-mark
          and no creature where it is waiting and it.initiative-count >= self.initiative-count - 10
        do: [{clear: quick-off-the-mark}, {next: self, again: true}]

counters:
  initiative-count: {text: What it rolled for the order.}

conditions:
  quick-off-the-mark: {text: It has a second turn to come this round., shown: false}

formulas:
  sneak-attack-dice: max(1, (rogue-level + 1) / 2)
  open-to-sneak-attack: >
    advantage or (not disadvantage
    and any enemy of target where it is not self and it within 5 ft of target and it is not incapacitated)

actions:
  cunning-action-dash: {like: dash, needs: cunning-action, text: Another way to word "dash as bonus"., tags: [dash], cost: bonus, listed: false}
  cunning-action-hide: {like: hide, needs: cunning-action, text: Another way to word "hide as bonus"., tags: [hide], cost: bonus, listed: false}
  cunning-action-disengage:
    like: disengage
    needs: cunning-action
    text: Another way to word "disengage as bonus".
    tags: [disengage]
    cost: bonus
    listed: false

  fast-hands:
    like: use
    text: Use an object that is not magical, as a bonus action.
    needs: fast-hands
    cost: bonus
    readiable: false
    otherwise: quick-fingers
    requires:
      item is not magical and item is not potion: "{item} is magical, so it takes the action."

  quick-fingers:
    like: improvise
    text: As a bonus action, try something with sleight of hand or thieves' tools.
    needs: fast-hands
    cost: bonus
    readiable: false

  quick-touch:
    like: interact
    text: As a bonus action, open or close a door, or handle an object.
    needs: fast-hands
    form: [TARGET, SQUARE]
    cost: bonus
    readiable: false

reactions:
  sneak-attack:
    text: Add your Sneak Attack dice to this hit.
    needs: sneak-attack
    on: hit by self
    when: weapon is weapon and (weapon is finesse or weapon is not melee) and target is not object and open-to-sneak-attack
    once: turn
    combines: true
    do:
      - add damage: (sneak-attack-dice) d6
      - say: "{self} makes it a sneak attack, for {sneak-attack-dice}d6 more."

  uncanny-dodge:
    text: Halve the damage of this hit.
    needs: uncanny-dodge
    on: harming against self
    when: from-a-hit and amount > 0 and self sees actor
    cost: reaction
    do:
      - set: {trigger.amount: trigger.amount / 2, trigger.blow-dodged: true}
      - say: "{self} rolls with the blow, for half the damage."

  stroke-of-luck:
    text: Turn this miss into a hit, or count this check's d20 as a 20.
    needs: stroke-of-luck
    on: [lucky-attack, lucky-check]
    spends: {stroke-of-luck: 1}
    do:
      - say: "{self} has a stroke of luck."
      - if: trigger.stat
        then: [{amend: 20 - trigger.natural}]
        else: [{set: {trigger.needed: "max(1, trigger.total)"}}, {amend: "max(0, 1 - trigger.total)"}]

cues:
  lucky-attack: {on: attack-rolled by self, when: not success and natural > 0}
  lucky-check: {on: checked by self, when: natural < 20 and could-gain(20 - natural)}
