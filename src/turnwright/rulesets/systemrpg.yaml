extends: handling
name: systemrpg
title: SystemRPG
text: >
  Everyone acts at once, in rounds of one second. Each declares a chain of up to Initiative / 5
  actions, and a chain ends at its first failed Flux check.

# ---- Creatures -----------------------------------------------------------------------------------

stats:
  initiative: {default: 5, rolled: true}
  endurance: {default: 0, rolled: true}
  cas:
    clause: systemrpg.cas
    text: Combat Action Speed is Initiative / 5, rounded down. It is the most actions in a round.
    house: A creature with none is not asked. The option minimum-cas raises it.
    is: max(initiative / 5, minimum-cas)
  chain: {is: cas, shown: false}
  check-bonus: {default: 0, shown: false}
  roll-bonus: {default: 0, shown: false}

innate:
  unarmed: {damage: 1, tags: [natural]}

features:
  parry: {clause: systemrpg.reactions}
  block: {clause: systemrpg.reactions}
  dodge: {clause: systemrpg.reactions}
  intercept: {clause: systemrpg.reactions}
  counter: {clause: systemrpg.reactions}
  shield-block: {clause: systemrpg.reactions}

# ---- The round -----------------------------------------------------------------------------------

rounds:
  clause: systemrpg.round
  text: >
    A round is 1 second. Everyone declares, and then rolls. Checks are simultaneous, and initiative
    orders only the telling.
  house: Declarations stay secret until all are in.
  schedule: simultaneous
  length: 1 s
  order: initiative
  chain: self.chain
  limit clause: systemrpg.cas
  beat clause: systemrpg.beat

options:
  minimum-cas: {default: 0, clause: systemrpg.cas}
  reactions:
    clause: systemrpg.reactions
    text: >
      With this option, reactions cost nothing from CAS. Each belongs to an ability that names its
      trigger: being targeted (parry, block, dodge), an enemy leaving the engagement zone
      (intercept), or being hit (counter, shield-block).
    house: >
      One a round. The three defences roll before the attacker does, and count as Defend against
      that attack; Shield Block is the same after the hit. Intercept and Counter are one attack.
    default: false

# CAS is the one limit on actions, and Walk Speed is for each Move.
budgets:
  action: {size: 1000, shown: false}
  move: {shown: false}
  reaction: {clause: systemrpg.reactions, refresh: start of round, size: 1 if reactions else 0}
  # Leave to act without declaring it, which only the option gives.
  undeclared:
    clause: systemrpg.no-reactions
    size: 1000 if reactions else 0
    shown: false
    spent: Without the option reactions, a defence is declared, and counts against CAS.

clauses:
  systemrpg.beat:
    house: >
      All first actions happen together, then all second actions, and so on. In such a beat, dice
      are asked for in initiative order, and each action is judged on the state at the beat's start.
      So two fighters can down each other, and the order changes no outcome. Two moves that would
      end on one square both stop short.
  systemrpg.chain:
    text: >
      Each action after the first needs at least 1 success on the Flux check of the one before it.
      Otherwise the chain ends for this round.
    house: An action that cannot fail, such as Move, still happens, and rolls only if another follows it.
  systemrpg.conditions:
    text: A condition that is inflicted during the round takes effect at once.
    house: >
      It binds from the next beat. Off-Balance, Prone, Poisoned and Frightened each take 1 from
      checks. Prone and Immobilized forbid Move, and Stunned every action. Slowed allows a chain of
      1. Bleeding deals 1 at the round's end.
  systemrpg.actions:
    text: >
      The usual actions, in an open list: Attack; Move up to Walk Speed; retrieve, draw or stow;
      open, close or work an object; cast or trigger spells, skills and traits; Defend, Interpose
      or Assist; stand, drop prone, mount or dismount; Ready or Delay.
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
  systemrpg.no-reactions:
    text: Without the option reactions, parry, block and dodge are declared, and count against CAS.
  systemrpg.reroll:
    text: >
      Initiative is rolled again, as d20 + Initiative, when a sudden change alters the fight: a shock
      to morale, a shift in the terrain, a key combatant coming or going, or a great change in what
      is known. CAS stays.
    house: >
      gm reroll does it, with one d20 each in the present order. After a round in which a creature
      fell, came, left or was revealed, the narrator is asked whether to.

