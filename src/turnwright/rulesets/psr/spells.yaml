# Casting.

clauses:
  psr.cast.long:
    text: >
      A spell of several actions takes one Cast on each of consecutive turns, and happens with the
      last. If the run is broken, those actions are lost, and nothing is paid.
    house: A turn that ends without that Cast breaks it, as does being down or Incapacitated.
  psr.cast.item:
    text: Some items and effects are activated with Cast, not Use.
    house: It counts as that turn's Cast.

budgets:
  cast:
    clause: psr.cast.once
    text: One Cast in each of the caster's turns, even if one is a bonus action.
    shown: false
    spent: "{self} has already cast this turn."

actions:
  cast:
    like: aimed
    clause: psr.cast
    text: Cast a spell that you have learned or prepared.
    form:
      - SPELL [at TARGETS] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [level LEVEL]
    cost: cast, time
    requires:
      self owns spell and spell is prepared: "{self} has not learned or prepared {spell}."
      spell is spell or spell.activate == "cast": {say: "{spell} is not activated with Cast.", clause: psr.cast.item}
    do:
      - if: spell.length > 1
        then:
          - {work: casting, until: end of own next turn, clause: psr.cast.long}
          - {if: not success, then: [{do: give-self-away}, stop]}
      - do: cast

conditions:
  casting:
    clause: psr.cast.long
    progress: true
    ends when: self is incapacitated or self is down

procedures:
  cast:
    text: Self casts the spell, or activates the item.
    do:
      - announce: casting
      - if: item is item
        then: [{say: "{self} activates {item}.", clause: psr.cast.item}]
        else: [{say: "{self} casts {spell}."}]
      - do: pay-and-work
      - do: give-self-away
