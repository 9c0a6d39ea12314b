# Making an attack.

actions:
  attack:
    clause: srd5.attack
    text: >
      Make one melee or ranged attack, with a weapon or an unarmed strike. Drawing the weapon takes
      the turn's interaction.
    otherwise: attack-square
    default item: next-of-multiattack if self is multiattacking else ready-weapon
    cost: [{pay: action}, {pay: attacks, if: can-attack-again}, {pay: hurry}]
    requires:
      self is not multiattacking or not costs(attacks) or self is part-left by weapon:
        {say: "{self}'s Multiattack has no {weapon} left.", code: no-budget, clause: srd5.multiattack}
      self is not charmed or self is not charmed by target: {say: "{self} is charmed by {target}.", clause: srd5.charmed}
      weapon is in-hand or self.interaction > 0:
        {say: "{self} has no interaction left to draw {weapon} with.", code: no-budget, clause: srd5.interaction}
      self is not unloaded by weapon or self.action + self.hurry > 0: {say: "{weapon} shoots once for each action.", code: no-budget, clause: srd5.weapons}
      not needs-other-hand or self is not shield-bearing: {say: "{weapon} needs the hand that holds {self}'s shield.", clause: srd5.weapons}
    do:
      - {if: weapon is not in-hand, then: [{spend: interaction}, {hold: weapon}]}
      - do: strike

  attack-square:
    clause: srd5.guess
    text: Attack a square where you guess that an unseen enemy is. If it is not there, you miss.
    form: SQUARE [with WEAPON]
    listed: false
    readiable: false
    cost: [{pay: action}, {pay: attacks, if: self is not multiattacking}]
    default item: ready-weapon
    requires:
      self owns weapon and weapon is weapon and weapon is in-hand: {say: "{weapon} is not a weapon in {self}'s hand.", firm: true}
      distance-to(self, square) <= max(weapon.reach if weapon is melee else 0, max(weapon.range, weapon.long-range)):
        "{square} is out of the reach of {weapon}."
      clear-to(self, square): {say: "{self} has no clear line to {square}.", code: out-of-range}
    do:
      - {gain: {attacks: extra-attacks}, if: self has extra-attack and costs(action)}
      - set: {target: "first creature where it is not self and it is standing and distance-to(it, square) == 0"}
      - {do: strike, if: target}
      - {stop: , if: target}
      - {throw: 2d20, for: the attack}
      - do: give-self-away
      - say: "{self} attacks {square} with {weapon}: a miss."

  off-hand:
    like: strike
    clause: srd5.two-weapons
    text: >
      After attacking with a light melee weapon, attack with one in the other hand as a bonus action.
      Its damage loses the ability modifier, unless that is negative.
    also: [offhand]
    cost: bonus
    readiable: false
    default item: first weapon where it is held and it is light and self is not two-weapons by it
    requires:
      weapon is weapon or weapon is solid: {say: "{self} needs a second light weapon in hand.", firm: true}
      self is two-weapons: "{self} has not attacked with a light melee weapon this turn."
      weapon is held and weapon is light and weapon is melee and self is not two-weapons by weapon:
        "{self} needs a second light melee weapon in hand."
    do:
      - do: strike

stats:
  extra-attacks: {default: 1, shown: false, clause: srd5.extra-attack}

budgets:
  attacks: {size: 0, shown: false, clause: srd5.extra-attack}

features:
  evasion: {also: [monk-evasion, rogue-evasion]}
  extra-attack:
    also: [extra-attack-1, extra-attack-2, extra-attack-3, barbarian-extra-attack, monk-extra-attack, paladin-extra-attack, ranger-extra-attack]
    clause: srd5.extra-attack
    text: >
      The Attack action gives one more attack, or as many as the stat extra-attacks says. The
      creature can move between them, and a grapple or shove can replace any.
    triggers:
      - on: [attacking by self, wrestling by self]
        when: (action is attack or action is grapple or action is shove) and self is acting and costs(action)
        do: [{gain: {attacks: extra-attacks}}]

tags:
  covering: A thing whose zone gives three-quarters cover.
  light: A weapon that is handy enough to fight with two of.

formulas:
  # With another action to spend, a weapon that must be loaded takes that one.
  can-attack-again: >
    (weapon is not net or weapon is not martial)
    and (weapon is not loading or self is not unloaded by weapon or self.action + self.hurry == 0)
  weapon-attack: item and item is not spell and (item is weapon or not item has bonus)
  melee-weapon-attack: weapon-attack and not shooting
  ranged-weapon-attack: weapon-attack and shooting
  # In answer to `harming`: it is the damage of an attack that has hit, with no save against it.
  from-a-hit: >
    (item is weapon or item has bonus) and success and not stat
    and actor is not target and item.owner is not target
  weapon-mod: mod(max(str, dex) if weapon is finesse else str if weapon is melee or weapon is not solid else dex)

always:
  cover:
    clause: srd5.cover
    text: >
      Half cover adds 2 to defense and Dexterity saves, and three-quarters cover adds 5. A creature
      with total cover cannot be targeted.
    house: A creature in the way gives half cover, unless it is two sizes smaller. A sphere spreads around cover.
    modifiers:
      - {roll: attack, if: "cover(target, self) == 1", harder: 2, say: half cover}
      - {roll: attack, needs: [walls, covering], if: "cover(target, self) == 2", harder: 5, say: three-quarters cover}
      - roll: save
        if: stat is dex and target and cover(self, target) > 0 and item.shape != "sphere" and not item.ignores-cover
        add: 2 if cover(self, target) == 1 else 5
        say: cover
  range:
    clause: srd5.range
    text: >
      A ranged attack has disadvantage beyond its normal range, and while an able enemy that can see
      the attacker is within 5 ft.
    modifiers:
      - roll: attack
        needs: long-range
        if: weapon.long-range > 0 and not target in-range weapon
        give: disadvantage
        say: long range
      - roll: attack
        needs: range
        if: shooting and not weapon.remote and any enemy where it within 5 ft of self and it sees self and it is not incapacitated
        give: disadvantage
        say: an enemy is close
  darkness:
    clause: srd5.unseen
    text: An attack on a creature that you cannot see has disadvantage, and on one that cannot see you, advantage.
    modifiers:
      # Blindness and invisibility have their own rules. To name them here would betray far-off fog.
      - roll: attack
        if: murky and self is not blinded and target is not invisible and not self sees target and self is not unerring
        give: disadvantage
        say: the target is unseen
      - roll: attack
        if: murky and target is not blinded and target is not unconscious and self is not invisible and not target sees self
        give: advantage
        say: the attacker is unseen
  two-weapons:
    clause: srd5.two-weapons
    triggers:
      - on: attacking
        needs: light
        when: action is attack and self is acting and weapon is light and weapon is melee
        do: [{apply: two-weapons, cause: weapon, until: end of own turn}]

conditions:
  two-weapons:
    clause: srd5.two-weapons
    shown: false
    modifiers: [{damage: blow, if: action is off-hand, add: "-max(0, weapon-mod)", say: no ability modifier}]

reactions:
  opportunity-attack: {clause: srd5.opportunity}