rolls:
  check:
    clause: systemrpg.flux
    text: >
      A Flux check is 3d6. Each 5 or 6 counts +1 and each 1 or 2 counts -1; the sum is the successes.
      A check bonus adds to the sum, and a roll bonus adds dice.
    dice: 3d6
    counts: [-1, -1, 0, 0, 1, 1]
    add: check-bonus
    against: mark if mark > -1000 else 1
    say: "{self} makes a Flux check{' to ' if action is not check else ''}{action if action is not check else ''}"
  attack:
    like: check
    add: check-bonus + weapon.bonus
    against: 1
    attack: true
    say: "{self} attacks {target} with {weapon}"
  initiative: {clause: systemrpg.reroll, add: initiative}

actions:
  end: null
  rush: null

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
    do:
      - do: strike

  move:
    clause: systemrpg.actions
    text: Move up to your Walk Speed in feet.
    readiable: true
    gate: carry-on
    do:
      - {move: walk, up to: self.speed}

  defend:
    clause: systemrpg.defend
    text: Your successes come off each attack on you, for the rest of the round.
    do:
      - do: take-stock
      - wait: 2
      - roll: check
      - do: link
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
      - do: carry-on

  assist:
    clause: systemrpg.defend
    text: Add a die to an ally's next check.
    form: TARGET
    gate: carry-on
    requires:
      target is ally of self: "{target} is not an ally."
    do:
      - {apply: assisted, to: target, until: end of fight}

  cast:
    like: aimed
    clause: systemrpg.actions
    text: Cast or trigger a spell, skill or trait, or use an item.
    also: [trigger, use]
    form: ["SPELL [at TARGETS]", SPELL at SQUARE]
    requires:
      self owns item and item is not weapon: "{self} does not have {item} to use."
    do:
      - {do: carry-on, if: not item has bonus}
      - do: use-ability
      - {consume: item, if: item is drinkable and item.uses == 0}
  ability: null

  stand:
    clause: systemrpg.actions
    text: Get up from prone.
    gate: carry-on
    requires:
      self is prone: {say: "{self} is not prone.", firm: true}
    do:
      - clear: prone

  drop-prone:
    clause: systemrpg.actions
    text: Drop prone.
    gate: carry-on
    requires:
      self is not prone: {say: "{self} is already prone.", firm: true}
    do:
      - apply: prone

  improvise:
    clause: systemrpg.actions
    text: Anything else. The narrator reads your Flux check.
    form: TEXT
    do:
      - do: take-stock
      - wait: 2
      - say: "{self} tries this: {text}."
      - roll: check
      - do: link

  ready:
    clause: systemrpg.ready
    text: Ready or Delay states a trigger and an effect, and lasts only for that round.
    also: [delay]
    cost: null
    do:
      - {apply: readied, until: end of round, note: cue, keep: true, at once: true}
      - do: carry-on

  draw: &handling {clause: systemrpg.actions, gate: carry-on}
  sheathe: *handling
  swap: *handling
  pick-up: *handling
  hand: *handling
  drop: *handling
  interact: {<<: *handling, also: [open, close, work]}
  mount: *handling
  dismount: *handling

reactions:
  legendary: null
  ability: null

  readied:
    clause: systemrpg.ready
    cost: null
    do: [{clear: readied, at once: true}, perform]

  parry:
    clause: systemrpg.reactions
    needs: parry
    on: attacking against self
    when: reactions
    cost: undeclared, reaction
    do:
      - do: guard
  block: {like: parry, needs: block}
  dodge: {like: parry, needs: dodge}
  shield-block: {like: parry, needs: shield-block, on: hit against self}

  intercept:
    clause: systemrpg.reactions
    needs: intercept
    on: leaving by enemy
    when: reactions and old-distance <= self.melee-reach and new-distance > self.melee-reach and self sees actor
    cost: undeclared, reaction
    default target: actor
    default item: melee-weapon(actor)
    do:
      - do: strike

  counter:
    like: intercept
    needs: counter
    on: hit against self
    when: reactions and self reaches actor

