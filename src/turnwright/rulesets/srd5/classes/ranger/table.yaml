# The ranger's table: what each level gives, and what is picked when nothing is said.

classes:
  ranger:
    like: adventurer
    text: A hunter of the wilds.
    scores: [dex, wis, con, str, int, cha]
    as first class: {raises: {max-hp: 4}, saves: [str, dex]}
    levels:
      1:
        features: [favored-enemy, natural-explorer]
        raises: {hit-dice-d10: ranger-level}
        proficiencies: [light-armor, medium-armor, shields, simple-weapons, martial-weapons]
      2: [spellcasting-ranger]
      3: [primeval-awareness]
      5: [extra-attack]
      8: [lands-stride]
      10: [hide-in-plain-sight]
      14: [vanish]
      18: [feral-senses]
      20: [foe-slayer]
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
      favored-enemies:
        count: {1: 1, 6: 2, 14: 3}
        from: [favored-enemy-humanoids, favored-enemy-monstrosities, favored-enemy-undead, favored-enemy-beasts,
          favored-enemy-fiends, favored-enemy-dragons, favored-enemy-giants, favored-enemy-aberrations,
          favored-enemy-celestials, favored-enemy-constructs, favored-enemy-elementals, favored-enemy-fey,
          favored-enemy-oozes, favored-enemy-plants]
      fighting-style:
        count: {2: 1}
        from: [fighting-style-archery, fighting-style-defense, fighting-style-dueling,
          fighting-style-two-weapon-fighting]
      spells:
        of: spells
        count: {2: 2, 3: 3, 5: 4, 7: 5, 9: 6, 11: 7, 13: 8, 15: 9, 17: 10, 19: 11}
        from:
          2: [hunters-mark, cure-wounds, goodberry, longstrider]
          5: [spike-growth, lesser-restoration, barkskin]
          9: [conjure-animals, protection-from-energy]
          13: [stoneskin, freedom-of-movement]
          17: [tree-stride]
    kit:
      weapons:
        - {attacks: [longbow, shortsword]}
    subclasses:
      hunter:
        text: The Hunter.
        choices:
          hunters-prey:
            count: {3: 1}
            from: [hunters-prey-colossus-slayer, hunters-prey-giant-killer, hunters-prey-horde-breaker]
          defensive-tactics:
            count: {7: 1}
            from: [defensive-tactics-multiattack-defense, defensive-tactics-escape-the-horde,
              defensive-tactics-steel-will]
          multiattack: {count: {11: 1}, from: [multiattack-volley, multiattack-whirlwind-attack]}
          superior-hunters-defense:
            count: {15: 1}
            from: [superior-hunters-defense-evasion, superior-hunters-defense-uncanny-dodge,
              superior-hunters-defense-stand-against-the-tide]

features:
  spellcasting-ranger:
    text: It casts ranger spells by Wisdom.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: ranger-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is ranger or not on-own-list, at least: wis}
