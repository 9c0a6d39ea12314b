extends: fifth
name: fourslot
title: Four Slots
text: >
  An action, a minor action, an interaction and a reaction; reactions to give, identify and speak;
  and long activities. What it leaves unsaid is as in the 5e SRD, so an imported stat block keeps
  its scores and saves, its bonus actions are minor actions, and a Reflex save is a Dex save.

# ---- Creatures -----------------------------------------------------------------------------------

skills: [
  acrobatics, arcana, athletics, deception, esoteric, history, insight, intimidation,
  investigation, medicine, nature, perception, performance, persuasion, stealth, survival,
]

tags:
  minor: An activity too slight to undo the progress of another.

properties:
  kind: {type: word, default: continuous, text: "An activity's kind: continuous or cumulative."}

features:
  cunning-action:
    clause: fourslot.cunning
    text: With this feature, Dash, Disengage or Hide can be a minor action. Otherwise they are actions.
    house: Disengage and Hide work as in the 5e SRD.

# ---- The round and its four slots ----------------------------------------------------------------

rounds:
  clause: fourslot.round
  text: >
    A round is 6 seconds, and gives one action, minor action, interaction and reaction. Minor
    actions are for your own turn. Moving and talking on your turn cost none of them. The same
    limits measure any short span outside an encounter.
  house: No slot can be traded for another.
  between fights: true

budgets:
  action: {clause: fourslot.round}
  bonus: null
  minor:
    clause: fourslot.round
    also: [bonus, bonus-action, minor-action]
    spent: "{self} has already used the minor action."
  interaction:
    clause: fourslot.interaction
    text: >
      An interaction is a small handling of an object or the surroundings, usually with no check:
      draw, sheathe, swap, pick-up, sip, hand, or interact for the rest.
  reaction:
    clause: fourslot.reaction
    text: >
      A reaction answers a trigger on anyone's turn, your own too. After one, you have no other
      until your next turn starts. Abilities and spells can add more kinds.

actions:
  attack:
    clause: fourslot.attack
    text: Attack with a weapon or an unarmed strike. Drawing the weapon takes the interaction too.
  grapple: {clause: fourslot.attack}
  shove: {clause: fourslot.attack}
  ability: {clause: fourslot.cost}

  dash:
    clause: fourslot.dash
    text: Gain movement equal to your Speed, for the rest of the turn.
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action, clause: fourslot.cunning}
    do:
      - gain: {move: self.speed}
      - say: "{self} dashes."
      - {say: Cunning Action makes it a minor action., if: costs(minor), clause: fourslot.cunning}
  disengage:
    clause: fourslot.cunning
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action or self has nimble-escape}
  hide:
    clause: fourslot.cunning
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action or self has nimble-escape}

  step:
    clause: fourslot.step
    text: Move up to 10 ft, which provokes no opportunity attack.
    house: It uses none of the turn's movement.
    form: ["to SQUARE [via SQUARES]", to TARGET, away]
    cost: action
    tags: [moving]
    do:
      - {move: walk, up to: 10 ft, times: self.pace, provokes: false}

  dodge:
    clause: fourslot.dodge
    text: Until your next turn starts, attacks on you have disadvantage, and your Reflex saves advantage.
    house: You need not see the attacker.

  help:
    clause: fourslot.help
    text: Help another creature's check or attack.
    house: It must be within 5 ft, and has advantage on its next one before your next turn starts.

  magic:
    like: aimed
    clause: fourslot.magic
    text: Cast a spell, or use a magic item or a magical feature.
    also: [cast]
    form: ["SPELL [at TARGETS]", SPELL at SQUARE]
    cost: time
    requires:
      self owns spell and spell is prepared: "{self} does not have {spell}."
      spell is magical or spell.activate == "cast": "{spell} is not magical."
    do:
      - if: spell.length > 1
        then: [{work: working, until: end of own next turn}, {stop: , if: not success}]
      - announce: casting
      - say: "{self} {'casts' if spell is spell else 'uses'} {spell}."
      - do: activate
      - do: give-away

  ready:
    clause: fourslot.ready
    text: Prepare an action, for a trigger of your own choice.
    house: >
      If the trigger comes before your next turn starts, you may spend your reaction on it, and
      declining keeps it readied. A readied Dash moves up to your Speed at once. Magic must name
      its spell.
    requires:
      readied.action is not magic or (self owns readied.spell and readied.spell.length == 1):
        Readied magic must name a spell of yours that takes one action.
      not readied costs minor or self.minor > 0:
        {say: "{self} has already used the minor action.", code: no-budget}
    do:
      - say: "{self} readies an action."
      - {apply: readied, until: start of own turn, note: cue, keep: true, quietly: true}
      - {spend: minor, if: readied costs minor}

  utilize:
    like: aimed
    clause: fourslot.utilize
    text: Use an object that is not magical.
    also: [use]
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      item is not magical and item.activate != "cast": "{item} is magical, so it takes the Magic action."
      not item has bonus: "{item} needs an attack roll, so it is an Attack."
    do:
      - say: "{self} uses {item}."
      - {set: {item.lit: item is not lit}, if: item has light}
      - do: activate
      - {consume: item, if: item has heal and item.uses == 0}

  consume:
    clause: fourslot.consume
    text: Drink a potion, as a minor action.
    form: ITEM
    cost: minor
    requires:
      self owns item: "{self} does not have {item}."
      item is drinkable: {say: "{item} is not a potion.", firm: item is not solid}
    do:
      - say: "{self} drinks {item}."
      - {do: activate, target: self}
      - consume: item

  mount:
    clause: fourslot.mount
    text: Mount or dismount, as a minor action. The mount must be willing, and within 5 ft.
    house: Allies are willing. The rider moves with the mount.
    cost: minor
  dismount: {clause: fourslot.mount, cost: minor}

  jump:
    clause: fourslot.jump
    text: A short jump, across or up, is a minor action. A longer one is the action Leap.
    house: A jump is 5 ft, and a Leap is your Str score in feet.
    form: to SQUARE
    cost: minor
    tags: [moving]
    do:
      - {move: jump, up to: 5 ft}
  leap:
    like: jump
    text: Jump as many feet as your Str score.
    cost: action
    do:
      - {move: jump, up to: str}

  say:
    clause: fourslot.speak
    text: Outside your turn, the reaction buys up to 15 words, with no trigger.
    also: [speak]
    timing: any time
    form: TEXT
    cost:
      - {pay: free, if: self is acting}
      - {pay: reaction}
    requires:
      self is acting or words(text) <= 15: That is {words(text)} words, and a reaction buys 15.
    do:
      - do: give-away
      - say: '{self} says, "{text}"'

  draw: {clause: fourslot.interaction}
  sheathe: {clause: fourslot.interaction}
  swap: {clause: fourslot.interaction}
  pick-up: {clause: fourslot.interaction}
  hand: {clause: fourslot.interaction}
  interact: {clause: fourslot.interaction}
  sip:
    clause: fourslot.interaction
    text: Take a bite or a drink. A potion takes Consume.
    form: ["[ITEM]", TEXT]
    cost: interaction
    requires:
      not item or (item is solid and item is at-hand): "{self} does not have {item}."
    do:
      - say: "{self} takes a bite or a drink."

  work:
    clause: fourslot.activity
    text: >
      An activity takes the action every turn for its length, which can be minutes, hours or days.
      Outside encounters most things are activities, and you can say how long you work.
    form: ACTIVITY [for TIME]
    readiable: false
    cost:
      - {pay: action, if: fighting}
      - {pay: free, if: not fighting}
    requires:
      not fighting or amount <= 1 round: {say: "In a fight, work goes one action at a time.", code: not-now}
    do:
      - {clear: accruing, except: activity, if: activity is not minor, clause: fourslot.activity.cumulative}
      - {clear: working, except: activity, clause: fourslot.activity.continuous}
      - do: work-on

