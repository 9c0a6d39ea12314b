# The races and subraces. Languages, tools and trinkets are left to the table.

races:
  dwarf:
    text: Stout folk of the mountains, whom heavy armour does not slow.
    scores: {con: 2}
    gives:
      tags: [humanoid, dwarf]
      stats: {speed: 25}
      senses: {darkvision: 60}
      proficiencies: [battleaxe, handaxe, light-hammer, warhammer, any-weight]
      features: [dwarven-resilience, stonecunning]
    subraces:
      hill-dwarf: {text: A hardy dwarf., scores: {wis: 1}, gives: {features: [dwarven-toughness]}}

  elf:
    text: Long-lived and graceful.
    scores: {dex: 2}
    gives:
      tags: [humanoid, elf]
      senses: {darkvision: 60}
      skills: [perception]
      features: [fey-ancestry, trance]
    subraces:
      high-elf:
        text: An elf with some magic and a training in arms.
        scores: {int: 1}
        gives: {proficiencies: [longsword, shortsword, shortbow, longbow], features: [high-elf-cantrip]}

  halfling:
    text: Small, bold and fortunate.
    scores: {dex: 2}
    gives:
      tags: [humanoid, halfling]
      size: small
      stats: {speed: 25}
      features: [lucky, brave, halfling-nimbleness]
    subraces:
      lightfoot-halfling: {text: Easy to overlook., scores: {cha: 1}, gives: {features: [naturally-stealthy]}}

  human:
    text: A little better at everything.
    scores: {str: 1, dex: 1, con: 1, int: 1, wis: 1, cha: 1}
    gives: {tags: [humanoid, human]}

  dragonborn:
    text: A descendant of dragons. It is of the red, unless it lists another draconic-ancestry.
    scores: {str: 2, cha: 1}
    gives: {tags: [humanoid, dragonborn]}
    choices:
      draconic-ancestry:
        from: [draconic-ancestry-red, draconic-ancestry-black, draconic-ancestry-blue, draconic-ancestry-brass,
          draconic-ancestry-bronze, draconic-ancestry-copper, draconic-ancestry-gold, draconic-ancestry-green,
          draconic-ancestry-silver, draconic-ancestry-white]

  gnome:
    text: Small and sharp-witted.
    scores: {int: 2}
    gives:
      tags: [humanoid, gnome]
      size: small
      stats: {speed: 25}
      senses: {darkvision: 60}
      features: [gnome-cunning]
    subraces:
      rock-gnome: {text: A maker of devices., scores: {con: 1}, gives: {features: [artificers-lore, tinker]}}

  half-elf:
    text: At home in two worlds.
    scores: {cha: 2}
    free scores: [1, 1]
    gives:
      tags: [humanoid, elf, human]
      senses: {darkvision: 60}
      features: [fey-ancestry]
    choices:
      skill-versatility:
        {of: skills, count: 2, from: [perception, stealth, insight, persuasion, athletics, acrobatics, survival, arcana, history]}

  half-orc:
    text: Strong, and hard to put down.
    scores: {str: 2, con: 1}
    gives:
      tags: [humanoid, orc, human]
      senses: {darkvision: 60}
      skills: [intimidation]
      features: [relentless-endurance, savage-attacks]

  tiefling:
    text: Marked by an infernal line.
    scores: {int: 1, cha: 2}
    gives:
      tags: [humanoid, tiefling]
      senses: {darkvision: 60}
      features: [hellish-resistance, infernal-legacy]
