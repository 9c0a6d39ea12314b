# The games that make.py plays. `opening` is typed first, `also` is tried beside the listed options,
# and each of `needs` is a kind of pause, with part of the name of one that the save must hold.
psr:
  seed: 2
  turns: 30
  opening:
    - gm spawn latecomer like orc at 3,2
  also:
    - ana ready attack when enemy-attacks
    - bo ready cast bolt when enemy-moves
    - ana move to 5,3
    - orc move to 5,0
    - gm check ana dex stealth mark 12
    - gm save bo will mark 12
    - ana toss potion to bo
    - gm reveal lurker
  needs:
    initiative: "roll rounds.order"
    an attack roll: "roll actions.attack:"
    damage: "/throw"
    a save: "roll procedures.make-listed-save"
    a recharge: "roll always.recharge"
    an opportunity attack: "reaction window leaving"
    its damage, in mid-move: "roll reactions.opportunity-attack:"
    a ruling: "ruling actions.improvise"
    a rider: "do:work-what-follows"
    a readied action, held: "readied actions."
    a readied action, performed: "stack reactions.readied"
    a hidden creature: "roll with a hidden"
    a spawned creature: "roll for a spawned"
  encounter:
    rules: psr
    map: &yard ["......", "..~...", "......", "....#."]
    creatures:
      ana:
        side: party
        at: [1, 1]
        hp: 150
        max-hp: 200
        stats: {str: 14, dex: 14}
        features: [opportunity-attack]
        attacks: {sword: &sword {bonus: 5, damage: 1d8+3}}
        items: {potion: &potion {heal: 2d4+2, count: 5, weight: 1}}
        reactions: {default: ask}
      bo:
        side: party
        at: [1, 2]
        hp: 200
        resources: {mana: 9}
        spells:
          bolt: &bolt {range: 60, bonus: 5, damage: 1d10}
          storm: {time: 2 actions, range: 60, area: 10 ft sphere, damage: 3d6, save: reflex, mark: 13, half: true, cost: {mana: 1}}
          gust: {range: 60, area: 10 ft sphere, damage: 1d6, save: reflex, mark: 13, half: true, push: 5}
          mend: {time: bonus, range: 30, heal: 1d4+3}
      orc:
        at: [2, 1]
        hp: 200
        features: [opportunity-attack]
        attacks: {bite: {bonus: 6, damage: 1d6+1, tags: [natural], then: {save: scuffle, mark: 14, damage: 1d4, inflicts: [prone]}}}
        abilities: {frenzy: {sequence: [bite, bite]}, howl: {recharge: 5, range: 30, save: will, mark: 12, damage: 1d4}}
      lurker: {at: [5, 3], hp: 200, hidden: true, dice: auto}

phases:
  turns: 33
  also:
    - gm fight rat
    - ana move to rat
    - ana move to wight
    - gm fight wight
    - gm damage rat 4
    - gm damage wight 9
    - ana travel to gallery
    - bo travel to gallery
  needs:
    stated activities: "stated activities."
    the Danger roll: "roll always.danger"
    a hazard: "roll procedures.make-listed-save psr.danger.hazard"
    a ruling: "ruling actions."
    a fight inside a phase: "roll in a fight in a phase"
  encounter:
    rules: psr
    start: phases
    options: {danger: true}
    countdowns: {moonrise: 12}
    areas:
      porch:
        hazard: &darts {text: Darts hiss., save: reflex, mark: 12, damage: 1d4}
        climate: {text: The cold bites., save: grit, mark: 10, damage: 1}
        creatures: [rat]
        clue: Droppings.
        secrets: [One urn rings hollow.]
      gallery: {hazard: *darts, creatures: [wight]}
    objects: {winch: {hp: 4, max-hp: 20, tools: smiths-tools}}
    creatures:
      ana:
        {side: party, hp: 90, max-hp: 99, attacks: {sword: *sword}, items: {torch: {lit: true, expires: true, lasts: 60 min}}}
      bo:
        side: party
        hp: 90
        skills: [smiths-tools]
        resources: {mana: 4}
        spells: {bolt: *bolt, alarm: {tags: [ritual], cost: {mana: 1}}}
        items: {smiths-tools: {weight: 8}}
      rat: {hp: 4, attacks: {bite: {bonus: 3, damage: 1d4, tags: [natural]}}}
      wight: {hp: 9, attacks: {claw: {bonus: 3, damage: 1d6, tags: [natural]}}}