reactions:
  give:
    clause: fourslot.give
    text: >
      When another creature comes within 5 ft, or starts its turn there, hand it one item that
      weighs no more pounds than your Str score.
    on: comes-near
    standing: quiet
    form: ITEM [to TARGET]
    cost: reaction
    default target: actor
    requires:
      target is actor: It must go to {actor}.
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      item.weight <= str: "{item} weighs {item.weight} lb, which is more than {self}'s Str score."
    do:
      - {give: item, to: actor}
      - say: "{self} gives {item} to {actor}."

  identify:
    clause: fourslot.identify
    text: On seeing a spell cast or a magical effect, make an Intelligence (Esoteric) check to identify it.
    house: The narrator reads the total.
    on: casting by other, wonder
    when: self sees actor
    standing: quiet
    cost: reaction
    do:
      - {roll: check, stat: int, skill: esoteric}
      - say: The narrator reads the total, and says what {self} makes of it.

  opportunity-attack:
    clause: fourslot.opportunity
    text: When a hostile creature leaves your reach, make one melee attack on it, armed or unarmed.
    house: It comes just before the creature leaves, and only if you can see it.

  readied: {clause: fourslot.ready}
  ability: {clause: fourslot.cost}

conditions:
  dodging:
    clause: fourslot.dodge
    modifiers:
      - {roll: attack against self, give: disadvantage}
      - {roll: save, if: stat is reflex, give: advantage}
  helped: {clause: fourslot.help}
  readied: {clause: fourslot.ready}
  mounted: {clause: fourslot.mount}
  incapacitated: {forbids: [action, minor, interaction, reaction, legendary]}
  working:
    clause: fourslot.activity.continuous
    progress: true
    ends when: self is down or self is incapacitated
  accruing: {clause: fourslot.activity.cumulative, progress: true}

# ---- The narrator --------------------------------------------------------------------------------

narrator:
  wonder:
    clause: fourslot.identify
    text: A magical effect shows at a creature or object, for those who see it to identify.
    form: CREATURE
    do:
      - announce: wonder
  trigger: {clause: fourslot.ready}

# ---- Clauses that no one entry carries -----------------------------------------------------------

clauses:
  fourslot.cost:
    text: >
      Stat blocks, class features and skills add options. Each costs the action, unless it says
      minor action, interaction or reaction.
  fourslot.activity.continuous:
    text: The actions of a continuous activity must come in unbroken succession.
    house: A turn that ends without one resets it.
  fourslot.activity.cumulative:
    text: >
      A cumulative activity keeps its progress while you do other things, as long as those are not
      significant activities themselves.
    house: Working on another activity resets it, unless that one is tagged minor.

# ---- How the entries above are carried out -------------------------------------------------------

events:
  wonder: {say: "a magical effect shows at {self}"}

cues:
  steps-near: {on: entered by other, when: new-distance <= 5 ft and old-distance > 5 ft, group: comes-near}
  starts-near: {on: turn-start by other, when: actor is standing and actor within 5 ft of self, group: comes-near}

procedures:
  # Outside a fight there are no turns, so each action of work is a round on the clock.
  work-on:
    - if: activity.kind == "cumulative"
      then:
        - {work: accruing, if: fighting}
        - {work: accruing, for: amount, if: not fighting}
      else:
        - {work: working, until: end of own next turn, if: fighting}
        - {work: working, until: end of own next turn, for: amount, if: not fighting}
