# How Foundry's features and spells answer to those of srd5, which are the 2014 edition's.
# A 2024 one uses the library only if it is listed here, or srd52 revises it. Any other is built from
# its activities.

feature names:
  luck: lucky
  halfling-lucky: lucky
  gnomish-cunning: gnome-cunning
  monks-focus: ki
  channel-divinity-cleric: channel-divinity
  channel-divinity-paladin: channel-divinity
  channel-divinity-turn-undead: turn-undead
  channel-divinity-preserve-life: preserve-life
  sacred-weapon: channel-divinity-sacred-weapon
  turn-the-unholy: channel-divinity-turn-the-unholy
  colossus-slayer: hunters-prey-colossus-slayer
  two-extra-attacks: extra-attack
  three-extra-attacks: extra-attack
  disciplined-survivor: diamond-soul
  deflect-attacks: deflect-missiles
  empowered-strikes: ki-empowered-strikes
  aura-expansion: aura-improvements
  ritual-adept: ritual-book
  paladins-smite: divine-smite
  metamagic-options: metamagic

# The same for 2024 alone, where srd52 has a feature that srd5 lacks or means otherwise.
revised names:
  frenzy: frenzied-blows
  remarkable-athlete: born-athlete
  blessed-strikes-divine-strike: blessed-strike
  elemental-fury-primal-strike: primal-strike
  blessed-strikes-potent-spellcasting: potent-spellcasting
  elemental-fury-potent-spellcasting: potent-spellcasting
  hunters-prey: hunters-prey-colossus-slayer

# What one 2024 feature holds, where srd5 has several.
parts:
  ki: [flurry-of-blows, patient-defense, step-of-the-wind]

# Their work is done by the sheet's numbers and lists, or by other items.
on the sheet: [
  ability-score-improvement, additional-fighting-style, blessed-strikes, bonus-proficiencies,
  bonus-proficiency, darkvision, deflect-energy, divine-domain, divine-order,
  divine-order-thaumaturge, draconic-ancestry, dwarven-combat-training, eldritch-invocations,
  elemental-fury, elf-weapon-training, epic-boon, evocation-savant, expanded-spell-list, expertise,
  fighting-style, giant-ancestry, heightened-focus, infernal-legacy, keen-senses, magic-initiate,
  magical-discoveries, magical-secrets, mystic-arcanum, otherworldly-patron, otherworldly-presence,
  primal-order, primal-order-magician, scholar, skilled, skillful, spellcasting, versatile,
]

# In a fight these work alike in both editions, given the file's own uses.
same features: [
  agonizing-blast, arcane-recovery, armor-of-shadows, aura-improvements,
  barbarian-unarmored-defense, blessed-healer, brave, channel-divinity, cunning-action,
  devils-sight, diamond-soul, distant-spell, dwarven-resilience, dwarven-toughness, elusive,
  empowered-evocation, empowered-spell, evasion, extra-attack, fast-hands, fast-movement,
  fey-ancestry, fighting-style-archery, fighting-style-defense, fighting-style-dueling,
  fighting-style-two-weapon-fighting, gnome-cunning, halfling-nimbleness,
  hunters-prey-colossus-slayer, improved-critical, lucky, metamagic, monk-unarmored-defense,
  naturally-stealthy, overchannel, pact-magic, quickened-spell, relentless-endurance,
  reliable-talent, retaliation, ritual-book, sculpt-spells, second-wind, slow-fall, sneak-attack,
  sunlight-sensitivity, superior-critical, supreme-healing, thiefs-reflexes, thirsting-blade,
  trance, unarmored-movement, uncanny-dodge,
]

# srd52 changes these by their actions, conditions or formulas. It has an entry for each of the rest.
revised features: [
  aura-of-courage, aura-of-devotion, aura-of-protection, bardic-inspiration, careful-spell,
  channel-divinity-sacred-weapon, cutting-words, fiendish-resilience, font-of-magic,
  heightened-spell, ki, lay-on-hands, open-hand-technique, preserve-life, repelling-blast,
  wild-shape,
]

# These play as in 2014, and the warning says what to do by hand.
near features:
  extended-spell: advantage on the saves to keep concentrating on the spell
  grappler: a grapple along with an unarmed hit, and dragging at full speed
  fighting-style-protection: it goes on until the protector's next turn

# These work alike too, given the file's own dice, range, area and casting time. Those that have
# changed are on the shelves of srd52.
same spells: [
  acid-arrow, aid, alarm, animate-dead, antilife-shell, antimagic-field, astral-projection, bane,
  beacon-of-hope, bestow-curse, bless, blindness-deafness, blink, blur, burning-hands,
  call-lightning, calm-emotions, chain-lightning, charm-person, circle-of-death, cone-of-cold,
  contact-other-plane, continual-flame, control-water, dancing-lights, darkness, death-ward,
  delayed-blast-fireball, detect-evil-and-good, detect-magic, dimension-door, disintegrate,
  dispel-evil-and-good, dispel-magic, divine-word, dominate-beast, dominate-monster,
  dominate-person, dream, eldritch-blast, enlarge-reduce, etherealness, expeditious-retreat,
  faerie-fire, fear, feather-fall, finger-of-death, fire-bolt, fire-shield, fire-storm, fireball,
  flaming-sphere, fog-cloud, forbiddance, freezing-sphere, geas, glibness, globe-of-invulnerability,
  glyph-of-warding, grease, greater-invisibility, greater-restoration, guiding-bolt, harm,
  heat-metal, hellish-rebuke, heroism, hypnotic-pattern, insect-plague, knock, levitate, light,
  lightning-bolt, longstrider, mage-armor, magic-jar, magic-missile, major-image, meld-into-stone,
  meteor-swarm, mind-blank, misty-step, modify-memory, pass-without-trace, plant-growth,
  protection-from-energy, protection-from-evil-and-good, protection-from-poison, raise-dead,
  ray-of-frost, regenerate, remove-curse, resilient-sphere, resurrection, reverse-gravity, revivify,
  sacred-flame, scorching-ray, see-invisibility, sequester, shield, shield-of-faith, silence,
  spike-growth, teleport, thunderwave, time-stop, tree-stride, true-seeing, vampiric-touch,
  vicious-mockery, wall-of-fire, wall-of-force, wall-of-ice, wall-of-stone, wall-of-thorns,
  warding-bond, water-breathing, web, wind-walk,
]

# srd52 has these too, but their activities say all, and so they play alike under either rule set.
built spells: [cure-wounds, flame-strike, healing-word, inflict-wounds, ray-of-sickness]

# Features that Foundry has only as text.
abilities:
  steady-aim:
    time: bonus
    on-self: true
    provided: feet-moved(self) == 0
    proviso: a turn in which its user has not moved
    do:
      - {apply: taking-aim, until: end of own turn, modifiers: [{roll: attack, give: advantage, once: true}]}
      - {apply: standing-still, until: end of own turn, modifiers: [{stat: speed, at most: 0}]}

same items: [torch, candle, lamp, lantern-hooded, lantern-bullseye, healers-kit]
