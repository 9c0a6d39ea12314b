# How a stat block is read.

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
  breath: {is: "max(30 s, (1 + mod(con)) * 1 min)", shown: false, text: How many seconds it can hold its breath.}
  breathes-water: {default: 0, shown: false, text: 1 if it does not drown.}

tags:
  unerring: Not seeing a creature does not hinder its attacks on it.
  finesse: A melee weapon that can use Dex in place of Str.
  aberration: A type of creature.
  beast: A type of creature.
  celestial: A type of creature.
  construct: A type of creature.
  dragon: A type of creature.
  elemental: A type of creature.
  fey: A type of creature.
  fiend: A type of creature.
  giant: A type of creature.
  monstrosity: A type of creature.
  ooze: A type of creature.
  plant: A type of creature.
  undead: A type of creature.
  elf: A kind of humanoid.

events:
  harming: {say: "{target} is about to take {amount} damage"}
  saved: {say: "{self} has {'made' if success else 'failed'} a save"}

rolls:
  save: {after: saved}

before damage: before-harm

formulas:
  # A game with other saves says which stand for these.
  save-tests-agility(save):
    also: agile
    is: save is dex
  save-tests-strength(save):
    also: mighty
    is: save is str

procedures:
  before-harm:
    text: Whatever changes damage has its say before the damage is taken.
    also: soften
    do:
      - announce: harming
