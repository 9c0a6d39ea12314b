# What all characters have. Each class also has a stat such as fighter-level.

clauses:
  srd5.class:
    text: >
      A class and a level settle a character's hit points, proficiencies, features and slots. Levels
      in several classes add up, and only the first class gives its saves and all its proficiencies.
    house: >
      Hit points are the fixed ones. Scores, skills, gear and spells that are left out are picked.
      A spell on the lists of two of its classes, or of none, takes the better score.
      The scores that a second class or a feat asks for are not checked.

stats:
  character-level: {default: 0, shown: false, text: The sum of its levels in all classes.}
  class-score: {default: 0, shown: false, text: The score by which its class casts the spell in use.}
  hit-dice-d6: &dice {default: 0, shown: false, text: How many hit dice of this size its classes give.}
  hit-dice-d8: *dice
  hit-dice-d10: *dice
  hit-dice-d12: *dice

properties:
  casting-score: {type: stat, told: "cast by {}", text: "The score that a spell is cast by, if not the class's."}

tags:
  classed: It has a class, so it is proficient only in the weapons and armour that it is given.
  nimble: It can pass through a larger creature's space.
  slight: It can hide behind a larger creature.

formulas:
  out-of-sight: no enemy where it could-see self and cover(self, it) < 2 and not (self is slight and screened-from(it))
  screened-from(foe): cover(self, foe) == 1 and beside-a-larger-one
  beside-a-larger-one: any creature where it is standing and it.size > self.size and it within 5 ft of self
  score-for-spell: >
    score(self, item.casting-score) if item has casting-score
    else class-score if class-score > 0 else max(int, max(wis, cha))
  # The largest are spent first.
  class-hit-die(spent): >
    12 if spent < hit-dice-d12 else 10 if spent < hit-dice-d12 + hit-dice-d10
    else 8 if spent < character-level - hit-dice-d6 else 6
