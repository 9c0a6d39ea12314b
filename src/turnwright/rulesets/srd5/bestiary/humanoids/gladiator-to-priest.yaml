# Humanoids.

creatures:
  gladiator:
    hp: 112
    hp-dice: 15d8+45
    defense: 16
    cr: 5
    tags: [humanoid]
    stats: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15, pb: 3, parry: 3}
    saves: {str: 7, dex: 5, con: 6}
    skills: {athletics: 10, intimidation: 5}
    features: [brave, parry]
    attacks:
      spear: {bonus: 7, reach: 5, range: 20, long-range: 60, damage: 2d6+4, type: piercing, count: 2}
      spear-two-handed: {bonus: 7, reach: 5, damage: 2d8+4, type: piercing}
      shield-bash:
        bonus: 7
        reach: 5
        damage: 2d4+4
        type: bludgeoning
        on hit: [{if: target.size <= medium, save: str, against: prone, mark: 15, on fail: [{inflict: prone}]}]
    abilities:
      multiattack: {sequence: [spear, spear, spear]}
      multiattack-2: {sequence: [shield-bash, shield-bash, shield-bash]}
      multiattack-3: {sequence: [spear, spear, shield-bash]}
      multiattack-4: {sequence: [spear, shield-bash, shield-bash]}
      multiattack-5: {sequence: [spear, spear]}
      multiattack-6: {sequence: [spear-two-handed, spear-two-handed, spear-two-handed]}
      multiattack-7: {sequence: [spear-two-handed, spear-two-handed]}

  gnoll:
    hp: 22
    hp-dice: 5d8
    defense: 15
    senses: {darkvision: 60}
    cr: 0.5
    tags: [humanoid, gnoll]
    stats: {str: 14, dex: 12, con: 11, int: 6, wis: 10, cha: 7, pb: 2}
    features: [rampage]
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing, tags: [natural]}
      spear: {bonus: 4, reach: 5, range: 20, long-range: 60, damage: 1d6+2, type: piercing}
      spear-two-handed: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing}
      longbow: {bonus: 3, range: 150, long-range: 600, damage: 1d8+1, type: piercing}

  goblin:
    size: small
    hp: 7
    hp-dice: 2d6
    defense: 15
    senses: {darkvision: 60}
    cr: 0.25
    tags: [humanoid, goblinoid]
    stats: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8, pb: 2}
    skills: {stealth: 6}
    features: [nimble-escape]
    attacks:
      scimitar: {bonus: 4, reach: 5, damage: 1d6+2, type: slashing}
      shortbow: {bonus: 4, range: 80, long-range: 320, damage: 1d6+2, type: piercing}

  grimlock:
    hp: 11
    hp-dice: 2d8+2
    defense: 11
    senses: {blindsight: 30}
    cr: 0.25
    tags: [humanoid, grimlock]
    stats: {str: 16, dex: 12, con: 12, int: 9, wis: 8, cha: 6, pb: 2, blind-beyond: 30}
    skills: {athletics: 5, perception: 3, stealth: 3}
    condition-immunities: [blinded]
    features: [sightless, keen-smell]
    attacks:
      spiked-bone-club:
        bonus: 5
        reach: 5
        damage: 1d4+3
        type: bludgeoning
        extra: [{damage: 1d4, type: piercing}]
    notes:
      {blind-senses: "Deafened, it senses only 10 ft, and with no smell either, nothing.",
       stone-camouflage: It hides with advantage among rocks.}

  guard:
    hp: 11
    hp-dice: 2d8+2
    defense: 16
    cr: 0.125
    tags: [humanoid, metal-armor]
    stats: {str: 13, dex: 12, con: 12, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {perception: 2}
    attacks:
      spear: {bonus: 3, reach: 5, range: 20, long-range: 60, damage: 1d6+1, type: piercing}
      spear-two-handed: {bonus: 3, reach: 5, damage: 1d8+1, type: piercing}

  half-red-dragon-veteran:
    hp: 65
    hp-dice: 10d8+20
    defense: 18
    senses: {blindsight: 10, darkvision: 60}
    cr: 5
    tags: [humanoid, human, metal-armor]
    stats: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10, pb: 3, watchfulness: 2}
    resistances: [fire]
    features: [watchful]
    attacks:
      longsword: {bonus: 5, reach: 5, damage: 1d8+3, type: slashing}
      longsword-two-handed: {bonus: 5, reach: 5, damage: 1d10+3, type: slashing}
      shortsword: {bonus: 5, reach: 5, damage: 1d6+3, type: piercing, held: true}
      heavy-crossbow: {bonus: 3, range: 100, long-range: 400, damage: 1d10+1, type: piercing}
    abilities:
      fire-breath: {area: 15 ft cone, save: dex, mark: 15, damage: 7d6, type: fire, half: true, recharge: 5}
      multiattack:
        {sequence: [longsword, longsword, shortsword],
         usable-if: any weapon where it is held and it.name == "shortsword", proviso: the shortsword in hand}
      multiattack-2: {sequence: [longsword, longsword]}
      multiattack-3: {sequence: [longsword-two-handed, longsword-two-handed]}

  hobgoblin:
    hp: 11
    hp-dice: 2d8+2
    defense: 18
    senses: {darkvision: 60}
    cr: 0.5
    tags: [humanoid, goblinoid, metal-armor]
    stats: {str: 13, dex: 12, con: 12, int: 10, wis: 10, cha: 9, pb: 2}
    features: [martial-advantage]
    attacks:
      longsword: {bonus: 3, reach: 5, damage: 1d8+1, type: slashing}
      longsword-two-handed: {bonus: 3, reach: 5, damage: 1d10+1, type: slashing}
      longbow: {bonus: 3, range: 150, long-range: 600, damage: 1d8+1, type: piercing}
    abilities:
      martial-advantage: {passive: always, damage: 2d6}

  knight:
    hp: 52
    hp-dice: 8d8+16
    defense: 18
    cr: 3
    tags: [humanoid, metal-armor]
    stats: {str: 16, dex: 11, con: 14, int: 11, wis: 11, cha: 15, pb: 2, parry: 2}
    saves: {con: 4, wis: 2}
    features: [brave, parry]
    attacks:
      greatsword: {bonus: 5, reach: 5, damage: 2d6+3, type: slashing}
      heavy-crossbow: {bonus: 2, range: 100, long-range: 400, damage: 1d10, type: piercing}
    abilities:
      leadership:
        uses: 1
        restored-by: short-rest
        area: 30 ft aura
        do:
          - zone: leadership
            follows: self
            only: allies
            for: 1 min
            ends when: source is incapacitated or source is not standing
            modifiers: [{roll: [attack, save], if: source sees self and self is not deafened, add: 1d4}]
      multiattack: {sequence: [greatsword, greatsword]}

  kobold:
    size: small
    hp: 5
    hp-dice: 2d6-2
    defense: 12
    senses: {darkvision: 60}
    cr: 0.125
    tags: [humanoid, kobold]
    stats: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8, pb: 2}
    features: [sunlight-sensitivity, pack-tactics]
    attacks:
      dagger: {bonus: 4, reach: 5, damage: 1d4+2, type: piercing}
      sling: {bonus: 4, range: 30, long-range: 120, damage: 1d4+2, type: bludgeoning}

  lizardfolk:
    hp: 22
    hp-dice: 4d8+4
    defense: 15
    speeds: {swim: 30}
    cr: 0.5
    tags: [humanoid, lizardfolk]
    stats: {str: 15, dex: 10, con: 13, int: 7, wis: 12, cha: 7, pb: 2, breath: 900}
    skills: {perception: 3, stealth: 4, survival: 5}
    attacks:
      bite: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing, tags: [natural]}
      heavy-club: {bonus: 4, reach: 5, damage: 1d6+2, type: bludgeoning}
      javelin: {bonus: 4, reach: 5, range: 30, long-range: 120, damage: 1d6+2, type: piercing}
      spiked-shield: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
    abilities:
      multiattack: {sequence: [bite, heavy-club]}
      multiattack-2: {sequence: [bite, javelin]}
      multiattack-3: {sequence: [bite, spiked-shield]}
      multiattack-4: {sequence: [heavy-club, javelin]}
      multiattack-5: {sequence: [heavy-club, spiked-shield]}
      multiattack-6: {sequence: [javelin, spiked-shield]}

  mage:
    hp: 40
    hp-dice: 9d8
    defense: 12
    cr: 6
    tags: [humanoid]
    stats:
      {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11, pb: 3, spell-attack: 6, caster-level: 9, spell-dc: 14}
    saves: {int: 6, wis: 4}
    skills: {arcana: 6, history: 6}
    resources: {slot-1: 4, slot-2: 3, slot-3: 3, slot-4: 3, slot-5: 1}
    attacks:
      dagger: {bonus: 5, reach: 5, range: 20, long-range: 60, damage: 1d4+2, type: piercing}
    spells:
      [fire-bolt, light, mage-hand, prestidigitation, detect-magic, mage-armor, magic-missile, shield, misty-step,
       suggestion, counterspell, fireball, fly, greater-invisibility, ice-storm, cone-of-cold]

  merfolk:
    hp: 11
    hp-dice: 2d8+2
    defense: 11
    speed: 10
    speeds: {swim: 40}
    cr: 0.125
    tags: [humanoid, merfolk]
    stats: {str: 10, dex: 13, con: 12, int: 11, wis: 11, cha: 12, pb: 2, breathes-water: 1}
    skills: {perception: 2}
    attacks:
      spear: {bonus: 2, reach: 5, range: 20, long-range: 60, damage: 1d6, type: piercing}
      spear-two-handed: {bonus: 2, reach: 5, damage: 1d8, type: piercing}

  noble:
    hp: 9
    hp-dice: 2d8
    defense: 15
    cr: 0.125
    tags: [humanoid, metal-armor]
    stats: {str: 11, dex: 12, con: 11, int: 12, wis: 14, cha: 16, pb: 2, parry: 2}
    skills: {deception: 5, insight: 4, persuasion: 5}
    features: [parry]
    attacks:
      rapier: {bonus: 3, reach: 5, damage: 1d8+1, type: piercing}

  orc:
    hp: 15
    hp-dice: 2d8+6
    defense: 13
    senses: {darkvision: 60}
    cr: 0.5
    tags: [humanoid, orc]
    stats: {str: 16, dex: 12, con: 16, int: 7, wis: 11, cha: 10, pb: 2}
    skills: {intimidation: 2}
    features: [aggressive]
    attacks:
      greataxe: {bonus: 5, reach: 5, damage: 1d12+3, type: slashing}
      javelin: {bonus: 5, reach: 5, range: 30, long-range: 120, damage: 1d6+3, type: piercing}

  priest:
    hp: 27
    hp-dice: 5d8+5
    defense: 13
    speed: 25
    cr: 2
    tags: [humanoid, metal-armor]
    stats:
      {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13, pb: 2, spell-attack: 5, caster-level: 5, spell-dc: 13}
    skills: {medicine: 7, persuasion: 3, religion: 4}
    resources: {slot-1: 4, slot-2: 3, slot-3: 2}
    attacks:
      mace: {bonus: 2, reach: 5, damage: 1d6, type: bludgeoning}
    abilities:
      divine-eminence:
        time: bonus
        tags: [magical]
        cost: {slot-1: 1}
        do:
          - {set: {holy-dice: chosen-level + 3 - 1}}
          - apply: eminent
            until: end of turn
            modifiers: [{damage: blow, if: armed-attack and not shooting, add: holy-dice d6, type: radiant}]
    spells:
      [light, sacred-flame, thaumaturgy, cure-wounds, guiding-bolt, sanctuary, lesser-restoration, spiritual-weapon,
       dispel-magic, spirit-guardians]
