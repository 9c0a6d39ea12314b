# Spells of 8th level, A to E.

library:
  animal-shapes:
    kind: spell
    text: Willing creatures become beasts, but keep their minds. An action gives some of them another form.
    level: 8
    cost: {slot-8: 1}
    tags: [transmutation, druid, verbal, somatic, alters-form]
    range: 30
    concentration: true
    lasts: 24 h
    sight: true
    targets: 99
    house: All whom one action changes take the same form. A later action can give some another.
    provided: no target where it is enemy of self
    proviso: willing targets
    creature:
      if: chosen is beast and chosen.cr <= 4 and chosen.size <= large
      default: [giant-scorpion]
      say: a beast of challenge 4 or less that is no more than Large
    each target:
      - {become: chosen, to: target, keeps: [int, wis, cha], called: in-animal-shape, cause: item, while: concentrating}

  antimagic-field:
    kind: spell
    text: >
      Within 10 ft of the caster no spell is cast or works, nobody teleports, what was summoned
      winks out, and magic items are mundane.
    level: 8
    cost: {slot-8: 1}
    tags: [abjuration, cleric, wizard, verbal, somatic, material]
    on-self: true
    concentration: true
    lasts: 1 h
    house: The narrator sets aside a form that a spell has given, such as by Polymorph.
    area: 10 ft aura
    more tags: [lasting-magic]
    do:
      - {zone: antimagic, follows: self, inside: [cut-off-from-magic], while: concentrating}

  antipathy-sympathy:
    kind: spell
    text: A creature or object repels, or draws, one kind of creature that comes within 60 ft.
    level: 8
    cost: {slot-8: 1}
    tags: [enchantment, druid, wizard, verbal, somatic, material]
    time: 1 h
    range: 60
    lasts: 10 days
    house: >
      It is laid on a creature or an object, and first takes hold within 60 ft. The narrator says who is
      of that kind, and calls for any save from harm or a day's passing. Whoever has such a creature moves it.
    mark: caster-dc
    choices: [antipathy, sympathy]
    more tags: [frightened]
    each target:
      - set: {lodestone: target}
      - choose: Does it repel, or draw?
        default: '"antipathy"'
        options: [antipathy, sympathy]
        as: pull
      - zone: urge
        follows: target
        size: 60 ft
        until: item
        triggers:
          - on: [entered by self, turn-start by self]
            when: self is not lodestone and self is not inured by cause and self is not urged by cause
            do:
              - {ask: "Is {self} of the kind that {cause} is for?"}
              - {if: not success, then: [{apply: inured, cause: cause, for: 10 days}, stop]}
              - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
              - {if: saved, then: [{apply: inured, cause: cause, for: 1 min}, stop]}
              - {apply: urged, source: lodestone, cause: cause, note: pull, for: 10 days}
              - apply: frightened
                if: pull == "antipathy"
                source: lodestone
                cause: cause
                ends when: self is not urged by cause

  clone:
    kind: spell
    text: A spare body is grown.
    level: 8
    cost: {slot-8: 1}
    tags: [necromancy, wizard, verbal, somatic, material]
    time: 1 h
    ruling: In 120 days a second body is ready, and takes the creature's soul if it dies.

  control-weather:
    kind: spell
    text: The weather obeys, slowly.
    level: 8
    cost: {slot-8: 1}
    tags: [transmutation, cleric, druid, wizard, verbal, somatic, material]
    time: 10 min
    on-self: true
    concentration: true
    lasts: 8 h
    ruling: Within 5 miles, rain, warmth and wind each change by one stage, which takes 1d4 times 10 minutes.

  demiplane:
    kind: spell
    text: A door opens on a room outside the world.
    level: 8
    cost: {slot-8: 1}
    tags: [conjuration, warlock, wizard, somatic]
    range: 60
    lasts: 1 h
    sight: true
    house: Those who are inside when it ends stay there.
    do:
      - do: open-a-refuge

  dominate-monster:
    kind: spell
    text: Any creature's will becomes the caster's.
    level: 8
    cost: {slot-8: 1}
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal, somatic, charmed]
    range: 60
    concentration: true
    lasts: 1 h
    sight: true
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail:
      - dominate: 8 h if chosen-level == 9 else 1 h

  earthquake:
    kind: spell
    text: The ground heaves. It breaks concentration, and throws creatures down again as each of the caster's turns ends.
    level: 8
    cost: {slot-8: 1}
    tags: [evocation, cleric, druid, sorcerer, verbal, somatic, material]
    range: 500
    concentration: true
    lasts: 1 min
    house: The narrator is reminded of the fissures and the falling buildings.
    sight: true
    area: 100 ft sphere
    save: dex
    mark: caster-dc
    do:
      - {zone: tremors, difficult: true, flat: true, while: concentrating}
      - for each: affected where height(it) == 0 and it is standing
        do:
          - save: con
            if: target is concentrating
            meaning: it is concentrating
            on fail: [{clear: concentrating, from: target}]
          - {save: dex, against: prone, on fail: [{do: topple, by: target}]}
      - apply: shaking-the-earth
        while: concentrating
        triggers:
          - {on: turn-end by self, do: [{do: shake-the-ground, item: cause}]}
          - on: turn-start by self
            once: fight
            do:
              - {throw: 1d6, for: fissures}
              - say: "Fissures to place: {amount}, each 10 ft wide and 1d10 times 10 ft deep. Buildings take 50 a round."
                to: narrator

