# The rogue's table: what each level gives, and what is picked when nothing is said.

classes:
  rogue:
    like: adventurer
    text: A scoundrel who strikes where it hurts.
    scores: [dex, con, wis, int, cha, str]
    improvements: {4: 2, 8: 2, 10: 2, 12: 2, 16: 2, 19: 2}
    as first class:
      raises: {max-hp: 3}
      saves: [dex, int]
      proficiencies: [simple-weapons, longsword, rapier, shortsword, crossbow-hand]
    levels:
      1: {raises: {hit-dice-d8: rogue-level}, proficiencies: [light-armor, thieves-tools]}
      2: [cunning-action]
      7: [evasion]
    first choices:
      skills:
        of: skills
        count: 4
        from: [stealth, perception, acrobatics, sleight-of-hand, athletics, deception, insight, intimidation]
    later choices:
      skills:
        of: skills
        from: [stealth, perception, acrobatics, sleight-of-hand, athletics, deception, insight, intimidation]
    choices:
      expertise: {of: expertise, count: {1: 2, 6: 4}, from: [stealth, perception, acrobatics, sleight-of-hand]}
    kit:
      weapons:
        - {attacks: [rapier, shortbow, {dagger: {count: 2}}]}
    subclasses:
      thief: {text: The Thief., levels: {}, choices: {}}
