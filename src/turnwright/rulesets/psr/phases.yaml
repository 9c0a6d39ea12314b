# Phases, and their activities.

phases:
  clause: psr.phase
  text: "Exploration and preparation run in phases of 10 minutes: 24 to a shift, 6 shifts to a day."
  length: 10 min
  per shift: 24
  # all.between: these take moments, and so leave the phase's activity to be stated.
  small deeds: [move, jump, stand, drop-prone, gulp, use, handle, pick-up, hand, toss, stow, aid, help, cast, ability]
  activity clause: psr.phase.activity
  countdown clause: psr.phase.count
  fight clause: psr.phase.fight

clauses:
  psr.phase.fight:
    text: A fight is resolved inside one phase, however many rounds it takes. Phases then go on.
    house: The phase still ends 600 seconds after it began.
  psr.phase.count:
    text: The narrator can count phases down to an event.
    house: At 0 an event announces it, with no prompt.
  psr.phase.activity:
    text: Each player states one activity a phase. The list is open.
    house: All state theirs first, and they resolve in the party's order.

activities:
  assist:
    clause: psr.phase.assist
    text: Once in this phase, just before that ally rolls a check, you may give it advantage.
    form: TARGET [SKILL]
    early: true
    requires:
      target is ally of self: "{target} is not an ally."
      target is in-same-area: {say: "{target} is in another area.", code: out-of-range, clause: psr.phase.travel}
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
        do: [{give: item}, {do: put-on-or-take-off}]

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
      no target where it is not in-same-area: {say: That is in another area., code: out-of-range, clause: psr.phase.travel}
      no target where it is swayed by self: "{self} has already tried that today."
    do:
      - {do: influence, stat: will, skill: skill}

  sort:
    clause: psr.phase.sort
    text: >
      Handle a group of items at once: loot the fallen and gather what was dropped, hand things out,
      or use many that would each take a Use.
    form:
      - "[ITEMS]"
      - take ITEMS
      - loot [TARGETS]
      - ITEMS to TARGET
      - give ITEMS to TARGET
      - hand ITEMS to TARGET
      - use ITEMS [on TARGET]
      - gulp ITEMS
      - drop ITEMS
      - TEXT
    requires:
      no item where it is not solid or (it is not at-hand and not (it.owner is down and it.owner is in-same-area)):
        say: "{self} cannot get at that."
        firm: any item where it is not solid
        also: no item where it is not solid or (it is not at-hand and it.owner is standing)
      no target where it is not in-same-area: {say: That is in another area., code: out-of-range, clause: psr.phase.travel}
      item or no target where it is standing: "{target} is still standing."
      not said(gulp) or no item where it is not drinkable: That is not something to drink.
      not said(use) or no item where it has bonus or it.activate == "cast" or not self affords it:
        That takes more than a Use, or has no use left.
      not said(use) or target or no item where it is aimed: {say: Say whom it is used on., firm: true}
    do:
      - say: "{self} sorts items{': ' if text else ''}{text}."
      - {say: The narrator says what comes of it., if: text}
      - for each: item
        do:
          - {if: said(use) or said(gulp), then: [{do: use-item}, stop]}
          - {if: said(drop), then: [{drop: item}, {say: "{self} drops {item}."}, stop]}
          - {give: item, to: target or self}
          - say: "{target or self} has {item}."
      - {stop: , if: item or text}
      - for each: target
        do: [{for each: belonging of target where it is solid, do: [{give: item}, {say: "{self} takes {item}."}]}]
      - for each: thing where not target and it is solid and (it is loose or it.owner is fallen-enemy)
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
      - do: give-self-away
      - do: work-on-all-targets

tags:
  ritual: A spell that can be cast as a ritual.

reactions:
  assist:
    clause: psr.phase.assist
    on: checking by ally
    while: assisting
    when: self is assisting by actor
    do:
      - clear: assisting
      - {apply: backed, to: actor, until: end of phase}

conditions:
  assisting: {clause: psr.phase.assist, shown: false}
  backed:
    clause: psr.phase.assist
    shown: false
    modifiers:
      - {roll: check, give: advantage, once: true, say: assisted}

events:
  checking: {say: "{self} is about to make a check"}

rolls:
  check: {before: checking}

formulas:
  fallen-enemy(who):
    also: spoils
    is: who is down and who is enemy of self and who is in-same-area
