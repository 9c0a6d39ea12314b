# The fighter's table: what each level gives, and what is picked when nothing is said.

classes:
  fighter:
    like: adventurer
    text: A master of weapons and armour.
    scores: [str, con, dex, wis, cha, int]
    improvements: {4: 2, 6: 2, 8: 2, 12: 2, 14: 2, 16: 2, 19: 2}
    as first class: {raises: {max-hp: 4}, saves: [str, con], proficiencies: [heavy-armor]}
    levels:
      1:
        raises: {hit-dice-d10: fighter-level}
        proficiencies: [light-armor, medium-armor, shields, simple-weapons, martial-weapons]
      5: [extra-attack]
    first choices:
      skills:
        of: skills
        count: 2
        from: [athletics, perception, acrobatics, animal-handling, history, insight, intimidation, survival]
    kit:
      weapons:
        - {if: dex > str, attacks: [rapier, {dart: {count: 10}}]}
        - {attacks: [longsword, {javelin: {count: 4}}]}
    subclasses:
      champion: {text: The Champion., levels: {}, choices: {}}
