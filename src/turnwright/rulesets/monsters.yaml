# What the words of a published stat block mean. The importer writes these features and properties.
# Each rule hangs on a condition, a feature or `needs`, so it costs nothing in a game without it.
# It restates rules of the System Reference Document 5.1 by Wizards of the Coast LLC, which is
# licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/legalcode).
extends: scores
title: d20 with published stat blocks

clauses:
  all.statblock:
    house: >
      A stat block's traits and actions do what their own text says. A creature that is given no
      type counts as a humanoid.

stats:
  parry: {default: 0, shown: false}
  regeneration: {default: 0, shown: false}
  spell-attack: {default: 0, shown: false, text: The attack bonus of the library's spells.}
  caster-level: {default: 1, shown: false}

tags:
  finesse: A melee weapon that can use Dex in place of Str.

counters:
  legendary-resistance: {shown: true, clause: all.statblock}
  sapped-strength: {clause: all.statblock}
  gut-damage: {clause: all.statblock}

properties:
  level: {type: number, text: A spell's level; 0 is a cantrip.}
  grows: {type: flag, effect: true, text: 'Its dice are rolled once more at caster levels 5, 11 and 17.'}
  # Who can use it, and on whom.
  needs-self: {type: conditions, effect: true, text: Its user must have one of these.}
  unless-self: {type: conditions, effect: true, text: Its user must have none of these.}
  affects: {type: words, text: 'The only types of creature that it works on, such as humanoid.'}
  spares: {type: words, text: Types of creature that it does not work on.}
  hp-at-most: {type: number, text: It works only on a creature with this many hit points or fewer.}
  contest: {type: stat, aims: true, text: The target resists with a check of this stat against its user's.}
  # Holding on.
  holds: {type: number, text: How many creatures it can grapple or swallow at once.}
  busy: {type: flag, text: 'While it holds that many, it can be used on no other.'}
  auto-hit: {type: flag, text: It hits a creature that it holds with no roll.}
  ongoing: {type: thing, effect: true, text: Damage at the start of each turn while what it inflicts lasts.}
  swallow: {type: thing, effect: true, text: 'A hit swallows a creature that its user is grappling; this is the damage inside.'}
  gags-at: {type: number, text: "In a swallow: the damage from inside, in one turn, that calls for its save."}
  pull: {type: distance, aims: true, effect: true, text: How far it draws the target toward its user.}
  # How what it inflicts goes on.
  ends-on: {type: words, among: [damage, shaken, attack, cast, attacks, spells, abilities], text: 'What ends it: damage, shaken, attack, cast, or the name of an ability.'}
  minutes: {type: dice, text: How many minutes it lasts.}
  daunting: {type: flag, text: The repeated save has disadvantage while its user is in sight.}
  worsens: {type: thing, effect: true, text: What comes if the save fails again at the end of the target's turn.}
  worse: {type: thing, effect: true, text: What also comes if the save fails by its `fails-by`.}
  fails-by: {type: number, default: 5, text: In `worse`.}
  knockout: {type: thing, effect: true, text: 'If its damage downs the target, that one is stable, and gets this.'}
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
  # A game with other saves says which stand for these.
  agile(save): save is dex
  mighty(save): save is str
  altered-dice: >
    item.enlarged-damage if item has enlarged-damage and self is enlarged
    else item.bloodied-damage if item has bloodied-damage and self.hp * 2 <= self.max-hp
    else grown-dice if item is grows else item.damage
  grown-dice: >
    item.damage + (item.damage if caster-level >= 5 else 0) + (item.damage if caster-level >= 11 else 0)
    + (item.damage if caster-level >= 17 else 0)
  full: item has holds and (count creature where it is grappled by item) >= item.holds
  catches: fits-size and (not full or target is grappled by item)
  usable: >
    (not item.needs-self or suffers(self, item.needs-self)) and not suffers(self, item.unless-self)
    and not (item has sequence and self is slowed)
  meets-need(who): >
    who is grappled by self if item.needs-target == "grappled"
    else who is charmed by self if item.needs-target == "charmed"
    else suffers(who, item.needs-target)
  tied-up(who): item is busy and full and who is not grappled by item
  suits(who): (not item.needs-target or meets-need(who)) and not tied-up(who)
  hindrance: >
    'it is holding another creature' if tied-up(target) else 'its target must be ' if usable
    else 'its user must be ' if item.needs-self else 'its user is '
  lacking: >
    '' if tied-up(target) else item.needs-target if usable else item.needs-self if item.needs-self
    else item.unless-self if item.unless-self else 'slowed'
  typed(who): >
    knows(who, "aberration") or knows(who, "beast") or knows(who, "celestial") or knows(who, "construct")
    or knows(who, "dragon") or knows(who, "elemental") or knows(who, "fey") or knows(who, "fiend")
    or knows(who, "giant") or knows(who, "monstrosity") or knows(who, "ooze") or knows(who, "plant")
    or knows(who, "undead") or knows(who, "swarm")
  wrong-type: >
    knows(target, item.spares) or (item.affects and not knows(target, item.affects)
    and (typed(target) or not listed-in("humanoid", item.affects)))
  let-go: listed-in("grappled", cause.inflicts) and self is not grappled by cause
  binding(thing): thing if thing.escape > 0 else nothing
  bonds: binding(cause-of(self, grappled)) or binding(cause-of(self, restrained))
  can-escape: bonds

events:
  harming: {say: "{target} is about to take {amount} damage"}
  saved: {say: "{self} has {'made' if success else 'failed'} a save"}

rolls:
  save: {after: saved}

before damage: soften

conditions:
  blinded:
    text: It cannot see. Its attacks have disadvantage, and attacks on it advantage.
    blind: true
    ends when: let-go
    modifiers:
      - {roll: attack, if: not self sees target, give: disadvantage}
      - {roll: attack against self, if: not self sees actor, give: advantage}
  charmed:
    text: It cannot attack its charmer, or aim harm at it.
    triggers:
      - on: attacking by self
        when: target is source
        do: [{say: "{self} is charmed, and cannot attack {target}."}, cancel]
      - on: affecting by self
        when: target is source and (item has damage or item has save) and not item.shape
        do: [{say: "{self} is charmed, and cannot harm {target}."}, {set: {trigger.success: true}}]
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
      - {stat: speed, at most: 0}
      - {roll: save, if: mighty(stat) or agile(stat), give: failure}
      - {roll: attack against self, give: advantage}
  paralyzed:
    text: It is stunned, and a hit on it from within 5 ft is critical.
    implies: [helpless]
    modifiers: [{roll: attack against self, if: actor within 5 ft of self, give: critical}]
  petrified:
    text: It is stone, so it is as if stunned, and takes half damage and none from poison.
    implies: [helpless]
    triggers:
      - on: harming against self
        do: [{set: {trigger.amount: 0 if deals("poison") and not item has bonus else trigger.amount / 2}}]
  poisoned:
    text: It has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]
  restrained:
    text: Its speed is 0, its attacks and Dex saves have disadvantage, and attacks on it advantage.
    forbids: [moving]
    ends when: let-go
    modifiers:
      - {stat: speed, at most: 0}
      - {roll: attack, give: disadvantage}
      - {roll: save, if: agile(stat), give: disadvantage}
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
  dead: {text: Only the narrator can bring it back., clause: all.statblock, ends when: self.hp > 0}
  stable: {text: It is at 0 hit points but not dying., clause: all.statblock, ends when: self.hp > 0}
  cursed: {text: What inflicts it says what it means., clause: all.statblock}
  diseased: {text: What inflicts it says what it means., clause: all.statblock}
  unhealable: {text: It cannot regain hit points. Stat blocks inflict it., clause: all.statblock}
  burning: {text: It is on fire until it is doused. Stat blocks inflict it., clause: all.statblock}
  transformed: {text: It is not in its true form. Stat blocks inflict it., clause: all.statblock}
  empowered: {text: A spell has made its weapon stronger. Stat blocks inflict it., clause: all.statblock}
  weakened:
    text: It has disadvantage on all that uses Strength. Stat blocks inflict it.
    clause: all.statblock
    modifiers:
      - {roll: [check, save], if: stat is str or mighty(stat), give: disadvantage}
      - {roll: attack, if: weapon is melee and weapon is not finesse and weapon is not spell, give: disadvantage}
  slowed:
    text: It moves at half speed, makes one attack, and has no reaction or bonus action. Stat blocks inflict it.
    clause: all.statblock
    forbids: [bonus, reaction]
    modifiers: [{stat: pace, add: 1}]
  enlarged:
    text: It hits harder, and has advantage on Strength checks and saves. Stat blocks inflict it.
    clause: all.statblock
    modifiers: [{roll: [check, save], if: stat is str or mighty(stat), give: advantage}]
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
    triggers:
      - on: [affecting by self, affecting against self]
        when: actor.ethereal != target.ethereal
        do: [{set: {trigger.success: true}}]
  swallowed:
    text: It is blinded and restrained, cut off from all but the swallower, and hurt on each of that one's turns.
    clause: all.statblock
    implies: [blinded, restrained]
    rides: true
    ends when: source is not standing
    modifiers:
      - {roll: attack, if: target is not source, give: failure}
      - {roll: attack against self, give: failure}
    triggers:
      - on: [affecting by self, affecting against self]
        when: target is not source and actor is not target
        do: [{set: {trigger.success: true}}]
      - on: turn-start
        when: actor is source and self is not dead
        do: [{do: hurt, by: source, item: cause}]
      - on: damaged
        when: target is source
        do:
          - {set: {source.gut-damage: source.gut-damage + amount}, if: actor is self}
          - {do: come-out, if: source.hp == 0}
      - on: turn-end
        when: source.gut-damage > 0
        do:
          - set: {pain: source.gut-damage, source.gut-damage: 0}
          - {stop: , if: cause.gags-at == 0 or pain < cause.gags-at}
          - {do: resist, by: source, item: cause}
          - for each: creature where it is swallowed by source and not success
            as: self
            do: [{do: come-out}]

  # These only keep track of what an item has inflicted.
  shaking-off:
    clause: all.statblock
    modifiers:
      - roll: save
        if: item is daunting and self is shaking-off by item and self sees source
        give: disadvantage
        say: its source is in sight
  inured: {clause: all.statblock}
  suffering:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-start by self
        when: self is standing or self is clings
        do: [{do: hurt, by: source, item: cause.ongoing}]
  worsening:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        do:
          - {do: resist, target: source, item: cause}
          - {clear: everything, cause: cause}
          - {do: afflict, by: source, item: cause.worsens, if: not success}
  fleeting:
    clause: all.statblock
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - {on: damaged against self, when: "listed-in('damage', cause.ends-on)", do: [{do: break-spell, item: cause}]}
      - on: [hit by self, missed by self]
        when: listed-in("attack", cause.ends-on)
        do: [{do: break-spell, item: cause}]
      - on: using by self
        when: listed-in(item.name, cause.ends-on) or (item is spell and listed-in("cast", cause.ends-on))
        do: [{do: break-spell, item: cause}]

always:
  limits:
    clause: all.statblock
    triggers:
      - on: affecting
        needs: [affects, spares, hp-at-most]
        when: wrong-type or (item has hp-at-most and target.hp > item.hp-at-most)
        do:
          - set: {trigger.success: true}
          - {say: "{item} has no effect on {target}.", if: not item.shape, to: own side}
      - on: affecting
        needs: contest
        when: item has contest and not success
        do:
          - {stop: , if: not fits-size}
          - {roll: check, stat: item.contest}
          - set: {effort: total}
          - {roll: check, by: target, stat: item.contest}
          - set: {trigger.success: total >= effort}
  grips:
    clause: all.statblock
    triggers:
      - on: attacking
        needs: auto-hit
        when: item is auto-hit and target is grappled by item
        do:
          - say: "{self} hits {target} with {weapon}, which holds it."
          - {do: take-effect, item: item}
          - cancel
      - on: afflicted
        needs: ongoing
        when: item.ongoing
        do: [{apply: suffering, to: target, cause: item, until: item}]
      - on: afflicted
        needs: swallow
        when: item.swallow and target is grappled by self
        do: [{do: gulp-down, item: item.swallow}]
      - {on: afflicted, needs: pull, when: item.pull > 0 and fits-size, do: [{push: -item.pull}]}
  afflictions:
    clause: all.statblock
    triggers:
      - on: afflicted
        needs: minutes
        when: item has minutes
        do:
          - {throw: item.minutes, for: minutes}
          - {apply: item.inflicts, to: target, cause: item, for: amount * 1 min, quietly: true}
      - on: afflicted
        needs: ends-on
        when: item.ends-on
        do:
          - {apply: fleeting, to: target, cause: item, until: item}
          - {apply: prone, to: target, if: target is unconscious by item, quietly: true}
      - {on: afflicted, needs: worsens, when: item.worsens, do: [{apply: worsening, to: target, cause: item}]}
      - on: afflicted
        needs: worse
        when: item.worse and total <= item.mark - item.worse.fails-by
        do: [{do: afflict, item: item.worse}]
      - on: downed
        needs: knockout
        when: item.knockout
        do: [{clear: dead, from: target}, {apply: stable, to: target}, {do: afflict, item: item.knockout}]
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

features:
  aggressive: {text: "As a bonus action, it can move up to its speed toward an enemy.", clause: all.statblock}
  blood-frenzy:
    text: Advantage on melee attacks against a creature that is hurt.
    clause: all.statblock
    modifiers:
      - {roll: attack, if: target.hp < target.max-hp and not shooting, give: advantage}
  cunning-action: {text: "It can Dash, Disengage or Hide as a bonus action.", clause: all.statblock}
  evasion:
    text: When a Dex save would halve damage, it takes none on a success and half on a failure.
    clause: all.statblock
    triggers:
      - on: harming against self
        when: item is half and agile(item.save)
        do: [{set: {trigger.amount: 0 if success else trigger.amount / 2}}, {say: "{self} evades."}]
  flyby: {text: It provokes no opportunity attack by moving away., clause: all.statblock}
  legendary-resistance: {text: It can turn a failed save into a success., clause: all.statblock}
  magic-resistance:
    text: Advantage on saves against magic.
    clause: all.statblock
    modifiers:
      - {roll: save, if: item is magical, give: advantage}
  nimble-escape: {text: It can Disengage or Hide as a bonus action., clause: all.statblock}
  pack-tactics:
    text: Advantage on attacks against a creature that an able ally is within 5 ft of.
    clause: all.statblock
    modifiers:
      - roll: attack
        if: any ally where it within 5 ft of target and it is not incapacitated
        give: advantage
  parry: {text: It can add its parry to its defense against one melee attack., clause: all.statblock}
  reckless: {text: It can trade its defense for advantage., clause: all.statblock}
  regeneration:
    text: It regains hit points at the start of each of its turns.
    clause: all.statblock
    triggers:
      - on: turn-start by self
        when: self is standing and self.hp < self.max-hp and self is not unhealable
        do: [{heal: self.regeneration, to: self}]
  undead-fortitude:
    text: >
      Against damage that would down it, a Con save against 5 + the damage leaves it at 1 hit point,
      unless the damage is radiant or from a critical hit.
    clause: all.statblock
    triggers:
      - on: harming against self
        when: self.hp > 0 and amount >= self.hp and not critical and not deals("radiant")
        do:
          - {roll: save, stat: con, mark: 5 + trigger.amount, item: nothing}
          - {set: {trigger.amount: self.hp - 1}, if: success}

procedures:
  soften:
    - announce: harming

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

  # A sleeper wakes, though a poison that put it to sleep goes on. Anything else ends outright.
  break-spell:
    - if: listed-in("unconscious", item.inflicts)
      then: [{clear: [unconscious, fleeting], cause: item}]
      else: [{clear: everything, cause: item}]

  gulp-down:
    - {stop: , if: "not fits-size or (item has holds and (count creature where it is swallowed by self) >= item.holds)"}
    - {clear: grappled, from: target}
    - {apply: swallowed, to: target, cause: item}
    - {place: target, at: self.square}

  come-out:
    - clear: swallowed
    - {place: self, near: source.square}
    - apply: prone

  hold-out:
    - if: bonus(check, dex, acrobatics) > bonus(check, str, athletics)
      then: [{roll: check, stat: dex, skill: acrobatics}]
      else: [{roll: check, stat: str, skill: athletics}]

  # Self tries to break the target's grapple, which the item made.
  struggle:
    - {do: hold-out, mark: item.escape}

actions:
  escape:
    text: Get free of a grapple or a web, with a check against its escape mark.
    clause: all.statblock
    cost: action
    requires:
      can-escape: {say: "{self} is held by nothing that it can escape.", firm: true}
    do:
      - if: self is grappled
        then:
          - set: {item: "cause-of(self, grappled)", target: "source-of(self, grappled)"}
          - do: struggle
        else:
          - set: {item: bonds}
          - {roll: check, stat: str, mark: item.escape}
      - {clear: [grappled, restrained], cause: item, if: success}

  wake:
    text: Shake awake a sleeper within 5 ft.
    clause: all.statblock
    form: TARGET
    cost: action
    requires:
      listed-in("shaken", cause-of(target, fleeting).ends-on):
        {say: "{target} cannot be shaken awake.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {do: break-spell, by: target, item: "cause-of(target, fleeting)"}

  douse:
    text: Put out the fire on yourself, or on a creature within 5 ft.
    clause: all.statblock
    form: "[TARGET]"
    cost: action
    default target: self
    requires:
      target is burning: {say: "{target} is not burning.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {clear: burning, from: target}

  charge:
    text: With the feature aggressive, move up to your speed toward an enemy that you can see.
    clause: all.statblock
    also: [aggressive]
    needs: aggressive
    form: to TARGET
    cost: bonus
    readiable: false
    tags: [moving]
    requires:
      target is enemy of self and self sees target: "{target} is not an enemy that {self} can see."
    do:
      - {move: walk, up to: self.speed, times: self.pace}

  reckless:
    text: Before acting, gain advantage on melee attacks this turn, and give it to attackers until your next.
    clause: all.statblock
    needs: reckless
    readiable: false
    requires:
      self.action > 0 and self is not reckless: It is too late in the turn for that.
    do:
      - {apply: reckless, until: start of own turn}

reactions:
  parry:
    text: Add your parry to your defense against a melee attack that would hit.
    clause: all.statblock
    needs: parry
    on: hit against self
    when: >
      not critical and total < self.defense + self.parry and self sees actor
      and weapon is melee and distance(self, actor) <= max(weapon.reach, actor.melee-reach)
    cost: reaction
    requires:
      self is armed: "{self} needs a weapon in hand."
    do: [{say: "{self} parries."}, cancel]

  legendary-resistance:
    text: Turn a failed save into a success. It costs one of the day's uses, and no reaction.
    clause: all.statblock
    needs: legendary-resistance
    on: saved by self
    when: not success and self.legendary-resistance > 0
    do:
      - set: {trigger.success: true, self.legendary-resistance: self.legendary-resistance - 1}
      - say: "{self} succeeds instead, by its legendary resistance."
