extends: monsters
name: psr
title: PSR
text: >
  A move, an action, a bonus action and a reaction; Help in three forms, a Stealth mark, tossed
  items, 10-minute phases and the Danger d6.

# ---- Creatures -----------------------------------------------------------------------------------

stats:
  knowledge: {default: 10, modifier: mod, rolled: true, also: [int]}
  perception: {default: 10, modifier: mod, rolled: true, also: [wis]}
  charisma: {default: 10, modifier: mod, rolled: true, also: [cha]}
  scuffle: {is: "max(str, dex)"}
  grit: {is: "max(str, con)"}
  reflex: {is: "max(dex, perception)"}
  will: {is: "max(knowledge, charisma)"}
  initiative:
    text: The bonus to the order, if not that of a Reflex save.
    is: listed(self, 'reflex', mod(reflex))
    shown: false
  stealth-mark:
    clause: psr.hide.mark
    text: >
      The Stealth mark is 10 + the Dex modifier, + PB for Stealth or a like skill, - 5 for loud
      attire or any other disadvantage on Stealth, + 5 for advantage, + any other modifier.
    is: 10 + bonus(check, dex, stealth) + 5 * edge(check, dex, stealth)

# An imported stat block's Int, Wis and Cha are Knowledge, Perception and Charisma (see `also`
# above), and its saves are these.
saves: {str: scuffle, dex: reflex, con: grit, int: will, wis: will, cha: will}

skills: [
  acrobatics, athletics, deception, insight, intimidation, medicine, perception, performance,
  persuasion, sneaking, stealth, wilderness,
]

tags:
  ritual: A spell that can be cast as a ritual.
  attire: Something to wear.
  head: Attire that is worn on the head.
  loud: Attire that gives its wearer away.

features:
  opportunity-attack: {clause: psr.opportunity}
  nimble-escape: {text: It can Hide as a bonus action.}

# ---- Encounters ----------------------------------------------------------------------------------

rounds: {order: initiative}

