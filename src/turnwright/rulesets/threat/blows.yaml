# Being struck: deflecting, armour, and keeping a spell.

clauses:
  threat.caster:
    text: >
      A caster who is struck while casting makes an SDF check, less the damage taken, or loses the
      spell. A lost spell calls for a MAG check, and a failure sends it awry.
    house: The narrator says what awry does.
  threat.deflect:
    text: >
      Deflect answers an attack that has struck, and that you are aware of. Roll d20 + deflect
      against 20. Success means no damage, or half from a larger attacker. A critical hit needs a
      critical deflect.
    house: It needs a weapon or shield in hand, and comes before the damage roll.

budgets:
  free-deflect:
    clause: threat.shield
    size: 2 if self has shield-training else 1
    live: true
    shown: false
    spent: "{self}'s shield has no free deflect left this round."

rolls:
  deflect:
    clause: threat.deflect
    add: deflect + amount
    against: 20
    critical: 20
    say: "{self} tries to deflect"

formulas:
  held-shield: first belonging where it is shield and it is held
  equipped: self is armed or held-shield
  aware: (self sees actor and self is not unaware) or self is alerted

counters:
  jolts: {clause: threat.caster}
  jolt-damage: {clause: threat.caster}

conditions:
  mid-spell: {clause: threat.caster, shown: false}

events:
  harming: {say: "{target} is about to take {amount} damage"}

before damage: soak

procedures:
  strike:
    text: Self attacks. A reaction sets `turned` to make it a miss, or `glancing` or `cratered` to halve it.
    do:
      - set: {turned: false, glancing: false, cratered: false}
      - {announce: attacking, still: in-reach-of-item(target), clause: threat.timing}
      - {roll: attack, if: not turned}
      - do: give-self-away
      - {do: let-fly, if: weapon.range > 0}
      - {announce: hit, if: success and not turned}
      - {clear: alerted, from: target}
      - if: success and not turned
        then: [{do: land-the-hit}]
        else: [{announce: missed}]

  soak:
    text: Damage is lessened by a deflect, by armour and by cratering, and may jolt a caster.
    do:
      - if: item and target is not object
        then:
          - {set: {amount: amount / 2}, if: glancing, clause: threat.deflect}
          - set: {amount: "max(0, amount - target.armour - worn-armour(target))"}
          - {if: cratered, then: [{set: {amount: amount / 2}}, {announce: cratering}]}
          - {announce: harming, if: item is weapon and amount >= target.hp}
          - if: target is mid-spell
            then: [{set: {target.jolts: 1, target.jolt-damage: target.jolt-damage + amount}}]

  deflect:
    clause: threat.deflect
    text: Self rolls to turn the blow, or half of it if the attacker is larger.
    do:
      - roll: deflect
      - {stop: , if: not success}
      - if: trigger.critical and not critical
        then: [{say: A critical hit needs a critical deflect.}, stop]
      - if: actor.size > self.size
        then: [{set: {trigger.glancing: true}}, {say: "{self} turns half of the blow."}]
        else: [{set: {trigger.turned: true}}, {say: "{self} turns the blow."}]

  begin-spell:
    text: Others may react to the casting. It succeeds unless the spell is countered or lost.
    do:
      - set: {self.jolts: 0, self.jolt-damage: 0}
      - {announce: casting, clause: threat.together}
      - {say: "{self} falls, but the spell is already under way.", if: self is not standing, clause: threat.together}
      - set: {success: true}
      - {do: keep-spell-when-struck, if: self.jolts > 0}

  keep-spell-when-struck:
    clause: threat.caster
    text: A caster who was struck makes an SDF check. It succeeds if the spell is kept.
    also: hold-spell
    do:
      - {roll: check, stat: sdf, mark: 20 + self.jolt-damage}
      - {stop: , if: success}
      - say: "{self} loses {spell}."
      - {roll: check, stat: mag, mark: 20}
      - if: not success
        then: [{ask: "{self}'s {spell} goes awry. Does that have an effect, which you describe?"}]
      - set: {success: false}
