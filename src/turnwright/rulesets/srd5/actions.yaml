# Actions in combat.

tags:
  fleet: A creature that can Dash as a bonus action.

actions:
  # `hurry` is a further action, good only for these few, which haste gives.
  dash:
    clause: srd5.dash
    cost: [{pay: action}, {pay: bonus, if: self has cunning-action or self is fleet}, {pay: hurry}]

  disengage:
    clause: srd5.disengage
    cost: &slippery [{pay: action}, {pay: bonus, if: self has cunning-action or self has nimble-escape}, {pay: hurry}]

  dodge:
    clause: srd5.dodge
    text: >
      Until your next turn starts, attackers that you can see have disadvantage, and your Dexterity
      saves advantage. You lose that if you are incapacitated or your speed is 0.

  hide:
    clause: srd5.hide
    text: >
      Where no enemy sees you clearly, make a Stealth check. You are hidden if none has a higher
      passive Perception. One who is invisible can always try.
    house: >
      Three-quarters cover is enough. With no map, only the check is needed. The hidden can be
      heard, so dim light alone does not hinder the search for them.
    cost: *slippery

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
      your reaction on that action. A readied spell must be one that takes one action. It is cast
      and paid for now, and holding it takes your concentration.
    house: Declining keeps it readied.
    requires:
      readied.action is not cast or (self owns readied.spell and readied.spell.length == 1 and readied.spell.time is action):
        A readied Cast must name a spell of yours that takes one action.
      readied.action is not cast or readied.can-pay-for-spell:
        {say: "{self} has no slot left for {readied.spell}.", code: no-budget}
      readied.action is not cast or (readied.spell is prepared and readied.may-cast and readied.can-say-spell and unfit-armour + cannot-cast == 0):
        "{self} cannot cast {readied.spell} now."
    do:
      - if: readied.action is cast
        then: [{do: hold-spell, item: readied.spell}]
        else: [{apply: readied, until: start of own turn, note: cue, keep: true}]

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
    cost: [{pay: action}, {pay: hurry}]
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      not item.works or item.shines > 0:
        say: "{item} works by itself, or by a spell or ability that it gives. See: help {item}"
        clause: srd5.magic-item
        firm: true
      # Judged after that, so that a wand says how it is used rather than that it has no range.
      sequence-reaches if item has sequence else aim-is-near-enough: null
      aim-is-near-enough: {say: "That is out of the range of {item}.", code: out-of-range}
      item.protects == 0 or item is scripted: {say: "{item} is put on with don, and taken off with doff.", clause: srd5.armour, firm: true}
      not item has bonus or item is flask: "{item} needs an attack roll, so it is an Attack."
      not target or target is self or in-reach-of-item(target): "{target} is out of the reach of {item}."
    do:
      - {if: item.shines > 0, then: [{do: light-or-put-out}, stop]}
      - say: "{self} uses {item}."
      - do: pay-and-work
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

conditions:
  dodging: {clause: srd5.dodge}
  disengaged: {clause: srd5.disengage}
  hidden: {clause: srd5.hide}
  helped:
    clause: srd5.help
    modifiers: [{roll: check, give: advantage, once: true}]
  distracted:
    clause: srd5.help
    modifiers: [{roll: attack against self, if: actor is ally of source, give: advantage, once: true}]
  readied: {clause: srd5.ready}

# A readied action comes once its trigger has finished.
cues:
  enemy-attacks: {on: attack-made by enemy}
  enemy-casts: {on: spell-cast by enemy}

stats:
  passive-perception:
    is: 10 + bonus(check, wis, perception) + 5 * edge(check, wis, perception)
    shown: false
    clause: srd5.hide

formulas:
  alertness(who): who.passive-perception

reactions:
  readied: {clause: srd5.ready}

narrator:
  trigger: {clause: srd5.ready}
