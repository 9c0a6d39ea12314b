# The sorcerer's table: what each level gives, and what is picked when nothing is said.

classes:
  sorcerer:
    like: adventurer
    text: A caster who was born to magic.
    scores: [cha, con, dex, wis, int, str]
    as first class:
      raises: {max-hp: 2}
      saves: [con, cha]
      proficiencies: [dagger, dart, sling, quarterstaff, crossbow-light]
    levels:
      1: {raises: {hit-dice-d6: sorcerer-level}, features: [spellcasting-sorcerer]}
      2: [font-of-magic]
      3: [metamagic]
      20: [sorcerous-restoration]
    first choices:
      skills: {of: skills, count: 2, from: [persuasion, arcana, deception, insight, intimidation, religion]}
    choices:
      metamagic:
        count: {3: 2, 10: 3, 17: 4}
        from: [quickened-spell, twinned-spell, careful-spell, heightened-spell, empowered-spell, subtle-spell,
          distant-spell, extended-spell]
      cantrips:
        of: spells
        count: {1: 4, 4: 5, 10: 6}
        from: [fire-bolt, ray-of-frost, shocking-grasp, light, chill-touch, mage-hand]
      spells:
        of: spells
        count: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12, 13: 13, 15: 14, 17: 15}
        from:
          1: [magic-missile, shield, burning-hands]
          3: [scorching-ray, misty-step]
          5: [fireball, counterspell]
          7: [ice-storm, greater-invisibility]
          9: [cone-of-cold, hold-monster]
          11: [chain-lightning, disintegrate]
          13: [finger-of-death]
          15: [sunburst]
          17: [meteor-swarm]
    kit:
      weapons:
        - {attacks: [dagger, crossbow-light]}
    subclasses:
      draconic:
        text: The Draconic Bloodline.
        levels:
          1: [draconic-resilience]
          6: [elemental-affinity]
          14: [dragon-wings]
          18: [draconic-presence]
        choices:
          dragon-ancestor:
            count: 1
            from: [dragon-ancestor-red, dragon-ancestor-black, dragon-ancestor-blue, dragon-ancestor-brass,
              dragon-ancestor-bronze, dragon-ancestor-copper, dragon-ancestor-gold, dragon-ancestor-green,
              dragon-ancestor-silver, dragon-ancestor-white]

features:
  spellcasting-sorcerer:
    text: It casts sorcerer spells by Charisma.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: 2 * sorcerer-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is sorcerer or not on-own-list, at least: cha}