budgets:
  action:
    clause: psr.action
    text: Each turn has one action, of those in these rules or granted by a class, feature or stat block.
  bonus: {clause: psr.bonus, text: Each turn has one bonus action.}
  reaction: {clause: psr.reaction, text: The reaction returns at the start of the creature's turn.}
  cast:
    clause: psr.cast.once
    text: One Cast in each of the caster's turns, even if one is a bonus action.
    shown: false
    spent: "{self} has already cast this turn."

actions:
  attack:
    clause: psr.attack
    text: >
      Attack one creature or object that you can see, with a weapon or an unarmed strike. Drawing
      and stowing weapons is part of it, and so is picking one up from within 5 ft.
    requires:
      self sees target: {say: "{self} cannot see {target}.", code: out-of-range}

  ability: {clause: psr.action}

  cast:
    like: aimed
    clause: psr.cast
    text: Cast a spell that you have learned or prepared.
    form: ["SPELL [at TARGETS]", SPELL at SQUARE]
    cost: cast, time
    requires:
      self owns spell and spell is prepared: "{self} has not learned or prepared {spell}."
      spell is spell or spell.activate == "cast": {say: "{spell} is not activated with Cast.", clause: psr.cast.item}
    do:
      - if: spell.length > 1
        then:
          - {work: casting, until: end of own next turn, clause: psr.cast.long}
          - {if: not success, then: [{do: give-away}, stop]}
      - do: cast

  dash:
    clause: psr.dash
    text: Gain one more move this turn.

  deduce:
    clause: psr.deduce
    text: >
      A Knowledge check to identify or recall, or a Perception check to notice. The narrator reads
      the total and says what you learn.
    form: STAT [SKILL] [TEXT]
    cost: action
    requires:
      stat is knowledge or stat is perception: Deduce takes knowledge or perception.
    do:
      - do: deduce

  dodge:
    clause: psr.dodge
    text: >
      Until your next turn starts, attackers that you can see have disadvantage, and your Reflex
      saves have advantage.
    cost: action
    do:
      - {apply: dodging, until: start of own turn}

  help-ally:
    template: true
    cost: action
    requires:
      target is ally of self: {say: "{target} is not an ally.", clause: psr.help}
      target within 5 ft of self: {say: "{target} is not within 5 ft.", clause: psr.help}
      target is not grappled: {say: "{target} is Grappled, and cannot be helped.", clause: psr.help}

  aid:
    like: help-ally
    clause: psr.help.aid
    text: >
      First, a Knowledge (Medicine) check against 10 brings an ally at 0 hit points to 1. Then, if
      it has at least 1, it is freed of Prone and Ignited.
    form: TARGET
    do:
      - say: "{self} aids {target}."
      - if: target.hp == 0
        then:
          - {roll: check, stat: knowledge, skill: medicine, mark: 10}
          - {heal: 1, if: success}
      - {clear: [prone, ignited], from: target, if: target.hp > 0}

  assist:
    like: help-ally
    clause: psr.help.assist
    text: >
      Name a skill or tool that you are proficient in. Once, before your next turn starts, the ally
      can take advantage on a check with it.
    house: It is applied unless the ally has said save-assist.
    form: TARGET SKILL
    requires:
      self proficient skill: "{self} is not proficient in {skill}."
    do:
      - say: "{self} assists {target} with {skill}."
      - {apply: assisted, to: target, note: skill, until: start of own turn, quietly: true}

  save-assist:
    clause: psr.help.assist
    text: Keep an Assist for a later check; say it again to use it.
    timing: any time
    requires:
      self is assisted: {say: "{self} has no Assist to save.", firm: true}
    do:
      - if: self is saving-assist
        then: [{clear: saving-assist}]
        else: [{apply: saving-assist}]

  setup:
    clause: psr.help.setup
    text: >
      The next attack on that enemy by one of your allies that lacks advantage gains it, until your
      next turn starts. A Tiny creature cannot Setup.
    form: TARGET
    cost: action
    requires:
      self is not tiny: "{self} is Tiny, and cannot Setup."
      target is enemy of self: {say: "{target} is not an enemy.", clause: psr.help}
      target within 5 ft of self: {say: "{target} is not within 5 ft.", clause: psr.help}
    do:
      - say: "{self} sets {target} up for an ally's attack."
      - {apply: set-up, to: target, until: start of own turn, quietly: true}

  hide:
    clause: psr.hide
    text: >
      Hide when you are heavily obscured or have three-quarters cover, and no enemy can see or hear
      you. You can always tell whether you are in another's line of sight.
    house: >
      Three-quarters or total cover counts as unseen. You are unheard unless the narrator adds
      heard. With no map, the narrator rules.
    cost:
      - {pay: action}
      - {pay: bonus, if: self has nimble-escape}
    requires:
      self is not hidden: "{self} is already hidden."
      self is not heard: {say: "{self} can be heard.", firm: true}
      not mapped or out-of-sight: {say: "{self} is in the line of sight of an enemy.", firm: true}
    do:
      - do: hide
      - {refund: , if: ruled-no}

  improvise:
    clause: psr.improvise
    text: >
      Try anything. The narrator allows it, asks for a roll, or rules it impossible, and then the
      action is not spent.
    form: TEXT
    cost: action
    do:
      - do: improvise

  influence:
    clause: psr.influence
    text: >
      A Charisma check to sway one or more creatures, usually with Persuasion, Intimidation,
      Deception, Performance or Wilderness. The narrator sets the mark first, and says what follows.
    form: TARGETS [SKILL] [TEXT]
    cost: action
    requires:
      target is not self and target is not object: {say: "{target} cannot be swayed.", firm: target is self}
      no target where it is swayed by self:
        {say: "{self} has already tried that today.", clause: psr.phase.influence}
    do:
      - {do: influence, stat: charisma, skill: skill}

  ready:
    clause: psr.ready
    text: >
      Name an action and a trigger. If the trigger comes before your next turn starts, you may spend
      your reaction on that action.
    house: Declining keeps it readied. A readied Dash moves up to your speed at once.
    requires:
      readied.action is not cast or readied.spell:
        {say: A readied Cast must name its spell., clause: psr.ready.cast, firm: true}
      readied.action is not cast or (self owns readied.spell and readied.spell.length == 1):
        {say: "{self} cannot cast {readied.spell} with one action.", clause: psr.ready.cast}
      not readied costs cast or self.cast > 0:
        {say: "{self} has already cast this turn.", code: no-budget, clause: psr.cast.once}
      not readied costs bonus or self.bonus > 0:
        {say: "{self} has taken a bonus action, so cannot ready one.", code: no-budget, clause: psr.ready.bonus}
    do:
      - say: "{self} readies an action."
      - {apply: readied, until: start of own turn, note: cue, keep: true, quietly: true}
      - if: readied costs cast
        then:
          - spend: cast
          - {say: "That is {self}'s one Cast this turn.", to: own side, clause: psr.ready.cast}
      - if: readied costs bonus
        then:
          - spend: bonus
          - {apply: bonus-readied, until: end of own turn}
          - {say: "{self} can take no bonus action this turn.", to: own side, clause: psr.ready.bonus}

  use:
    like: aimed
    clause: psr.use
    text: >
      Take out and use a carried item, or handle an unattended object within 5 ft. Whatever needs an
      attack roll is an Attack.
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    otherwise: handle
    requires:
      # The aim is judged last, as there is no use in aiming what takes another action.
      target or square or item is not aimed: null
      sequence-reaches if item has sequence else aimed-well: null
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      not item has bonus: "{item} needs an attack roll, so it is an Attack."
      item.activate != "cast": {say: "{item} is activated with Cast.", clause: psr.cast.item}
      item is not attire or item is head:
        {say: "One Use is enough only for what is worn on the head.", clause: psr.phase.attire}
      item is not aimed or target or square: {say: "Say whom {item} is aimed at.", firm: true}
      aimed-well: {say: "That is out of the range of {item}.", code: out-of-range}
    do:
      - do: use-item

  handle:
    clause: psr.use
    text: Use an object or a door within 5 ft, or anything else that the narrator has described.
    also: [open, close]
    form: [TARGET, SQUARE, TEXT]
    cost: action
    requires:
      not target or target is object: "{target} is not an object."
      not target or target within 5 ft of self: "{target} is not within 5 ft."
      not square or (square is door and distance-to(self, square) <= 5 ft):
        {say: "There is no door there within 5 ft.", firm: square is not door}
      not (mapped and text == "door"): {say: 'Name the door''s square, as in "open 4,2".', firm: true}
    do:
      - do: handle

  pick-up:
    clause: psr.use
    text: Claim an item that lies within 5 ft.
    also: [take]
    form: ITEM
    cost: action
    requires:
      item is loose and item is at-hand:
        {say: "{item} is not lying within 5 ft.", firm: item is not solid or self owns item}
    do:
      - give: item
      - say: "{self} picks up {item}."

  gulp:
    clause: psr.gulp
    text: Gulping a potion takes the bonus action, not Use.
    form: ITEM
    cost: bonus
    requires:
      self owns item: "{self} does not have {item}."
      item is drinkable: {say: "{item} is not something to drink.", firm: item is not solid}
    do:
      - say: "{self} gulps {item}."
      - {do: activate, target: self}
      - consume: item

  jump:
    text: As a bonus action, jump as many feet as your Strength score.
    form: to SQUARE
    cost: bonus
    tags: [moving]
    do:
      - {move: jump, up to: str}

  toss:
    clause: psr.toss
    text: >
      As part of Use, toss an item that is not heavy up to 20 ft, with no roll. A harder throw goes
      to the narrator. An arc that succeeds cannot be caught by those in between.
    house: A throw that fails its check lands at the thrower's feet.
    form: ["ITEM to SQUARE [in an arc]", "ITEM to TARGET [in an arc]"]
    cost: action
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      target is not self: "{self} already has it."
      clear-to(self, target.square if target else square):
        {say: "A wall is in the way.", code: out-of-range}
    do:
      - if: hard-throw
        then:
          - ask: "{self} tries a hard throw of {item}. Can it be done?"
            answers: [yes, no, roll]
            default: "yes"
          - {if: ruled-no, then: [refund, stop]}
          - set: {arced: success and said(arc), fumbled: not success}
      - {set: {square: target.square}, if: target}
      - drop: item
      - say: "{self} tosses {item}."
      - announce: tossed
      - {drop: item, at: square, if: not fumbled}
      - say: "{item} lands at {self.square if fumbled else square}."

  stow:
    clause: psr.stow
    text: >
      Putting one item or set away takes Use, except for weapons as part of an Attack. Dropping one
      is free, and anyone can then claim it.
    house: An item can be dropped at any point in the turn.
    form: ITEMS
    cost: action
    requires:
      no item where it is not solid or it is not at-hand:
        {say: "{self} does not have that, and it is not lying within 5 ft.", firm: any item where it is not solid}
    do:
      - for each: item
        do: [{give: item}, {set: {item.held: false}}, {say: "{self} stows {item}."}]

  drop:
    clause: psr.stow
    text: Drop an item, at no cost.
    timing: any time
    form: ITEM
    requires:
      self is acting: {say: "It is not {self}'s turn.", code: not-now}
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
    do:
      - drop: item
      - say: "{self} drops {item}."

  say:
    clause: psr.hide.stay
    text: Speak. It gives a hidden creature away.
    timing: any time
    form: TEXT
    do:
      - do: give-away
      - say: '{self} says, "{text}"'

reactions:
  opportunity-attack:
    clause: psr.opportunity
    text: >
      With this feature, attack an enemy within 5 ft that moves away on its own turn. Never on a
      shove or teleport, and never if the attack would have disadvantage.
    needs: opportunity-attack
    on: leaving by enemy
    when: old-distance <= 5 ft and new-distance > 5 ft and actor is acting and self sees actor and not actor has flyby
    form: "[with WEAPON]"
    cost: reaction
    default target: actor
    default item: melee-weapon(actor)
    requires:
      self owns weapon and weapon is weapon and weapon is melee: "{weapon} is not one of {self}'s melee weapons."
      edge(attack) >= 0: The attack would have disadvantage.
    do:
      - hold: weapon
      - do: strike

  readied: {clause: psr.ready}

  catch:
    clause: psr.toss.catch
    text: >
      Any creature within 5 ft of a tossed item's path can spend its reaction to catch it. Uncaught,
      it lands harmlessly where it was aimed.
    house: They are asked nearest the thrower first.
    on: tossed by other
    when: >
      near-path(self, actor, square)
      and (not arced or (distance-to(self, square) <= 5 ft if square else self is target))
    cost: reaction
    do:
      - give: trigger.item
      - say: "{self} catches {trigger.item}."
      - cancel

  assist:
    clause: psr.phase.assist
    on: checking by ally
    while: assisting
    when: self is assisting by actor
    do:
      - clear: assisting
      - {apply: backed, to: actor, until: end of phase}

conditions:
  dodging:
    clause: psr.dodge
    ends when: self is incapacitated or self is down or self.speed == 0
    ends clause: psr.dodge.lost
    modifiers:
      - {roll: attack against self, if: self sees actor, give: disadvantage}
      - {roll: save, if: stat is reflex, give: advantage}
  incapacitated: {text: It cannot act., house: It takes no actions or reactions.}
  invisible: {text: It is out of sight., house: "It cannot be seen, and attacks with advantage."}
  ignited:
    text: It is on fire. The narrator adds this, or something inflicts it.
    house: It takes 1d4 damage at the start of each of its turns.
    triggers:
      - {on: turn-start by self, when: self is standing, do: [{damage: 1d4, to: self, type: fire}]}
  casting:
    clause: psr.cast.long
    progress: true
    ends when: self is incapacitated or self is down
  assisted:
    clause: psr.help.assist
    modifiers:
      - roll: check
        if: skill == note(self, assisted) and self is not saving-assist
        give: advantage
        once: true
  saving-assist: {clause: psr.help.assist, ends when: self is not assisted}
  set-up:
    clause: psr.help.setup
    modifiers:
      - {roll: attack against self, if: actor is ally of source and not advantage, give: advantage, once: true}
  hidden:
    clause: psr.hide.stay
    ends when: self is heard or (mapped and not out-of-sight)
  heard: {text: Enemies can hear it. The narrator adds and clears this., clause: psr.hide}
  obscured: {text: It is heavily obscured. The narrator adds and clears this., clause: psr.hide, unseen: true}
  loud-attire:
    text: Its attire is noisy. The narrator adds this.
    clause: psr.hide.mark
    modifiers:
      - {roll: check, if: skill is stealth, give: disadvantage}
  readied: {clause: psr.ready}
  bonus-readied: {clause: psr.ready.bonus, shown: false, forbids: [bonus]}
  swayed: {clause: psr.phase.influence, shown: false}
  assisting: {clause: psr.phase.assist, shown: false}
  backed:
    clause: psr.phase.assist
    shown: false
    modifiers:
      - {roll: check, give: advantage, once: true, say: assisted}
  travelling: {clause: psr.phase.travel, shown: false}

# ---- Phases --------------------------------------------------------------------------------------

phases:
  clause: psr.phase
  text: "Exploration and preparation run in phases of 10 minutes: 24 to a shift, 6 shifts to a day."
  length: 10 min
  per shift: 24
  activity clause: psr.phase.activity
  countdown clause: psr.phase.count
  fight clause: psr.phase.fight

activities:
  assist:
    clause: psr.phase.assist
    text: Once in this phase, just before that ally rolls a check, you may give it advantage.
    form: TARGET [SKILL]
    early: true
    requires:
      target is ally of self: "{target} is not an ally."
    do:
      - {apply: assisting, source: target, until: end of phase}
      - say: "{self} stands by to assist {target}."

  break:
    clause: psr.phase.break
    text: At its end, your hit points rise to half your maximum, rounded down.
    house: They never fall.
    do:
      - say: "{self} takes a break."
      - {heal: self.max-hp / 2 - self.hp, to: self, if: self.hp < self.max-hp / 2}

  change-attire:
    clause: psr.phase.attire
    text: >
      Put on or take off any amount of attire. In an encounter, one Use is enough only for what is
      worn on the head.
    form: ["[ITEMS]", TEXT]
    requires:
      no item where it is not solid or it is not at-hand:
        {say: "{self} does not have that.", firm: any item where it is not solid}
    do:
      - say: "{self} changes attire."
      - for each: item
        do: [{give: item}, {do: don}]

  deduce:
    clause: psr.phase.deduce
    text: As the action, but it can cover a whole room, or a whole group of creatures.
    form: STAT [SKILL] [TEXT]
    requires:
      stat is knowledge or stat is perception: Deduce takes knowledge or perception.
    do:
      - do: deduce

  improvise:
    clause: psr.phase.improvise
    text: As the action. If it is ruled impossible, pick another activity.
    form: TEXT
    do:
      - do: improvise

  influence:
    clause: psr.phase.influence
    text: >
      As the action, but a Will check, and the narrator may set an easier mark. By action or
      activity, you get one attempt on each creature a day, unless the narrator forces another.
    house: Will is the higher of Knowledge and Charisma. The day is the clock's calendar day.
    form: TARGETS [SKILL] [TEXT]
    requires:
      target is not self and target is not object: {say: "{target} cannot be swayed.", firm: target is self}
      no target where it is swayed by self: "{self} has already tried that today."
    do:
      - {do: influence, stat: will, skill: skill}

  sort:
    clause: psr.phase.sort
    text: >
      Handle a group of items at once: loot the fallen and gather what was dropped, hand things out,
      or use many that would each take a Use.
    form: ["[ITEMS]", ITEMS to TARGET, use ITEMS, TEXT]
    requires:
      no item where it is not solid or (it is not at-hand and it.owner is standing):
        {say: "{self} cannot get at that.", firm: any item where it is not solid}
    do:
      - say: "{self} sorts items{': ' if text else ''}{text}."
      - if: item
        then:
          - for each: item
            do:
              - if: said(use)
                then: [{do: use-item}]
                else: [{give: item, to: target or self}, {say: "{target or self} has {item}."}]
        else:
          - for each: thing where not text and it is solid and (it is loose or it.owner is spoils)
            do: [{give: item}, {say: "{self} takes {item}."}]

  repair:
    clause: psr.phase.repair
    text: >
      Repair an object that is damaged but not destroyed, with the right tools and proficiency in
      them. On a Knowledge check of 10 or more, it regains the total in hit points.
    house: It regains no more than its maximum.
    form: TARGET
    requires:
      target is object: {say: "{target} is not an object.", firm: true}
      target.hp > 0: "{target} is destroyed."
      target.hp < target.max-hp: "{target} is not damaged."
      not target.tools or any belonging where it.name == target.tools: "{self} has no {target.tools}."
      not target.tools or self proficient target.tools: "{self} is not proficient with {target.tools}."
    do:
      - {roll: check, stat: knowledge, skill: target.tools, mark: 10}
      - {heal: total, if: success}

  ritual:
    clause: psr.phase.ritual
    text: Cast a spell as a ritual.
    house: It must be tagged ritual, and its cost is not paid.
    form: SPELL [at TARGETS]
    requires:
      self owns spell and spell is spell: "{self} has not learned {spell}."
      spell is ritual: "{spell} is not a ritual."
      target or spell is not aimed: {say: "Say whom {spell} is aimed at.", firm: true}
    do:
      - say: "{self} casts {spell} as a ritual."
      - do: give-away
      - do: work-effect

  travel:
    clause: psr.phase.travel
    text: >
      Go to a nearby room or area, and at most 1 mile. The narrator may ask for a check on hard
      going. Sneaking works as Hide, and the narrator may shorten the distance for it.
    form: ["[DISTANCE] [sneaking]", "to AREA [sneaking]"]
    requires:
      amount <= 1 mile: {say: A phase of Travel covers 1 mile at most., code: out-of-range}
      not area or area is not here: {say: "The party is already there.", firm: true}
      not area or not here.leads-to or listed-in(area.name, here.leads-to):
        {say: "{area} is not near {here}, which leads to {here.leads-to}.", code: out-of-range}
    do:
      - {apply: travelling, cause: area, until: end of phase}
      - {set: {narrator.heading: area}, if: area}
      - if: area
        then: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} to {area}."}]
        else: [{say: "{self} {'sneaks' if said(sneaking) else 'travels'} on."}]
      - if: said(sneaking) and self is not heard and (not mapped or out-of-sight)
        then:
          - {say: "{self}'s Stealth mark is {self.stealth-mark}.", to: own side}
          - apply: hidden
        else: [{clear: hidden}]

