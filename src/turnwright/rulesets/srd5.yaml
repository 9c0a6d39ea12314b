extends: fifth
name: srd5
title: 5e SRD
text: >
  The combat chapter of the fifth edition's System Reference Document, in our own words, so that
  published monsters play as written.
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.

rounds:
  clause: srd5.round
  text: A round is 6 seconds. A Dexterity check by each creature sets the order of turns.

clauses:
  srd5.massive-damage:
    text: If the damage left over at 0 hit points is as much as the creature's maximum, it dies.
  srd5.cast.bonus:
    text: In a turn with a spell cast as a bonus action, any other spell must be a cantrip of one action.

stats:
  extra-attacks: {default: 1, shown: false, clause: srd5.extra-attack}
  spell-attack: {is: "pb + mod(max(int, max(wis, cha)))", clause: srd5.cast}
  spell-mod: {is: spell-attack - pb, shown: false, clause: srd5.cast}
  spell-dc: {is: 8 + spell-attack, shown: false, clause: srd5.cast}

tags:
  light: A weapon that is handy enough to fight with two of.

counters:
  temp-hp: {shown: true, clause: srd5.temporary-hp}
  death-successes: {shown: true, clause: srd5.death-saves}
  death-failures: {shown: true, clause: srd5.death-saves}
  worn-down: {clause: srd5.exhausted}

properties:
  temp-hp: {type: dice, effect: true, text: The temporary hit points that it gives.}

budgets:
  action:
    clause: srd5.action
    text: A turn has one action, of those in these rules or in the creature's stat block.
  bonus:
    clause: srd5.bonus
    text: A turn has one bonus action, for a feature or spell that says it takes one.
  interaction:
    clause: srd5.interaction
    text: >
      A turn has one free handling of an object, such as drawing a weapon or opening a door. A
      second takes the action.
  reaction:
    clause: srd5.reaction
    text: After a reaction, a creature has no other until its next turn starts.
  legendary: {clause: srd5.legendary}
  attacks: {size: 0, shown: false, clause: srd5.extra-attack}

formulas:
  clings(who): (who is protagonist or who has death-saves or item has heal) and who is not dead
  slippery(who): who is disengaged or who has flyby or (who is dragging and self is grappled by who)
  feared: source-of(self, frightened)
  nearer-to-fear: >
    distance-to(feared, square) < distance-to(feared, self.square) if square
    else target and distance(feared, target) < distance(feared, self)
  caster-dc: item.owner.spell-dc
  own-spell(name): first belonging where it is spell and it.name == name and it is prepared
  weapon-mod: mod(max(str, dex) if weapon is finesse else str)
  exhaustion: level(self, exhausted)
  may-cast: >
    self is not cast-spell if spell.time is bonus
    else self is not cast-quickly or (spell.level == 0 and spell.time is action)

