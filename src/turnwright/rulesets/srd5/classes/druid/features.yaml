# The druid, and the Circle of the Land.

features:
  druidic: {text: "It knows the druids' secret tongue, and notices messages left in it."}

  wild-shape:
    also: [wild-shape-cr-1-4-or-below-no-flying-or-swim-speed, wild-shape-cr-1-2-or-below-no-flying-speed, wild-shape-cr-1-or-below]
    text: It can take the shape of a beast, twice between rests.
    gives:
      resources: {wild-shape: 2}
      restored-by: {wild-shape: short rest}
    modifiers:
      - {stat: cannot-cast, if: self is wild-shaped and not (self has beast-spells and spell is druid-spell), add: 1}

  druid-timeless-body: {text: It ages one year in ten.}

  beast-spells:
    text: In a beast's shape it can cast those druid spells that need no materials.
    modifiers:
      - {stat: lacks-materials, if: self is wild-shaped and not self has archdruid, add: 1}

  archdruid:
    text: It can take a shape at will, and its druid spells need no words, gestures or common materials.
    modifiers: [{stat: subtlety, if: spell is druid-spell, add: 2}]

  natural-recovery:
    text: Once between long rests, it can recover slots after a short rest.
    gives: {resources: {natural-recovery: 1}}
    triggers:
      - on: short-rest by self
        when: self.natural-recovery > 0 and highest-recoverable(natural-levels) > 0
        do: [{say: "{self} can recover slots: natural-recovery.", to: own side}]

  natures-ward:
    text: It is immune to poison and disease, and no elemental or fey can charm or frighten it.
    house: It is sure to make its save against whatever of theirs would.
    gives: {immunities: [poison], condition-immunities: [poisoned, diseased]}
    modifiers:
      - roll: save
        if: knows(target, ["elemental", "fey"]) and (threatens("charmed") or threatens("frightened"))
        give: success

  natures-sanctuary:
    text: >
      A beast or plant that attacks it makes a Wisdom save. On a failure it must pick another target,
      or miss. On a success it need not save again for a day.
    triggers:
      - on: [attacking against self, wrestling against self]
        when: knows(actor, ["beast", "plant"]) and actor is not undaunted-by-druid by self
        do:
          - {roll: save, by: actor, stat: wis, mark: 8 + pb + mod(wis), item: nothing}
          - {if: success, then: [{apply: undaunted-by-druid, to: actor, until: 24 h}, stop]}
          - choose: Whom does it attack instead?
            by: actor
            among: enemy of actor where trigger.item and it is not self and it within max(trigger.item.range, actor.melee-reach) of actor
            as: other-prey
          - if: other-prey
            then: [{say: "{actor} turns on {other-prey}."}, {set: {trigger.target: other-prey}}]
            else: [{say: "{actor} holds back, and misses."}, cancel]

counters:
  natural-recovery: {shown: true, text: Whether a Natural Recovery is left today.}

formulas:
  # Those of its circle are of other lists, so any spell counts unless another class could have given it.
  druid-spell(thing): thing is druid or druid-level >= character-level
  natural-levels: max(1, (druid-level + 1) / 2)
  naturally-recovering: self is recovering and self.natural-recovery == 0

conditions:
  wild-shaped:
    text: It has a beast's body, and its own mind and training. It cannot cast spells.
    ends when: self is unconscious
  undaunted-by-druid: {text: Nature's Sanctuary does not hold it back today., shown: false}

actions:
  wild-shape:
    needs: [wild-shape]
    text: >
      Take the shape of a beast, for an hour for every two druid levels, or until its hit points run
      out. Its challenge can be 1/4; from level 4 it can be 1/2, and swim; from 8 it can be 1, and fly.
    house: Your gear merges into the shape. The narrator says whether you have seen the beast.
    form: "[as CHOICE]"
    cost: action
    spends: {wild-shape: 0 if self has archdruid else 1}
    creature:
      default: [brown-bear, black-bear, wolf]
      if: >
        chosen is beast and chosen is not swarm and chosen.cr-eighths <= (8 if druid-level >= 8 else 4 if druid-level >= 4 else 2)
        and (druid-level >= 8 or chosen.fly == 0) and (druid-level >= 4 or chosen.swim == 0)
      say: >
        a beast of challenge {'1 or less' if druid-level >= 8 else '1/2 or less that does not fly'
        if druid-level >= 4 else '1/4 or less that neither flies nor swims'}
    do:
      - become: chosen
        called: wild-shaped
        keeps: [int, wis, cha, pb, features, spells]
        for: max(1, druid-level / 2) * 1 h

  revert:
    needs: [wild-shape]
    also: [end-wild-shape]
    text: Leave your beast's shape.
    cost: bonus
    requires:
      self is wild-shaped: {say: "{self} is in its own shape.", firm: true}
    do:
      - clear: wild-shaped

  natural-recovery:
    like: recovery
    needs: [natural-recovery]
    text: >
      After a short rest, recover slots of up to 5th level, whose levels add up to half your druid
      level. Name a level to take them one at a time; otherwise the highest come first.
    spends: {natural-recovery: 0 if naturally-recovering else 1}
    requires:
      can-recover(self.slot-levels-to-recover if naturally-recovering else natural-levels):
        "{self} has no such slot to recover."
    do:
      - if: not naturally-recovering
        then:
          - apply: recovering
          - set: {self.slot-levels-to-recover: self.slot-levels-to-recover + natural-levels}
      - do: recover-slots
