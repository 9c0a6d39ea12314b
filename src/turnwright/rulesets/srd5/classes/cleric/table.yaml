# The cleric's table: what each level gives, and what is picked when nothing is said.

classes:
  cleric:
    like: adventurer
    text: A priest who wields the magic of a god.
    scores: [wis, con, str, dex, cha, int]
    as first class: {raises: {max-hp: 3}, saves: [wis, cha], proficiencies: [simple-weapons]}
    levels:
      1:
        features: [spellcasting-cleric, ritual-casting]
        raises: {hit-dice-d8: cleric-level}
        proficiencies: [light-armor, medium-armor, shields]
      2: [channel-divinity, turn-undead]
      5: [destroy-undead]
      10: [divine-intervention]
    first choices:
      skills: {of: skills, count: 2, from: [insight, medicine, history, persuasion, religion]}
    choices:
      cantrips:
        of: spells
        count: {1: 3, 4: 4, 10: 5}
        from: [sacred-flame, guidance, spare-the-dying, light, resistance]
      spells:
        of: spells
        count: "max(1, cleric-level + mod(wis))"
        from:
          1: [healing-word, guiding-bolt, shield-of-faith, inflict-wounds, command, sanctuary]
          3: [hold-person, aid, blindness-deafness, prayer-of-healing]
          5: [spirit-guardians, mass-healing-word, dispel-magic, bestow-curse]
          7: [banishment, freedom-of-movement]
          9: [flame-strike, greater-restoration, insect-plague]
          11: [heal, harm, blade-barrier]
          13: [fire-storm, divine-word, regenerate]
          15: [holy-aura, earthquake]
          17: [mass-heal]
    kit:
      weapons:
        - {attacks: [mace, {javelin: {count: 4}}]}
    subclasses:
      life:
        text: The Life Domain.
        levels:
          1: {features: [disciple-of-life], proficiencies: [heavy-armor], spells: [bless, cure-wounds]}
          2: [preserve-life]
          3: {spells: [lesser-restoration, spiritual-weapon]}
          5: {spells: [beacon-of-hope, revivify]}
          6: [blessed-healer]
          7: {spells: [death-ward, guardian-of-faith]}
          8: [divine-strike]
          9: {spells: [mass-cure-wounds, raise-dead]}
          17: [supreme-healing]

features:
  spellcasting-cleric:
    text: It casts cleric spells by Wisdom.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: 2 * cleric-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is cleric or not on-own-list, at least: wis}
