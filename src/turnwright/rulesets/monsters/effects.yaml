# The other things that an attack or a spell can do.

properties:
  level: {type: number, text: A spell's level; 0 is a cantrip.}
  grows: {type: flag, effect: true, text: 'Its dice are rolled once more at caster levels 5, 11 and 17.'}
  # Other effects.
  on-critical: {type: thing, effect: true, text: 'More damage on a critical hit, which is not doubled.'}
  leech: {type: flag, effect: true, text: Its user regains as many hit points as the damage.}
  saps: {type: dice, effect: true, text: How much it lowers the target's Strength.}
  fells: {type: flag, aims: true, effect: true, text: The target drops to 0 hit points.}
  slays: {type: flag, aims: true, effect: true, text: The target dies.}
  cures: {type: conditions, effect: true, text: Conditions that it ends.}
  toggles: {type: conditions, effect: true, text: 'Conditions that its user takes on, or else gives up.'}
  guard: {type: number, text: What the condition guarded adds to defense.}
  enlarged-damage: {type: dice, effect: true, text: Its damage while its user is enlarged.}
  reminder: {type: text, effect: true, text: 'Told to the narrator when it takes effect, with no prompt.'}

formulas:
  altered-dice: >
    item.enlarged-damage if item has enlarged-damage and self is enlarged
    else item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp
    else grown-dice if item is grows else item.damage
  grown-dice: >
    item.damage + (item.damage if caster-level >= 5 else 0) + (item.damage if caster-level >= 11 else 0)
    + (item.damage if caster-level >= 17 else 0)

counters:
  sapped-strength: {clause: all.statblock}

always:
  brutality:
    clause: all.statblock
    triggers:
      - {on: afflicted, needs: on-critical, when: item.on-critical and critical, do: [{do: hurt, item: item.on-critical}]}
  draining:
    clause: all.statblock
    triggers:
      - {on: afflicted, needs: leech, when: item is leech and self is not unhealable, do: [{heal: amount, to: self}]}
      - {on: afflicted, needs: drain, when: item is drain and target.max-hp <= 0, do: [{do: slay}]}
      - on: afflicted
        needs: saps
        when: item has saps
        do:
          - {throw: item.saps, for: Strength lost}
          - set: {target.sapped-strength: amount + (target.sapped-strength if target is sapped else 0)}
          - {apply: sapped, to: target, source: narrator}
          - {do: slay, if: target.str <= 0}
      - {on: afflicted, needs: fells, when: item is fells, do: [{set: {target.hp: 0}}]}
      - {on: afflicted, needs: slays, when: item is slays, do: [{do: slay}]}
  changes:
    clause: all.statblock
    triggers:
      - on: afflicted
        needs: cures
        when: item.cures
        do:
          # What came with a poison, a disease or a curse goes with it.
          - {do: lift, item: "cause-of(target, poisoned)", if: "listed-in('poisoned', item.cures)"}
          - {do: lift, item: "cause-of(target, diseased)", if: "listed-in('diseased', item.cures)"}
          - {do: lift, item: "cause-of(target, cursed)", if: "listed-in('cursed', item.cures)"}
          - {clear: item.cures, from: target}
      - on: afflicted
        needs: toggles
        when: item.toggles
        do:
          - if: suffers(self, item.toggles)
            then: [{clear: item.toggles}]
            else: [{apply: item.toggles, cause: item}]
      - on: afflicted
        needs: reminder
        when: item has reminder
        do: [{say: "{item}, on {target}: {item.reminder}", to: narrator, clause: all.narrator}]

procedures:
  mend:
    - if: target is unhealable or target is dead
      then: [{say: "{target} cannot regain hit points."}]
      else: [{heal: item.heal}]

  hurt:
    - damage: item.damage

  slay:
    - set: {target.hp: 0}
    - {apply: dead, to: target}

  lift:
    - {clear: everything, from: target, cause: item, if: item}
