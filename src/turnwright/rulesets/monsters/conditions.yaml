# The conditions of the SRD, and those that stat blocks inflict besides.

conditions:
  blinded:
    text: It cannot see. Its attacks have disadvantage, and attacks on it advantage.
    blind: true
    ends when: its-grapple-has-ended
    modifiers:
      - {roll: attack, if: not self sees target and self is not unerring, give: disadvantage}
      - {roll: attack against self, if: not self sees actor, give: advantage}
  charmed:
    text: It cannot attack its charmer, or aim harm at it.
    triggers:
      - on: attacking by self
        when: target is source
        do: [{say: "{self} is charmed, and cannot attack {target}."}, cancel]
      - on: affecting by self
        when: target is source and (item has damage or item has save) and not item.shape
        do: [{say: "{self} is charmed, and cannot harm {target}."}, {do: leave-unaffected}]
  deafened: {text: It cannot hear.}
  frightened:
    text: It has disadvantage on checks and attacks while it can see the source of its fear.
    modifiers:
      - {roll: [attack, check], if: not source or self sees source, give: disadvantage}
  helpless:
    text: It cannot move or act, fails Str and Dex saves, and attacks on it have advantage.
    clause: all.statblock
    shown: false
    implies: [incapacitated]
    forbids: [moving]
    modifiers:
      - {stat: speed, take: none}
      - {roll: save, if: save-tests-strength(stat) or save-tests-agility(stat), give: failure}
      - {roll: attack against self, give: advantage}
  paralyzed:
    text: It is stunned, and a hit on it from within 5 ft is critical.
    implies: [helpless]
    modifiers: [{roll: attack against self, if: actor within 5 ft of self, give: critical}]
  petrified:
    text: It is stone, so it is as if stunned, and unaware. It resists all damage, and is immune to poison and disease.
    implies: [helpless]
    blind: true
    gives:
      resistances: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, psychic, radiant, slashing, thunder]
      immunities: [poison]
      condition-immunities: [poisoned, diseased]
    triggers:
      - {on: harming against self, when: item and has-no-type, do: [{set: {trigger.amount: trigger.amount / 2}}]}
  poisoned:
    text: It has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]
  restrained:
    text: Its speed is 0, its attacks and Dex saves have disadvantage, and attacks on it advantage.
    forbids: [moving]
    ends when: its-grapple-has-ended
    modifiers:
      - {stat: speed, take: none}
      - {roll: attack, give: disadvantage}
      - {roll: save, if: save-tests-agility(stat), give: disadvantage}
      - {roll: attack against self, give: advantage}
  stunned:
    text: It cannot move or act, fails Str and Dex saves, and attacks on it have advantage.
    implies: [helpless]
  unconscious:
    text: It is stunned, prone and unaware, and a hit on it from within 5 ft is critical.
    implies: [helpless, prone]
    blind: true
    modifiers: [{roll: attack against self, if: actor within 5 ft of self, give: critical}]
  # What stat blocks inflict besides.
  dead:
    text: Healing does nothing for it, unless it is the narrator's.
    clause: all.statblock
    announces: died
    ends when: self.hp > 0
    modifiers: &past-healing [{healing: received, if: actor is not narrator, take: none}]
  stable: {text: It is at 0 hit points but not dying., clause: all.statblock, ends when: self.hp > 0}
  sleepless: {text: Rests do it no good. Stat blocks inflict it., clause: all.statblock}
  cursed: {text: What inflicts it says what it means., clause: all.statblock}
  diseased: {text: What inflicts it says what it means., clause: all.statblock}
  unhealable: {text: It cannot regain hit points. Stat blocks inflict it., clause: all.statblock, modifiers: *past-healing}
  burning: {text: It is on fire until it is doused. Stat blocks inflict it., clause: all.statblock}
  transformed: {text: It is not in its true form. Stat blocks inflict it., clause: all.statblock}
  empowered: {text: A spell has made its weapon stronger. Stat blocks inflict it., clause: all.statblock}
  weakened:
    text: It has disadvantage on all that uses Strength. Stat blocks inflict it.
    clause: all.statblock
    modifiers:
      - {roll: [check, save], if: stat is str or save-tests-strength(stat), give: disadvantage}
      - {roll: attack, if: weapon is melee and weapon is not finesse and weapon is not spell, give: disadvantage}
  slowed:
    text: It moves at half speed, makes one attack, and has no reaction or bonus action. Stat blocks inflict it.
    clause: all.statblock
    forbids: [bonus, reaction]
    modifiers: [{stat: pace, add: 1}]
  enlarged:
    text: It hits harder, and has advantage on Strength checks and saves. Stat blocks inflict it.
    clause: all.statblock
    modifiers: [{roll: [check, save], if: stat is str or save-tests-strength(stat), give: advantage}]
  guarded:
    text: Its defense is higher by the guard of what inflicts it.
    clause: all.statblock
    modifiers: [{stat: defense, add: "cause-of(self, guarded).guard"}]
  sapped:
    text: Its Strength is lowered.
    clause: all.statblock
    modifiers: [{stat: str, add: -self.sapped-strength}]
  reckless:
    text: Its melee attacks this turn have advantage, and so have attacks on it.
    clause: all.statblock
    modifiers:
      - {roll: attack, if: self is acting and not shooting, give: advantage}
      - {roll: attack against self, give: advantage}
  ethereal:
    text: It and those on the material plane cannot affect each other. Stat blocks inflict it.
    clause: all.statblock
    modifiers:
      - {roll: attack, if: target is not ethereal, give: failure}
      - {roll: attack against self, if: actor is not ethereal, give: failure}
      - {roll: save, if: "inside(self, item) and item.owner is not ethereal", give: success}
      - {damage: taken, if: "inside(self, item) and item.owner is not ethereal", take: none}
    triggers:
      - on: [affecting by self, affecting against self]
        when: actor.ethereal != target.ethereal
        do: [{do: leave-unaffected}]
      - on: [wrestling by self, wrestling against self]
        when: actor.ethereal != target.ethereal
        do: [{say: "{actor} cannot lay hands on {target}."}, cancel]

formulas:
  has-no-type: >
    dealt(["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison",
    "psychic", "radiant", "slashing", "thunder"]) == 0
