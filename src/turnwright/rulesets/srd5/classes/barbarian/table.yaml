# The barbarian's table: what each level gives, and what is picked when nothing is said.

classes:
  barbarian:
    like: adventurer
    text: A warrior who fights in a rage.
    scores: [str, con, dex, wis, cha, int]
    as first class: {raises: {max-hp: 5}, saves: [str, con], proficiencies: [light-armor, medium-armor]}
    levels:
      1:
        features: [rage, barbarian-unarmored-defense]
        raises: {hit-dice-d12: barbarian-level}
        proficiencies: [shields, simple-weapons, martial-weapons]
      2: [reckless-attack, danger-sense]
      5: [extra-attack, fast-movement]
      7: [feral-instinct]
      9: [brutal-critical]
      11: [relentless-rage]
      15: [persistent-rage]
      18: [indomitable-might]
      20: [primal-champion]
    first choices:
      skills:
        of: skills
        count: 2
        from: [athletics, perception, animal-handling, intimidation, nature, survival]
    kit:
      weapons:
        - {attacks: [greataxe, {javelin: {count: 4}}]}
      armour:
        - {items: []}
    subclasses:
      berserker:
        text: The Path of the Berserker.
        levels:
          3: [frenzy]
          6: [mindless-rage]
          10: [intimidating-presence]
          14: [retaliation]
