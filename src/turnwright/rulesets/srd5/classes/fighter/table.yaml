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
        features: [second-wind]
        raises: {hit-dice-d10: fighter-level}
        proficiencies: [light-armor, medium-armor, shields, simple-weapons, martial-weapons]
      2: [action-surge]
      5: [extra-attack]
      9: [indomitable]
      11: {stats: {extra-attacks: 2}}
      20: {stats: {extra-attacks: 3}}
    first choices:
      skills:
        of: skills
        count: 2
        from: [athletics, perception, acrobatics, animal-handling, history, insight, intimidation, survival]
    choices:
      fighting-style:
        count: 1
        from: [fighting-style-defense, fighting-style-archery, fighting-style-dueling,
          fighting-style-great-weapon-fighting, fighting-style-protection, fighting-style-two-weapon-fighting]
    kit:
      weapons:
        - {if: dex > str, attacks: [rapier, {dart: {count: 10}}]}
        - {attacks: [longsword, {javelin: {count: 4}}]}
    subclasses:
      champion:
        text: The Champion.
        levels:
          3: [improved-critical]
          7: [remarkable-athlete]
          15: [superior-critical]
          18: [survivor]
        choices:
          additional-fighting-style:
            count: {10: 1}
            from: [fighting-style-defense, fighting-style-archery, fighting-style-dueling,
              fighting-style-great-weapon-fighting, fighting-style-protection, fighting-style-two-weapon-fighting]
