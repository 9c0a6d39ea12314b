# The warlock's table: what each level gives, and what is picked when nothing is said.

classes:
  warlock:
    like: adventurer
    text: A caster whose magic comes from a pact.
    scores: [cha, con, dex, wis, int, str]
    as first class: {raises: {max-hp: 3}, saves: [wis, cha]}
    levels:
      1:
        raises: {hit-dice-d8: warlock-level}
        proficiencies: [light-armor, simple-weapons]
        features: [pact-magic]
      2: [eldritch-invocations]
      11: [mystic-arcanum]
      20: [eldritch-master]
    first choices:
      skills:
        of: skills
        count: 2
        from: [arcana, deception, history, intimidation, investigation, nature, religion]
    choices:
      pact-boon: {count: {3: 1}, from: [pact-of-the-tome, pact-of-the-blade, pact-of-the-chain]}
      eldritch-invocations:
        count: {2: 2, 5: 3, 7: 4, 9: 5, 12: 6, 15: 7, 18: 8}
        from:
          2: [agonizing-blast, devils-sight, eldritch-spear, fiendish-vigor, armor-of-shadows, thief-of-five-fates,
            eldritch-sight, beguiling-influence, repelling-blast, beast-speech, book-of-ancient-secrets,
            eyes-of-the-rune-keeper, gaze-of-two-minds, mask-of-many-faces, misty-visions,
            voice-of-the-chain-master]
          5: [mire-the-mind, one-with-shadows, sign-of-ill-omen, thirsting-blade]
          7: [bewitching-whispers, dreadful-word, sculptor-of-flesh]
          9: [ascendant-step, minions-of-chaos, otherworldly-leap, whispers-of-the-grave]
          12: [lifedrinker]
          15: [chains-of-carceri, master-of-myriad-forms, visions-of-distant-realms, witch-sight]
      cantrips:
        of: spells
        count: {1: 2, 4: 3, 10: 4}
        from: [eldritch-blast, chill-touch, minor-illusion, mage-hand]
      spells:
        of: spells
        count: {1: 2, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 11: 11, 13: 12, 15: 13, 17: 14, 19: 15}
        from:
          1: [burning-hands, hellish-rebuke, charm-person, command]
          3: [scorching-ray, hold-person, misty-step, shatter]
          5: [fireball, counterspell, hypnotic-pattern]
          7: [wall-of-fire, blight, banishment, fire-shield]
          9: [flame-strike, hold-monster]
      mystic-arcanum:
        of: spells
        count: {11: 1, 13: 2, 15: 3, 17: 4}
        from: {11: [circle-of-death], 13: [finger-of-death], 15: [power-word-stun], 17: [power-word-kill]}
    kit:
      weapons:
        - {attacks: [dagger, crossbow-light]}
    subclasses:
      fiend:
        text: The Fiend.
        levels:
          1: [dark-ones-blessing]
          6: [dark-ones-own-luck]
          10: [fiendish-resilience]
          14: [hurl-through-hell]

features:
  pact-magic:
    text: It casts warlock spells by Charisma. Its slots are all of one level, and a short rest gives them back.
    gives:
      raises:
        slot-1: {by: warlock-level, 1: 1, 2: 2, 3: 0}
        slot-2: {by: warlock-level, 3: 2, 5: 0}
        slot-3: {by: warlock-level, 5: 2, 7: 0}
        slot-4: {by: warlock-level, 7: 2, 9: 0}
        slot-5: {by: warlock-level, 9: 2, 11: 3, 17: 4}
      regains:
        slot-1: {by: warlock-level, 1: 1, 2: 2, 3: 0}
        slot-2: {by: warlock-level, 3: 2, 5: 0}
        slot-3: {by: warlock-level, 5: 2, 7: 0}
        slot-4: {by: warlock-level, 7: 2, 9: 0}
        slot-5: {by: warlock-level, 9: 2, 11: 3, 17: 4}
    modifiers:
      - {stat: class-score, if: item is warlock or not on-own-list, at least: cha}
