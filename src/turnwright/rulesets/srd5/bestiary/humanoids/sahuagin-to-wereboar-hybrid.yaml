# Humanoids.

creatures:
  sahuagin:
    hp: 22
    hp-dice: 4d8+4
    defense: 12
    speeds: {swim: 40}
    senses: {darkvision: 120}
    cr: 0.5
    tags: [humanoid, sahuagin]
    stats: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9, pb: 2, breathes-water: 1}
    skills: {perception: 5}
    features: [blood-frenzy]
    attacks:
      bite: {bonus: 3, reach: 5, damage: 1d4+1, type: piercing, tags: [natural]}
      claws: {bonus: 3, reach: 5, damage: 1d4+1, type: slashing, tags: [natural]}
      spear: {bonus: 3, reach: 5, range: 20, long-range: 60, damage: 1d6+1, type: piercing}
      spear-two-handed: {bonus: 3, reach: 5, damage: 1d8+1, type: piercing}
    abilities:
      multiattack: {sequence: [bite, claws]}
      multiattack-2: {sequence: [bite, spear]}
      multiattack-3: {sequence: [bite, spear-two-handed]}
    notes: {shark-telepathy: "It commands sharks within 120 ft.", limited-amphibiousness: It must be under water every 4 hours.}

  scout:
    hp: 16
    hp-dice: 3d8+3
    defense: 13
    cr: 0.5
    tags: [humanoid]
    stats: {str: 11, dex: 14, con: 12, int: 11, wis: 13, cha: 11, pb: 2}
    skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
    features: [keen-hearing, keen-sight]
    attacks:
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      longbow: {bonus: 4, range: 150, long-range: 600, damage: 1d8+2, type: piercing}
    abilities:
      multiattack: {sequence: [shortsword, shortsword]}
      multiattack-2: {sequence: [longbow, longbow]}

  spy:
    hp: 27
    hp-dice: 6d8
    defense: 12
    cr: 1
    tags: [humanoid]
    stats: {str: 10, dex: 15, con: 10, int: 12, wis: 14, cha: 16, pb: 2}
    skills: {deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, stealth: 4}
    features: [cunning-action, sneak-attacker]
    attacks:
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      hand-crossbow: {bonus: 4, range: 30, long-range: 120, damage: 1d6+2, type: piercing}
    abilities:
      sneak-attacker: {passive: always, damage: 2d6}
      multiattack: {sequence: [shortsword, shortsword]}

  thug:
    hp: 32
    hp-dice: 5d8+10
    defense: 11
    cr: 0.5
    tags: [humanoid]
    stats: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11, pb: 2}
    skills: {intimidation: 2}
    features: [pack-tactics]
    attacks:
      mace: {bonus: 4, reach: 5, damage: 1d6+2, type: bludgeoning}
      heavy-crossbow: {bonus: 2, range: 100, long-range: 400, damage: 1d10, type: piercing}
    abilities:
      multiattack: {sequence: [mace, mace]}

  tribal-warrior:
    hp: 11
    hp-dice: 2d8+2
    defense: 12
    cr: 0.125
    tags: [humanoid]
    stats: {str: 13, dex: 11, con: 12, int: 8, wis: 11, cha: 8, pb: 2}
    features: [pack-tactics]
    attacks:
      spear: {bonus: 3, reach: 5, range: 20, long-range: 60, damage: 1d6+1, type: piercing}
      spear-two-handed: {bonus: 3, reach: 5, damage: 1d8+1, type: piercing}

  veteran:
    hp: 58
    hp-dice: 9d8+18
    defense: 17
    cr: 3
    tags: [humanoid, metal-armor]
    stats: {str: 16, dex: 13, con: 14, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {athletics: 5, perception: 2}
    attacks:
      longsword: {bonus: 5, reach: 5, damage: 1d8+3, type: slashing}
      longsword-two-handed: {bonus: 5, reach: 5, damage: 1d10+3, type: slashing}
      shortsword: {bonus: 5, reach: 5, damage: 1d6+3, type: piercing, held: true}
      heavy-crossbow: {bonus: 3, range: 100, long-range: 400, damage: 1d10+1, type: piercing}
    abilities:
      multiattack:
        {sequence: [longsword, longsword, shortsword],
         usable-if: any weapon where it is held and it.name == "shortsword", proviso: the shortsword in hand}
      multiattack-2: {sequence: [longsword, longsword]}
      multiattack-3: {sequence: [longsword-two-handed, longsword-two-handed]}

  werebear-bear:
    hp: 135
    hp-dice: 18d8+54
    defense: 11
    speed: 40
    speeds: {climb: 30}
    cr: 5
    tags: [humanoid, human, shapechanger]
    stats: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, pb: 3}
    skills: {perception: 7}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 7
        reach: 5
        damage: 2d10+4
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 14, on fail: [{inflict: cursed}]}]
      claw: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural]}
    abilities:
      shapechanger:
        creature: {among: [werebear-hybrid, werebear-human], default: [werebear-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: werebear-human, keeps: [hp]}]
      multiattack: {sequence: [claw, claw]}

  werebear-human:
    hp: 135
    hp-dice: 18d8+54
    defense: 10
    cr: 5
    tags: [humanoid, human, shapechanger]
    stats: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, pb: 3}
    skills: {perception: 7}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      greataxe: {bonus: 7, reach: 5, damage: 1d12+4, type: slashing}
    abilities:
      shapechanger:
        creature: {among: [werebear-hybrid, werebear-bear], default: [werebear-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
      multiattack: {sequence: [greataxe, greataxe]}

  werebear-hybrid:
    hp: 135
    hp-dice: 18d8+54
    defense: 11
    speed: 40
    speeds: {climb: 30}
    cr: 5
    tags: [humanoid, human, shapechanger]
    stats: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12, pb: 3}
    skills: {perception: 7}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 7
        reach: 5
        damage: 2d10+4
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 14, on fail: [{inflict: cursed}]}]
      claw: {bonus: 7, reach: 5, damage: 2d8+4, type: slashing, tags: [natural]}
      greataxe: {bonus: 7, reach: 5, damage: 1d12+4, type: slashing}
    abilities:
      shapechanger:
        creature: {among: [werebear-bear, werebear-human], default: [werebear-bear]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: werebear-human, keeps: [hp]}]
      multiattack: {sequence: [claw, claw]}
      multiattack-2: {sequence: [greataxe, greataxe]}

  wereboar-boar:
    hp: 78
    hp-dice: 12d8+24
    defense: 11
    speed: 40
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, pb: 2, relentless: 14}
    skills: {perception: 2}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [relentless]
    attacks:
      tusks:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: slashing
        tags: [natural]
        run-up: 15
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]
        on hit: [{if: target is humanoid, save: con, mark: 12, on fail: [{inflict: cursed}]}]
    abilities:
      shapechanger:
        creature: {among: [wereboar-hybrid, wereboar-human], default: [wereboar-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: wereboar-human, keeps: [hp]}]

  wereboar-human:
    hp: 78
    hp-dice: 12d8+24
    defense: 10
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, pb: 2, relentless: 14}
    skills: {perception: 2}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [relentless]
    attacks:
      maul: {bonus: 5, reach: 5, damage: 2d6+3, type: bludgeoning}
    abilities:
      shapechanger:
        creature: {among: [wereboar-hybrid, wereboar-boar], default: [wereboar-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
      multiattack: {sequence: [maul, maul]}

  wereboar-hybrid:
    hp: 78
    hp-dice: 12d8+24
    defense: 11
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8, pb: 2, relentless: 14}
    skills: {perception: 2}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [relentless]
    attacks:
      maul: {bonus: 5, reach: 5, damage: 2d6+3, type: bludgeoning}
      tusks:
        bonus: 5
        reach: 5
        damage: 2d6+3
        type: slashing
        tags: [natural]
        run-up: 15
        charge-damage: 2d6
        on charge: [{save: str, against: prone, mark: 13, on fail: [{inflict: prone}]}]
        on hit: [{if: target is humanoid, save: con, mark: 12, on fail: [{inflict: cursed}]}]
    abilities:
      shapechanger:
        creature: {among: [wereboar-boar, wereboar-human], default: [wereboar-boar]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: wereboar-human, keeps: [hp]}]
      multiattack: {sequence: [maul, maul]}
      multiattack-2: {sequence: [maul, tusks]}
