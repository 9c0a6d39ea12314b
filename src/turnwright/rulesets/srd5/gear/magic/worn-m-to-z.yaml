# Wondrous items that are worn, M to Z.

library:
  mantle-of-spell-resistance:
    kind: item
    text: Its wearer has advantage on saves against spells.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{roll: save, if: item is spell, give: advantage}]

  medallion-of-thoughts:
    kind: item
    text: A charge casts Detect Thoughts.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    regains: 1d3
    cast with: {dc: 13}
    spells: [detect-thoughts]

  necklace-of-adaptation:
    kind: item
    text: Its wearer breathes anywhere, and has advantage on saves against gases.
    tags: [magical]
    while: worn
    attunement: true
    modifiers:
      - {stat: breathes-water, at least: 1}
      - {roll: save, if: 'item is cloudkill or item is stinking-cloud or (item.shape and threatens("poison"))', give: advantage}

  necklace-of-fireballs:
    kind: item
    text: A bead is thrown 60 ft as a Fireball, and each more raises it a level.
    tags: [magical]
    while: carried
    uses: 6
    cast with: {dc: 15}
    spells:
      fireball: {range: 60, levels: 3 to 9, charges: chosen-level - 2}

  necklace-of-prayer-beads:
    kind: item
    text: Each bead casts its spell as a bonus action, once a day. For other beads, give it other `spells`.
    tags: [magical]
    while: worn
    attunement: suits-any-item or cleric-level + druid-level + paladin-level > 0
    cast with: {time: bonus, uses: 1}
    spells:
      bless: {}
      cure-wounds: {levels: 2 to 2}
      lesser-restoration: {}
      greater-restoration: {}

  periapt-of-health:
    kind: item
    text: Its wearer is immune to disease.
    tags: [magical]
    while: worn
    confers: [disease-proof]

  periapt-of-proof-against-poison:
    kind: item
    text: Its wearer is immune to poison.
    tags: [magical]
    while: worn
    confers: [poison-proof]

  periapt-of-wound-closure:
    kind: item
    text: Its dying wearer is stable, and hit dice heal it double.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{healing: received, if: action is spend-hit-die, add: amount}]
    triggers:
      - on: [turn-end by anyone, round-start]
        when: self is down and self is not dead and self is not stable
        do: [{do: reset-death-saves}, {apply: stable}]

  robe-of-eyes:
    kind: item
    text: Its wearer has advantage on Perception, and sees in the dark and the unseen to 120 ft.
    tags: [magical]
    while: worn
    attunement: true
    house: Its blinding by Light or Daylight is the narrator's.
    confers: [all-seeing]
    modifiers: [{roll: check, if: skill is perception, give: advantage}]

  robe-of-scintillating-colors:
    kind: item
    text: >
      A charge dazzles until its wearer's next turn ends. Attackers have disadvantage, and those within 30 ft
      may be stunned.
    tags: [magical]
    while: worn
    attunement: true
    uses: 3
    regains: 1d3
    abilities:
      scintillate:
        charges: 1
        tags: [magical]
        area: 30 ft aura
        do:
          - apply: scintillating
            until: end of own next turn
            light: 30
            dim: 30
            modifiers: [{roll: attack against self, if: actor sees self, give: disadvantage}]
          - for each: affected where it is standing and it sees self
            do: [{save: wis, mark: 15, on fail: [{inflict: stunned, until: end of own next turn}]}]

  robe-of-stars:
    kind: item
    text: Its wearer has +1 to saves, and each star casts Magic Missile at 5th level.
    tags: [magical]
    while: worn
    attunement: true
    uses: 6
    regains: 1d6
    house: Its way to the Astral Plane is the narrator's.
    modifiers: [{roll: [save, death-save], add: 1}]
    spells:
      magic-missile: {levels: 5 to 5}

  robe-of-the-archmagi:
    kind: item
    text: >
      With no armour its wearer's defense is 15 + Dexterity. It has advantage on saves against magic, and +2
      to its spells.
    tags: [magical]
    while: worn
    attunement: arcanist
    modifiers:
      - {stat: base-defense, if: self is not armored, at least: 15 + mod(dex)}
      - {roll: save, if: item is magical, give: advantage}
      - {stat: spell-attack, add: 2}
      - {stat: spell-mod, add: -2}

  scarab-of-protection:
    kind: item
    text: >
      Its owner has advantage on saves against spells. A reaction and a charge turn a failed save against
      necromancy or the undead.
    tags: [magical]
    while: carried
    attunement: true
    uses: 12
    modifiers: [{roll: save, if: item is spell, give: advantage}]

  slippers-of-spider-climbing:
    kind: item
    text: Their wearer climbs as fast as it walks.
    tags: [magical]
    while: worn
    attunement: true
    confers: [sure-climbing]

  winged-boots:
    kind: item
    text: Their wearer flies as fast as it walks.
    tags: [magical]
    while: worn
    attunement: true
    house: The narrator counts their 4 hours.
    confers: [winged-at-heel]

  wings-of-flying:
    kind: item
    text: An action gives wings that fly 60 ft for an hour. They then rest for 1d12 hours.
    tags: [magical]
    while: worn
    attunement: true
    abilities:
      spread-wings:
        provided: self is not waiting-on-item by item
        proviso: its rest
        do:
          - {apply: cloak-winged, cause: item.granter, for: 1 h}
          - {throw: 1d12, for: hours of rest}
          - rest for: (amount + 1) * 1 h

reactions:
  scarab-of-protection:
    text: Spend a charge to make a save that has failed against necromancy or the undead.
    needs: scarab-of-protection
    on: saved by self
    when: not success and (item is necromancy or target is undead) and working-item("scarab-of-protection")
    cost: reaction
    default item: working-item("scarab-of-protection")
    do:
      - pay: item
      - set: {trigger.success: true}
      - {consume: item, if: charges-in(item) == 0}

conditions:
  disease-proof: {text: It is immune to disease., shown: false, gives: {condition-immunities: [diseased]}}
  poison-proof: {text: It is immune to poison., shown: false, gives: {immunities: [poison], condition-immunities: [poisoned]}}
  all-seeing: {text: "It sees in the dark, and the unseen.", shown: false, gives: {senses: {darkvision: 120, see-invisibility: 120}}}
  winged-at-heel: {text: It flies as fast as it walks., shown: false, gives: {speeds: {fly: speed}}}
  cloak-winged: {text: It flies 60 ft., ends when: cause is not working, gives: {speeds: {fly: 60}}}