fourslot:
  turns: 30
  also:
    - ana ready attack when enemy-attacks
    - ana move to 5,3
    - thug move to 5,0
    - thug move to ana
    - ana move to thug
    - ana work pick-lock
  needs:
    damage: "/throw"
    a repeated save: "stack conditions.shaking-off"
    a quiet reaction to claim: "claimable holds"
    a claimed reaction: "stack reactions.identify"
    an opportunity attack: "roll reactions.opportunity-attack"
    mid-area: "actions.magic:3/pay-and-work/1/work-on-all-targets/7/for each midway"
  encounter:
    rules: fourslot
    map: *yard
    activities: {pick-lock: {takes: 3 rounds, kind: continuous}}
    creatures:
      ana: {side: party, at: [1, 1], hp: 150, max-hp: 200, attacks: {sword: *sword}, items: {potion: *potion}}
      bo:
        side: party
        at: [1, 2]
        hp: 200
        dice: auto
        spells: {flare: {range: 60, area: 10 ft sphere, damage: 2d6, save: dex, mark: 13, half: true}}
        items: {potion: *potion}
        reactions: {default: ask}
      thug:
        at: [2, 1]
        hp: 200
        attacks: {cudgel: {bonus: 5, damage: 1d6+1}}
        spells: {hex: {range: 60, save: wis, mark: 15, damage: 1d6, inflicts: [frightened], repeat-save: true, lasts: 1 min}}
        abilities: {flurry: {sequence: [cudgel, cudgel]}}

threat:
  seed: 1
  turns: 27
  opening:
    - raider attack ana
    - bo pass
    - bo react drop-prone
    - roll 20
  also:
    - ana move to 5,3
    - raider move to 0,0
    - raider move to ana
    - ana move to raider
    - gm topple ana
    - gm fall raider
    - gm clear raider fallen
    - raider attack ana with both
  needs:
    damage: "/throw"
    a deferred reaction: "deferred reactions."
    a reaction inside a reaction: "roll 2 reactions deep"
    a third: "3 reactions deep"
    a reaction's check: "roll procedures.check-to-react"
    a ruling: "ruling reactions."
  encounter:
    rules: threat
    map: ["......", "...O..", "......", "......"]
    order: [raider, ana, bo]
    objects: {cart: {hp: 50, at: [0, 3]}}
    creatures:
      ana:
        side: party
        at: [1, 1]
        hp: 200
        stats: &nimble {agl: 14, sdf: 8, mag: 8, deflect: 8}
        features: [counterattack, all-in-the-reflexes, counterspell, warwager]
        attacks: {sword: *sword}
        reactions: {default: ask}
      bo:
        side: party
        at: [1, 2]
        hp: 200
        stats: *nimble
        features: [look-out]
        attacks: {spear: {bonus: 4, damage: 1d8+1, reach: 10, tags: [polearm]}}
        items: {shield: {tags: [shield], held: true}}
      raider:
        at: [2, 1]
        hp: 200
        stats: *nimble
        features: [counterattack]
        attacks: {axe: {bonus: 4, damage: 1d6+2}, knife: {bonus: 4, damage: 1d4, tags: [off-hand]}}
        spells: {blast: {range: 30, damage: 2d6, tags: [provokes]}}

systemrpg:
  turns: 21
  also:
    - ana declare attack champion; attack champion; defend
    - ana declare move to 0,0; move to champion; attack champion
    - champion declare ready attack when enemy-attacks
    - champion declare attack ana; attack bo
    - bo declare cast hail at champion
    - bo declare interpose ana; defend
    - gm reroll
    - gm spawn latecomer hp 1
    - gm remove latecomer
  needs:
    declared plans: "declared actions.attack"
    parked stacks: "parked actions.attack"
    damage: "/throw"
    a parry: "roll reactions.parry"
    a ruling: "ruling always.upheaval"
  encounter:
    rules: systemrpg
    options: {reactions: true}
    map: *yard
    creatures:
      ana: {side: party, at: [1, 1], hp: 200, stats: {initiative: 17, check-bonus: 1}, features: [parry], attacks: {sabre: {damage: 1d6}}}
      bo:
        {side: party, at: [1, 2], hp: 200, stats: {initiative: 10, check-bonus: 1}, spells: {hail: {range: 30, area: 5 ft sphere, save: endurance, mark: 1, damage: 1d4}}}
      champion:
        {at: [2, 1], hp: 200, stats: {initiative: 11, check-bonus: 1}, features: [counter, intercept], attacks: {maul: {damage: 1d8}}}

