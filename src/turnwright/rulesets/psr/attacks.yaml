# Attacks.

actions:
  attack:
    clause: psr.attack
    text: >
      Attack one creature or object that you can see, with a weapon or an unarmed strike. Drawing
      and stowing weapons is part of it, and so is picking one up from within 5 ft.
    requires:
      self sees target: {say: "{self} cannot see {target}.", code: out-of-range}

rolls:
  # The narrator can rule an attack roll on a stat, with no weapon.
  attack:
    add: weapon.bonus if weapon else mod(score(self, stat))

always:
  improvised-weapons:
    clause: psr.attack
    modifiers:
      - {roll: attack, if: weapon is item and not weapon has bonus, add: mod(str), say: improvised}

procedures:
  deal-hit-damage:
    text: A critical hit deals the dice's maximum, with no roll.
    do:
      - {damage: weapon-dice, maximum if: critical}

features:
  opportunity-attack: {clause: psr.opportunity}

reactions:
  opportunity-attack:
    clause: psr.opportunity
    text: >
      With this feature, attack an enemy within 5 ft that moves away on its own turn. Never on a
      shove or teleport, and never if the attack would have disadvantage.
    needs: opportunity-attack
    on: leaving by enemy
    when: old-distance <= 5 ft and new-distance > 5 ft and actor is acting and self sees actor and not actor has flyby
    form: "[with WEAPON]"
    cost: reaction
    default target: actor
    default item: melee-weapon(actor)
    requires:
      self owns weapon and weapon is weapon and weapon is melee: "{weapon} is not one of {self}'s melee weapons."
      edge(attack) >= 0: The attack would have disadvantage.
    do:
      - hold: weapon
      - set: {at-close-quarters: true}
      - do: strike
