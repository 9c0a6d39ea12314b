# The ranger's table: what each level gives, and what is picked when nothing is said.

classes:
  ranger:
    like: adventurer
    text: A hunter of the wilds.
    scores: [dex, wis, con, str, int, cha]
    as first class: {raises: {max-hp: 4}, saves: [str, dex]}
    levels:
      1:
        raises: {hit-dice-d10: ranger-level}
        proficiencies: [light-armor, medium-armor, shields, simple-weapons, martial-weapons]
      2: [spellcasting-ranger]
      5: [extra-attack]
    first choices:
      skills:
        of: skills
        count: 3
        from: [perception, stealth, survival, animal-handling, athletics, insight, investigation, nature]
    later choices:
      skills:
        of: skills
        from: [perception, stealth, survival, animal-handling, athletics, insight, investigation, nature]
    choices:
      spells:
        of: spells
        count: {2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11}
        from:
          2: [hunters-mark, cure-wounds, goodberry, longstrider]
          5: [spike-growth, lesser-restoration, barkskin]
    kit:
      weapons:
        - {attacks: [longbow, shortsword]}
    subclasses:
      hunter: {text: The Hunter., levels: {}, choices: {}}

features:
  spellcasting-ranger:
    text: It casts ranger spells by Wisdom.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: ranger-level}}
    modifiers:
      - {stat: class-score, if: item is ranger or not on-own-list, at least: wis}
