# What the d20 games with ability scores share.
extends: d20
title: d20 with ability scores

stats:
  str: {default: 10, modifier: mod, rolled: true, also: [strength]}
  dex: {default: 10, modifier: mod, rolled: true, also: [dexterity]}
  con: {default: 10, modifier: mod, rolled: true, also: [constitution]}
  pb: 2

skills: [
  acrobatics, animal-handling, arcana, athletics, deception, history, insight, intimidation,
  investigation, medicine, nature, perception, performance, persuasion, religion,
  sleight-of-hand, stealth, survival,
]

damage types: [
  acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant,
  slashing, thunder,
]

formulas:
  mod(score): (score - 10) / 2

rolls:
  check:
    add: >
      listed(self, skill, mod(score(self, stat))
      + ((2 * pb if self expert skill else pb) if self proficient skill else 0))
  save:
    add: listed(self, stat, mod(score(self, stat)) + (pb if self proficient stat else 0))

innate:
  unarmed: {bonus: mod(str) + pb, damage: 1 + mod(str), type: bludgeoning, tags: [natural]}

budgets:
  bonus: {also: [bonus-action], spent: "{self} has already used the bonus action."}

always:
  cover:
    clause: all.grid
    modifiers:
      - {roll: attack, needs: walls, if: "cover(target, self) == 1", harder: 2, say: half cover}
      - {roll: attack, needs: walls, if: "cover(target, self) == 2", harder: 5, say: three-quarters cover}
  range:
    clause: all.grid
    modifiers:
      - roll: attack
        needs: long-range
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
    forbids: [action, bonus, reaction, legendary, lair]
  invisible:
    text: It cannot be seen, and attacks with advantage.
    unseen: true
    modifiers:
      - {roll: attack, give: advantage}
  hidden:
    text: Its enemies do not know where it is.
    secret: true
    implies: [invisible]

procedures:
  give-self-away:
    text: Attacking, casting or speaking ends hiding.
    do:
      - reveal: self
      - clear: hidden

actions:
  stand:
    text: Get up from prone, for half your speed.
    cost: {move: self.speed / 2}
    readiable: false
    tags: [moving]
    requires:
      self is prone: {say: "{self} is not prone.", firm: true}
      self.speed > 0: "{self} cannot stand with a speed of 0."
    do:
      - clear: prone
  drop-prone:
    text: Drop prone, at no cost.
    readiable: false
    requires:
      self is not prone: {say: "{self} is already prone.", firm: true}
    do:
      - apply: prone
  dash:
    text: Gain as much movement as your speed.
    cost: action
    readied as: rush
    do:
      - gain: {move: self.speed}
      - say: "{self} dashes."
