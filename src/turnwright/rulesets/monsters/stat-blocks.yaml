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

tags:
  finesse: A melee weapon that can use Dex in place of Str.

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
