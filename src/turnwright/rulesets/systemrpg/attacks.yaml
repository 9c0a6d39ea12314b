# Attacks and defences.

clauses:
  systemrpg.damage:
    text: >
      An attack hits with 1 success. Its damage is multiplied by the successes left after defence,
      and then Endurance / 5, rounded down, comes off.
    house: It is never below 0.
  systemrpg.defend:
    house: >
      The successes of Defend come off each attack on the defender, in that beat and the rest of the
      round. Interpose takes the attacks meant for an adjacent ally. Assist adds a die to an ally's
      next check. An attacker's chain depends on its own check, before any defence.

actions:
  attack:
    clause: systemrpg.actions
    text: A melee, ranged or unarmed attack.
    form: TARGET [with WEAPON]
    default item: ready-weapon
    requires:
      self owns weapon and weapon is weapon and weapon is in-hand:
        {say: "{weapon} is not in {self}'s hand.", firm: weapon is not weapon}
      target is not self: "{self} cannot attack itself."
      target is standing: "{target} is already down."
      in-reach-of-item(target): {say: "{target} is out of the reach of {weapon}.", code: out-of-range}
      self sees target: {say: "{self} cannot see {target}.", code: out-of-range}
      has-a-shot: {say: "{self} has no ammunition left for {weapon}.", code: no-budget, clause: all.missiles}
    do:
      - do: strike

  defend:
    clause: systemrpg.defend
    text: Your successes come off each attack on you, for the rest of the round.
    do:
      - do: note-conditions
      - wait: 2
      - roll: check
      - do: end-chain-if-failed
      - apply: defending
        if: total > 0
        level: level(self, defending) + total
        until: end of round
        at once: true

  parry: {like: defend, clause: systemrpg.no-reactions}
  block: {like: defend, clause: systemrpg.no-reactions}
  dodge: {like: defend, clause: systemrpg.no-reactions}

  interpose:
    clause: systemrpg.defend
    text: Take the attacks meant for an adjacent ally, for the rest of the round.
    form: TARGET
    requires:
      target is ally of self: "{target} is not an ally."
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {apply: interposing, source: target, until: end of round, at once: true}
      - do: roll-if-followed

  assist:
    clause: systemrpg.defend
    text: Add a die to an ally's next check.
    form: TARGET
    gate: roll-if-followed
    requires:
      target is ally of self: "{target} is not an ally."
    do:
      - {apply: assisted, to: target, until: end of fight}

events:
  # What answers an attack comes in the same beat, and so cannot stop it.
  attacking: {timing: together}
  casting: {timing: together}

rolls:
  attack:
    like: check
    add: check-bonus + weapon.bonus
    against: 1
    attack: true
    say: "{self} attacks {target} with {weapon}"

formulas:
  interposer: first ally of target where it is interposing by target and it within 5 ft of target
  successes-left:
    also: hits
    is: successes - parried - level(target, defending)

conditions:
  defending: {clause: systemrpg.defend}
  interposing: {clause: systemrpg.defend}
  assisted:
    clause: systemrpg.defend
    modifiers: [{roll: check, dice: 1, once: true}]

procedures:
  strike:
    clause: systemrpg.damage
    text: Guards are taken up (before wait 1), everyone rolls (wait 2), and then attacks are judged (wait 3).
    do:
      - do: note-conditions
      - wait: 1
      - set: {parried: 0, stepped-in: false}
      - {do: step-in-front, if: interposer}
      - wait: 2
      - announce: attacking
      - {do: step-in-front, if: interposer and not stepped-in} # An Interpose that was readied.
      - {roll: attack, clause: systemrpg.flux}
      - {do: let-fly, if: weapon.range > 0}
      - do: end-chain-if-failed
      - set: {successes: total}
      - wait: 3
      - {announce: hit, if: successes-left > 0}
      - {say: "{target}'s defence holds.", if: successes > 0 and successes-left < 1, clause: systemrpg.defend}
      - {do: land-the-hit, if: successes-left > 0}
      - reveal: self

  step-in-front:
    clause: systemrpg.defend
    text: One who interposes becomes the target.
    do:
      - say: "{interposer} steps in front of {target}."
      - set: {target: interposer, stepped-in: true}

  deal-hit-damage:
    text: The damage is multiplied by the successes left. A fifth of Endurance comes off, and any armour.
    do:
      - {throw: weapon-dice, for: damage}
      - damage: max(0, amount * successes-left - target.endurance / 5 - worn-armour(target))