always:
  cover:
    clause: srd5.cover
    text: >
      Half cover adds 2 to defense and Dexterity saves, and three-quarters cover adds 5. A creature
      with total cover cannot be targeted.
    house: Only the map gives cover; creatures do not. A sphere spreads around it.
    modifiers:
      - {roll: attack, needs: walls, if: "cover(target, self) == 1", harder: 2, say: half cover}
      - {roll: attack, needs: walls, if: "cover(target, self) == 2", harder: 5, say: three-quarters cover}
      - roll: save
        needs: walls
        if: stat is dex and target and cover(self, target) > 0 and item.shape != "sphere"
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
        if: shooting and any enemy where it within 5 ft of self and it sees self and it is not incapacitated
        give: disadvantage
        say: an enemy is close
  darkness:
    clause: srd5.unseen
    text: An attack on a creature that you cannot see has disadvantage, and on one that cannot see you, advantage.
    modifiers:
      - {roll: attack, if: dark and not self sees target, give: disadvantage, say: the target is unseen}
      - {roll: attack, if: dark and not target sees self, give: advantage, say: the attacker is unseen}
  recharge:
    clause: srd5.recharge
    text: A spent ability with a recharge comes back on a high enough d6, at the start of the creature's turn.
  two-weapons:
    clause: srd5.two-weapons
    triggers:
      - on: attacking
        needs: light
        when: action is attack and self is acting and weapon is light and weapon is melee
        do: [{apply: two-weapons, cause: weapon, until: end of own turn}]
  temporary-hp:
    clause: srd5.temporary-hp
    text: >
      Temporary hit points are lost before real ones. They do not add up, and do not wake a creature
      that is down.
    house: Of the old and the new, the higher are kept.
    triggers:
      - on: afflicted
        needs: temp-hp
        when: item has temp-hp
        do: [{throw: item.temp-hp, for: temporary hit points}, {do: bolster}]
  death-saves:
    clause: srd5.death-saves
    text: >
      At 0 hit points a creature is unconscious, and rolls a d20 as each of its turns starts. Three
      rolls of 10 or more make it stable, and three lower ones kill it. A 1 counts twice, and a 20
      gives it 1 hit point. Damage counts as a failure, or two from a critical hit.
    house: Only the party, and creatures with the feature death-saves, roll. Others just stay down.
    triggers:
      - on: damaged against self
        needs: [party, death-saves]
        when: self.hp == 0 and self is not dead
        do:
          - if: excess >= self.max-hp
            then: [{apply: dead, clause: srd5.massive-damage}, stop]
          - if: excess < amount
            then: [{do: rally}, {apply: prone, quietly: true}, stop]
          - clear: stable
          - set: {self.death-failures: self.death-failures + (2 if critical else 1)}
          - do: count-death-saves
      - on: turn-start
        needs: [party, death-saves]
        when: self is not dead and self is not stable if self is down else self.death-successes + self.death-failures > 0
        do:
          - {if: self is not down, then: [{do: rally}, stop]}
          - {roll: death-save, mark: 10}
          - {if: natural == 20, then: [{do: rally}, {heal: 1, to: self}, stop]}
          - {set: {self.death-successes: self.death-successes + 1}, if: success}
          - {set: {self.death-failures: self.death-failures + (2 if natural == 1 else 1)}, if: not success}
          - do: count-death-saves

rolls:
  countering: {clause: srd5.counterspell, add: spell-mod, say: "{self} makes a spellcasting check"}
  death-save: {clause: srd5.death-saves, say: "{self} makes a death save"}