conditions:
  off-balance: &shaken
    clause: systemrpg.conditions
    modifiers: [{roll: check, add: -1}]
  poisoned: *shaken
  frightened: *shaken
  prone: {<<: *shaken, forbids: [moving]}
  immobilized: {clause: systemrpg.conditions, forbids: [moving]}
  stunned:
    clause: systemrpg.conditions
    forbids: [everything]
    modifiers: [{stat: chain, at most: 0}]
  slowed:
    clause: systemrpg.conditions
    modifiers: [{stat: chain, at most: 1}]
  bleeding:
    clause: systemrpg.conditions
    triggers:
      - {on: round-end, when: self is standing, do: [{damage: 1, to: self}]}
  defending: {clause: systemrpg.defend}
  interposing: {clause: systemrpg.defend}
  assisted:
    clause: systemrpg.defend
    modifiers: [{roll: check, dice: 1, once: true}]
  readied: {clause: systemrpg.ready}

# ---- The narrator --------------------------------------------------------------------------------

narrator:
  reroll:
    clause: systemrpg.reroll
    text: Roll initiative again.
    do:
      - say: Initiative is rolled again.
      - reroll
  check:
    clause: systemrpg.flux
    text: Call for a Flux check, at no cost.
    form: CREATURE [STAT] [mark MARK]
    do:
      - roll: check
  trigger: {clause: systemrpg.ready}

# ---- How the entries above are carried out -------------------------------------------------------

formulas:
  interposer: first ally of target where it is interposing by target and it within 5 ft of target
  hindrances: >
    (1 if self is off-balance else 0) + (1 if self is prone else 0)
    + (1 if self is poisoned else 0) + (1 if self is frightened else 0)
  hits: successes - parried - level(target, defending)

always:
  roll-bonus:
    clause: systemrpg.flux
    modifiers: [{roll: check, if: roll-bonus != 0, dice: roll-bonus}]
  # One that the narrator adds or ends in mid-beat changes no check until the next.
  late-conditions:
    clause: systemrpg.conditions
    modifiers:
      - {roll: check, if: in-beat and hindrances != hindered, add: hindrances - hindered, say: not until the next beat}
  upheaval:
    clause: systemrpg.reroll
    triggers:
      - on: round-end
        when: upheaval
        do:
          - ask: The fight has changed. Is initiative rolled again?
          - {reroll: , if: success}

# In a beat, everyone first takes up a guard (before wait 1), then rolls (wait 2), and then the
# attacks are judged (wait 3). Whatever changes a creature waits for all that by itself.
procedures:
  initiative:
    - {roll: initiative, clause: systemrpg.reroll}

  # Self's conditions as they are when the beat starts; see `late-conditions`.
  take-stock:
    - set: {in-beat: true, hindered: hindrances}

  link:
    clause: systemrpg.chain
    do:
      - {end: chain, if: not success and not provoked}

  # For an action that cannot fail.
  carry-on:
    - do: take-stock
    - wait: 2
    - if: followed and not provoked
      then: [{roll: check, clause: systemrpg.chain}, {do: link}]

  resist:
    - do: take-stock
    - {roll: check, mark: item.mark if item has mark else 1}

  strike:
    clause: systemrpg.damage
    do:
      - do: take-stock
      - wait: 1
      - set: {parried: 0}
      - if: interposer
        then:
          - {say: "{interposer} steps in front of {target}.", clause: systemrpg.defend}
          - set: {target: interposer}
      - wait: 2
      - announce: attacking
      - {roll: attack, clause: systemrpg.flux}
      - do: link
      - set: {successes: total}
      - wait: 3
      - {announce: hit, if: hits > 0}
      - {say: "{target}'s defence holds.", if: successes > 0 and hits < 1, clause: systemrpg.defend}
      - {do: take-effect, if: hits > 0}
      - reveal: self

  wound:
    - {throw: weapon-dice, for: damage}
    - damage: max(0, amount * hits - target.endurance / 5)

  guard:
    - roll: check
    - set: {trigger.parried: "trigger.parried + max(0, total)"}
