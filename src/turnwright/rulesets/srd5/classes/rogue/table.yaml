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
      1:
        features: [sneak-attack, thieves-cant]
        raises: {hit-dice-d8: rogue-level}
        proficiencies: [light-armor, thieves-tools]
      2: [cunning-action]
      5: [uncanny-dodge]
      7: [evasion]
      11: [reliable-talent]
      14: [blindsense]
      15: [slippery-mind]
      18: [elusive]
      20: [stroke-of-luck]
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
      thief:
        text: The Thief.
        levels:
          3: [fast-hands, second-story-work]
          9: [supreme-sneak]
          13: [use-magic-device]
          17: [thiefs-reflexes]
