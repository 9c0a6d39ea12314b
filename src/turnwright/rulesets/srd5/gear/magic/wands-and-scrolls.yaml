# Spell scrolls and wands. A wand tagged `crumbles` is destroyed on a d20 of 1 when its last charge is spent.

library:
  spell-scroll:
    kind: item
    also: [spell-scroll-cantrip, spell-scroll-1st, spell-scroll-2nd, spell-scroll-3rd, spell-scroll-4th, spell-scroll-5th, spell-scroll-6th, spell-scroll-7th, spell-scroll-8th, spell-scroll-9th]
    text: >
      It casts once the spell that it is given, as in "spells: [fireball]", for one whose class has
      that spell. One above the reader's own levels takes a check against 10 + its level.
    tags: [magical, scroll]
    while: carried
    uses: 1
    cast with:
      dc: 13 if item.level <= 2 else 15 if item.level <= 4 else 17 if item.level <= 6 else 18 if item.level <= 8 else 19
    triggers:
      - on: casting by self
        when: item.granter == cause
        do:
          - set: {cause.used: 0}
          - consume: cause
          - {stop: , if: self is not classed or spell.level <= highest-spell-level}
          - {roll: reading-a-scroll, mark: 10 + spell.level}
          - {if: not success, then: [{say: "The words fade, and nothing happens."}, cancel]}

  wand-of-binding:
    kind: item
    text: Its charges cast Hold Person or Hold Monster, or help its holder to stay free.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 17}
    spells: {hold-person: {charges: 2}, hold-monster: {charges: 5}}

  wand-of-enemy-detection:
    kind: item
    text: A charge points to the nearest enemy.
    tags: [magical, crumbles]
    while: held
    attunement: true
    uses: 7
    regains: 1d6 + 1
    abilities:
      detect-enemies: {charges: 1, ruling: "For a minute its holder knows which way the nearest enemy within 60 ft is, hidden or not."}

  wand-of-fear:
    kind: item
    text: A charge casts Command, and two make a cone of fear.
    tags: [magical, crumbles]
    while: held
    attunement: true
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 15}
    spells: [command]
    abilities:
      cone-of-fear:
        text: Those who fail can only run.
        charges: 2
        tags: [magical, frightened]
        area: 60 ft cone
        save: wis
        mark: 15
        on fail: [{do: put-to-flight}]

  wand-of-fireballs:
    kind: item
    text: A charge casts Fireball, and each more raises it a level.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 15}
    spells:
      fireball: {levels: 3 to 9, charges: chosen-level - 2}

  wand-of-lightning-bolts:
    kind: item
    text: A charge casts Lightning Bolt, and each more raises it a level.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 15}
    spells:
      lightning-bolt: {levels: 3 to 9, charges: chosen-level - 2}

  wand-of-magic-detection:
    kind: item
    text: A charge casts Detect Magic.
    tags: [magical]
    while: held
    uses: 3
    regains: 1d3
    spells: [detect-magic]

  wand-of-magic-missiles:
    kind: item
    text: A charge casts Magic Missile, and each more raises it a level.
    tags: [magical, crumbles]
    while: held
    uses: 7
    regains: 1d6 + 1
    spells:
      magic-missile: {levels: 1 to 7, charges: chosen-level}

  wand-of-paralysis:
    kind: item
    text: A charge paralyzes a creature.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    abilities:
      paralyzing-ray:
        charges: 1
        tags: [magical]
        range: 60
        sight: true
        save: con
        mark: 15
        on fail: [{inflict: paralyzed, for: 1 min, repeat save: con}]

  wand-of-polymorph:
    kind: item
    text: A charge casts Polymorph.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 15}
    spells: [polymorph]

  wand-of-secrets:
    kind: item
    text: A charge points to a secret door or a trap.
    tags: [magical]
    while: held
    uses: 3
    regains: 1d3
    abilities:
      seek-secrets: {charges: 1, ruling: The wand points to the nearest secret door or trap within 30 ft.}

  wand-of-the-war-mage-1:
    kind: item
    also: [wand-of-the-war-mage]
    text: Spell attacks have +1, and ignore half cover.
    tags: [magical]
    while: held
    attunement: spellcaster
    modifiers:
      - {roll: attack, if: item is spell, add: 1}
      - {roll: attack, if: "item is spell and cover(target, self) == 1 and not item.ignores-cover", harder: -2}

  wand-of-the-war-mage-2:
    kind: item
    text: Spell attacks have +2, and ignore half cover.
    tags: [magical]
    while: held
    attunement: spellcaster
    modifiers:
      - {roll: attack, if: item is spell, add: 2}
      - {roll: attack, if: "item is spell and cover(target, self) == 1 and not item.ignores-cover", harder: -2}

  wand-of-the-war-mage-3:
    kind: item
    text: Spell attacks have +3, and ignore half cover.
    tags: [magical]
    while: held
    attunement: spellcaster
    modifiers:
      - {roll: attack, if: item is spell, add: 3}
      - {roll: attack, if: "item is spell and cover(target, self) == 1 and not item.ignores-cover", harder: -2}

  wand-of-web:
    kind: item
    text: A charge casts Web.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    cast with: {dc: 15}
    spells: [web]

  wand-of-wonder:
    kind: item
    text: A charge does something unforeseen.
    tags: [magical, crumbles]
    while: held
    attunement: spellcaster
    uses: 7
    regains: 1d6 + 1
    abilities:
      work-wonder:
        charges: 1
        range: 120
        do:
          - {throw: 1d100, for: the wonder}
          - ask: "Look up {amount} in the SRD's table for this wand. Its mark is 15. Does it take effect?"

reactions:
  assisted-escape:
    text: Spend a charge of the Wand of Binding to roll again a save against being paralyzed or restrained.
    house: The second die is offered once the first has failed.
    needs: wand-of-binding
    on: saved by self
    when: could-reroll and threatens(["paralyzed", "restrained"]) and charges-in(working-item("wand-of-binding")) > 0
    cost: reaction
    default item: working-item("wand-of-binding")
    do:
      - pay: item
      - roll again

rolls:
  reading-a-scroll: {add: spell-mod, say: "{self} makes a spellcasting check"}