srd5:
  seed: 2
  turns: 39
  also:
    - brann ready attack when enemy-casts
    - ilse ready cast fire-bolt when enemy-moves
    - brann move to 5,3
    - mage move to 5,0
    - mage move to brann
    - brann move to mage
    - gm damage squire 5
    - gm damage ilse 4
    - gm damage mage 4
  needs:
    an attack roll: "roll actions.attack:"
    damage: "/throw"
    a concentration save: "roll conditions.concentrating"
    a death save: "roll always.death-saves"
    a repeated save: "stack conditions.shaking-off"
    mid-area: "using fireball"
    a countered counterspell: "stack reactions.counterspell:"
    a readied spell: "readied actions.cast"
  encounter:
    rules: srd5
    map: *yard
    creatures:
      brann:
        side: party
        at: [1, 1]
        hp: 250
        max-hp: 300
        features: [extra-attack]
        attacks: {knife: &knife {bonus: 7, damage: 1d4+3, tags: [light]}, dirk: {bonus: 7, damage: 1d4, tags: [light, off-hand]}}
        items: [potion-of-healing]
      ilse:
        side: party
        at: [1, 2]
        hp: 300
        stats: {int: 18, caster-level: 5}
        resources: &slots {slot-1: 30, slot-2: 30, slot-3: 30, slot-5: 30}
        spells: [fire-bolt, magic-missile, shield, counterspell, fireball, hold-person, scorching-ray, shield-of-faith,
                 false-life, sacred-flame, guiding-bolt, healing-word]
      squire: {side: party, at: [0, 2], hp: 5, max-hp: 200}
      mage:
        at: [2, 1]
        hp: 300
        stats: {int: 18}
        resources: *slots
        attacks: {knife: *knife}
        spells: [shield, counterspell, hold-person, cone-of-cold, cure-wounds, thunderwave, entangle, lightning-bolt]

monsters:
  seed: 2
  turns: 45
  also:
    - gm damage husk 9
    - gm heal husk 5
  needs:
    mid-Multiattack: "run-sequence/5/do/0/do:5/then/1/strike/1/roll using bite"
    a rider: "work-what-follows"
    a recharge: "roll always.recharge"
    a legendary action: "stack reactions.legendary"
    a legendary resistance: "reaction window saved"
    a grapple: "effect grappled"
    being swallowed: "roll conditions.swallowed.1"
    a ruling: "using croak"
  encounter:
    rules: srd5
    creatures:
      ana:
        side: party
        hp: 900
        next-to: [toad, wyrm, husk]
        attacks: {sword: *sword}
        abilities: {glare: {range: 30, save: wis, mark: 18, damage: 1d4}}
      bo: {side: party, hp: 900, next-to: [toad, wyrm], attacks: {sword: *sword}}
      toad:
        hp: 900
        size: large
        stats: {parry: 5}
        features: [parry]
        attacks:
          tongue: {bonus: 12, damage: 1d4, inflicts: [grappled], escape: 14, holds: 1, ongoing: {damage: 1d4}}
          gulp: {bonus: 12, damage: 1d6, tags: [natural], swallow: {damage: 2d4, gags-at: 3, save: con, mark: 15}}
        abilities:
          feed: {sequence: [tongue, gulp], chained: true}
          wrestle: {contest: str, inflicts: [prone]}
          croak: {range: 30, ruling: The target dances.}
      wyrm:
        hp: 900
        stats: {legendary: 2}
        features: [legendary-resistance]
        resources: {legendary-resistance: 9}
        attacks:
          bite: {bonus: 9, damage: 2d8, type: piercing, extra: [{damage: 1d6, type: fire}], tags: [natural], on-critical: {damage: 1d6}}
          sting:
            bonus: 9
            damage: 1d4
            tags: [natural]
            then: {save: con, mark: 15, damage: 2d6, half: true, inflicts: [poisoned], repeat-save: true, then: {save: str, mark: 12, inflicts: [prone]}}
        abilities:
          multiattack: {sequence: [bite, sting, bite]}
          thrash: {sequence: [bite], times: 1d2}
          breath: {recharge: 5, area: 30 ft cone, save: dex, mark: 15, damage: 3d6, half: true}
          swipe: {time: legendary, sequence: [sting]}
      husk:
        hp: 5
        stats: {con: 40}
        features: [undead-fortitude]
        attacks: {touch: {bonus: 9, damage: 1d6, drain: true, saps: 1d2, tags: [natural]}}
        abilities:
          gaze: {range: 30, save: con, mark: 18, inflicts: [slowed], worsens: {inflicts: [deafened]}}
          spores: {range: 30, save: con, mark: 18, inflicts: [poisoned], minutes: 1d4}

