# Casting a spell.

clauses:
  srd5.concentration: &concentration
    text: >
      A creature concentrates on one spell at a time, and stops if it is incapacitated. Damage calls
      for a Constitution save, against 10 or half the damage if that is more, to keep it.
  srd5.cast.bonus:
    text: In a turn with a spell cast as a bonus action, any other spell must be a cantrip of one action.
  srd5.cast.components:
    text: Nobody casts a spell that has words while silenced, or any spell in armour without its proficiency.
    house: A caster is taken to have its materials, and a hand for them and for the gestures.
  srd5.cast.sight:
    text: A spell that needs sight cannot be aimed at a creature or a square that its caster cannot see.

ladders: {slot: 9}

tags:
  ritual: A spell that can be cast slowly, with no slot.
  verbal: A spell that has words.
  somatic: A spell that has gestures.
  material: A spell that needs materials.
  dismissible: A spell that its caster can end with an action.
  from-self: A spell whose own range is self, however far it then reaches.
  stepped-out-of: A spell that its caster ends by walking out of it.
  stubborn-magic: A spell that only a slot of 9th level can dispel.
  curse: A spell that Remove Curse ends.
  lasting-magic: A spell whose effects cannot be dispelled.
  abjuration: &school A school of magic.
  conjuration: *school
  divination: *school
  enchantment: *school
  evocation: *school
  illusion: *school
  necromancy: *school
  transmutation: *school
  bard: &list A class whose list has the spell.
  cleric: *list
  druid: *list
  paladin: *list
  ranger: *list
  sorcerer: *list
  warlock: *list
  wizard: *list

properties:
  sight: {type: flag, told: needs sight, text: Its user must see what it is aimed at.}
  provided: {type: number, text: A test that must hold for it to be cast.}
  proviso: {type: text, told: "needs {}", text: 'That test in words, to follow "needs".'}
  ignores-cover: {type: flag, listed: true, text: Cover adds nothing to the save against it.}
  glow: {type: distance, text: "How far its light reaches, for a darkness to meet it."}
  remote:
    type: flag
    text: It attacks from beside its target, wherever its user stands.
    modifiers:
      - roll: attack
        if: cover(target, self) > 0
        harder: -2 if cover(target, self) == 1 else -5
        say: it is past the cover

stats:
  caster-level: {is: "max(1, character-level)", shown: false, clause: srd5.cast}
  spell-attack: {is: pb + mod(score-for-spell), clause: srd5.cast}
  spell-mod: {is: spell-attack - pb, shown: false, clause: srd5.cast}
  spell-dc: {is: 8 + spell-attack, shown: false, clause: srd5.cast}
  # Features change these, for the spell in use.
  slotless: {default: 0, shown: false, text: "Above 0, the spell takes no slot and is of its own level."}
  spell-range: {default: 0, shown: false, text: "How far the spell reaches, if that is beyond its own range."}
  spell-targets: {default: 0, shown: false, text: How many more targets the spell can have.}
  subtlety: {default: 0, shown: false, text: "Above 0, the spell needs no words or gestures; above 1, no materials either."}
  potency: {default: 0, shown: false, text: "Above 0, a save against the spell still takes half its damage."}
  cannot-cast: {default: 0, shown: false, text: "Above 0, its shape lets it cast nothing."}
  lacks-materials: {default: 0, shown: false, text: "Above 0, it cannot get at a spell's materials."}
  unfit-armour: {default: 0, shown: false, text: "Above 0, it wears armour without the proficiency."}

senses:
  see-invisibility: [invisibility]
  devils-sight: [darkness, dark-zones]
  truesight: [darkness, dark-zones, invisibility]

events:
  casting-slotless: {say: "{self} is casting {spell} with no slot"}
  spell-cast: {say: "{self} has cast {spell}"}

formulas:
  cantrip-dice: 1 + (caster-level + 1) / 6
  half-on-a-save: item is half or (item is spell and potency > 0)
  caster-dc: item.dc if item has dc else item.owner.spell-dc
  own-spell(name): first belonging where it is spell and it.base == name and it is prepared
  may-cast: >
    self is not cast-spell if spell.time is bonus
    else self is not cast-quickly or (spell.level == 0 and spell.time is action)
  can-say-spell: self is not silenced or spell is not verbal or subtlety > 0
  can-pay-for-spell: self affords spell or slotless > 0 or self is holding-spell by spell
  can-pay-for-item: self affords item or (item is spell and (item is ritual or can-pay-for-spell))
  in-reach-of-item(who): >
    who in-range item or (item.long-range > 0 and who within item.long-range of self)
    or (item is spell and spell-range > 0 and who within spell-range of self)
  farthest-square: max(item.range, spell-range) if item is spell else item.range
  most-targets: item.targets + spell-targets if item is spell else item.targets
  targets-within(feet): targets-apart <= feet
  # The few that hinder with no attack, save or damage are divinations and conjurations from afar.
  spell-only-helps: >
    spell is aimed and not (spell.shape or spell has bonus or spell has mark or spell has save or spell has damage
    or spell has slays or spell has hp-at-most or spell has needs-target or spell has push)
    and (spell.range == 0 or not (spell is divination or spell is conjuration))
  casting-actions: spell.length + (100 if as-ritual else 0)

