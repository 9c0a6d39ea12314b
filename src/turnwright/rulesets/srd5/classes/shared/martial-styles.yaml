# The fighting styles of the fighter, the paladin and the ranger.

features:
  fighting-style-archery:
    also: [archery, fighter-fighting-style-archery, ranger-fighting-style-archery]
    text: Add 2 to attacks with ranged weapons.
    modifiers:
      - {roll: attack, if: weapon is weapon and weapon is not melee, add: 2, say: archery}

  fighting-style-defense:
    also: [fighter-fighting-style-defense, ranger-fighting-style-defense]
    text: Add 1 to your defense while you wear armour.
    modifiers:
      - {stat: base-defense, if: self is armored, add: 1}

  fighting-style-dueling:
    also: [dueling, fighter-fighting-style-dueling, ranger-fighting-style-dueling]
    text: A melee weapon in one hand deals 2 more damage, if you hold no other weapon.
    house: You keep a versatile weapon in one hand.
    modifiers:
      - {stat: one-handed, add: 1}
      - damage: blow
        if: >
          weapon is weapon and weapon is solid and weapon is melee and not in-both-hands
          and no weapon where it is held and it != weapon
        add: 2
        say: dueling

  fighting-style-great-weapon-fighting:
    also: [great-weapon-fighting, fighter-fighting-style-great-weapon-fighting]
    text: With a two-handed or versatile melee weapon in both hands, roll each 1 or 2 for damage again, once.
    modifiers:
      - {damage: blow, if: melee-weapon-attack and in-both-hands, reroll: 2, say: great weapon fighting}

  fighting-style-protection:
    also: [protection, fighter-fighting-style-protection]
    text: With a shield in hand, you can hinder an attack on another creature within 5 ft of you.

  fighting-style-two-weapon-fighting:
    also: [two-weapon-fighting, fighter-fighting-style-two-weapon-fighting, ranger-fighting-style-two-weapon-fighting]
    text: The attack with your second weapon keeps the ability modifier in its damage.
    modifiers:
      - {damage: blow, if: action is off-hand, add: "max(0, weapon-mod)", say: two-weapon fighting}

formulas:
  own-attack-edge: edge(attack, stat, skill)

conditions:
  balked-by-a-shield:
    text: A shield gives its attack disadvantage.
    shown: false
    modifiers:
      - {roll: attack, give: disadvantage, once: true, say: protection}

reactions:
  protection:
    text: Give disadvantage to an attack on a friend within 5 ft, by a creature that you can see.
    needs: fighting-style-protection
    on: attacking against ally
    when: actor is not self and target within 5 ft of self and self sees actor
    cost: reaction
    requires:
      self is shield-bearing: "{self} needs a shield in hand."
      trigger.own-attack-edge >= 0: That attack has disadvantage already.
    do:
      - {apply: balked-by-a-shield, to: actor, until: end of turn}
      - say: "{self}'s shield covers {trigger.target}."
