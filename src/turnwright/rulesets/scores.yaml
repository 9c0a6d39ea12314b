# What the d20 games with ability scores share, and the traits of imported stat blocks.
extends: d20
title: d20 with ability scores

stats:
  str: {default: 10, rolled: true, also: [strength]}
  dex: {default: 10, rolled: true, also: [dexterity]}
  con: {default: 10, rolled: true, also: [constitution]}
  pb: 2
  parry: {default: 0, shown: false}
  regeneration: {default: 0, shown: false}

skills: [
  acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation,
  investigation, medicine, nature, perception, performance, persuasion, religion,
  sleight-of-hand, stealth, survival,
]

formulas:
  mod(score): (score - 10) / 2

rolls:
  check:
    add: >
      listed(self, skill, mod(score(self, stat)) + (pb if self proficient skill else 0))
  save:
    add: listed(self, stat, mod(score(self, stat)))

innate:
  unarmed: {bonus: mod(str) + pb, damage: 1 + mod(str), type: bludgeoning, tags: [natural]}

budgets:
  bonus: {also: [bonus-action], spent: "{self} has already used the bonus action."}

always:
  cover:
    clause: all.grid
    modifiers:
      - {roll: attack, if: "cover(target, self) == 1", harder: 2, say: half cover}
      - {roll: attack, if: "cover(target, self) == 2", harder: 5, say: three-quarters cover}
  range:
    clause: all.grid
    modifiers:
      - roll: attack
        if: weapon.long-range > 0 and not target in-range weapon
        give: disadvantage
        say: long range

conditions:
  prone:
    text: Slowed, and attacks with disadvantage. Standing up costs half its speed.
    modifiers:
      - {stat: pace, add: 1}
      - {roll: attack, give: disadvantage}
  grappled:
    text: Its speed is 0.
    ends when: source and (source is not standing or source is incapacitated)
    forbids: [moving]
    modifiers:
      - {stat: speed, at most: 0}
  incapacitated:
    text: It takes no actions or reactions.
    forbids: [action, bonus, reactions]
  invisible:
    text: It cannot be seen, and attacks with advantage.
    unseen: true
    modifiers:
      - {roll: attack, give: advantage}
  hidden:
    text: Its enemies do not know where it is.
    secret: true
    implies: [invisible]

features:
  pack-tactics:
    text: Advantage on attacks against a creature that an able ally is within 5 ft of.
    modifiers:
      - roll: attack
        if: any ally where it within 5 ft of target and it is not incapacitated
        give: advantage
  blood-frenzy:
    text: Advantage on melee attacks against a creature that is hurt.
    modifiers:
      - {roll: attack, if: target.hp < target.max-hp and not shooting, give: advantage}
  magic-resistance:
    text: Advantage on saves against magic.
    modifiers:
      - {roll: save, if: item is magical, give: advantage}
  regeneration:
    text: It regains hit points at the start of each of its turns.
    triggers:
      - on: turn-start by self
        when: self is standing and self.hp < self.max-hp
        do: [{heal: self.regeneration, to: self}]
  flyby: {text: It provokes no opportunity attack by moving away.}
  parry: {text: It can add its parry to its defense against one melee attack.}

procedures:
  give-away:
    - reveal: self
    - clear: hidden

actions:
  stand:
    text: Get up from prone, for half your speed.
    cost: {move: self.speed / 2}
    readiable: false
    tags: [moving]
    requires:
      self is prone: "{self} is not prone."
      self.speed > 0: "{self} cannot stand with a speed of 0."
    do:
      - clear: prone
  drop-prone:
    text: Drop prone, at no cost.
    readiable: false
    requires:
      self is not prone: "{self} is already prone."
    do:
      - apply: prone
  dash:
    text: Gain as much movement as your speed.
    cost: action
    readied as: rush
    do:
      - gain: {move: self.speed}
      - say: "{self} dashes."

reactions:
  parry:
    text: Add your parry to your defense against a melee attack that would hit.
    needs: parry
    on: hit against self
    when: not critical and total < self.defense + self.parry and weapon is melee and self sees actor
    cost: reaction
    requires:
      self is armed: "{self} needs a weapon in hand."
    do: [{say: "{self} parries."}, cancel]