actions:
  aimed:
    requires:
      not item.sight or not target or no target where it is not self and not self sees it:
        {say: "{self} must see the target of {item}.", clause: srd5.cast.sight}
      # The test may ask about the target, so this one names it, and is judged anew for each.
      not item has provided or ((target or self) and item.provided): "{item} needs {item.proviso}."
      target or square or not (item is spell and item.shape and item has range and item.range > 10 ft):
        {say: "Say where {item} is aimed.", firm: true}
      not item.sight or not square or self sees-square square or (aimed-at-a-door and self is not blinded):
        say: "{self} must see where {item} is aimed."
        clause: srd5.cast.sight
        also: not item.sight or not square or self is not blinded

  spell:
    template: true
    like: aimed
    cost: time
    at self if: spell-only-helps
    tags: [cast]
    requires:
      not spell.on-self or spell has ruling or not (square or (target and target is not self and not spell has range)):
        {say: "{spell} works only on its caster.", firm: true}
      not square or spell.shape or spell is scripted or spell has ruling or spell has move or spell is by-name:
        {say: "{spell} is aimed at a creature, not a square.", firm: true}
      spell.time is not reaction: "{spell} is cast as a reaction."
      not spell.on-self or spell.range > 0 or no target where it is not self: "{spell} works only on its caster."
      may-cast: {say: "With a bonus action spell, the turn's only other spell is a cantrip.", clause: srd5.cast.bonus}
      can-say-spell: &silenced {say: "{self} is silenced, and {spell} has words.", clause: srd5.cast.components}
      cannot-cast == 0: &misshapen {say: "{self} cannot cast {spell} in this shape.", clause: srd5.cast.components}
      lacks-materials == 0 or spell is not material: &unprovided
        {say: "{self} cannot get at the materials of {spell}.", clause: srd5.cast.components}
      unfit-armour == 0: &armoured
        {say: "{self} cannot cast in armour that it is not proficient with.", clause: srd5.cast.components}

  cast:
    like: known-spell
    clause: srd5.cast
    text: >
      Cast a spell, for the time and the slot that it takes: the lowest that will do, unless you name
      a level. One that takes longer than an action needs your concentration, and your action on each
      turn until it is done.
    house: A caster with no class and no spell-attack stat uses the best of Int, Wis and Cha.
    otherwise: ritual
    do:
      - do: cast-in-its-time

  known-spell:
    template: true
    like: spell
    form:
      - SPELL [at TARGETS] [with CHOICE] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [with CHOICE] [level LEVEL]
      - SPELL at SQUARE to SQUARES [with CHOICE] [level LEVEL]
      - SPELL to SQUARE [height HEIGHT] [with CHOICE] [level LEVEL]
    requires:
      self owns spell and spell is prepared and (spell is spell or spell.activate == "cast"):
        "{self} cannot cast {spell}{'' if spell is prepared else ', as it is not prepared'}."
      not spell.granter or spell.granter is not scroll or self is not classed or on-own-spell-list:
        {say: "{self} cannot read the scroll, as its spell is not on the list of {self}'s class.", clause: srd5.magic-item}
      can-pay-for-spell: {say: "{self} has no use of {item} left, or cannot pay for it.", code: no-budget}

  ritual:
    like: spell
    clause: srd5.ritual
    text: >
      Cast a ritual spell with no slot, at its own level, in 10 minutes more than it takes. Only a
      wizard can do so without having it prepared.
    needs: [ritual-casting]
    readiable: false
    form: ["SPELL [at TARGETS] [with CHOICE] [as ritual]", "SPELL at SQUARE [with CHOICE] [as ritual]"]
    requires:
      self owns spell and spell is spell and spell is ritual: {say: "{spell} is not a ritual that {self} knows.", firm: true}
      spell is prepared or self has ritual-book: "{self} does not have {spell} prepared."
    do:
      - set: {as-ritual: true}
      - do: cast-in-its-time

  spell-in-play:
    template: true
    text: Use again a spell that is still going.
    requires:
      spell: {say: "{self} does not have that spell.", firm: true}
      no target where cover(it, self) == 3: {say: "{self} has no clear line to {target}.", code: out-of-range}

  drop-concentration:
    clause: srd5.concentration
    text: Stop concentrating, at any time and at no cost.
    also: [end-concentration, stop-concentrating]
    timing: any time
    needs: [spell, concentration]
    requires:
      self is concentrating: {say: "{self} is not concentrating.", firm: true}
    do:
      - clear: concentrating

