# The paladin's table: what each level gives, and what is picked when nothing is said.

classes:
  paladin:
    like: adventurer
    text: A holy warrior who is bound by an oath.
    scores: [str, cha, con, wis, dex, int]
    as first class: {raises: {max-hp: 4}, saves: [wis, cha], proficiencies: [heavy-armor]}
    levels:
      1:
        features: [divine-sense, lay-on-hands]
        raises: {hit-dice-d10: paladin-level}
        proficiencies: [light-armor, medium-armor, shields, simple-weapons, martial-weapons]
      2: [spellcasting-paladin, divine-smite]
      3: [divine-health, channel-divinity]
      5: [extra-attack]
      6: [aura-of-protection]
      10: [aura-of-courage]
      11: [improved-divine-smite]
      14: [cleansing-touch]
      18: [aura-improvements]
    first choices:
      skills: {of: skills, count: 2, from: [athletics, persuasion, insight, intimidation, medicine, religion]}
    choices:
      fighting-style:
        count: {2: 1}
        from: [fighting-style-defense, fighting-style-dueling, fighting-style-great-weapon-fighting,
          fighting-style-protection]
      spells:
        of: spells
        count: "max(1, paladin-level / 2 + mod(cha))"
        from:
          2: [bless, cure-wounds, shield-of-faith, divine-favor, command, heroism]
          5: [aid, branding-smite, magic-weapon, protection-from-poison]
          9: [revivify, remove-curse, daylight]
          13: [banishment, death-ward]
          17: [dispel-evil-and-good, raise-dead]
    kit:
      weapons:
        - {if: dex > str, attacks: [rapier, {dart: {count: 10}}]}
        - {attacks: [longsword, {javelin: {count: 4}}]}
    subclasses:
      devotion:
        text: The Oath of Devotion.
        levels:
          3:
            features: [channel-divinity-sacred-weapon, channel-divinity-turn-the-unholy]
            spells: [protection-from-evil-and-good, sanctuary]
          5: {spells: [lesser-restoration, zone-of-truth]}
          7: [aura-of-devotion]
          9: {spells: [beacon-of-hope, dispel-magic]}
          13: {spells: [freedom-of-movement, guardian-of-faith]}
          15: [purity-of-spirit]
          17: {spells: [commune, flame-strike]}
          20: [holy-nimbus]

features:
  spellcasting-paladin:
    text: It casts paladin spells by Charisma.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: paladin-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is paladin or not on-own-list, at least: cha}