conditions:
  down: {implies: [unconscious]}
  dead: {clause: srd5.death-saves}
  stable: {clause: srd5.stabilize}
  dodging: {clause: srd5.dodge}
  disengaged: {clause: srd5.disengage}
  hidden: {clause: srd5.hide}
  readied: {clause: srd5.ready}
  mounted: {clause: srd5.mount}
  helped:
    clause: srd5.help
    modifiers: [{roll: check, give: advantage, once: true}]
  distracted:
    clause: srd5.help
    modifiers: [{roll: attack against self, if: actor is ally of source, give: advantage, once: true}]
  incapacitated: {forbids: [action, bonus, reaction, legendary, attacks]}
  slowed: {forbids: [bonus, reaction, attacks]}
  exhausted:
    text: >
      Each level adds to those below it. 1: disadvantage on checks. 2: half speed. 3: disadvantage
      on attacks and saves. 4: half the maximum hit points. 5: no speed. 6: death.
    modifiers:
      - {roll: check, give: disadvantage}
      - {stat: pace, if: exhaustion >= 2, add: 1}
      - {roll: [attack, save, death-save], if: exhaustion >= 3, give: disadvantage}
      - {stat: max-hp, if: exhaustion >= 4, add: -self.worn-down}
      - {stat: speed, if: exhaustion >= 5, at most: 0}
  frightened:
    text: >
      It has disadvantage on checks and attacks while it can see the source of its fear, and cannot
      choose to move closer to it.
  surprised:
    text: It cannot move, act or react until its first turn has ended. The narrator says who is surprised.
    forbids: [everything, moving]
    triggers: [{on: turn-end by self, do: [{clear: surprised}]}]
  concentrating:
    clause: srd5.concentration
    text: >
      A creature concentrates on one spell at a time, and stops if it is incapacitated. Damage calls
      for a Constitution save, against 10 or half the damage if that is more, to keep it.
    ends when: self is incapacitated
    triggers:
      - on: damaged against self
        when: self is standing
        do:
          - {roll: save, stat: con, mark: "max(10, (amount + absorbed) / 2)", item: nothing}
          - {clear: concentrating, if: not success}
          - set: {trigger.absorbed: 0}
  casting: {clause: srd5.cast, progress: true, ends when: self is incapacitated}
  cast-spell: {clause: srd5.cast.bonus, shown: false}
  cast-quickly: {clause: srd5.cast.bonus, shown: false}
  two-weapons: {clause: srd5.two-weapons, shown: false}
  dragging:
    clause: srd5.drag
    shown: false
    triggers:
      - on: entered by self
        do:
          - for each: creature where it is grappled by self
            do: [{place: target, near: origin}]
  grappled:
    text: Its speed is 0. That ends if the grappler is incapacitated, or no longer in reach of it.
    ends when: >
      source and (source is incapacitated or source is not standing
      or (source is not dragging and distance(self, source) > max(max(5 ft, cause.range), source.melee-reach)))
  shielded:
    clause: srd5.shield
    modifiers: [{stat: defense, add: 5}]
    triggers:
      - {on: affecting against self, when: item is magic-missile, do: [{set: {trigger.success: true}}]}

cues:
  blow-to-shield: {on: hit against self, when: not critical and total < self.defense + 5, group: shield-cue}
  darts-to-shield: {on: affecting against self, when: item is magic-missile, group: shield-cue}

features:
  death-saves: {clause: srd5.death-saves}
  extra-attack:
    clause: srd5.extra-attack
    text: >
      The Attack action gives one more attack, or as many as the stat extra-attacks says. The
      creature can move between them, and a grapple or shove can replace any.
    triggers:
      - on: [attacking by self, wrestling by self]
        when: (action is attack or action is grapple or action is shove) and self is acting and costs(action)
        do: [{gain: {attacks: extra-attacks}}]

procedures:
  wound:
    clause: srd5.damage
    text: >
      A critical hit rolls all of the attack's damage dice twice, and adds its bonuses once.
      Resistance to a type of damage halves it, vulnerability doubles it, and immunity stops it.

  burst:
    clause: srd5.area
    text: >
      An area's damage is rolled once. Everyone in it saves, friend or foe, and some effects still
      deal half damage to those who succeed.
    house: With no map, whoever uses it names those who are caught.

  run-sequence:
    clause: srd5.multiattack
    text: Multiattack makes all the attacks that it lists, for one action.
    house: >
      They go at the first creature named that they can reach, and once none is left standing, at
      the nearest enemy in reach. The attacker does not move between them.

  concentrate: {clause: srd5.concentration}

  soften:
    - announce: harming
    - {do: absorb, if: target.temp-hp > 0}

  absorb:
    clause: srd5.temporary-hp
    do:
      - set: {absorbed: "min(amount, target.temp-hp)"}
      - set: {target.temp-hp: target.temp-hp - absorbed, amount: amount - absorbed}
      - say: "{target}'s temporary hit points take {absorbed}."
      - {announce: damaged, if: amount == 0 and absorbed > 0}

  bolster:
    clause: srd5.temporary-hp
    do:
      - set: {target.temp-hp: "max(amount, target.temp-hp)"}
      - {say: "{target} has {target.temp-hp} temporary hit points.", to: own side}

  rally:
    - set: {self.death-successes: 0, self.death-failures: 0}

  count-death-saves:
    - {say: "{self}'s death saves: {self.death-successes} made, {self.death-failures} failed.", to: own side}
    - {apply: dead, if: self.death-failures >= 3}
    - {if: self.death-successes >= 3, then: [{do: rally}, {apply: stable}]}

  # A spell that is countered still costs its slot.
  begin-spell:
    - say: "{self} casts {spell}."
    - pay: spell
    - set: {success: true}
    - announce: casting

  cast:
    - {apply: cast-quickly, until: end of own turn, if: spell.time is bonus}
    - {apply: cast-spell, until: end of own turn, if: spell.level > 0 and self is acting}
    - do: begin-spell
    - {do: work-effect, if: success}
    - do: give-away