features:
  ritual-casting: {clause: srd5.ritual, text: It can cast its spells as rituals.}
  ritual-book: {clause: srd5.ritual, text: It need not have a ritual prepared.}

conditions:
  casting: {clause: srd5.cast, progress: true, ends when: self is incapacitated}
  cast-spell: {clause: srd5.cast.bonus, shown: false}
  cast-quickly: {clause: srd5.cast.bonus, shown: false}
  silenced: {text: "It makes no sound, as under a Silence spell or a gag that the narrator adds."}
  holding-spell: {clause: srd5.ready, shown: false}
  concentrating:
    <<: *concentration
    clause: srd5.concentration
    ends when: self is incapacitated
    lapses: true
    resets: shock
    triggers:
      - on: damaged against self
        when: self is standing
        do:
          - set: {self.shock: self.shock + amount + absorbed, trigger.absorbed: 0}
          - {do: keep-concentration, if: self is not mid-blow}
      - on: blow-ended against self
        when: self.shock > 0
        do: [{do: keep-concentration}]

reactions:
  reaction-spell:
    template: true
    form: "[level LEVEL]"
    cost: reaction
    tags: [cast]
    requires:
      spell: {say: "{self} does not have that spell.", firm: true}
      self affords spell or slotless > 0: {say: "{self} has no slot left for {spell}.", code: no-budget, also: self affords spell}
      self is not cast-quickly: {say: "{self} has cast a bonus action spell this turn.", clause: srd5.cast.bonus}
      can-say-spell: *silenced
      cannot-cast == 0: *misshapen
      lacks-materials == 0 or spell is not material: *unprovided
      unfit-armour == 0: *armoured

procedures:
  keep-up:
    step: keep up
    text: The caster has this condition for as long as the spell lasts. Its level is the slot's.
    takes:
      keep up: {type: conditions, text: The condition.}
    do:
      - {apply: keep-up, cause: item, level: chosen-level, until: item, while: kept-up-by(item)}

  cast-in-its-time:
    text: Self casts the spell, once it has put in all the time that this takes.
    do:
      - if: casting-actions > 1
        then:
          - {clear: concentrating, if: self is not casting by spell}
          - if: fighting
            then:
              - {apply: concentrating, cause: spell, until: end of own next turn, quietly: true}
              - {work: casting, of: casting-actions, while: concentrating}
            else: [{pass: casting-actions * 1 round}, {set: {success: self is standing}}]
          - {stop: , if: not success}
          - {clear: concentrating, quietly: true}
      - do: cast

  cast:
    text: Self casts the spell, or lets go the one that it has been holding.
    do:
      - if: self is holding-spell by spell
        then:
          - set: {chosen-level: "level(self, holding-spell)", success: true}
          - {clear: [holding-spell, concentrating], quietly: true}
          - say: "{self} lets {spell} go."
        else: [{do: begin-spell}]
      - if: success
        then: [{do: work-on-all-targets}, {do: finish-spell}]
      - do: give-self-away

  finish-spell:
    text: The spell has done all that it does at once.
    do:
      - announce: spell-cast

  begin-spell:
    text: >
      Self pays for the spell, even if it is then countered, and is limited in what else it can cast
      this turn. It succeeds if the spell is not countered.
    do:
      - {apply: cast-quickly, until: end of own turn, if: spell.time is bonus or costs(bonus)}
      - {apply: cast-spell, until: end of own turn, if: spell.level > 0 and self is acting}
      - if: as-ritual or slotless > 0
        then: [{set: {chosen-level: spell.level}}, {announce: casting-slotless, if: not as-ritual}]
        else: [{pay: spell}]
      - if: chosen-level > spell.level
        then: [{say: "{self} casts {spell} at level {chosen-level}."}]
        else: [{say: "{self} casts {spell}{' as a ritual' if as-ritual else ''}."}]
      - set: {success: true}
      # With no words, gestures or materials, there is nothing to notice.
      - {announce: casting, if: subtlety == 0 or (subtlety == 1 and spell is material)}

  hold-spell:
    clause: srd5.ready
    text: Self casts the readied spell now, and concentrates to hold it back.
    do:
      - set: {chosen-level: readied.chosen-level}
      - {do: begin-spell, as: goes-off}
      - {stop: , if: not goes-off}
      - clear: concentrating
      - {apply: concentrating, cause: spell, until: start of own turn}
      - {apply: holding-spell, cause: spell, level: chosen-level, while: concentrating}
      - {apply: readied, note: cue, keep: true, cause: spell, while: concentrating}

  concentrate: {clause: srd5.concentration}

  roll-damage-for-area:
    clause: srd5.area
    text: >
      An area's damage is rolled once. Everyone in it saves, friend or foe, and some effects still
      deal half damage to those who succeed.
    house: With no map, whoever uses it names those who are caught.
