# The druid's table: what each level gives, and what is picked when nothing is said.

classes:
  druid:
    like: adventurer
    text: A priest of nature who takes the shapes of beasts.
    scores: [wis, con, dex, int, cha, str]
    as first class:
      raises: {max-hp: 3}
      saves: [int, wis]
      proficiencies: [club, dagger, javelin, mace, quarterstaff, sickle, spear, dart, sling, scimitar, herbalism-kit]
    levels:
      1:
        features: [spellcasting-druid, ritual-casting, druidic]
        raises: {hit-dice-d8: druid-level}
        proficiencies: [light-armor, medium-armor, shields]
      2: [wild-shape]
      18: [druid-timeless-body, beast-spells]
      20: [archdruid]
    first choices:
      skills:
        of: skills
        count: 2
        from: [perception, survival, arcana, animal-handling, insight, medicine, nature, religion]
    choices:
      cantrips:
        of: spells
        count: {1: 2, 4: 3, 10: 4}
        from: [produce-flame, guidance, poison-spray, shillelagh, resistance]
      spells:
        of: spells
        count: "max(1, druid-level + mod(wis))"
        from:
          1: [healing-word, entangle, thunderwave, faerie-fire, cure-wounds, goodberry]
          3: [moonbeam, flaming-sphere, hold-person, heat-metal]
          5: [call-lightning, conjure-animals, dispel-magic, sleet-storm]
          7: [ice-storm, blight, wall-of-fire]
          9: [mass-cure-wounds, insect-plague, greater-restoration]
          11: [heal, sunbeam]
          13: [fire-storm, regenerate]
          15: [sunburst, feeblemind]
          17: [storm-of-vengeance, foresight]
    kit:
      weapons:
        - {attacks: [scimitar, {dart: {count: 10}}]}
      armour:
        - {if: self is not suit-of-armour, items: [leather-armor]}
    subclasses:
      land:
        text: The Circle of the Land.
        levels:
          2: [natural-recovery]
          6: [lands-stride]
          10: [natures-ward]
          14: [natures-sanctuary]
        choices:
          bonus-cantrip:
            of: spells
            count: {2: 1}
            from: {2: [produce-flame, guidance, poison-spray, shillelagh, resistance]}
          land:
            count: {2: 1}
            from: [circle-of-the-land-mountain, circle-of-the-land-arctic, circle-of-the-land-coast,
              circle-of-the-land-desert, circle-of-the-land-forest, circle-of-the-land-grassland,
              circle-of-the-land-swamp]

features:
  spellcasting-druid:
    text: It casts druid spells by Wisdom.
    gives: {features: [spell-slots], raises: {casting-classes: 1, casting-halves: 2 * druid-level}}
    shown: false
    modifiers:
      - {stat: class-score, if: item is druid or not on-own-list, at least: wis}
  circle-of-the-land-arctic:
    text: The circle spells of the arctic are always prepared.
    gives:
      spells:
        hold-person: {if: druid-level >= 3}
        spike-growth: {if: druid-level >= 3}
        sleet-storm: {if: druid-level >= 5}
        slow: {if: druid-level >= 5}
        freedom-of-movement: {if: druid-level >= 7}
        ice-storm: {if: druid-level >= 7}
        commune-with-nature: {if: druid-level >= 9}
        cone-of-cold: {if: druid-level >= 9}
  circle-of-the-land-coast:
    text: The circle spells of the coast are always prepared.
    gives:
      spells:
        mirror-image: {if: druid-level >= 3}
        misty-step: {if: druid-level >= 3}
        water-breathing: {if: druid-level >= 5}
        water-walk: {if: druid-level >= 5}
        control-water: {if: druid-level >= 7}
        freedom-of-movement: {if: druid-level >= 7}
        conjure-elemental: {if: druid-level >= 9}
        scrying: {if: druid-level >= 9}
  circle-of-the-land-desert:
    text: The circle spells of the desert are always prepared.
    gives:
      spells:
        blur: {if: druid-level >= 3}
        silence: {if: druid-level >= 3}
        create-food-and-water: {if: druid-level >= 5}
        protection-from-energy: {if: druid-level >= 5}
        blight: {if: druid-level >= 7}
        hallucinatory-terrain: {if: druid-level >= 7}
        insect-plague: {if: druid-level >= 9}
        wall-of-stone: {if: druid-level >= 9}
  circle-of-the-land-forest:
    text: The circle spells of the forest are always prepared.
    gives:
      spells:
        barkskin: {if: druid-level >= 3}
        spider-climb: {if: druid-level >= 3}
        call-lightning: {if: druid-level >= 5}
        plant-growth: {if: druid-level >= 5}
        divination: {if: druid-level >= 7}
        freedom-of-movement: {if: druid-level >= 7}
        commune-with-nature: {if: druid-level >= 9}
        tree-stride: {if: druid-level >= 9}
  circle-of-the-land-grassland:
    text: The circle spells of the grassland are always prepared.
    gives:
      spells:
        invisibility: {if: druid-level >= 3}
        pass-without-trace: {if: druid-level >= 3}
        daylight: {if: druid-level >= 5}
        haste: {if: druid-level >= 5}
        divination: {if: druid-level >= 7}
        freedom-of-movement: {if: druid-level >= 7}
        dream: {if: druid-level >= 9}
        insect-plague: {if: druid-level >= 9}
  circle-of-the-land-mountain:
    text: The circle spells of the mountain are always prepared.
    gives:
      spells:
        spider-climb: {if: druid-level >= 3}
        spike-growth: {if: druid-level >= 3}
        lightning-bolt: {if: druid-level >= 5}
        meld-into-stone: {if: druid-level >= 5}
        stone-shape: {if: druid-level >= 7}
        stoneskin: {if: druid-level >= 7}
        passwall: {if: druid-level >= 9}
        wall-of-stone: {if: druid-level >= 9}
  circle-of-the-land-swamp:
    text: The circle spells of the swamp are always prepared.
    gives:
      spells:
        acid-arrow: {if: druid-level >= 3}
        darkness: {if: druid-level >= 3}
        water-walk: {if: druid-level >= 5}
        stinking-cloud: {if: druid-level >= 5}
        freedom-of-movement: {if: druid-level >= 7}
        locate-creature: {if: druid-level >= 7}
        insect-plague: {if: druid-level >= 9}
        scrying: {if: druid-level >= 9}
