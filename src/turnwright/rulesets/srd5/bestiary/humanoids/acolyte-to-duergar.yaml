# Humanoids.

creatures:
  acolyte:
    hp: 9
    hp-dice: 2d8
    defense: 10
    cr: 0.25
    tags: [humanoid]
    stats:
      {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11, pb: 2, spell-attack: 4, caster-level: 1, spell-dc: 12}
    skills: {medicine: 4, religion: 2}
    resources: {slot-1: 3}
    attacks:
      club: {bonus: 2, reach: 5, damage: 1d4, type: bludgeoning}
    spells: [light, sacred-flame, thaumaturgy, bless, cure-wounds, sanctuary]

  archmage:
    hp: 99
    hp-dice: 18d8+18
    defense: 12
    cr: 12
    tags: [humanoid]
    stats:
      {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16, pb: 4, spell-attack: 9, caster-level: 18, spell-dc: 17}
    saves: {int: 9, wis: 6}
    skills: {arcana: 13, history: 13}
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 3, slot-6: 1, slot-7: 1, slot-8: 1, slot-9: 1}
    features: [magic-resistance, spell-resistant]
    attacks:
      dagger: {bonus: 6, reach: 5, range: 20, long-range: 60, damage: 1d4+2, type: piercing}
    spells:
      {disguise-self: {cost: {}}, invisibility: {cost: {}}, fire-bolt: {}, light: {}, mage-hand: {},
       prestidigitation: {}, shocking-grasp: {}, detect-magic: {}, identify: {}, mage-armor: {}, magic-missile: {},
       detect-thoughts: {}, mirror-image: {}, misty-step: {}, counterspell: {}, fly: {}, lightning-bolt: {},
       banishment: {}, fire-shield: {}, stoneskin: {}, cone-of-cold: {}, scrying: {}, wall-of-force: {},
       globe-of-invulnerability: {}, teleport: {}, mind-blank: {}, time-stop: {}}
    notes: {spellcasting: "Given warning, it has cast Mage Armor, Stoneskin and Mind Blank on itself."}

  assassin:
    hp: 78
    hp-dice: 12d8+24
    defense: 15
    cr: 8
    tags: [humanoid]
    stats: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10, pb: 3}
    saves: {dex: 6, int: 4}
    skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}
    resistances: [poison]
    features: [assassinate, evasion, sneak-attacker]
    attacks:
      shortsword:
        bonus: 6
        reach: 5
        damage: 1d6+3
        type: piercing
        on hit: [{save: con, mark: 15, damage: 7d6, type: poison, half: true}]
      light-crossbow:
        bonus: 6
        range: 80
        long-range: 320
        damage: 1d8+3
        type: piercing
        on hit: [{save: con, mark: 15, damage: 7d6, type: poison, half: true}]
    abilities:
      sneak-attacker: {passive: always, damage: 4d6}
      multiattack: {sequence: [shortsword, shortsword]}

  bandit:
    hp: 11
    hp-dice: 2d8+2
    defense: 12
    cr: 0.125
    tags: [humanoid]
    stats: {str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10, pb: 2}
    attacks:
      scimitar: {bonus: 3, reach: 5, damage: 1d6+1, type: slashing}
      light-crossbow: {bonus: 3, range: 80, long-range: 320, damage: 1d8+1, type: piercing}

  bandit-captain:
    hp: 65
    hp-dice: 10d8+20
    defense: 15
    cr: 2
    tags: [humanoid]
    stats: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14, pb: 2, parry: 2}
    saves: {str: 4, dex: 5, wis: 2}
    skills: {athletics: 4, deception: 4}
    features: [parry]
    attacks:
      scimitar: {bonus: 5, reach: 5, damage: 1d6+3, type: slashing}
      dagger: {bonus: 5, reach: 5, range: 20, long-range: 60, damage: 1d4+3, type: piercing, count: 2}
    abilities:
      multiattack: {sequence: [scimitar, scimitar, dagger]}
      multiattack-2: {sequence: [dagger, dagger]}

  berserker:
    hp: 67
    hp-dice: 9d8+27
    defense: 13
    cr: 2
    tags: [humanoid]
    stats: {str: 16, dex: 12, con: 17, int: 9, wis: 11, cha: 9, pb: 2}
    features: [reckless]
    attacks:
      greataxe: {bonus: 5, reach: 5, damage: 1d12+3, type: slashing}

  bugbear:
    hp: 27
    hp-dice: 5d8+5
    defense: 16
    senses: {darkvision: 60}
    cr: 1
    tags: [humanoid, goblinoid]
    stats: {str: 15, dex: 14, con: 13, int: 8, wis: 11, cha: 9, pb: 2}
    skills: {stealth: 6, survival: 2}
    features: [surprise-attack]
    attacks:
      morningstar: {bonus: 4, reach: 5, damage: 2d8+2, type: piercing}
      javelin: {bonus: 4, reach: 5, damage: 2d6+2, type: piercing}
      javelin-ranged: {bonus: 4, damage: 1d6+2, type: piercing, range: 30, long-range: 120}
    abilities:
      surprise-attack: {passive: always, damage: 2d6}

  commoner:
    hp: 4
    hp-dice: 1d8
    defense: 10
    cr: 0
    tags: [humanoid]
    stats: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, pb: 2}
    attacks:
      club: {bonus: 2, reach: 5, damage: 1d4, type: bludgeoning}

  cult-fanatic:
    hp: 22
    hp-dice: 6d8-5
    defense: 13
    cr: 2
    tags: [humanoid]
    stats:
      {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14, pb: 2, spell-attack: 3, caster-level: 4, spell-dc: 11}
    skills: {deception: 4, persuasion: 4, religion: 2}
    resources: {slot-1: 4, slot-2: 3}
    features: [dark-devotion]
    attacks:
      dagger: {bonus: 4, reach: 5, range: 20, long-range: 60, damage: 1d4+2, type: piercing}
    abilities:
      multiattack: {sequence: [dagger, dagger]}
    spells:
      [light, sacred-flame, thaumaturgy, command, inflict-wounds, shield-of-faith, hold-person, spiritual-weapon]

  cultist:
    hp: 9
    hp-dice: 2d8
    defense: 12
    cr: 0.125
    tags: [humanoid]
    stats: {str: 11, dex: 12, con: 10, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {deception: 2, religion: 2}
    features: [dark-devotion]
    attacks:
      scimitar: {bonus: 3, reach: 5, damage: 1d6+1, type: slashing}

  deep-gnome-svirfneblin:
    size: small
    hp: 16
    hp-dice: 3d6+6
    defense: 15
    speed: 20
    senses: {darkvision: 120}
    cr: 0.5
    tags: [humanoid, gnome, metal-armor]
    stats: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9, pb: 2, spell-attack: 3, spell-dc: 11}
    skills: {investigation: 3, perception: 2, stealth: 4}
    features: [gnome-cunning]
    attacks:
      war-pick: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing}
      poisoned-dart:
        bonus: 4
        range: 30
        long-range: 120
        damage: 1d4+2
        type: piercing
        on hit: [{save: con, against: poisoned, mark: 12, on fail: [{inflict: poisoned, for: 1 min, repeat save: con}]}]
    spells:
      {nondetection: {cost: {}, on-self: true}, blindness-deafness: {uses: 1, cost: {}}, blur: {uses: 1, cost: {}},
       disguise-self: {uses: 1, cost: {}}}
    notes: {stone-camouflage: It hides with advantage among rocks.}

  drow:
    hp: 13
    hp-dice: 3d8
    defense: 15
    senses: {darkvision: 120}
    cr: 0.25
    tags: [humanoid, elf, metal-armor]
    stats: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12, pb: 2, spell-attack: 3, spell-dc: 11}
    skills: {perception: 2, stealth: 4}
    features: [fey-ancestry, sunlight-sensitivity]
    attacks:
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      hand-crossbow:
        bonus: 4
        range: 30
        long-range: 120
        damage: 1d6+2
        type: piercing
        on hit:
          - save: con
            against: poisoned
            mark: 13
            on fail: [{inflict: poisoned, for: 1 h}]
            on fail by 5: [{inflict: unconscious, for: 1 h, ends on: [damage, shaken]}]
    spells: {dancing-lights: {}, darkness: {uses: 1, cost: {}}, faerie-fire: {uses: 1, cost: {}}}

  druid:
    hp: 27
    hp-dice: 5d8+5
    defense: 11
    cr: 2
    tags: [humanoid]
    stats:
      {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11, pb: 2, spell-attack: 4, caster-level: 4, spell-dc: 12}
    skills: {medicine: 4, nature: 3, perception: 4}
    resources: {slot-1: 4, slot-2: 3}
    attacks:
      quarterstaff: {bonus: 2, reach: 5, damage: 1d6, type: bludgeoning}
      quarterstaff-shillelagh:
        {bonus: 4, reach: 5, damage: 1d8+2, type: bludgeoning, needs-self: [empowered], tags: [magical]}
      quarterstaff-two-handed: {bonus: 2, reach: 5, damage: 1d8, type: bludgeoning}
    spells:
      [druidcraft, produce-flame, shillelagh, entangle, longstrider, speak-with-animals, thunderwave,
       animal-messenger, barkskin]

  duergar:
    hp: 26
    hp-dice: 4d8+8
    defense: 16
    speed: 25
    senses: {darkvision: 120}
    cr: 1
    tags: [humanoid, dwarf, metal-armor]
    stats: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9, pb: 2}
    resistances: [poison]
    features: [duergar-resilience, sunlight-sensitivity]
    attacks:
      war-pick: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing, enlarged-damage: 2d8+2}
      javelin:
        {bonus: 4, reach: 5, range: 30, long-range: 120, damage: 1d6+2, type: piercing, enlarged-damage: 2d6+2}
    abilities:
      enlarge:
        on-self: true
        tags: [magical]
        uses: 1
        restored-by: short-rest
        each target: [{inflict: [enlarged, swollen], for: 1 min}]
      invisibility:
        {on-self: true, inflicts: [invisible], ends-on: [attack, cast, enlarge], concentration: true, lasts: 1 h,
         tags: [magical], uses: 1, restored-by: short-rest}
