# How Foundry's features and spells answer to those of srd5, which are the 2014 edition's.
# A 2024 one uses the library only if it is listed here. Any other is built from its activities.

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

# What one 2024 feature holds, where srd5 has several.
parts:
  ki: [flurry-of-blows, patient-defense, step-of-the-wind]

# Their work is done by the sheet's numbers and lists, or by other items.
on the sheet: [
  ability-score-improvement, additional-fighting-style, bonus-proficiency, bonus-proficiencies,
  darkvision, divine-domain, divine-order, dwarven-combat-training, eldritch-invocations,
  elf-weapon-training, epic-boon, expanded-spell-list, expertise, fighting-style, keen-senses,
  magic-initiate, magical-secrets, mystic-arcanum, otherworldly-patron, skilled, skillful,
  spellcasting, versatile, draconic-ancestry, infernal-legacy, scholar, primal-order,
]

# In a fight these work alike in both editions, given the file's own uses.
same features: [
  action-surge, agonizing-blast, arcane-recovery, aura-improvements, aura-of-courage,
  aura-of-devotion, aura-of-protection, barbarian-unarmored-defense, blessed-healer, brave,
  channel-divinity, cunning-action, cutting-words, danger-sense, devils-sight, diamond-soul,
  disciple-of-life, distant-spell, dwarven-resilience, dwarven-toughness, elusive,
  empowered-evocation, empowered-spell, evasion, extra-attack, fast-hands, fast-movement,
  feral-instinct, fey-ancestry, fighting-style-archery, fighting-style-defense,
  fighting-style-dueling, fighting-style-two-weapon-fighting, font-of-magic, gnome-cunning,
  halfling-nimbleness, hunters-prey-colossus-slayer, improved-critical, indomitable-might,
  jack-of-all-trades, ki, lucky, metamagic, monk-unarmored-defense, naturally-stealthy,
  overchannel, pact-magic, quickened-spell, reckless-attack, reliable-talent,
  relentless-endurance, repelling-blast, retaliation, ritual-book, sculpt-spells, second-wind,
  slow-fall, sneak-attack, subtle-spell, superior-critical, supreme-healing, thiefs-reflexes,
  thirsting-blade, trance, uncanny-dodge, unarmored-movement, dark-ones-own-luck,
  sunlight-sensitivity,
]

# These play as in 2014, and the warning says what to do by hand.
near features:
  mindless-rage: being charmed or frightened ends as the rage starts
  relentless-rage: it is left with twice its barbarian level in hit points
  persistent-rage: once a day, rolling initiative gives back all its rages
  rage: a bonus action or forcing a save also keeps it up, for up to 10 minutes
  martial-arts: its bonus strike needs no Attack action first
  stunning-strike: it is once a turn, ends as the monk's next turn starts, and slows one who saves
  deflect-missiles: it also lessens melee hits, and what it sends back calls for a Dexterity save
  open-hand-technique: Addle stops only opportunity attacks
  ki-empowered-strikes: its unarmed strikes can deal force damage
  lay-on-hands: it takes a bonus action
  divine-smite: it takes the bonus action, has no cap on its dice, and is free once a day
  channel-divinity-sacred-weapon: it comes with the Attack action, and lasts 10 minutes
  dark-ones-blessing: it also works when another fells an enemy within 10 ft
  potent-cantrip: a cantrip that misses also deals half damage
  preserve-life: it also heals undead and constructs
  indomitable: add the fighter's level to the new roll
  fiendish-resilience: magical and silvered weapons do not get past it
  fighting-style-great-weapon-fighting: a 1 or a 2 counts as 3, and is not rolled again
  fighting-style-protection: it goes on until the protector's next turn
  bardic-inspiration: the die lasts an hour
  font-of-inspiration: a slot can also buy back a use
  wild-shape: it is a bonus action, and the druid keeps its hit points and gains temporary ones
  heightened-spell: it costs 2 points, and holds for every save against the spell
  careful-spell: those who are spared take no half damage

