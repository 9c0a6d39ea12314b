# Spells of 2nd level, H to L.

library:
  heat-metal:
    kind: spell
    text: Armor or a weapon burns its bearer for 1d8 a level, and again for a bonus action. It drops that, or has disadvantage.
    tags: [transmutation, bard, druid, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 60
    sight: true
    concentration: true
    lasts: 1 min
    provided: target is in-metal-armor or metal-in-hand(target)
    proviso: a target with metal armor, or a metal weapon in hand
    mark: caster-dc
    type: fire
    choices: [armor, weapon]
    each target:
      - keep up: heating
      - choose: What grows hot?
        options: [armor, weapon]
        default: '"armor" if target is in-metal-armor else "weapon"'
        as: metal
      - set: {self.heated-weapon: 'metal-in-hand(target) if metal == "weapon" else nothing'}
      - {apply: touching-hot-metal, to: target, cause: item, while: concentrating}
      - do: sear

  hold-person:
    kind: spell
    text: It freezes a humanoid.
    tags: [enchantment, bard, cleric, druid, sorcerer, warlock, wizard, verbal, somatic, material]
    against: paralyzed
    level: 2
    cost: {slot-2: 1}
    range: 60
    sight: true
    concentration: true
    lasts: 1 min
    targets: chosen-level - 1
    provided: targets-within(30 ft)
    proviso: targets within 30 ft of each other
    affects: [humanoid]
    save: wis
    mark: caster-dc
    inflicts: [paralyzed]
    repeat-save: true

  invisibility:
    kind: spell
    text: A touch that hides, until its target attacks or casts.
    tags: [illusion, bard, sorcerer, warlock, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    concentration: true
    lasts: 1 h
    targets: chosen-level - 1
    each target:
      - apply: invisible
        to: target
        until: item
        while: concentrating
        triggers:
          - {on: [hit by self, missed by self, wrestling by self], do: [{clear: this}]}
          - {on: spell-cast by self, when: item != cause, do: [{clear: this}]}

  knock:
    kind: spell
    text: It opens a lock, with a noise that carries 300 ft.
    tags: [transmutation, bard, sorcerer, wizard, verbal]
    level: 2
    cost: {slot-2: 1}
    range: 60
    sight: true
    do:
      - if: square and square is door
        then: [{unlock: square}]
        else: [{ask: "{self}'s knock opens one lock or bar, or stills an Arcane Lock for 10 minutes. Does it take effect?"}]

  lesser-restoration:
    kind: spell
    text: "A touch that ends one ailment: the worst, if none is named."
    tags: [abjuration, bard, cleric, druid, paladin, ranger, verbal, somatic]
    level: 2
    cost: {slot-2: 1}
    choices: [paralysis, blindness, poison, disease, deafness]
    each target:
      - choose: What does it end?
        default: >
          "paralysis" if target is paralyzed else "blindness" if target is blinded else "poison" if target is poisoned
          else "disease" if target is diseased else "deafness"
        options:
          paralysis: [{clear: paralyzed, from: target}]
          blindness: [{clear: blinded, from: target}]
          poison: [{do: end-all-from-item, item: "cause-of(target, poisoned)"}, {clear: poisoned, from: target}]
          disease: [{do: end-all-from-item, item: "cause-of(target, diseased)"}, {clear: diseased, from: target}]
          deafness: [{clear: deafened, from: target}]

  levitate:
    kind: spell
    text: A creature rises 20 ft and hangs there. An enemy can save.
    house: A creature up to Large is light enough. Pulling along a wall is the narrator's.
    tags: [transmutation, sorcerer, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    range: 60
    sight: true
    concentration: true
    lasts: 10 min
    provided: target.size <= large
    proviso: a target of 500 pounds or less
    mark: caster-dc
    each target:
      - unless resisted: con
        effect:
          - keep up: lifting
          - apply: levitating
            to: target
            while: concentrating
            on end: [{place: self, height: 0}]
          - {place: target, height: height(target) + 20 ft}

  locate-animals-or-plants:
    kind: spell
    text: It finds a kind of beast or plant.
    tags: [divination, bard, druid, ranger, ritual, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    ruling: The caster learns the way and the distance to the nearest within 5 miles.

  locate-object:
    kind: spell
    text: It finds an object.
    tags: [divination, bard, cleric, druid, paladin, ranger, wizard, verbal, somatic, material]
    level: 2
    cost: {slot-2: 1}
    on-self: true
    concentration: true
    lasts: 10 min
    ruling: The caster senses the way to a known object, or the nearest of a kind, within 1,000 ft. Lead blocks it.

conditions:
  heating: {text: It can make its Heat Metal burn again.}
  touching-hot-metal: {text: It wears or holds what Heat Metal has heated.}
  wincing:
    text: It has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]

  lifting: {text: It can raise or lower what it levitates., shown: false}
  levitating:
    text: It hangs in the air, and cannot move by itself.
    gives: {speeds: {fly: 5, hover: true}}
    forbids: [moving]

actions:
  heat-metal:
    like: spell-in-play
    needs: heat-metal
    text: The hot metal burns again.
    cost: bonus
    default target: self.heated-weapon.owner if self.heated-weapon else first creature where it is touching-hot-metal by self
    default item: cause-of(self, heating) or own-spell("heat-metal")
    requires:
      self is heating: {say: "{self} has no metal heated.", firm: true}
      target: {say: Nobody is touching the hot metal., firm: true}
      not fighting or since(self, heating) > 0: The metal can burn again only on a later turn.
    do:
      - set: {chosen-level: "level(self, heating)"}
      - do: sear

  levitate:
    like: spell-in-play
    needs: levitate
    text: Raise or lower the creature by up to 20 ft. For yourself that is movement, and else an action.
    form: [up DISTANCE, down DISTANCE]
    cost: [{pay: {move: amount}, if: self is levitating by self}, {pay: action}]
    once: turn
    default target: first creature where it is levitating by self
    default item: cause-of(self, lifting) or own-spell("levitate")
    requires:
      self is lifting: {say: "{self} has nobody aloft.", firm: true}
      target and amount <= 20 ft: The spell moves its target 20 ft at most.
      not target or target within 60 ft of self: {say: "{target} is not within 60 ft.", code: out-of-range}
    do:
      - {place: target, height: height(target) + (amount if said(up) else -amount)}

procedures:
  sear:
    text: The metal burns the target. It saves or drops a weapon, and winces if it keeps hold.
    do:
      - {damage: chosen-level d8, type: fire}
      - {stop: , if: target is not standing}
      - if: self.heated-weapon
        then:
          - save: con
            as: held-on
            on fail:
              - say: "{target} drops {self.heated-weapon}."
              - {drop: self.heated-weapon, beside: target}
              - {clear: touching-hot-metal, from: target}
          - {stop: , if: not held-on}
      - {apply: wincing, to: target, until: start of own turn}

formulas:
  metal-in-hand(who): >
    first weapon of who where it is held
    and not it.base in ["blowgun", "club", "greatclub", "longbow", "net", "quarterstaff", "shortbow", "sling", "whip"]

counters:
  heated-weapon: {holds: item, text: "The weapon that its Heat Metal has heated, whoever has it now."}
