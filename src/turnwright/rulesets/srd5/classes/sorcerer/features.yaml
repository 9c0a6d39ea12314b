# The sorcerer, and the Draconic Bloodline.

features:
  font-of-magic:
    also: [flexible-casting-creating-spell-slots, flexible-casting-converting-spell-slot]
    text: It has a sorcery point for each sorcerer level. It trades them for slots by create-slot, and back by convert-slot.
    gives: {resources: {sorcery-points: "max(2, sorcerer-level)"}}

  metamagic:
    also: [metamagic-1, metamagic-2, metamagic-3]
    text: >
      It knows two ways to twist a spell, a third at level 10 and a fourth at 17. Type one in place of
      cast, as in "quickened-spell fire-bolt at orc".

  sorcerous-restoration:
    text: A short rest gives back 4 sorcery points.
    gives: {regains: {sorcery-points: 4}}

  dragon-ancestor:
    text: It speaks Draconic. The narrator doubles its proficiency in Charisma checks with dragons.
  dragon-ancestor-black:
    also: [dragon-ancestor-black---acid-damage]
    text: A black dragon, whose element is acid.
    gives: {tags: [heir-of-acid], features: [dragon-ancestor]}
  dragon-ancestor-blue:
    also: [dragon-ancestor-blue---lightning-damage]
    text: A blue dragon, whose element is lightning.
    gives: {tags: [heir-of-lightning], features: [dragon-ancestor]}
  dragon-ancestor-brass:
    also: [dragon-ancestor-brass---fire-damage]
    text: A brass dragon, whose element is fire.
    gives: {tags: [heir-of-fire], features: [dragon-ancestor]}
  dragon-ancestor-bronze:
    also: [dragon-ancestor-bronze---lightning-damage]
    text: A bronze dragon, whose element is lightning.
    gives: {tags: [heir-of-lightning], features: [dragon-ancestor]}
  dragon-ancestor-copper:
    also: [dragon-ancestor-copper---acid-damage]
    text: A copper dragon, whose element is acid.
    gives: {tags: [heir-of-acid], features: [dragon-ancestor]}
  dragon-ancestor-gold:
    also: [dragon-ancestor-gold---fire-damage]
    text: A gold dragon, whose element is fire.
    gives: {tags: [heir-of-fire], features: [dragon-ancestor]}
  dragon-ancestor-green:
    also: [dragon-ancestor-green---poison-damage]
    text: A green dragon, whose element is poison.
    gives: {tags: [heir-of-poison], features: [dragon-ancestor]}
  dragon-ancestor-red:
    also: [dragon-ancestor-red---fire-damage]
    text: A red dragon, whose element is fire.
    gives: {tags: [heir-of-fire], features: [dragon-ancestor]}
  dragon-ancestor-silver:
    also: [dragon-ancestor-silver---cold-damage]
    text: A silver dragon, whose element is cold.
    gives: {tags: [heir-of-cold], features: [dragon-ancestor]}
  dragon-ancestor-white:
    also: [dragon-ancestor-white---cold-damage]
    text: A white dragon, whose element is cold.
    gives: {tags: [heir-of-cold], features: [dragon-ancestor]}

  draconic-resilience:
    text: It has 1 more hit point for each sorcerer level. With no armour, its defense is 13 plus Dexterity.
    gives: {raises: {max-hp: "max(1, sorcerer-level)"}}
    modifiers:
      - {stat: base-defense, if: self is not armored, at least: 13 + mod(dex)}

  elemental-affinity:
    text: It adds its Charisma modifier to one damage roll of each spell of its ancestor's element.
    triggers:
      - on: [casting by self, using by self]
        when: item is spell and threatens("damage") and threatens(ancestral-element)
        do:
          - {apply: in-its-element, cause: spell, for: "max(1 round, spell.lasts)"}
          - {apply: close-to-its-element, until: end of turn}

  dragon-wings: {text: It can grow wings.}

  draconic-presence:
    text: It can fill its enemies with awe or fear.
    gives: {abilities: [draconic-presence]}

