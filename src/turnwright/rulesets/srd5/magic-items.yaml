# What all magic items share. The items are on the shelves under gear/magic.

attunements: 3

shorthand:
  "*-plus-*": {base: $1, plus: $2}
  "scroll-of-*": {base: spell-scroll, spells: [$1]}

clauses:
  srd5.magic-item:
    text: >
      A magic item gives its benefits while it is worn or held as it is meant to be. A spell from one
      takes no slot, and is cast at its lowest level unless the item says otherwise.
    house: Dawn is the end of a long rest. Putting on or taking off a ring, a cloak or the like is an interaction.

properties:
  plus:
    type: number
    listed: true
    clause: srd5.magic-item
    text: Its magic bonus, to attack and damage rolls, or to defense for armour or a shield.
    modifiers:
      - {roll: attack, if: weapon is weapon and weapon is not dormant, add: weapon.plus, say: magic weapon}
      - {damage: blow, if: weapon is weapon and weapon is not dormant, add: weapon.plus, say: magic weapon}
  dc:
    type: number
    listed: true
    clause: srd5.magic-item
    text: For a spell from an item, the save's mark in place of its caster's. It attacks at 8 less.
    modifiers:
      - {roll: attack, add: item.dc - 8 - item.bonus, say: the item's own bonus}
  regains: {type: dice, clause: srd5.magic-item, text: The charges that come back at dawn.}

tags:
  crumbles: When its last charge is spent, a d20 of 1 destroys it.
  scroll: Only one whose class has its spell can read it.
  mithral: Armour that never hinders Stealth.

implied:
  plus:
    more tags: [magical]
    while: carried
    modifiers:
      - {stat: base-defense, if: cause == suit-worn or cause == shield-of(self), add: cause.plus}
    triggers:
      - on: attacking by self
        when: weapon.shoots and shooting and next-missile == cause
        do:
          - apply: shooting-a-magic-missile
            cause: cause
            until: end of turn
            quietly: true
            modifiers:
              - {roll: attack, add: cause.plus, say: magic ammunition}
              - {damage: blow, add: cause.plus, say: magic ammunition}
              - {damage: dealt, counts as: magical}
            triggers: [{on: attack-made by self, do: [{clear: this, quietly: true}]}]
  crumbles:
    triggers:
      - on: using by self
        when: item.granter == cause and cause.used == cause.uses
        do:
          - {throw: 1d20, for: the last charge}
          - {if: amount == 1, then: [{say: "{self}'s {cause} crumbles."}, {consume: cause}]}

formulas:
  # The missiles that `nock` has picked count as worn.
  next-missile: highest(it is worn for belonging where it is item and it.base in weapon.shoots)
  on-own-spell-list: >
    knows(self, "use-magic-device")
    or (spell is bard and bard-level > 0) or (spell is cleric and cleric-level > 0) or (spell is druid and druid-level > 0)
    or (spell is paladin and paladin-level > 0) or (spell is ranger and ranger-level > 0)
    or (spell is sorcerer and sorcerer-level > 0) or (spell is warlock and warlock-level > 0)
    or (spell is wizard and wizard-level > 0)

always:
  dawn:
    clause: srd5.magic-item
    triggers:
      - on: long-rest
        do:
          - for each: belonging where it has regains and it.used > 0
            do:
              - {throw: item.regains, for: charges}
              - set: {item.used: "max(0, item.used - amount)"}
              - {say: "Charges in {self}'s {item}: {item.uses - item.used}.", to: own side}

actions:
  attune:
    clause: srd5.attunement
    text: >
      Spend a short rest on an item that requires attunement, to gain its magic. A creature can be
      attuned to three items, and to no two alike. An item is attuned to one creature at a time.
    house: It is done at the end of a short rest, for one item.
    timing: outside fights
    form: ITEM
    requires:
      self owns item: {say: "{self} does not have {item}.", firm: true}
      item is dormant: {say: "{self} has no need to attune to {item}.", firm: true}
      item is attunable: "{item} is not for such as {self}."
      self.attunements-left > 0: "{self} is attuned to three items. End one first, with unattune."
      no belonging where it is attuned and it.name == item.name: "{self} is attuned to one {item} already."
      self is rested and self is not newly-attuned: "Attuning to an item takes a short rest of its own."
    do:
      - set: {item.attuned: true}
      - {apply: newly-attuned, until: 10 min}
      - say: "{self} attunes to {item}."

  unattune:
    clause: srd5.attunement
    timing: outside fights
    form: ITEM
    requires:
      item is attuned: {say: "{self} is not attuned to {item}.", firm: true}
      self is not cursed by item: "{item} is cursed, and will not let go."
      self is rested: Ending an attunement takes a short rest.
    do:
      - set: {item.attuned: false}
      - say: "{self} is no longer attuned to {item}."

  wear:
    clause: srd5.magic-item
    form: ITEM
    cost: [{pay: interaction}, {pay: action}]
    readiable: false
    requires:
      self owns item and item.works == "worn" and item is not suit-of-armour:
        {say: "{self} has no such thing to slip on.", firm: true}
      item is not worn: {say: "{self} is wearing {item}.", firm: true}
    do:
      - set: {item.held: false, item.worn: true}
      - say: "{self} puts on {item}."

  take-off:
    like: wear
    requires:
      item is not worn: null
      item is worn: {say: "{self} is not wearing {item}.", firm: true}
    do:
      - set: {item.worn: false}
      - say: "{self} takes off {item}."

conditions:
  newly-attuned: {clause: srd5.attunement, shown: false}
