# Spells of 2nd level, D to E.

library:
  darkness:
    kind: spell
    text: A sphere that darkvision cannot pierce. Cast at the caster, it moves with it.
    tags: [evocation, sorcerer, warlock, wizard, verbal, material]
    level: 2
    cost: {slot-2: 1}
    range: 60
    area: 15 ft sphere
    concentration: true
    lasts: 10 min
    spreads: true
    do:
      - if: target is self
        then: [{zone: darkness, follows: self, dark: true, inside: [in-magical-darkness], while: concentrating}]
        else: [{zone: darkness, dark: true, inside: [in-magical-darkness], while: concentrating}]
      - do: snuff-lesser-lights
      - for each: thing where it.base == "daylight" and in-effect(it) and chosen-level <= 3
        as: day
        do: [{do: end-the-darkness-it-meets, item: day}]

  darkvision:
    kind: spell
    text: A touch that gives darkvision for 60 ft.
    tags: [transmutation, druid, ranger, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    lasts: 8 h
    inflicts: [dark-sighted]

  detect-thoughts:
    kind: spell
    text: It reads minds nearby.
    tags: [divination, bard, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    concentration: true
    lasts: 1 min
    ruling: An action finds minds within 30 ft or reads one's surface. Going deeper allows a Wisdom save, which ends it.

  enhance-ability:
    kind: spell
    text: A touch that gives advantage on the checks of one score.
    tags: [transmutation, bard, cleric, druid, sorcerer, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    concentration: true
    lasts: 1 h
    targets: chosen-level - 1
    choices: [bear, bull, cat, eagle, fox, owl]
    each target:
      - choose: "Which gift for {target}: bear (Con), bull (Str), cat (Dex), eagle (Cha), fox (Int) or owl (Wis)?"
        options:
          bear: [{inflict: bear-hardy}, {throw: 2d6, for: temporary hit points}, {do: gain-temporary-hp}]
          bull: [{inflict: bull-strong}]
          cat: [{inflict: cat-graceful}]
          eagle: [{inflict: eagle-splendid}]
          fox: [{inflict: fox-cunning}]
          owl: [{inflict: owl-wise}]

  enlarge-reduce:
    kind: spell
    text: A creature grows or shrinks by one size. An enemy can save.
    tags: [transmutation, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 30
    sight: true
    house: One who has no room to grow gains nothing.
    concentration: true
    lasts: 1 min
    mark: caster-dc
    choices: [enlarge, reduce]
    each target:
      - unless resisted: con
        effect:
          - choose: Which?
            default: '"reduce" if target is enemy of self else "enlarge"'
            options:
              enlarge: [{inflict: grown}]
              reduce: [{inflict: shrunk}]

  enthrall:
    kind: spell
    text: Listeners notice little but the caster. In a fight the save has advantage.
    tags: [enchantment, bard, warlock, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    range: 60
    sight: true
    lasts: 1 min
    targets: 100
    mark: caster-dc
    each target:
      - {stop: , if: "target is deafened or immune(target, charmed)"}
      - do: brace-if-fighting
      - {save: wis, on fail: [{inflict: enthralled}]}

conditions:
  dark-sighted: {text: It has darkvision for 60 ft., gives: {senses: {darkvision: 60}}}

  bear-hardy: {text: It has advantage on Constitution checks., modifiers: [{roll: check, if: stat is con, give: advantage}]}
  bull-strong: {text: It has advantage on Strength checks., modifiers: [{roll: check, if: stat is str, give: advantage}]}
  cat-graceful:
    text: It has advantage on Dexterity checks, and a fall of 20 ft or less does not hurt it.
    modifiers: [{roll: check, if: stat is dex, give: advantage}]
    triggers:
      - {on: falling by self, when: feet-fallen <= 20 ft and self is not incapacitated, do: [{set: {trigger.feet-fallen: 0}}]}
  eagle-splendid: {text: It has advantage on Charisma checks., modifiers: [{roll: check, if: stat is cha, give: advantage}]}
  fox-cunning: {text: It has advantage on Intelligence checks., modifiers: [{roll: check, if: stat is int, give: advantage}]}
  owl-wise: {text: It has advantage on Wisdom checks., modifiers: [{roll: check, if: stat is wis, give: advantage}]}

  grown:
    text: It is a size larger, has advantage on Strength checks and saves, and its weapons deal 1d4 more.
    gives: {size: larger}
    modifiers:
      - {roll: [check, save], if: stat is str, give: advantage}
      - {damage: blow, if: weapon-attack, add: 1d4}
  shrunk:
    text: It is a size smaller, has disadvantage on Strength checks and saves, and its weapons deal 1d4 less.
    house: That can bring a hit down to no damage.
    gives: {size: smaller}
    modifiers:
      - {roll: [check, save], if: stat is str, give: disadvantage}
      - {damage: blow, if: weapon-attack, add: -1d4}

  enthralled:
    text: It has disadvantage on Perception checks.
    ends when: self is deafened or source is incapacitated or source is silenced
    modifiers: [{roll: check, if: skill is perception, give: disadvantage}]
