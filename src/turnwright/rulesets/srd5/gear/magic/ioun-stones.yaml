# Ioun stones. One that circles a head counts as worn.

library:
  ioun-stone-of-agility: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Dexterity, up to 20.",
    modifiers: [{stat: dex, add: 2, at most: "max(20, unmodified(self, dex))"}]}
  ioun-stone-of-fortitude: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Constitution, up to 20.",
    confers: [hardier],
    modifiers: [{stat: con, add: 2, at most: "max(20, unmodified(self, con))"}]}
  ioun-stone-of-insight: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Wisdom, up to 20.",
    modifiers: [{stat: wis, add: 2, at most: "max(20, unmodified(self, wis))"}]}
  ioun-stone-of-intellect: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Intelligence, up to 20.",
    modifiers: [{stat: int, add: 2, at most: "max(20, unmodified(self, int))"}]}
  ioun-stone-of-leadership: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Charisma, up to 20.",
    modifiers: [{stat: cha, add: 2, at most: "max(20, unmodified(self, cha))"}]}
  ioun-stone-of-strength: {kind: item, tags: [magical], while: worn, attunement: true, text: "+2 Strength, up to 20.",
    modifiers: [{stat: str, add: 2, at most: "max(20, unmodified(self, str))"}]}

  ioun-stone-of-absorption:
    kind: item
    text: A reaction cancels a spell of up to 4th level that is aimed at its wearer alone, until it has had 20 levels.
    tags: [magical]
    while: worn
    attunement: true
    uses: 20

  ioun-stone-of-greater-absorption:
    kind: item
    text: A reaction cancels a spell of up to 8th level that is aimed at its wearer alone, until it has had 50 levels.
    tags: [magical]
    while: worn
    attunement: true
    uses: 50

  ioun-stone-of-awareness:
    kind: item
    text: Its wearer cannot be surprised.
    tags: [magical]
    while: worn
    attunement: true
    confers: [ever-alert]

  ioun-stone-of-mastery:
    kind: item
    text: Its wearer's proficiency bonus is 1 higher.
    tags: [magical]
    while: worn
    attunement: true
    modifiers: [{stat: pb, add: 1}]

  ioun-stone-of-protection:
    kind: item
    text: Its wearer has +1 to defense.
    tags: [magical]
    while: worn
    attunement: true
    also: [ioun-stone]
    modifiers: [{stat: defense, add: 1}]

  ioun-stone-of-regeneration:
    kind: item
    text: Its wearer regains 15 hit points an hour.
    tags: [magical]
    while: worn
    attunement: true
    house: That comes at the end of a rest.
    triggers:
      - {on: short-rest by self, when: self.hp < self.max-hp, do: [{heal: 15, to: self}]}

  ioun-stone-of-reserve: {kind: item, base: ring-of-spell-storing, uses: 3, text: It holds three levels of the `spells` that it is given.}

reactions:
  ioun-absorption:
    text: The stone cancels a spell that is aimed at you alone.
    needs: [ioun-stone-of-absorption, ioun-stone-of-greater-absorption]
    on: casting by enemy
    when: >
      target is self and aimed-at-self-alone and self sees actor and absorbing-stone
      and chosen-level <= min(charges-in(absorbing-stone), 4 if absorbing-stone.uses <= 20 else 8)
    cost: reaction
    default item: absorbing-stone
    do:
      - set: {item.used: item.used + trigger.chosen-level}
      - cancel

conditions:
  ever-alert: {text: It cannot be surprised., shown: false, gives: {condition-immunities: [surprised]}}

formulas:
  absorbing-stone: working-item("ioun-stone-of-greater-absorption") or working-item("ioun-stone-of-absorption")