formulas:
  ancestral-element: >
    "acid" if knows(self, "heir-of-acid") else "cold" if knows(self, "heir-of-cold")
    else "lightning" if knows(self, "heir-of-lightning") else "poison" if knows(self, "heir-of-poison") else "fire"

conditions:
  in-its-element:
    text: Its Elemental Affinity has not yet added to this spell.
    shown: false
    modifiers: [{damage: dealt, if: self is in-its-element by item, add: mod(cha), once: true, say: Elemental Affinity}]
  close-to-its-element: {text: It has cast a spell of its ancestor's element this turn., shown: false}
  dragon-warded:
    text: It resists its ancestor's element.
    modifiers:
      - {damage: taken, take: half, type: acid, if: 'ancestral-element == "acid"'}
      - {damage: taken, take: half, type: cold, if: 'ancestral-element == "cold"'}
      - {damage: taken, take: half, type: fire, if: 'ancestral-element == "fire"'}
      - {damage: taken, take: half, type: lightning, if: 'ancestral-element == "lightning"'}
      - {damage: taken, take: half, type: poison, if: 'ancestral-element == "poison"'}
  dragon-winged:
    text: It flies as fast as it walks.
    gives: {speeds: {fly: speed}}

library:
  draconic-presence:
    kind: ability
    text: An aura in which each enemy that starts its turn must save, or be charmed by awe or frightened by fear.
    tags: [magical]
    cost: {sorcery-points: 5}
    area: 60 ft aura
    choices: [fear, awe]
    concentration: true
    lasts: 1 min
    mark: 8 + pb + cha
    do:
      - choose: Fear, or awe?
        default: '"fear"'
        options:
          fear: [{set: {inspires-awe: false}}]
          awe: [{set: {inspires-awe: true}}]
      - zone: presence
        follows: self
        only: enemies
        while: concentrating
        triggers:
          - on: turn-start by self
            when: self is standing and self is not frightened by cause and self is not charmed by cause
            do:
              - save: wis
                by: source
                item: cause
                mark: cause.mark
                on fail: [{inflict: charmed, if: inspires-awe}, {inflict: frightened, if: not inspires-awe}]
                on success: [{immune for: 24 h}]

actions:
  create-slot:
    needs: [font-of-magic]
    also: [flexible-casting-creating-spell-slots]
    text: Make a slot of 1st to 5th level, for 2, 3, 5, 6 or 7 sorcery points. It lasts until a long rest.
    form: "[level] NUMBER"
    cost: bonus
    spends: {sorcery-points: "amount + 1 + (amount > 2) if amount >= 1 and amount <= 5 else 0"}
    requires:
      amount >= 1 and amount <= 5: {say: A slot can be made of 1st to 5th level., firm: true}
    do:
      - {replenish: slot, level: amount, beyond: true}

  convert-slot:
    needs: [font-of-magic]
    also: [flexible-casting-converting-spell-slot]
    text: Spend a slot, and regain as many sorcery points as its level.
    form: "[level LEVEL]"
    cost: bonus
    spends: {slot-1: 1}
    requires:
      expended("sorcery-points", 0) > 0: "{self} has all its sorcery points."
    do:
      - {replenish: sorcery-points, by: chosen-level}

  elemental-affinity:
    needs: [elemental-affinity]
    text: On a turn when you cast a spell of your ancestor's element, resist that element for an hour, for 1 sorcery point.
    timing: any time
    spends: {sorcery-points: 1}
    requires:
      self is close-to-its-element: "{self} has not cast a spell of {ancestral-element} this turn."
    do:
      - clear: close-to-its-element
      - {apply: dragon-warded, until: 1 h}

  dragon-wings:
    needs: [dragon-wings]
    text: Grow wings, which fly as fast as you walk, or put them away. Armour leaves no room for them.
    cost: bonus
    requires:
      self is dragon-winged or self is not armored: "{self}'s armour has no room for wings."
    do:
      - if: self is dragon-winged
        then: [{clear: dragon-winged}]
        else: [{apply: dragon-winged}]