house:
  turns: 18
  also:
    - ana move to 5,3
    - orc move to ana
  needs:
    an exploding die: "/roll midway"
    a house rule: "roll actions.catch-breath:"
    a library spell with its own steps: "roll library.leaping-spark/2/do/1"
  encounter:
    rules:
      extends: srd5
      rolls: {attack: {dice: 3d6, explode: 6}}
      actions:
        catch-breath:
          clause: house.catch-breath
          house: Regain 1d6 hit points, and 1d4 more if a check succeeds.
          do: [{heal: 1d6, to: self}, {roll: check, stat: con, mark: 8}, {heal: 1d4, to: self, if: success}]
      library:
        leaping-spark:
          kind: spell
          range: 60
          damage: 1d4
          do:
            - throw: 1d4
            - set: {charge: amount}
            - for each: enemy
              do:
                - {roll: save, by: target, stat: dex, mark: 12}
                - repeat: 2
                  do: [{damage: 1d6 + charge, halved if: success}]
            - ask: Does the spark linger?
            - {apply: blinded, until: end of own next turn, if: success}
    map: *yard
    creatures:
      ana: {side: party, at: [1, 1], hp: 200, max-hp: 300, attacks: {sword: *sword}, spells: [leaping-spark]}
      orc: {at: [2, 1], hp: 300, attacks: {sword: *sword}}
      imp: {at: [2, 2], hp: 300, dice: auto, attacks: {sword: *sword}}

points: {turns: 12, encounter: bridge, opening: [ana move to knight], needs: {damage: "/throw"}}
popcorn: {turns: 8, encounter: brawl, needs: {damage: "/throw"}}
sides: {turns: 7, encounter: shield-wall, opening: ["gm set raider1 at 3,1"], needs: {damage: "/throw"}}
language:
  seed: 1
  turns: 24
  opening:
    - gm zone rubble 0,3 to 2,3 difficult for 1 h
  also:
    - ana ability surge at orc level 2
    - ana ability coals at 3,1
    - ana ability flux at orc
    - ana ability shift
    - ana move to 1,2 height 10
    - orc move to 3,2
  needs:
    a choice: "prompt choice"
    a chosen level: "using surge"
    a summoned creature: "effect summoned"
    a form: "effect wolf-form"
    a zone: "effect in-coals"
    an effect's own terms: "effect blessed"
  encounter:
    rules:
      extends: srd5
      creatures: {wolf: {hp: 11, attacks: {bite: {bonus: 4, damage: 2d4, tags: [natural]}}}}
    map: ["....#..", "....+..", "....#..", "....#.."]
    creatures:
      ana:
        side: party
        at: [1, 1]
        hp: 200
        speeds: {fly: 30}
        resources: {mana: 99}
        abilities:
          surge: {range: 60, levels: 1 to 3, cost: {mana: chosen-level}, damage: 1d6 + chosen-level}
          flux:
            range: 60
            each target:
              - choose: Which element?
                options: {fire: [{damage: 1d8, type: fire}], cold: [{damage: 1d6, type: cold}]}
          call: {do: [{summon: wolf, until: end of own next turn}]}
          shift: {do: [{become: wolf, until: start of own turn}]}
          bless: {time: bonus, do: [{apply: blessed, for: 60, modifiers: [{roll: save, add: 1d4}]}]}
          coals:
            range: 60
            area: 5 ft sphere
            do: [{zone: coals, for: 12, triggers: [{on: turn-start by self, do: [{damage: 1d4, to: self}]}]}]
      orc:
        at: [2, 1]
        hp: 200
        attacks: {sting: {bonus: 5, damage: 1d4, on hit: [{save: con, mark: 12, damage: 1d6}]}}
      lurker: {at: [6, 3], hp: 9}
evening:
  turns: 6
  opening:
    - gm note "The first door."
    - ana cast false-life
    - roll 3
    - ana move to 5,1
    - ana open 6,1
    - rule yes
    - roll 15
    - roll 12
    - roll 4
    - gm damage bo 20
    - gm damage goblins 5
    - gm skip 6 s
    - roll 12
    - ana move to 7,1
    - roll 14
    - ana loot goblin1
    - gm heal bo 4
    - gm rest short
    - bo spend-hit-die
    - roll 5
    - gm note "On to the forge."
    - gm go dragon
    - rule no
    - gm go back
    - "gm spawn ogre at 9,1 {hp: 200}"
    - rule yes
  also:
    - gm save party dex mark 12
    - ana ability blast at 8,1
  needs:
    the offer of a fight: "prompt ruling"
    a death save between fights: "roll always.death-saves"
    a hit die: "roll actions.spend-hit-die"
  encounter:
    rules: srd5
    start: between
    map: ["......#.....", "......+.....", "......#....."]
    initiative: {goblin: shared, lair: {at: 20, text: The floor shakes.}}
    creatures:
      ana:
        side: party
        at: [0, 1]
        hp: 200
        resources: {slot-1: 2}
        spells: [false-life]
        attacks: {dagger: {bonus: 5, damage: 1d4+3, reach: 5, range: 20, count: 2}}
        abilities: {blast: {range: 60, area: 20 ft sphere, save: dex, mark: 12, damage: 1d4}}
      bo: {side: party, at: [1, 1], hp: 20, max-hp: 200}
      goblin: {count: 2, at: [8, 1], hp: 5, items: {potion: {heal: 2d4+2}}}
