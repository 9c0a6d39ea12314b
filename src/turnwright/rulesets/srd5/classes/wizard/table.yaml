# The wizard's table: what each level gives, and what is picked when nothing is said.

classes:
  wizard:
    like: adventurer
    text: A scholar of magic.
    scores: [int, con, dex, wis, cha, str]
    as first class:
      raises: {max-hp: 2}
      saves: [int, wis]
      proficiencies: [dagger, dart, sling, quarterstaff, crossbow-light]
    levels:
      1:
        features: [spellcasting-wizard, ritual-casting, ritual-book, arcane-recovery]
        raises: {hit-dice-d6: wizard-level}
      18: [spell-mastery]
      20: [signature-spell]
    first choices:
      skills: {of: skills, count: 2, from: [arcana, investigation, history, insight, medicine, religion]}
    choices:
      cantrips:
        of: spells
        count: {1: 3, 4: 4, 10: 5}
        from: [fire-bolt, ray-of-frost, shocking-grasp, light, mage-hand]
      spells:
        of: spells
        count: "max(1, wizard-level + mod(int))"
        from:
          1: [magic-missile, shield, mage-armor, burning-hands, sleep, thunderwave]
          3: [scorching-ray, misty-step, hold-person, web]
          5: [fireball, counterspell, lightning-bolt, haste]
          7: [ice-storm, greater-invisibility, banishment]
          9: [cone-of-cold, hold-monster, wall-of-force]
          11: [chain-lightning, disintegrate]
          13: [finger-of-death, prismatic-spray]
          15: [sunburst, power-word-stun]
          17: [meteor-swarm, power-word-kill]
    kit:
      weapons:
        - {attacks: [dagger, quarterstaff]}
    subclasses:
      evocation:
        text: The School of Evocation.
        levels:
          2: [evocation-savant, sculpt-spells]
          6: [potent-cantrip]
          10: [empowered-evocation]
          14: [overchannel]

features:
  spellcasting-wizard:
    text: It casts wizard spells by Intelligence.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: 2 * wizard-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is wizard or not on-own-list, at least: int}
