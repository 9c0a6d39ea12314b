# Casting a spell.

clauses:
  srd5.cast.bonus:
    text: In a turn with a spell cast as a bonus action, any other spell must be a cantrip of one action.

ladders: {slot: 9}

stats:
  caster-level: {is: "max(1, character-level)", shown: false, clause: srd5.cast}
  spell-attack: {is: "pb + mod(max(int, max(wis, cha)))", clause: srd5.cast}
  spell-mod: {is: spell-attack - pb, shown: false, clause: srd5.cast}
  spell-dc: {is: 8 + spell-attack, shown: false, clause: srd5.cast}

actions:
  cast:
    like: aimed
    clause: srd5.cast
    text: >
      Cast a spell, for the time and the slot that it takes. One that takes longer than an action
      needs the action on each of the caster's turns until it is done.
    house: >
      A spell is cast at its own level. A caster with no spell-attack stat uses the best of Int, Wis
      and Cha.
    form:
      - SPELL [at TARGETS] [with CHOICE] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [with CHOICE] [level LEVEL]
      - SPELL to SQUARE [height HEIGHT] [level LEVEL]
    cost: time
    requires:
      self owns spell and spell is prepared and (spell is spell or spell.activate == "cast"):
        "{self} cannot cast {spell}."
      spell.time is not reaction: "{spell} is cast as a reaction."
      may-cast: {say: "With a bonus action spell, the turn's only other spell is a cantrip.", clause: srd5.cast.bonus}
    do:
      - if: spell.length > 1 and fighting
        then: [{work: casting, until: end of own next turn}, {stop: , if: not success}]
      - if: spell.length > 1 and not fighting
        then: [{pass: spell.length * 1 round}, {stop: , if: self is not standing}]
      - do: cast

  spell-in-play:
    template: true
    text: Use again a spell that is still going.
    requires:
      spell: {say: "{self} does not have that spell.", firm: true}
      no target where cover(it, self) == 3: {say: "{self} has no clear line to {target}.", code: out-of-range}

formulas:
  cantrip-dice: 1 + (caster-level + 1) / 6
  caster-dc: item.owner.spell-dc
  own-spell(name): first belonging where it is spell and it.name == name and it is prepared
  may-cast: >
    self is not cast-spell if spell.time is bonus
    else self is not cast-quickly or (spell.level == 0 and spell.time is action)

conditions:
  casting: {clause: srd5.cast, progress: true, ends when: self is incapacitated}
  cast-spell: {clause: srd5.cast.bonus, shown: false}
  cast-quickly: {clause: srd5.cast.bonus, shown: false}
  concentrating:
    clause: srd5.concentration
    text: >
      A creature concentrates on one spell at a time, and stops if it is incapacitated. Damage calls
      for a Constitution save, against 10 or half the damage if that is more, to keep it.
    ends when: self is incapacitated
    triggers:
      - on: damaged against self
        when: self is standing
        do:
          - {roll: save, stat: con, mark: "max(10, (amount + absorbed) / 2)", item: nothing}
          - {clear: concentrating, if: not success}
          - set: {trigger.absorbed: 0}

reactions:
  reaction-spell:
    template: true
    cost: reaction
    requires:
      spell: {say: "{self} does not have that spell.", firm: true}
      self affords spell: {say: "{self} has no slot left for {spell}.", code: no-budget}
      self is not cast-quickly: {say: "{self} has cast a bonus action spell this turn.", clause: srd5.cast.bonus}

procedures:
  keep-up:
    step: keep up
    text: The caster has this condition for as long as the spell lasts. Its level is the slot's.
    takes:
      keep up: {type: conditions, text: The condition.}
    do:
      - {apply: keep-up, cause: item, level: chosen-level, until: item, while: kept-up-by(item)}

  cast:
    text: Self casts the spell, which limits what else it can cast this turn.
    do:
      - {apply: cast-quickly, until: end of own turn, if: spell.time is bonus}
      - {apply: cast-spell, until: end of own turn, if: spell.level > 0 and self is acting}
      - {do: begin-spell, as: goes-off}
      - {do: work-on-all-targets, if: goes-off}
      - do: give-self-away

  begin-spell:
    text: Self pays for the spell, even if it is then countered. It succeeds if it is not.
    do:
      - say: "{self} casts {spell}."
      - pay: spell
      - set: {success: true}
      - announce: casting

  concentrate: {clause: srd5.concentration}

  roll-damage-for-area:
    clause: srd5.area
    text: >
      An area's damage is rolled once. Everyone in it saves, friend or foe, and some effects still
      deal half damage to those who succeed.
    house: With no map, whoever uses it names those who are caught.
