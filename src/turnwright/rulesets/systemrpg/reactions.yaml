# Reactions, which are an option.

options:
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

clauses:
  systemrpg.no-reactions:
    text: Without the option reactions, parry, block and dodge are declared, and count against CAS.

budgets:
  reaction: {clause: systemrpg.reactions, refresh: start of round, size: 1 if reactions else 0}
  # Leave to act without declaring it, which only the option gives.
  undeclared:
    clause: systemrpg.no-reactions
    size: 1000 if reactions else 0
    shown: false
    spent: Without the option reactions, a defence is declared, and counts against CAS.

features:
  parry: {clause: systemrpg.reactions}
  block: {clause: systemrpg.reactions}
  dodge: {clause: systemrpg.reactions}
  intercept: {clause: systemrpg.reactions}
  counter: {clause: systemrpg.reactions}
  shield-block: {clause: systemrpg.reactions}

reactions:
  legendary: null
  ability: null

  parry:
    clause: systemrpg.reactions
    needs: parry
    on: attacking against self
    when: reactions
    cost: undeclared, reaction
    do:
      - do: roll-reactive-defence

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
      - set: {at-close-quarters: true}
      - do: strike

  counter:
    like: intercept
    needs: counter
    on: hit against self
    when: reactions and self reaches actor

procedures:
  roll-reactive-defence:
    text: Self's successes come off the attack that it is answering.
    also: guard
    do:
      - roll: check
      - set: {trigger.parried: "trigger.parried + max(0, total)"}
