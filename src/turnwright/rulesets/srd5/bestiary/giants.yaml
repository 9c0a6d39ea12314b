# Giants.

creatures:
  cloud-giant:
    size: huge
    hp: 200
    hp-dice: 16d12+96
    defense: 14
    speed: 40
    cr: 9
    tags: [giant]
    stats: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16, pb: 4, caster-level: 9}
    saves: {con: 10, wis: 7, cha: 7}
    skills: {insight: 7, perception: 7}
    features: [keen-smell]
    attacks:
      morningstar: {bonus: 12, reach: 10, damage: 3d8+8, type: piercing}
      rock: {bonus: 12, range: 60, long-range: 240, damage: 4d10+8, type: bludgeoning}
    abilities:
      multiattack: {sequence: [morningstar, morningstar]}
    spells:
      {detect-magic: {cost: {}}, fog-cloud: {cost: {}}, light: {}, feather-fall: {uses: 3, cost: {}},
       fly: {uses: 3, cost: {}}, misty-step: {uses: 3, cost: {}}, telekinesis: {uses: 3, cost: {}},
       control-weather: {uses: 1, cost: {}}, gaseous-form: {uses: 1, cost: {}}}

  ettin:
    size: large
    hp: 85
    hp-dice: 10d10+30
    defense: 12
    speed: 40
    senses: {darkvision: 60}
    cr: 4
    tags: [giant]
    stats: {str: 21, dex: 8, con: 17, int: 6, wis: 10, cha: 8, pb: 2}
    skills: {perception: 4}
    features: [many-headed, keen-smell]
    attacks:
      battleaxe: {bonus: 7, reach: 5, damage: 2d8+5, type: slashing}
      morningstar: {bonus: 7, reach: 5, damage: 2d8+5, type: piercing}
    abilities:
      multiattack: {sequence: [battleaxe, morningstar]}
    notes: {wakeful: One head is always awake.}

  fire-giant:
    size: huge
    hp: 162
    hp-dice: 13d12+78
    defense: 18
    cr: 9
    tags: [giant, metal-armor]
    stats: {str: 25, dex: 9, con: 23, int: 10, wis: 14, cha: 13, pb: 4}
    saves: {dex: 3, con: 10, cha: 5}
    skills: {athletics: 11, perception: 6}
    immunities: [fire]
    attacks:
      greatsword: {bonus: 11, reach: 10, damage: 6d6+7, type: slashing}
      rock: {bonus: 11, range: 60, long-range: 240, damage: 4d10+7, type: bludgeoning}
    abilities:
      multiattack: {sequence: [greatsword, greatsword]}

  frost-giant:
    size: huge
    hp: 138
    hp-dice: 12d12+60
    defense: 15
    speed: 40
    cr: 8
    tags: [giant]
    stats: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12, pb: 3}
    saves: {con: 8, wis: 3, cha: 4}
    skills: {athletics: 9, perception: 3}
    immunities: [cold]
    attacks:
      greataxe: {bonus: 9, reach: 10, damage: 3d12+6, type: slashing}
      rock: {bonus: 9, range: 60, long-range: 240, damage: 4d10+6, type: bludgeoning}
    abilities:
      multiattack: {sequence: [greataxe, greataxe]}

  hill-giant:
    size: huge
    hp: 105
    hp-dice: 10d12+40
    defense: 13
    speed: 40
    cr: 5
    tags: [giant]
    stats: {str: 21, dex: 8, con: 19, int: 5, wis: 9, cha: 6, pb: 3}
    skills: {perception: 2}
    attacks:
      greatclub: {bonus: 8, reach: 10, damage: 3d8+5, type: bludgeoning}
      rock: {bonus: 8, range: 60, long-range: 240, damage: 3d10+5, type: bludgeoning}
    abilities:
      multiattack: {sequence: [greatclub, greatclub]}

  ogre:
    size: large
    hp: 59
    hp-dice: 7d10+21
    defense: 11
    speed: 40
    senses: {darkvision: 60}
    cr: 2
    tags: [giant]
    stats: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7, pb: 2}
    attacks:
      greatclub: {bonus: 6, reach: 5, damage: 2d8+4, type: bludgeoning}
      javelin: {bonus: 6, reach: 5, range: 30, long-range: 120, damage: 2d6+4, type: piercing}

  oni:
    size: large
    hp: 110
    hp-dice: 13d10+39
    defense: 16
    speeds: {fly: 30}
    senses: {darkvision: 60}
    cr: 7
    tags: [giant, metal-armor]
    stats:
      {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15, pb: 3, spell-attack: 5, regeneration: 10,
       caster-level: 7, spell-dc: 13}
    saves: {dex: 3, con: 6, wis: 4, cha: 5}
    skills: {arcana: 5, deception: 8, perception: 4}
    features: [regeneration]
    attacks:
      claw:
        {bonus: 7, reach: 5, damage: 1d8+4, type: slashing, tags: [natural, magical], unless-self: [transformed]}
      glaive: {bonus: 7, reach: 10, damage: 2d10+4, type: slashing, unless-self: [shrunken], tags: [magical]}
      glaive-small: {bonus: 7, reach: 10, damage: 1d10+4, type: slashing, needs-self: [shrunken], tags: [magical]}
    notes: {change-shape: "It takes a humanoid's shape. As a Large giant, which is the narrator's, it has its glaive and no claws."}
    abilities:
      change-shape: {tags: [magical], on-self: true, toggles: [transformed, shrunken]}
      multiattack: {sequence: [claw, claw], unless-self: [transformed]}
      multiattack-2: {sequence: [glaive, glaive], unless-self: [shrunken]}
      multiattack-3: {sequence: [glaive-small, glaive-small]}
    spells:
      {darkness: {cost: {}}, invisibility: {cost: {}}, charm-person: {uses: 1, cost: {}},
       cone-of-cold: {uses: 1, cost: {}}, gaseous-form: {uses: 1, cost: {}}, sleep: {uses: 1, cost: {}}}

  stone-giant:
    size: huge
    hp: 126
    hp-dice: 11d12+55
    defense: 17
    speed: 40
    senses: {darkvision: 60}
    cr: 7
    tags: [giant]
    stats: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9, pb: 3}
    saves: {dex: 5, con: 8, wis: 4}
    skills: {athletics: 12, perception: 4}
    features: [rock-catching]
    attacks:
      greatclub: {bonus: 9, reach: 15, damage: 3d8+6, type: bludgeoning}
      rock:
        bonus: 9
        range: 60
        long-range: 240
        damage: 4d10+6
        type: bludgeoning
        on hit: [{save: str, against: prone, mark: 17, on fail: [{inflict: prone}]}]
    abilities:
      rock-catching: {text: The numbers of its reaction of this name., passive: always, save: dex, mark: 10}
      multiattack: {sequence: [greatclub, greatclub]}
    notes: {stone-camouflage: It hides with advantage among rocks.}

  storm-giant:
    size: huge
    hp: 230
    hp-dice: 20d12+100
    defense: 16
    speed: 50
    speeds: {swim: 50}
    cr: 13
    tags: [giant, metal-armor]
    stats:
      {str: 29, dex: 14, con: 20, int: 16, wis: 18, cha: 18, pb: 5, breathes-water: 1, spell-attack: 9,
       caster-level: 13, spell-dc: 17}
    saves: {str: 14, con: 10, wis: 9, cha: 9}
    skills: {arcana: 8, athletics: 14, history: 8, perception: 9}
    resistances: [cold]
    immunities: [lightning, thunder]
    attacks:
      greatsword: {bonus: 14, reach: 10, damage: 6d6+9, type: slashing}
      rock: {bonus: 14, range: 60, long-range: 240, damage: 4d12+9, type: bludgeoning}
    abilities:
      lightning-strike:
        {range: 500, sight: true, area: 10 ft sphere, save: dex, mark: 17, damage: 12d8, type: lightning, half: true,
         tags: [magical], recharge: 5}
      multiattack: {sequence: [greatsword, greatsword]}
    spells:
      {detect-magic: {cost: {}}, feather-fall: {cost: {}}, levitate: {cost: {}}, light: {},
       control-weather: {uses: 3, cost: {}}, water-breathing: {uses: 3, cost: {}}}

  troll:
    size: large
    hp: 84
    hp-dice: 8d10+40
    defense: 15
    senses: {darkvision: 60}
    cr: 5
    tags: [giant]
    stats: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7, pb: 3, regeneration: 10}
    skills: {perception: 2}
    features: [keen-smell, regeneration, dies-hard]
    attacks:
      bite: {bonus: 7, reach: 5, damage: 1d6+4, type: piercing, tags: [natural]}
      claw: {bonus: 7, reach: 5, damage: 2d6+4, type: slashing, tags: [natural]}
    abilities:
      regeneration: {passive: always, stops-regeneration: [acid, fire]}
      multiattack: {sequence: [bite, claw, claw]}