actions:
  animal-shapes:
    like: spell-in-play
    needs: animal-shapes
    text: Give those whom the spell has changed another form.
    form: at TARGETS [as CHOICE]
    cost: action
    creature:
      if: chosen is beast and chosen.cr <= 4 and chosen.size <= large
      default: [giant-scorpion]
      say: a beast of challenge 4 or less that is no more than Large
    default item: own-spell("animal-shapes")
    requires:
      no target where it is not in-animal-shape by self: {say: "{self} has not changed {target}.", firm: true}
    do:
      - for each: target
        do:
          - {become: chosen, to: target, keeps: [int, wis, cha], called: in-animal-shape, cause: item, while: concentrating}

conditions:
  in-animal-shape: {text: It has the body of a beast.}
  shaking-the-earth: {text: Its Earthquake strikes again as each of its turns ends., shown: false}
  urged:
    text: It must keep away from its source, or else go to it. Out of its sight and 60 ft, a save frees it.
    triggers:
      - on: turn-end by self
        when: not (self within 60 ft of source or self sees source)
        do:
          - {do: make-called-save, target: source, item: cause, stat: wis, mark: cause.mark, as: saved}
          - {if: saved, then: [{clear: urged, cause: cause}, {apply: inured, cause: cause, for: 1 min}]}
  winked-out:
    text: It was summoned, and is gone for as long as its place is in the antimagic.
    absent: true
    implies: [incapacitated]
    forbids: [moving]
    ends when: not zoned-by(self.square, cause)

  cut-off-from-magic:
    text: It casts no spell, no magic reaches it or works on it, and its magic items are mundane.
    suspends: is-magic(cause)
    mundane: true
    forbids: [cast]
    modifiers:
      - {roll: attack, if: weapon is weapon and weapon is not dormant, add: -weapon.plus}
      - {damage: blow, if: weapon is weapon and weapon is not dormant, add: -weapon.plus}
      - {roll: save, if: is-magic(item), give: success}
      - {damage: taken, if: is-magic(item), take: none}
    triggers:
      - on: affecting against self
        when: is-magic(item)
        do: [{say: "The antimagic keeps {item} from {self}."}, {do: leave-unaffected}]
      - on: [entered by anyone, spell-cast by anyone, turn-start by anyone]
        when: suffers(self, "summoned")
        do: [{apply: winked-out, source: source, cause: cause}]
      - on: attacking against self
        when: item is spell
        do: [{say: "The antimagic keeps {item} from {self}."}, cancel]
      - on: using by anyone
        when: (actor is self and is-magic(item)) or (item is teleport and (actor is self or (square and square zoned-by cause)))
        do: [{say: "The antimagic stops {item}."}, cancel]

formulas:
  is-magic(thing): thing is magical and thing is not weapon

procedures:
  shake-the-ground:
    text: Those on the heaving ground save, or fall prone.
    do:
      - for each: creature where inside(it, item) and it is standing
        do: [{save: dex, against: prone, on fail: [{do: topple, by: target}]}]