actions:
  move:
    requires:
      self is not frightened or not feared or not nearer-to-fear:
        {say: "{self} is frightened, and cannot move closer to {feared}.", code: not-allowed, clause: srd5.frightened}

  attack:
    clause: srd5.attack
    text: >
      Make one melee or ranged attack, with a weapon or an unarmed strike. Drawing the weapon takes
      the turn's interaction.
    cost: [{pay: action}, {pay: attacks}]
    requires:
      self is not charmed or self is not charmed by target: {say: "{self} is charmed by {target}.", clause: srd5.charmed}
      weapon is in-hand or self.interaction > 0:
        {say: "{self} has no interaction left to draw {weapon} with.", code: no-budget, clause: srd5.interaction}
    do:
      - {if: weapon is not in-hand, then: [{spend: interaction}, {hold: weapon}]}
      - do: strike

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
      self is two-weapons: "{self} has not attacked with a light melee weapon this turn."
      weapon is held and weapon is light and weapon is melee and self is not two-weapons by weapon:
        "{self} needs a second light melee weapon in hand."
    do:
      - {announce: attacking, still: in-reach-of-item(target)}
      - roll: attack
      - do: give-away
      - {if: not success, then: [{announce: missed}, stop]}
      - announce: hit
      - {throw: weapon-dice, doubled if: critical, for: damage}
      - set: {amount: "amount - max(0, weapon-mod)"}
      - damage: amount
      - do: follow-up

  ability:
    clause: srd5.uses
    text: Use an action from the stat block. One with uses a day is refused once they are spent.

  cast:
    like: aimed
    clause: srd5.cast
    text: >
      Cast a spell, for the time and the slot that it takes. One that takes longer than an action
      needs the action on each of the caster's turns until it is done.
    house: >
      A spell is cast at its own level. A caster with no spell-attack stat uses the best of Int, Wis
      and Cha.
    form: ["SPELL [at TARGETS]", SPELL at SQUARE, SPELL to SQUARE]
    cost: time
    requires:
      self owns spell and spell is prepared and (spell is spell or spell.activate == "cast"):
        "{self} cannot cast {spell}."
      spell.time is not reaction: "{spell} is cast as a reaction."
      may-cast: {say: "With a bonus action spell, the turn's only other spell is a cantrip.", clause: srd5.cast.bonus}
    do:
      - if: spell.length > 1
        then: [{work: casting, until: end of own next turn}, {stop: , if: not success}]
      - do: cast

  dash: {clause: srd5.dash}
  disengage: {clause: srd5.disengage}
  dodge:
    clause: srd5.dodge
    text: >
      Until your next turn starts, attackers that you can see have disadvantage, and your Dexterity
      saves advantage. You lose that if you are incapacitated or your speed is 0.
  hide:
    clause: srd5.hide
    house: Three-quarters cover is enough. With no map, only the check is needed.

  help:
    clause: srd5.help
    text: >
      Give a friend advantage on its next check. Or distract an enemy within 5 ft, so that the next
      attack on it by one of your allies has advantage. Either lapses when your next turn starts.
    do:
      - if: target is enemy of self
        then: [{apply: distracted, to: target, until: start of own turn}]
        else: [{apply: helped, to: target, until: start of own turn}]

  ready:
    clause: srd5.ready
    text: >
      Name an action and a trigger. If the trigger comes before your next turn starts, you may spend
      your reaction on that action. A readied spell must be one that takes one action.
    house: Declining keeps it readied. A readied spell is paid for when it is let go.
    requires:
      readied.action is not cast or (self owns readied.spell and readied.spell.length == 1 and readied.spell.time is action):
        A readied Cast must name a spell of yours that takes one action.

  search:
    clause: srd5.search
    text: A Perception check, or an Investigation check, finds each enemy whose Stealth check it reaches.
    form: "[investigation]"
    cost: action
    do:
      - if: said(investigation)
        then: [{roll: check, stat: int, skill: investigation}]
        else: [{roll: check, stat: wis, skill: perception}]
      - for each: enemy where it is hidden and level(it, hidden) <= total
        do: [{clear: hidden, from: target}]

  use:
    like: aimed
    clause: srd5.use
    text: Use an object, such as a potion or a torch.
    also: [drink]
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      not item has bonus: "{item} needs an attack roll, so it is an Attack."
      not target or target is self or in-reach-of-item(target): "{target} is out of the reach of {item}."
    do:
      - if: item.shines > 0
        then:
          - set: {item.lit: item is not lit}
          - say: "{self}'s {item} is {'lit' if item is lit else 'out'}."
          - stop
      - say: "{self} uses {item}."
      - do: activate
      - {consume: item, if: item is drinkable and item.uses == 0}

  improvise:
    clause: srd5.improvise
    text: Try anything else. The narrator allows it, asks for a roll, or rules it out, which spends nothing.
    form: TEXT
    cost: action
    do:
      - ask: '{self} tries this: "{text}". Can it be done?'
        answers: [yes, no, roll]
      - if: ruled-no
        then: [refund]
        else: [{say: "{self} {'succeeds' if success else 'fails'}: {text}."}]

  stabilize:
    clause: srd5.stabilize
    text: A Medicine check against 10 makes a dying creature within 5 ft stable, until it takes damage.
    also: [stabilise]
    form: TARGET
    cost: action
    requires:
      target is down and target is not stable and target is not dead:
        {say: "{target} is not dying.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {roll: check, stat: wis, skill: medicine, mark: 10}
      - {if: success, then: [{do: rally, by: target}, {apply: stable, to: target}]}

  wrestle:
    cost: [{pay: action}, {pay: attacks}]
  grapple: {clause: srd5.grapple}
  shove: {clause: srd5.shove}
  escape: {clause: srd5.escape}

  drag:
    clause: srd5.drag
    text: Move with those that you are grappling, at half speed unless they are two sizes smaller.
    form: to SQUARE [via SQUARES]
    readiable: false
    tags: [moving]
    requires:
      any creature where it is grappled by self: {say: "{self} is not grappling anyone.", firm: true}
    do:
      - {apply: dragging, until: end of own turn}
      - move: walk
        paying: move
        times: self.pace + (any creature where it is grappled by self and it.size > self.size - 2)
      - clear: dragging

  jump:
    clause: srd5.jump
    text: A long jump covers as many feet as your Strength score, and costs that movement.
    house: The run-up is taken for granted.
    form: to SQUARE
    readiable: false
    tags: [moving]
    do:
      - {move: jump, paying: move, up to: str}

  stand: {clause: srd5.prone}
  drop-prone: {clause: srd5.prone}

  mount:
    clause: srd5.mount
    text: Mounting a willing creature within 5 ft, or dismounting, costs half your speed.
    house: Allies are willing. The rider moves with the mount.
    cost: {move: self.speed / 2}
  dismount: {clause: srd5.mount, cost: {move: self.speed / 2}}

  draw: &interaction {clause: srd5.interaction, cost: [{pay: interaction}, {pay: action}]}
  sheathe: *interaction
  swap: *interaction
  pick-up: *interaction
  hand: *interaction
  interact: *interaction
  drop: {clause: srd5.interaction}

reactions:
  opportunity-attack: {clause: srd5.opportunity}
  readied: {clause: srd5.ready}
  legendary:
    clause: srd5.legendary
    text: >
      At the end of another creature's turn, take one legendary action. Some cost more than one, and
      all come back when the creature's own turn starts.
  ability: {clause: srd5.reaction}

  reaction-spell:
    template: true
    cost: reaction
    requires:
      spell: {say: "{self} does not have that spell.", firm: true}
      self affords spell: {say: "{self} has no slot left for {spell}.", code: no-budget}
      self is not cast-quickly: {say: "{self} has cast a bonus action spell this turn.", clause: srd5.cast.bonus}

  shield:
    like: reaction-spell
    clause: srd5.shield
    text: >
      When you are hit, or Magic Missile is aimed at you, gain 5 defense until your next turn starts,
      against that attack too, and take nothing from Magic Missile.
    house: It is offered against a hit only when it would turn it.
    needs: shield
    on: shield-cue
    when: self is not shielded
    default item: own-spell("shield")
    do:
      - do: begin-spell
      - {stop: , if: not success}
      - {apply: shielded, until: start of own turn}
      - cancel

  counterspell:
    like: reaction-spell
    clause: srd5.counterspell
    text: >
      Stop a spell that you see cast within 60 ft. One above 3rd level takes a spellcasting check
      against 10 + its level.
    needs: counterspell
    on: casting by enemy
    when: actor within 60 ft of self and self sees actor
    default item: own-spell("counterspell")
    do:
      - do: begin-spell
      - {roll: countering, mark: 10 + trigger.spell.level, if: success and trigger.spell.level > spell.level}
      - {if: success, then: [{say: "{actor}'s {trigger.spell} fails."}, cancel]}

narrator:
  trigger: {clause: srd5.ready}
  temp:
    clause: srd5.temporary-hp
    text: Give temporary hit points.
    form: TARGET NUMBER
    do:
      - do: bolster
  exhaust:
    clause: srd5.exhausted
    text: Set a creature's level of exhaustion, from 0 to 6.
    form: CREATURE NUMBER
    requires:
      amount >= 0 and amount <= 6: Exhaustion runs from 0 to 6.
    do:
      - clear: exhausted
      - set: {self.worn-down: self.max-hp - self.max-hp / 2}
      - {apply: exhausted, level: amount, if: amount > 0}
      - set: {self.hp: "0 if amount == 6 else min(self.hp, self.max-hp)"}
      - {apply: dead, if: amount == 6}

# A creature gets these by naming them, and can change any key: `fireball: {cost: {slot-4: 1}, damage: 9d6}`.
library:
  fire-bolt: {kind: spell, text: A mote of fire., range: 120, bonus: spell-attack, damage: 1d10, type: fire, grows: true}
  sacred-flame: {kind: spell, text: A falling radiance., range: 60, save: dex, mark: caster-dc, damage: 1d8, type: radiant, grows: true}
  poison-spray: {kind: spell, text: A puff of foul gas., range: 10, save: con, mark: caster-dc, damage: 1d12, type: poison, grows: true}
  shillelagh: {kind: spell, text: Nature's power in a club or staff., time: bonus, on-self: true, inflicts: [empowered], lasts: 1 min}
  burning-hands:
    {kind: spell, text: A sheet of flame., level: 1, cost: {slot-1: 1}, area: 15 ft cone, save: dex, mark: caster-dc, damage: 3d6, type: fire, half: true}
  cure-wounds: {kind: spell, text: A healing touch., level: 1, cost: {slot-1: 1}, heal: 1d8 + spell-mod, spares: [undead, construct]}
  entangle:
    {kind: spell, text: Grasping vines., level: 1, cost: {slot-1: 1}, range: 90, area: 20 ft cube, save: str, mark: caster-dc, inflicts: [restrained], escape: caster-dc, concentration: true, lasts: 1 min}
  false-life: {kind: spell, text: A semblance of life., level: 1, cost: {slot-1: 1}, on-self: true, temp-hp: 1d4 + 4}
  guiding-bolt:
    {kind: spell, text: A flash that lights up its target., level: 1, cost: {slot-1: 1}, range: 120, bonus: spell-attack, damage: 4d6, type: radiant, inflicts: [distracted], until: end of own next turn}
  healing-word:
    {kind: spell, text: A word that mends., level: 1, cost: {slot-1: 1}, time: bonus, range: 60, heal: 1d4 + spell-mod, spares: [undead, construct]}
  inflict-wounds: {kind: spell, text: A withering touch., level: 1, cost: {slot-1: 1}, bonus: spell-attack, damage: 3d10, type: necrotic}
  magic-missile:
    {kind: spell, text: Three darts that never miss., level: 1, cost: {slot-1: 1}, range: 120, damage: 1d4 + 1, type: force, times: 3, targets: 3}
  shield: {kind: spell, text: A barrier of force., level: 1, cost: {slot-1: 1}, time: reaction}
  shield-of-faith:
    {kind: spell, text: A shimmering field., level: 1, cost: {slot-1: 1}, time: bonus, range: 60, inflicts: [guarded], guard: 2, concentration: true, lasts: 10 min}
  thunderwave:
    {kind: spell, text: A wave of force., level: 1, cost: {slot-1: 1}, area: 15 ft cube, save: con, mark: caster-dc, damage: 2d8, type: thunder, half: true, push: 10}
  hold-person:
    {kind: spell, text: It freezes a humanoid., level: 2, cost: {slot-2: 1}, range: 60, affects: [humanoid], save: wis, mark: caster-dc, inflicts: [paralyzed], repeat-save: true, concentration: true, lasts: 1 min}
  invisibility:
    {kind: spell, text: A touch that hides., level: 2, cost: {slot-2: 1}, inflicts: [invisible], ends-on: [attack, cast], concentration: true, lasts: 1 h}
  misty-step: {kind: spell, text: A short teleport., level: 2, cost: {slot-2: 1}, time: bonus, move: 30, teleport: true}
  scorching-ray:
    {kind: spell, text: Three rays of fire., level: 2, cost: {slot-2: 1}, range: 120, bonus: spell-attack, damage: 2d6, type: fire, times: 3, targets: 3}
  shatter:
    {kind: spell, text: A ringing noise., level: 2, cost: {slot-2: 1}, range: 60, area: 10 ft sphere, save: con, mark: caster-dc, damage: 3d8, type: thunder, half: true}
  counterspell: {kind: spell, text: It interrupts a spell., level: 3, cost: {slot-3: 1}, time: reaction}
  fireball:
    {kind: spell, text: A burst of flame., level: 3, cost: {slot-3: 1}, range: 150, area: 20 ft sphere, save: dex, mark: caster-dc, damage: 8d6, type: fire, half: true}
  lightning-bolt:
    {kind: spell, text: A stroke of lightning., level: 3, cost: {slot-3: 1}, area: 100 ft line, save: dex, mark: caster-dc, damage: 8d6, type: lightning, half: true}
  greater-invisibility:
    {kind: spell, text: A touch that hides even an attacker., level: 4, cost: {slot-4: 1}, inflicts: [invisible], concentration: true, lasts: 1 min}
  cone-of-cold:
    {kind: spell, text: A blast of cold air., level: 5, cost: {slot-5: 1}, area: 60 ft cone, save: con, mark: caster-dc, damage: 8d8, type: cold, half: true}
  hold-monster:
    {kind: spell, text: It freezes any but the undead., level: 5, cost: {slot-5: 1}, range: 90, spares: [undead], save: wis, mark: caster-dc, inflicts: [paralyzed], repeat-save: true, concentration: true, lasts: 1 min}
  power-word-kill: {kind: spell, text: A word of death., level: 9, cost: {slot-9: 1}, range: 60, hp-at-most: 100, slays: true}
  potion-of-healing: {kind: item, text: A red draught., tags: [potion], heal: 2d4 + 2}
