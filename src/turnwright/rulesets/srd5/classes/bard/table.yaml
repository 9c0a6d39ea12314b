# The bard's table: what each level gives, and what is picked when nothing is said.

classes:
  bard:
    like: adventurer
    text: A performer whose magic inspires.
    scores: [cha, dex, con, wis, int, str]
    as first class:
      raises: {max-hp: 3}
      saves: [dex, cha]
      proficiencies: [simple-weapons, longsword, rapier, shortsword, crossbow-hand]
    levels:
      1:
        features: [spellcasting-bard, ritual-casting, bardic-inspiration]
        raises: {hit-dice-d8: bard-level}
        proficiencies: [light-armor]
      2: [jack-of-all-trades, song-of-rest]
      5: [font-of-inspiration]
      6: [countercharm]
      10: [magical-secrets]
      20: [superior-inspiration]
    first choices:
      skills:
        of: skills
        count: 3
        from: [persuasion, perception, acrobatics, stealth, deception, insight, performance, athletics]
    later choices:
      skills:
        of: skills
        from: [persuasion, perception, acrobatics, stealth, deception, insight, performance, athletics]
    choices:
      expertise: {of: expertise, count: {3: 2, 10: 4}, from: [persuasion, perception, acrobatics, stealth]}
      cantrips:
        of: spells
        count: {1: 2, 4: 3, 10: 4}
        from: [vicious-mockery, minor-illusion, light, mage-hand]
      spells:
        of: spells
        count: {1: 4, 2: 5, 3: 6, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11, 9: 12, 11: 13, 13: 14, 15: 15, 17: 16}
        from:
          1: [healing-word, thunderwave, hideous-laughter, cure-wounds, sleep]
          3: [shatter, hold-person, heat-metal, invisibility]
          5: [hypnotic-pattern, dispel-magic, fear]
          7: [greater-invisibility, polymorph, dimension-door]
          9: [hold-monster, mass-cure-wounds]
          11: [irresistible-dance, eyebite]
          13: [arcane-sword, forcecage]
          15: [power-word-stun, feeblemind]
          17: [power-word-kill]
      magical-secrets:
        of: spells
        count: {10: 2, 14: 4, 18: 6}
        from: {10: [cone-of-cold, revivify], 14: [heal, disintegrate], 18: [meteor-swarm, mass-heal]}
    kit:
      weapons:
        - {attacks: [rapier, dagger]}
    subclasses:
      lore:
        text: The College of Lore.
        levels:
          3: [cutting-words]
          6: [additional-magical-secrets]
          14: [peerless-skill]
        choices:
          bonus-proficiencies:
            of: skills
            count: {3: 3}
            from: [stealth, deception, insight, arcana, history, investigation, athletics]
          additional-magical-secrets: {of: spells, count: {6: 2}, from: {6: [fireball, counterspell]}}

features:
  spellcasting-bard:
    text: It casts bard spells by Charisma.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: 2 * bard-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is bard or not on-own-list, at least: cha}
