# How people write the ids that are more than their words.

titles:
  acid-vial: vial of acid
  alchemists-fire-flask: alchemist's fire
  antipathy-sympathy: antipathy/sympathy
  antitoxin-vial: antitoxin
  arcanists-magic-aura: arcanist's magic aura
  artificers-lore: artificer's lore
  ball-bearings-bag-of-1000: ball bearings
  barbarian-unarmored-defense: unarmored defense
  blindness-deafness: blindness/deafness
  channel-divinity-sacred-weapon: sacred weapon
  channel-divinity-turn-the-unholy: turn the unholy
  crossbow-hand: hand crossbow
  crossbow-heavy: heavy crossbow
  crossbow-light: light crossbow
  dark-ones-blessing: dark one's blessing
  dark-ones-own-luck: dark one's own luck
  deep-gnome-svirfneblin: deep gnome
  defensive-tactics-escape-the-horde: escape the horde
  defensive-tactics-multiattack-defense: multiattack defense
  defensive-tactics-steel-will: steel will
  devils-sight: devil's sight
  druid-timeless-body: timeless body
  enlarge-reduce: enlarge/reduce
  giant-rat-diseased: diseased giant rat
  half-elf: half-elf
  half-orc: half-orc
  half-red-dragon-veteran: half-red dragon veteran
  healers-kit: healer's kit
  heroes-feast: heroes' feast
  holy-water-flask: holy water
  hunters-mark: hunter's mark
  hunters-prey-colossus-slayer: colossus slayer
  hunters-prey-giant-killer: giant killer
  hunters-prey-horde-breaker: horde breaker
  lands-stride: land's stride
  monk-timeless-body: timeless body
  monk-unarmored-defense: unarmored defense
  multiattack-volley: volley
  multiattack-whirlwind-attack: whirlwind attack
  natures-sanctuary: nature's sanctuary
  natures-ward: nature's ward
  oil-flask: flask of oil
  saber-toothed-tiger: saber-toothed tiger
  sneak-attacker: sneak attack
  succubus-incubus: succubus/incubus
  superior-hunters-defense-evasion: evasion
  superior-hunters-defense-stand-against-the-tide: stand against the tide
  superior-hunters-defense-uncanny-dodge: uncanny dodge
  temp-hp: temporary hit points
  thiefs-reflexes: thief's reflexes
  thieves-cant: thieves' cant
  thieves-tools: thieves' tools
  vampire-bat: vampire (bat)
  vampire-mist: vampire (mist)
  vampire-vampire: vampire
  werebear-bear: werebear (bear)
  werebear-human: werebear (human)
  werebear-hybrid: werebear (hybrid)
  wereboar-boar: wereboar (boar)
  wereboar-human: wereboar (human)
  wereboar-hybrid: wereboar (hybrid)
  wererat-human: wererat (human)
  wererat-hybrid: wererat (hybrid)
  wererat-rat: wererat (rat)
  weretiger-human: weretiger (human)
  weretiger-hybrid: weretiger (hybrid)
  weretiger-tiger: weretiger (tiger)
  werewolf-human: werewolf (human)
  werewolf-hybrid: werewolf (hybrid)
  werewolf-wolf: werewolf (wolf)
  wielding-a-spirit: wielding a spiritual weapon
  will-o-wisp: will-o'-wisp
