# Reactions.

reactions:
  give:
    clause: fourslot.give
    text: >
      When another creature comes within 5 ft, or starts its turn there, hand it one item that
      weighs no more pounds than your Str score.
    on: comes-near
    standing: quiet
    form: ITEM [to TARGET]
    cost: reaction
    default target: actor
    requires:
      target is actor: It must go to {actor}.
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      item.weight <= str: "{item} weighs {item.weight} lb, which is more than {self}'s Str score."
    do:
      - {give: item, to: actor}
      - say: "{self} gives {item} to {actor}."

  identify:
    clause: fourslot.identify
    text: On seeing a spell cast or a magical effect, make an Intelligence (Esoteric) check to identify it.
    house: The narrator reads the total.
    on: casting by other, wonder
    when: self sees actor
    standing: quiet
    cost: reaction
    do:
      - {roll: check, stat: int, skill: esoteric}
      - say: The narrator reads the total, and says what {self} makes of it.

  opportunity-attack:
    clause: fourslot.opportunity
    text: When a hostile creature leaves your reach, make one melee attack on it, armed or unarmed.
    house: It comes just before the creature leaves, and only if you can see it.

cues:
  steps-near: {on: entered by other, when: new-distance <= 5 ft and old-distance > 5 ft, group: comes-near}
  starts-near: {on: turn-start by other, when: actor is standing and actor within 5 ft of self, group: comes-near}

events:
  wonder: {say: "a magical effect shows at {self}"}

narrator:
  wonder:
    clause: fourslot.identify
    text: A magical effect shows at a creature or object, for those who see it to identify.
    form: CREATURE
    do:
      - announce: wonder
