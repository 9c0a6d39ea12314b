# Each entry gives only what differs from the 2014 feature of its name.

features:
  font-of-inspiration:
    text: A short rest gives back its Bardic Inspiration, and so does a slot, by `regain-inspiration`.

  jack-of-all-trades:
    text: It adds half its proficiency bonus to a check with a skill that it lacks.
    modifiers: [{roll: check, if: skill and not self proficient skill, add: pb / 2}]

  disciple-of-life:
    text: A spell that it heals with, from a slot, restores 2 more and as many as the slot's level.
    modifiers: [{healing: given, if: item is spell and takes-a-slot, add: 2 + chosen-level}]

  dark-ones-blessing:
    text: When it fells an enemy, or another does so within 10 ft, it gains temporary hit points.
    triggers:
      - on: downed by anyone
        when: target is enemy of self and self is standing and (actor is self or target within 10 ft of self)
        do: [{do: gain-temporary-hp, target: self, item: nothing, amount: "max(1, mod(cha) + max(1, warlock-level))"}]

  dark-ones-own-luck:
    text: As often as its Charisma modifier between long rests, it can add 1d10 to a check or a save.
    gives: {resources: {dark-ones-own-luck: "max(1, mod(cha))"}}

  potent-cantrip:
    text: Its cantrips deal half their damage to one who saves, or whom they miss.
    triggers:
      - on: missed by self
        when: item is spell and spell.level == 0 and item has damage and target is standing
        do: [{throw: item.damage, for: damage}, {damage: amount, halved if: true}]

  subtle-spell:
    modifiers: [{stat: subtlety, if: action is subtle-spell, add: 2}]

formulas:
  open-to-mockery: actor within 60 ft of self and self sees actor
  preservable(who): >
    who within 30 ft of self and below-half(who) > 0 and who is not dead and who is not object and cover(who, self) < 3
  fiend-wards(kind): (note(self, fiend-warded) if self is fiend-warded else "fire") == kind and kind != "force"

conditions:
  heightened-against:
    text: It has disadvantage on its saves against the spell.
    modifiers: [{roll: save, if: self is heightened-against by item, give: disadvantage, say: Heightened Spell}]

  spared-by-care:
    modifiers:
      - {roll: save, if: self is spared-by-care by item, give: success, say: Careful Spell}
      - {damage: taken, if: self is spared-by-care by item, take: none}

  wild-shaped:
    ends when: self is incapacitated or self.hp == 0

actions:
  bardic-inspiration:
    needs: bardic-inspiration
    text: Give another creature within 60 ft, which sees or hears you, a die to add to a failed roll within the hour.
    requires:
      target is standing and target is within-earshot: null
      target is standing and (target is within-earshot or target sees self): "{target} can neither see nor hear {self}."
    do:
      - {apply: inspired, to: target, level: inspiration-sides, until: 1 h}

  regain-inspiration:
    needs: font-of-inspiration
    text: Spend a slot, and regain one use of Bardic Inspiration.
    form: "[level LEVEL]"
    readiable: false
    spends: {slot-1: 1}
    requires:
      expended("bardic-inspiration", 0) > 0: "{self} has all its Bardic Inspiration."
    do: [{replenish: bardic-inspiration}]

  convert-slot:
    needs: font-of-magic
    cost: free

  careful-spell:
    needs: careful-spell
    text: Cast a spell, and for 1 sorcery point as many friends as your Charisma modifier make its save, and take no damage.

  heightened-spell:
    needs: heightened-spell
    text: >
      Cast a spell, and for 2 sorcery points one target has disadvantage on its saves against it. That is
      the first that you name, or else the enemy in the area with the most hit points.
    spends: {sorcery-points: 2}

  wild-shape:
    needs: wild-shape
    text: >
      Take the shape of a beast, for an hour for every two druid levels. You keep your hit points, and
      gain your druid level in temporary ones. Its challenge can be 1/4, from level 4 1/2, and from 8 it can be 1, and fly.
    cost: bonus
    spends: {wild-shape: 1}
    creature:
      default: [brown-bear, black-bear, wolf]
      if: >
        chosen is beast and chosen is not swarm and chosen.cr-eighths <= (8 if druid-level >= 8 else 4 if druid-level >= 4 else 2)
        and (druid-level >= 8 or chosen.fly == 0)
      say: a beast of challenge {'1 or less' if druid-level >= 8 else '1/2 or less that does not fly' if druid-level >= 4 else '1/4 or less that does not fly'}
    do:
      - {do: gain-temporary-hp, target: self, item: nothing, amount: druid-level}
      - become: chosen
        called: wild-shaped
        keeps: [hp, int, wis, cha, pb, features, spells]
        for: max(1, druid-level / 2) * 1 h

reactions:
  cutting-words:
    needs: cutting-words
    text: Take your Bardic Inspiration die off an attack, a check or the damage of an enemy that you see within 60 ft.

  repelling-blast:
    needs: repelling-blast
    when: success and item is eldritch-blast and target is standing and target is not object and target.size <= large
