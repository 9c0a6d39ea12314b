# Drawing weapons, and their properties.

actions:
  attack:
    clause: srd52.attack
    text: Make one attack, with a weapon or an unarmed strike. Drawing or picking up the weapon is part of it.
    requires:
      weapon is in-hand or self.interaction > 0: null
    do:
      - hold: weapon
      - do: strike

  off-hand:
    clause: srd52.light
    text: >
      After attacking with a light weapon, attack with another as a bonus action. Its damage loses
      the ability modifier, unless that is negative. If you have mastered either, and it has Nick,
      this takes no bonus action.
    once: turn
    cost: [{pay: free, if: nicks}, {pay: bonus}]
    default item: (first weapon where it is held and second-light(it)) or first weapon where second-light(it)
    requires:
      self is two-weapons: "{self} has not attacked with a light weapon this turn."
      weapon is held and weapon is light and weapon is melee and self is not two-weapons by weapon: null
      second-light(weapon) and (weapon is held or nicks): "{self} needs a second light weapon in hand."
    do:
      - hold: weapon
      - do: strike

formulas:
  second-light(thing): thing is light and self is not two-weapons by thing
  too-heavy: weapon is heavy and weapon is martial and (str if weapon is melee else dex) < 13

conditions:
  two-weapons: {clause: srd52.light}

always:
  two-weapons:
    clause: srd52.light
    triggers:
      - on: attacking
        needs: light
        when: action is attack and self is acting and weapon is light
        do: [{apply: two-weapons, cause: weapon, until: end of own turn}]
  weapons:
    clause: srd52.heavy
    text: A heavy weapon has disadvantage with less than 13 Strength, or if it is ranged, Dexterity.
    house: A creature with no class is strong enough for its own weapons.
    modifiers:
      - {roll: attack, needs: heavy, if: self is classed and too-heavy, give: disadvantage, say: too heavy}
