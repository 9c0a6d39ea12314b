# The other things that an attack or a spell can do.

properties:
  level: {type: number, listed: true, text: A spell's level; 0 is a cantrip.}
  grows: {type: flag, effect: true, text: 'Its dice are rolled once more at caster levels 5, 11 and 17.'}
  enlarged-damage: {type: dice, effect: true, text: Its damage while its user is enlarged.}
  guard: {type: number, text: What the condition guarded adds to defense.}

  pull:
    type: distance
    aims: true
    effect: true
    text: How far it draws the target toward its user.
    clause: all.statblock
    was: grips
    steps:
      afflicted: [{push: -item.pull, if: item.pull > 0 and target-is-small-enough}]

  on-critical:
    type: thing
    effect: true
    text: More damage on a critical hit, which is not doubled.
    clause: all.statblock
    was: brutality
    steps:
      afflicted: [{do: deal-listed-damage, item: item.on-critical, if: critical}]

  leech:
    type: flag
    effect: true
    text: Its user regains as many hit points as the damage.
    clause: all.statblock
    was: draining
    steps:
      afflicted: [{heal: amount, to: self, if: self is not unhealable}]

  # A creature dies when it has no maximum hit points left.
  drain:
    was: draining
    steps:
      afflicted: [{do: slay, if: target.max-hp <= 0, clause: all.statblock}]

  saps:
    type: dice
    effect: true
    text: How much it lowers the target's Strength.
    clause: all.statblock
    was: draining
    steps:
      afflicted:
        - {throw: item.saps, for: Strength lost}
        - set: {target.sapped-strength: amount + (target.sapped-strength if target is sapped else 0)}
        - {apply: sapped, to: target, source: narrator, until: short rest}
        - {do: slay, if: target.str <= 0}

  fells:
    type: flag
    aims: true
    effect: true
    text: The target drops to 0 hit points.
    clause: all.statblock
    was: draining
    steps:
      afflicted: [{set: {target.hp: 0}}]

  slays:
    type: flag
    aims: true
    effect: true
    text: The target dies.
    clause: all.statblock
    was: draining
    steps:
      afflicted: [{do: slay}]

  cures:
    type: conditions
    effect: true
    text: Conditions that it ends.
    clause: all.statblock
    was: changes
    steps:
      afflicted:
        # What came with a poison, a disease or a curse goes with it.
        - {do: end-all-from-item, item: "cause-of(target, poisoned)", if: '"poisoned" in item.cures'}
        - {do: end-all-from-item, item: "cause-of(target, diseased)", if: '"diseased" in item.cures'}
        - {do: end-all-from-item, item: "cause-of(target, cursed)", if: '"cursed" in item.cures'}
        - {clear: item.cures, from: target}

  toggles:
    type: conditions
    effect: true
    text: Conditions that its user takes on, or else gives up.
    clause: all.statblock
    was: changes
    steps:
      afflicted:
        - if: suffers(self, item.toggles)
          then: [{clear: item.toggles}]
          else: [{apply: item.toggles, cause: item}]

  reminder:
    type: text
    effect: true
    text: Told to the narrator when it takes effect, with no prompt.
    was: changes
    steps:
      afflicted: [{say: "{item}, on {target}: {item.reminder}", to: narrator, clause: all.narrator}]

formulas:
  present-damage-dice: >
    item.enlarged-damage if item has enlarged-damage and self is enlarged
    else item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp
    else grown-dice if item is grows else item.damage
  grown-dice: >
    item.damage + (item.damage if caster-level >= 5 else 0) + (item.damage if caster-level >= 11 else 0)
    + (item.damage if caster-level >= 17 else 0)

counters:
  sapped-strength: {clause: all.statblock}

procedures:
  pull-the-target:
    step: pull
    text: Draw the target toward self.
    takes:
      pull: {type: number, text: "How far, such as 10 ft."}
    do:
      - push: -pull

  give-listed-healing:
    text: The target regains the item's `heal`, unless it is dead or cannot be healed.
    do:
      - if: target is unhealable or target is dead
        then: [{say: "{target} cannot regain hit points."}]
        else: [{heal: item.heal}]

  deal-listed-damage:
    text: The target takes the item's damage as it is written, with no save and no critical.
    also: hurt
    do:
      - damage: item.damage

  slay:
    text: The target dies outright.
    do:
      - set: {target.hp: 0}
      - {apply: dead, to: target}

  end-all-from-item:
    text: All that the item has put on the target ends.
    also: lift
    do:
      - {clear: everything, from: target, cause: item, if: item}
