# The rules of weapons and armour. The things themselves are on the shelves, under gear.

clauses:
  srd5.weapons:
    text: >
      A weapon adds Strength, or Dexterity if it is ranged, or the better if it has finesse. Its user
      adds the proficiency bonus if proficient. A Small creature has disadvantage with a heavy one.
      One that must be loaded shoots once for each action.
    house: >
      A creature with no class is proficient with all its gear. A versatile weapon is swung in both
      hands whenever the other is free.
  srd5.armour:
    text: >
      Armour sets defense, and a shield adds to it. Without the proficiency, its wearer cannot cast,
      and has disadvantage on rolls of Strength and Dexterity. Some armour hinders Stealth, and some
      takes 10 ft from the speed of the weak.
    house: The defense that a creature is given stands, as does the speed of one with no class.

tags:
  silvered: A weapon that is plated with silver.
  simple: A weapon that most can use.
  martial: A weapon that takes training.
  versatile: A weapon that does more in both hands.
  loading: A weapon that shoots once for each action.
  ammunition: A weapon that shoots missiles.
  reach: A weapon that reaches 10 ft.
  monk: A weapon that suits Martial Arts.
  lance: A lance.
  net: A net.
  flask: It breaks when it is thrown.
  suit-of-armour: A suit of armour.
  light-armor: &weight How heavy a suit of armour is.
  medium-armor: *weight
  heavy-armor: *weight
  noisy: Armour that hinders Stealth.

properties:
  protects: {type: number, told: "gives {} defense", text: "The defense that it gives when worn, or that it adds as a held shield."}
  dex-at-most: {type: number, listed: true, default: 99, text: "The most that the Dex modifier adds to that armour; with 0, it is left out."}
  needs-strength: {type: number, listed: true, text: "With less Strength, its wearer is 10 ft slower."}
  two-hand-die:
    type: number
    told: d{} in both hands
    text: The sides of a versatile weapon's die in both hands.
    clause: srd5.weapons
    modifiers:
      - {damage: blow, if: in-both-hands and not shooting, die: weapon.two-hand-die, say: both hands}

stats:
  defense: {is: base-defense + shield-bonus}
  one-handed: {default: 0, shown: false, text: "Above 0, it keeps a versatile weapon in one hand."}
  base-defense:
    shown: false
    clause: srd5.armour
    is: >
      suit-worn.protects + (min(mod(dex), suit-worn.dex-at-most) if suit-worn.dex-at-most > 0 else 0)
      if suit-worn else 10 + (mod(dex) if self is classed else 0)

formulas:
  suit-of(who): highest(it.protects for belonging of who where it is worn and it is suit-of-armour)
  shield-of(who): first belonging of who where it is held and it is shield and it.protects > 0
  suit-worn: suit-of(self)
  armored(who): suit-of(who)
  in-heavy-armor(who): suit-of(who) is heavy-armor
  shield-bearing(who): shield-of(who)
  shield-bonus: shield-of(self).protects
  trained-with-weapon: >
    self is not classed or (weapon is simple and self proficient "simple-weapons")
    or (weapon is martial and self proficient "martial-weapons") or self proficient weapon.base
  weapon-bonus: weapon-mod + (pb if trained-with-weapon else 0)
  in-both-hands: weapon.hands == 2 or (weapon is versatile and self.free-hands > 0 and one-handed == 0)
  # A sling or a hand crossbow is loaded with the other hand.
  needs-other-hand: weapon.hands == 2 or weapon is ammunition or (weapon is lance and self is not mounted)
  donning-time: 1 min if item is light-armor else 5 min if item is medium-armor else 10 min

conditions:
  unloaded: {clause: srd5.weapons, shown: false}

always:
  weapons:
    clause: srd5.weapons
    modifiers:
      - {roll: attack, needs: heavy, if: self.size <= small and weapon is heavy and weapon is martial, give: disadvantage, say: too heavy}
      - {roll: attack, needs: lance, if: weapon is lance and weapon is martial and target within 5 ft of self, give: disadvantage, say: too close for a lance}
    triggers:
      - on: attack-made
        needs: [loading, net]
        when: self.attacks > 0 and weapon is not natural
        do:
          - {apply: unloaded, cause: weapon, until: end of own turn, if: weapon is loading}
          - {spend: {attacks: self.attacks}, if: weapon is net and weapon is martial}
      - {on: attack-made, needs: flask, when: item is flask, do: [{consume: item}]}
  armour:
    clause: srd5.armour
    modifiers:
      - {roll: check, needs: noisy, if: skill is stealth and suit-worn is noisy and suit-worn is not mithral, give: disadvantage, say: armour}

actions:
  don:
    clause: srd5.armour
    text: Take up a shield, for an action. A suit of light, medium or heavy armour takes 1, 5 or 10 minutes.
    needs: [protects]
    form: ITEM
    cost: action
    readiable: false
    requires:
      <<: &to-wear
        self owns item and item.protects > 0: {say: "{item} is not {self}'s armour or shield.", firm: true}
        item is shield or not fighting: There is no time for that in a fight.
      item is not held if item is shield else item is not worn: {say: "{self} has {item} on already.", firm: true}
    do:
      - {if: item is shield, then: [{hold: item}, {say: "{self} takes up {item}."}, stop]}
      - pass: donning-time
      - {for each: belonging where it is worn and it is suit-of-armour, do: [{set: {item.worn: false}}]}
      - set: {item.worn: true}
      - say: "{self} puts on {item}."
  doff:
    clause: srd5.armour
    text: Put away a shield, for an action. A suit takes a minute, or 5 if it is heavy.
    needs: [protects]
    form: ITEM
    cost: action
    readiable: false
    requires:
      <<: *to-wear
      item is held if item is shield else item is worn: {say: "{self} does not have {item} on.", firm: true}
    do:
      - {pass: 5 min if item is heavy-armor else 1 min, if: item is not shield}
      - set: {item.held: false, item.worn: false}
      - say: "{self} takes off {item}."
