# What the spells leave on a creature, and the actions and reactions that come with them.

conditions:
  true-striking: {text: Its attack uses its spellcasting ability., shown: false}
  halted: {text: Its speed is 0., modifiers: [{stat: speed, take: none}]}

  confused:
    text: >
      It has no bonus action or reaction, and rolls a d10 as its turn starts. 1: it wanders off. 2 to 6:
      it does nothing. 7 or 8: it attacks someone in reach, at random. 9 or 10: it acts as it likes.
    forbids: [bonus, reaction]

  dark-sighted: {text: It has darkvision for 150 ft., gives: {senses: {darkvision: 150}}}

  flying:
    gives: {speeds: {fly: 60, hover: true}}

  foreseeing: {text: "It has advantage on d20 rolls, and attacks on it disadvantage.", gives: null}

  gaseous:
    text: >
      It is a mist that flies 10 ft and seeps through anything. It cannot attack, cast or handle things.
      It resists bludgeoning, piercing and slashing, and has advantage on Strength, Dexterity and Constitution saves.
    gives: {speeds: {fly: speed}, condition-immunities: [prone], tags: [gaseous, hover, formless, amorphous, incorporeal]}
    modifiers:
      - {stat: speed, at most: 10}
      - {damage: taken, take: half, type: [bludgeoning, piercing, slashing]}
      - {roll: save, if: stat is str or stat is dex or stat is con, give: advantage}

  hunting:
    modifiers:
      - {damage: blow, if: target is quarry by self, add: 1d6, type: force}
      - roll: check
        if: (skill is perception or skill is survival) and any enemy where it is quarry by self and not self sees it
        give: advantage

  lethargic:
    text: It is incapacitated, and cannot move.
    implies: [incapacitated]

  mirrored:
    text: When it is hit, a d6 is rolled for each double. On any 3 or more, a double is destroyed in its place.
    triggers:
      - on: attack-rolled against self
        when: success and actor is fooled-by-images and actor is not blinded
        do:
          - set: {self.picked: 0}
          - repeat: self.doubles
            do:
              - {stop: , if: self.picked > 0}
              - {throw: 1d6, for: a double}
              - {set: {self.picked: 1}, if: amount >= 3}
          - {stop: , if: self.picked == 0}
          - set: {self.doubles: self.doubles - 1, trigger.success: false, trigger.critical: false}
          - say: "One of {self}'s doubles is hit, and vanishes."

  out-of-step:
    text: It has -2 to defense and Dexterity saves, and one spell in four that has gestures fails.
    triggers:
      - on: casting by self
        when: spell is somatic
        do:
          - {throw: 1d4, for: whether the spell fails}
          - {if: amount == 1, then: [{say: "{self} is too slow, and {spell} fails."}, cancel]}

  queasy:
    text: It is poisoned.
    implies: [poisoned]
    modifiers: []

  stoneskin:
    text: It resists bludgeoning, piercing and slashing damage.
    modifiers: [{damage: taken, take: half, type: [bludgeoning, piercing, slashing]}]

always:
  shocking-grasp: {text: Shocking Grasp gains nothing against metal armor., modifiers: []}

formulas:
  sleepless-by-nature(who): who is elf or who has trance or immune(who, exhausted)
  brittle-to-thunder(who): who is construct
  withered-by-sunlight(who): "false"
  breaks-sanctuary: (item is spell and item != cause) or threatens("damage")
  shielded-by-sanctuary: item is spell and threatens("damage")

procedures:
  find-the-way-out:
    do:
      - {roll: check, stat: int, skill: investigation, mark: 20}
      - {if: success, then: [{clear: in-a-maze}, {lift: item}]}

  flash-the-aura:
    do:
      - {save: con, on fail: [{inflict: blinded, until: end of target's next turn, concentration: false}]}

  give-back-the-slot:
    text: Self has again the slot that it spent on the spell.
    do:
      - {replenish: slot, level: amount, if: takes-a-slot}

  sicken-with-a-gaze:
    do: [{inflict: queasy}]

actions:
  goodberry:
    needs: goodberry
    cost: bonus

reactions:
  counterspell:
    needs: counterspell
    text: One that you see casting within 60 ft makes a Constitution save, or loses the spell but keeps its slot.
    do:
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - {save: con, target: actor, mark: caster-dc, as: saved}
      - {stop: , if: saved}
      - say: "{actor}'s {trigger.spell} fails."
      - {do: give-back-the-slot, by: actor, item: trigger.spell, amount: trigger.chosen-level}
      - cancel
