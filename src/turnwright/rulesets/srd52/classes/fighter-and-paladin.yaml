# Each entry gives only what differs from the 2014 feature of its name.

features:
  action-surge:
    text: Take one more action, which cannot be to cast a spell.

  indomitable:
    text: Roll a failed save again, and add your fighter level.

  fighting-style-great-weapon-fighting:
    text: With a melee weapon in both hands, a 1 or a 2 on a damage die counts as 3.
    modifiers:
      - {damage: blow, if: melee-weapon-attack and in-both-hands, at least: 3, say: great weapon fighting}

  divine-smite:
    text: >
      When you hit in melee, a bonus action and a slot add 2d8 radiant, and 1d8 for each level above the
      first. Against a fiend or undead, add 1d8 more. Once a day, with "free", it takes no slot.
    gives: {resources: {free-smite: 1}}

counters:
  free-smite: {shown: true, text: Whether the day's smite with no slot is left.}

formulas:
  in-aura-of(who, bearer): >
    (who == bearer or who is ally of bearer) and bearer is standing and bearer is not incapacitated
    and distance(who, bearer) <= aura-range(bearer) and cover(who, bearer) < 3

conditions:
  surged:
    text: One of the actions that it has left cannot be a spell.
    shown: false
    modifiers: [{stat: spell-less-actions, add: 1}]
    triggers: [{on: attacking by self, when: action is attack and trigger costs action, do: [{clear: surged}]}]

  resolute:
    text: It adds its fighter level to the save that it is making again.
    shown: false
    modifiers: [{roll: save, add: fighter-level, once: true, say: Indomitable}]

actions:
  action-surge:
    needs: action-surge
    requires:
      self is not incapacitated and self is not surprised: null
      self is not incapacitated: "{self} can take no actions."
    do:
      - gain: action
      - {apply: surged, until: end of own turn}
      - say: "{self} surges, and has another action."

  lay-on-hands:
    needs: lay-on-hands
    text: Heal a creature that you touch by that many hit points, or else by all that it lacks. To end a poison takes 5 from the pool.
    form: "[on TARGET] [NUMBER] [poison] [disease]"
    cost: bonus
    requires:
      target is not object and target is not undead and target is not construct and target is not dead: null
      target is not object and target is not dead: "Laying on hands does nothing for {target}."

  sacred-weapon:
    needs: channel-divinity-sacred-weapon
    text: >
      As you take the Attack action, a melee weapon in your hand gains your Charisma modifier, or at
      least 1, on its attacks, and sheds bright light for 20 ft. It lasts 10 minutes, or until you part with it.
    house: Give it before the attack. In place of radiant damage, no resistance halves its own.
    cost: free
    requires:
      weapon is melee: "{weapon} is not a melee weapon."
      self.action + self.attacks > 0: {say: "It comes with the Attack action, and {self} has none left.", code: no-budget}
    do:
      - apply: wielding-sacred-weapon
        cause: weapon
        until: 10 min
        ends when: not self owns cause
        light: 20
        dim: 20
        modifiers:
          - {roll: attack, if: weapon == cause, add: "max(1, mod(cha))", say: sacred weapon}
          - {damage: dealt, if: weapon == cause, counts as: magical, pierces: true}

reactions:
  indomitable:
    needs: indomitable
    when: could-reroll or could-gain(19 + fighter-level)
    do: [{say: "{self} rolls the save again."}, {apply: resolute, until: end of turn}, roll again]

  divine-smite:
    needs: divine-smite
    when: melee-weapon-attack and self is acting
    cost: bonus
    tags: [cast]
    form: ["[level LEVEL]", free]
    gate: count-the-smite
    spends: {slot-1: 0 if said(free) else 1, free-smite: 1 if said(free) else 0}
    requires:
      said(free) or self is not slot-spent: {say: "{self} has already spent a slot this turn.", clause: srd52.slot}
      self is not silenced: "{self} is silenced."
    do:
      - add damage: (1 + (1 if said(free) else chosen-level) + (trigger.target is undead or trigger.target is fiend)) d8
        type: radiant
      - say: "{self} smites {trigger.target}."

procedures:
  count-the-smite:
    text: One that takes a slot takes the turn's only one.
    do: [{apply: slot-spent, until: end of turn, if: not said(free)}]