options:
  danger:
    clause: psr.danger
    text: A d6 is rolled at the end of each phase. An area can turn it on or off for itself.
    default: false

properties:
  danger: {type: flag, text: Whether the Danger d6 is rolled in this area.}
  hazard: {type: thing, text: An area's trap or hazard.}
  climate: {type: thing, text: An area's extreme climate.}
  creatures: {type: words, text: Those that wait offstage in an area.}
  clue: {type: text, text: The signs that they leave.}
  secrets: {type: texts, text: "An area's secrets, in the order in which they are hinted at."}
  leads-to: {type: words, among: areas, text: The areas that are near this one; all by default.}
  far: {type: flag, text: A destination that is reached only on a Danger 6.}
  needs-secrets: {type: number, text: The Secrets that the journey there needs first.}

counters:
  clue: {clause: psr.danger.clue}
  secrets: {clause: psr.danger.secret}
  heading: {holds: item}
  destination: {holds: item}

# ---- The narrator --------------------------------------------------------------------------------

narrator:
  notice:
    clause: psr.hide.notice
    text: >
      Only where it is unclear, an observer makes a Perception check against the Stealth mark.
      Success ends the hiding. The hider never rolls.
    form: CREATURE TARGET
    requires:
      target is hidden: "{target} is not hidden."
    do:
      - {roll: check, stat: perception, skill: perception, mark: target.stealth-mark}
      - {clear: hidden, from: target, if: success}
  trigger: {clause: psr.ready}
  arrive:
    clause: psr.phase.travel
    text: Put the party in an area.
    form: AREA
    do:
      - do: enter

# ---- Clauses that no one entry carries -----------------------------------------------------------

clauses:
  psr.cast.long:
    text: >
      A spell of several actions takes one Cast on each of consecutive turns, and happens with the
      last. If the run is broken, those actions are lost, and nothing is paid.
    house: A turn that ends without that Cast breaks it, as does being down or Incapacitated.
  psr.cast.item:
    text: Some items and effects are activated with Cast, not Use.
    house: It counts as that turn's Cast.
  psr.dodge.lost:
    text: Both benefits of Dodge are lost on becoming Incapacitated, or at speed 0.
  psr.help:
    text: >
      Help is Aid or Assist for one ally within 5 ft, or Setup on one enemy within 5 ft. A
      Grappled ally cannot be helped.
  psr.hide.stay:
    text: >
      A creature stays hidden only while it is out of sight and unheard, and nothing plainly gives
      it away. To those it is hidden from, it counts as Invisible.
    house: Attacking, casting or speaking gives it away.
  psr.ready.cast:
    text: A readied Cast must name its spell.
    house: It is the readying turn's one Cast.
  psr.ready.bonus:
    text: A bonus action can be readied, but then no other can be taken in that turn, before or after.
  psr.phase.fight:
    text: A fight is resolved inside one phase, however many rounds it takes. Phases then go on.
    house: The phase still ends 600 seconds after it began.
  psr.phase.count:
    text: The narrator can count phases down to an event.
    house: At 0 an event announces it, with no prompt.
  psr.phase.activity:
    text: Each player states one activity a phase. The list is open.
    house: All state theirs first, and they resolve in the party's order.
  psr.danger.expire:
    text: On a 1, every item and effect that can expire does, lit torches and some spells among them.
  psr.danger.hazard:
    text: >
      On a 2, the area's trap or hazard strikes. If it has none, each protagonist makes a Charisma
      save against 15 or takes 1d6 psychic damage.
    house: The save is on Charisma alone. Each rolls the save and then the damage, in order.
  psr.danger.climate:
    text: >
      On a 3, each protagonist makes the save that an extreme climate calls for. Elsewhere the
      weather or terrain shifts, or something merely stirs.
  psr.danger.encounter:
    text: On a 4, the party meets the region's creatures, usually violent ones.
    house: The narrator is asked whether it comes to a fight.
  psr.danger.clue:
    text: >
      On a 5, there are signs of local creatures. Unless the party moves on, it meets them at the
      end of the next phase, with no roll.
    house: Moving on means that all Travel. That meeting replaces the phase's d6.
  psr.danger.secret:
    text: >
      On a 6, there is a hint of some secret. A party making for a destination reaches it, or gains
      a Secret that the journey needs. If nothing applies, the phase is safe.

# ---- How the entries above are carried out -------------------------------------------------------

rolls:
  check: {before: checking}
  initiative-save: {like: save, add: initiative, say: "{self} rolls initiative"}
  # The narrator can rule an attack roll on a stat, with no weapon.
  attack:
    add: weapon.bonus if weapon else mod(score(self, stat))

events:
  tossed: {say: "{self} tosses {item}", nearest first: true}
  checking: {say: "{self} is about to make a check"}

formulas:
  agile(save): save is reflex
  mighty(save): save is scuffle
  spoils(who): who is down and who is enemy of self
  out-of-sight: self is obscured or no enemy where it could-see self and cover(self, it) < 2
  hard-throw: >
    said(arc) or item is heavy
    or (distance-to(self, square) > 20 ft if square else not target within 20 ft of self)

always:
  stealth:
    clause: psr.hide.mark
    modifiers:
      - roll: check
        if: skill is stealth and self proficient sneaking and not self proficient stealth
        add: pb
        say: a like skill
      - roll: check
        if: skill is stealth and any belonging where it is worn and it is loud
        give: disadvantage
        say: loud attire
  improvised-weapons:
    clause: psr.attack
    modifiers:
      - {roll: attack, if: weapon is item and not weapon has bonus, add: mod(str), say: improvised}
  danger:
    clause: psr.danger
    triggers:
      - on: phase-end
        do:
          - do: arrive
          - {do: danger, if: here.danger if here has danger else danger}

procedures:
  initiative:
    clause: psr.round
    text: A turn has a move, an action and a bonus action. Reflex sets the order.
    house: A round is 6 seconds.
    do:
      - {roll: initiative-save, stat: reflex}

  wound:
    text: A critical hit deals the dice's maximum, with no roll.
    do:
      - {damage: weapon-dice, maximum if: critical}

  give-away:
    clause: psr.hide.stay
    do:
      - reveal: self
      - clear: hidden

  cast:
    - announce: casting
    - if: item is item
      then: [{say: "{self} activates {item}.", clause: psr.cast.item}]
      else: [{say: "{self} casts {spell}."}]
    - do: activate
    - do: give-away

  use-item:
    - give: item
    - if: item has light
      then:
        - set: {item.lit: item is not lit}
        - say: "{self}'s {item} is {'lit' if item is lit else 'out'}."
        - stop
    - {do: don, if: item is attire or item is head}
    - {stop: , if: item is attire or item is head}
    - say: "{self} uses {item}."
    - do: activate
    - {consume: item, if: item has heal and item.uses == 0}

  don:
    - set: {item.worn: item is not worn}
    - say: "{self} {'puts on' if item is worn else 'takes off'} {item}."

  deduce:
    - roll: check
    - say: The narrator reads the total, and says what {self} learns.

  improvise:
    - ask: '{self} tries this: "{text}". Can it be done?'
      answers: [yes, no, roll]
    - if: ruled-no
      then: [refund, {say: "That cannot be done, and {self} may choose again."}]
      else: [{say: "{self} {'succeeds' if success else 'fails'}: {text}."}]

  influence:
    - ask: "{self} tries to sway {target}{' and others' if (count target) > 1 else ''}. What is the mark?"
      answers: [mark, no]
      default: mark 15
    - if: ruled-no
      then: [refund, stop]
    - for each: target
      do: [{apply: swayed, to: target, until: end of day}]
    - roll: check
    - for each: target
      do: [{say: "The narrator says how {target} responds."}]

  hide:
    - if: not mapped
      then:
        - {ask: "Can {self} get out of every enemy's sight and hearing?"}
        - {if: not success, then: [stop]}
    - {say: "{self} hides, with a Stealth mark of {self.stealth-mark}.", to: own side}
    - apply: hidden

  # ---- The Danger d6 ----

  danger:
    clause: psr.danger
    do:
      - set: {tracked: narrator.clue and any protagonist where it is not travelling, narrator.clue: 0}
      - if: tracked
        then:
          - {say: The party has not moved on., clause: psr.danger.clue}
          - do: encounter
          - stop
      - {throw: 1d6, for: the Danger die}
      - set: {face: amount}
      - {do: expire, if: face == 1}
      - {do: hazard, if: face == 2}
      - {do: climate, if: face == 3}
      - {do: encounter, if: face == 4}
      - {do: clue, if: face == 5}
      - {do: secret, if: face == 6}

  expire:
    clause: psr.danger.expire
    do:
      - say: Whatever can expire does.
      - for each: thing where it is expires or (it is lit and it.fuel >= 0)
        do:
          - for each: creature
            do: [{clear: everything, from: target, cause: item}]
          - if: item is lit
            then:
              - set: {item.lit: false, item.fuel: 0}
              - say: "{item.owner}'s {item} goes out."
              - end: repeat
          - if: item is solid and not item has light
            then: [{say: "{item.owner}'s {item} expires."}, {consume: item}, {end: repeat}]

  hazard:
    clause: psr.danger.hazard
    do:
      - end: repeat
      - if: here.hazard
        then: [{do: endure, item: here.hazard}]
        else:
          - say: Dread presses on the party.
          - for each: protagonist
            as: self
            do:
              - {roll: save, stat: charisma, mark: 15}
              - {damage: 1d6, to: self, type: psychic, if: not success}

  climate:
    clause: psr.danger.climate
    do:
      - if: here.climate
        then: [{end: repeat}, {do: endure, item: here.climate}]
        else: [{say: "The weather or the ground shifts, or something stirs."}]

  # Each protagonist in turn saves against the item, and rolls what it does to them.
  endure:
    - say: "{item.text if item.text else 'The place itself turns on the party.'}"
    - for each: protagonist
      as: self
      do: [{do: affect, target: self}]

  encounter:
    clause: psr.danger.encounter
    do:
      - say: The party meets the creatures of this place.
      - {ask: "Does it come to a fight?", default: "yes"}
      - {fight: here.creatures, if: success}

  clue:
    clause: psr.danger.clue
    do:
      - say: "{here.clue if here.clue else 'There are signs of the creatures of this place.'}"
      - set: {narrator.clue: 1}
      - end: repeat

  secret:
    clause: psr.danger.secret
    do:
      - if: narrator.destination
        then:
          - end: repeat
          - if: narrator.secrets < narrator.destination.needs-secrets
            then:
              - set: {narrator.secrets: narrator.secrets + 1}
              - say: >
                  The party gains a Secret of the way to {narrator.destination}:
                  {narrator.secrets} of {narrator.destination.needs-secrets}.
            else: [{do: enter, item: narrator.destination}]
          - stop
      - if: here.used < entries(here.secrets)
        then:
          - set: {here.used: here.used + 1}
          - say: "{entry(here.secrets, here.used)}"
          - end: repeat
        else: [{say: The phase is safe.}]

  # The party is in the area that all have travelled to, unless it is a long journey away.
  arrive:
    clause: psr.phase.travel
    do:
      - set: {item: narrator.heading, narrator.heading: nothing}
      - {stop: , if: not item or any protagonist where it is not travelling by item}
      - if: item is far or item.needs-secrets > 0
        then:
          - {set: {narrator.secrets: 0}, if: item != narrator.destination}
          - set: {narrator.destination: item}
          - say: The party is making for {item}.
        else: [{do: enter}]

  enter:
    - set: {here: item, narrator.destination: nothing, narrator.clue: 0}
    - say: "The party reaches {item}.{' ' if item.text else ''}{item.text}"
    - end: repeat