# These work alike too, given the file's own dice, range, area and casting time.
same spells: [
  acid-arrow, aid, alarm, animal-friendship, antilife-shell, bane, banishment, beacon-of-hope,
  bestow-curse, black-tentacles, bless, blight, blindness-deafness, blink, blur, burning-hands,
  call-lightning, calm-emotions, chain-lightning, charm-person, circle-of-death, cloudkill, command,
  compulsion, cone-of-cold, confusion, dancing-lights, darkness, darkvision, daylight, death-ward,
  delayed-blast-fireball, detect-evil-and-good, detect-magic, dimension-door, disintegrate,
  dispel-evil-and-good, dispel-magic, dominate-beast, dominate-monster, dominate-person,
  eldritch-blast, enhance-ability, enlarge-reduce, entangle, expeditious-retreat, eyebite,
  faerie-fire, fear, feather-fall, finger-of-death, fire-bolt, fire-shield, fire-storm, fireball,
  flaming-sphere, fly, fog-cloud, freedom-of-movement, freezing-sphere, gaseous-form, geas,
  globe-of-invulnerability, grease, greater-invisibility, greater-restoration, guardian-of-faith,
  guiding-bolt, gust-of-wind, harm, haste, heal, heat-metal, hellish-rebuke, heroism,
  hideous-laughter, hold-monster, hold-person, holy-aura, hypnotic-pattern, incendiary-cloud,
  insect-plague, invisibility, knock, lesser-restoration, levitate, light, lightning-bolt,
  longstrider, mage-armor, magic-missile, meteor-swarm, misty-step, moonbeam, pass-without-trace,
  plane-shift, plant-growth, protection-from-energy, protection-from-evil-and-good,
  protection-from-poison, raise-dead, ray-of-frost, remove-curse, resilient-sphere, revivify,
  sacred-flame, sanctuary, scorching-ray, see-invisibility, shatter, shield, shield-of-faith,
  silence, slow, spare-the-dying, spider-climb, spike-growth, stinking-cloud, suggestion, sunbeam,
  sunburst, thunderwave, time-stop, true-seeing, vampiric-touch, vicious-mockery, wall-of-fire,
  wall-of-force, wall-of-ice, wall-of-stone, wall-of-thorns, warding-bond, water-breathing, web,
  animate-dead, antimagic-field, blade-barrier, earthquake, etherealness, flesh-to-stone, foresight,
  goodberry, mass-heal, maze, mind-blank, mislead, power-word-stun, regenerate, resurrection,
  reverse-gravity, sleet-storm, wind-wall,
]

near spells:
  counterspell: the caster makes a Constitution save instead, and keeps its slot
  spirit-guardians: it strikes when the aura reaches a creature or that one ends its turn there
  spiritual-weapon: it needs concentration
  hunters-mark: its damage is force, and comes with any attack roll
  mirror-image: a d6 for each image turns a hit aside on a 3 or more
  guidance: it adds to every check of one skill while it lasts
  stoneskin: it also resists magical weapons
  shillelagh: its die grows at levels 5, 11 and 17, and it can deal force damage
  magic-weapon: it needs no concentration, and gives +2 from level 3
  polymorph: the target keeps its hit points, and gains the beast's as temporary ones
  power-word-kill: a target with over 100 hit points takes 12d12 psychic damage

# What their activities leave out.
spell keys:
  chill-touch:
    reminder: null
    on hit:
      - apply: chill-touched
        to: target
        until: end of own next turn
        modifiers: [{healing: received, take: none}]
  sleep:
    inflicts: null
    ends-on: null
    reminder: null
    only: enemies
    on fail:
      - inflict: incapacitated
        ends on: [damage, shaken]
        repeat save: wis
        on fail:
          - {clear: incapacitated, from: target}
          - {inflict: unconscious, ends on: [damage, shaken]}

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
