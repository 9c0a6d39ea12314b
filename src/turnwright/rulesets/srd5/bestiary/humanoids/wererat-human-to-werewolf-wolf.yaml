# Humanoids.

creatures:
  wererat-human:
    hp: 33
    hp-dice: 6d8+6
    defense: 12
    cr: 2
    tags: [humanoid, human, shapechanger]
    stats: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, pb: 2}
    skills: {perception: 2, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      hand-crossbow: {bonus: 4, range: 30, long-range: 120, damage: 1d6+2, type: piercing}
    abilities:
      shapechanger:
        creature: {among: [wererat-hybrid, wererat-rat], default: [wererat-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
      multiattack: {sequence: [shortsword, shortsword]}
      multiattack-2: {sequence: [hand-crossbow, hand-crossbow]}
      multiattack-3: {sequence: [shortsword, hand-crossbow]}

  wererat-hybrid:
    hp: 33
    hp-dice: 6d8+6
    defense: 12
    cr: 2
    tags: [humanoid, human, shapechanger]
    stats: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, pb: 2}
    skills: {perception: 2, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 11, on fail: [{inflict: cursed}]}]
      shortsword: {bonus: 4, reach: 5, damage: 1d6+2, type: piercing}
      hand-crossbow: {bonus: 4, range: 30, long-range: 120, damage: 1d6+2, type: piercing}
    abilities:
      shapechanger:
        creature: {among: [wererat-human, wererat-rat], default: [wererat-human]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: wererat-human, keeps: [hp]}]
      multiattack: {sequence: [shortsword, shortsword]}
      multiattack-2: {sequence: [hand-crossbow, hand-crossbow]}
      multiattack-3: {sequence: [bite, shortsword]}
      multiattack-4: {sequence: [bite, hand-crossbow]}
      multiattack-5: {sequence: [shortsword, hand-crossbow]}

  wererat-rat:
    hp: 33
    hp-dice: 6d8+6
    defense: 12
    senses: {darkvision: 60}
    cr: 2
    tags: [humanoid, human, shapechanger]
    stats: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8, pb: 2}
    skills: {perception: 2, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d4+2
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 11, on fail: [{inflict: cursed}]}]
    abilities:
      shapechanger:
        creature: {among: [wererat-hybrid, wererat-human], default: [wererat-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: wererat-human, keeps: [hp]}]

  weretiger-human:
    hp: 120
    hp-dice: 16d8+48
    defense: 12
    senses: {darkvision: 60}
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, pb: 2}
    skills: {perception: 5, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      scimitar: {bonus: 5, reach: 5, damage: 1d6+3, type: slashing}
      longbow: {bonus: 4, range: 150, long-range: 600, damage: 1d8+2, type: piercing}
    abilities:
      shapechanger:
        creature: {among: [weretiger-hybrid, weretiger-tiger], default: [weretiger-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
      multiattack: {sequence: [scimitar, scimitar]}
      multiattack-2: {sequence: [longbow, longbow]}

  weretiger-hybrid:
    hp: 120
    hp-dice: 16d8+48
    defense: 12
    senses: {darkvision: 60}
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, pb: 2}
    skills: {perception: 5, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1d10+3
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 13, on fail: [{inflict: cursed}]}]
      claw:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: slashing
        tags: [natural]
        run-up: 15
        on charge: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}, {do: follow-through}]
      scimitar: {bonus: 5, reach: 5, damage: 1d6+3, type: slashing}
      longbow: {bonus: 4, range: 150, long-range: 600, damage: 1d8+2, type: piercing}
    abilities:
      shapechanger:
        creature: {among: [weretiger-human, weretiger-tiger], default: [weretiger-human]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: weretiger-human, keeps: [hp]}]
      multiattack: {sequence: [scimitar, scimitar]}
      multiattack-2: {sequence: [longbow, longbow]}
      multiattack-3: {sequence: [claw, claw]}
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}

  weretiger-tiger:
    hp: 120
    hp-dice: 16d8+48
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 4
    tags: [humanoid, human, shapechanger]
    stats: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11, pb: 2}
    skills: {perception: 5, stealth: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 5
        reach: 5
        damage: 1d10+3
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 13, on fail: [{inflict: cursed}]}]
      claw:
        bonus: 5
        reach: 5
        damage: 1d8+3
        type: slashing
        tags: [natural]
        run-up: 15
        on charge: [{save: str, against: prone, mark: 14, on fail: [{inflict: prone}]}, {do: follow-through}]
    abilities:
      shapechanger:
        creature: {among: [weretiger-hybrid, weretiger-human], default: [weretiger-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: weretiger-human, keeps: [hp]}]
      bonus-bite: {time: bonus, sequence: [bite], needs-self: [following-through], needs-target: [prone]}

  werewolf-human:
    hp: 58
    hp-dice: 9d8+18
    defense: 11
    cr: 3
    tags: [humanoid, human, shapechanger]
    stats: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {perception: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      spear: {bonus: 4, reach: 5, range: 20, long-range: 60, damage: 1d6+2, type: piercing}
      spear-two-handed: {bonus: 4, reach: 5, damage: 1d8+2, type: piercing}
    abilities:
      shapechanger:
        creature: {among: [werewolf-hybrid, werewolf-wolf], default: [werewolf-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
      multiattack: {sequence: [spear, spear]}
      multiattack-2: {sequence: [spear-two-handed, spear-two-handed]}

  werewolf-hybrid:
    hp: 58
    hp-dice: 9d8+18
    defense: 12
    cr: 3
    tags: [humanoid, human, shapechanger]
    stats: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {perception: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 12, on fail: [{inflict: cursed}]}]
      claws: {bonus: 4, reach: 5, damage: 2d4+2, type: slashing, tags: [natural]}
    abilities:
      shapechanger:
        creature: {among: [werewolf-human, werewolf-wolf], default: [werewolf-human]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: werewolf-human, keeps: [hp]}]
      multiattack: {sequence: [bite, claws]}

  werewolf-wolf:
    hp: 58
    hp-dice: 9d8+18
    defense: 12
    speed: 40
    cr: 3
    tags: [humanoid, human, shapechanger]
    stats: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10, pb: 2}
    skills: {perception: 4}
    immunities:
      [bludgeoning unless magical or silvered, piercing unless magical or silvered,
       slashing unless magical or silvered]
    features: [keen-smell]
    attacks:
      bite:
        bonus: 4
        reach: 5
        damage: 1d8+2
        type: piercing
        tags: [natural]
        on hit: [{if: target is humanoid, save: con, mark: 12, on fail: [{inflict: cursed}]}]
    abilities:
      shapechanger:
        creature: {among: [werewolf-hybrid, werewolf-human], default: [werewolf-hybrid]}
        do: [{become: chosen, keeps: [hp]}]
        true form: [{become: werewolf-human, keeps: [hp]}]
