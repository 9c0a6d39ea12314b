# What several cantrips and spells of 1st and 2nd level share.

formulas:
  in-metal-armor(who): >
    knows(who, "metal-armor") or any belonging of who where it is worn and it.base in
    ["chain-shirt", "scale-mail", "breastplate", "half-plate-armor", "ring-mail", "chain-mail", "splint-armor", "plate-armor"]
  fooled-by-images(who): not who within max(sense(who, "blindsight"), sense(who, "truesight")) of self
  # What the spell has put on the map can go so far: to the square, or to beside the target.
  within-reach-of-spell(feet): >
    not mapped or (apart(middle-of(spell), square) <= feet if square
    else distance-to(target, middle-of(spell)) <= feet + 5 ft)

conditions:
  summoned: {text: It is here only while a spell or the like lasts.}
  harmless: {text: It cannot attack., forbids: [attack, off-hand, grapple, shove, opportunity-attack]}

actions:
  dismiss:
    text: End a spell of yours that can be dismissed. One that you concentrate on, or step out of, takes no action.
    needs: [dismissible, concentration]
    form: SPELL
    cost:
      - {pay: free, if: self is concentrating by spell or spell is stepped-out-of}
      - {pay: action}
    requires:
      self owns spell and (spell is dismissible or self is concentrating by spell):
        {say: "{spell} is not a spell that {self} can dismiss.", firm: true, also: self owns spell and spell is dismissible}
      in-effect(spell): {say: "{spell} is not in effect.", firm: true}
    do:
      - lift: spell

counters:
  left-to-overcome: {text: The hit points that Sleep or Color Spray can still affect.}

procedures:
  overcome-the-weakest:
    step: overcome
    text: The dice say how many hit points of creatures in the area are overcome, the weakest first.
    takes:
      overcome: {type: dice, text: The hit points.}
      sparing: {type: test, text: Which targets are passed over.}
      each: {type: steps, text: What happens to each of the rest.}
    do:
      - {throw: overcome, for: hit points}
      - set: {self.left-to-overcome: amount}
      - for each: affected where it is caught-by-item and it is not unconscious
        rising: target.hp
        do:
          - {stop: , if: sparing or target.hp > self.left-to-overcome}
          - set: {success: false}
          - {announce: affecting, as: unaffected}
          - {stop: , if: unaffected}
          - set: {self.left-to-overcome: self.left-to-overcome - target.hp}
          - reveal: target
          - do: each

  work-unless-resisted:
    step: unless resisted
    text: An enemy can save against it. Anyone else is willing.
    takes:
      unless resisted: {type: stat, text: The stat to save with.}
      effect: {type: steps, text: What happens to one who does not resist.}
    do:
      - if: target is enemy of self
        then: [{save: unless-resisted, on fail: effect}]
        else: [{do: effect}]

  charm-until-harmed:
    text: The target is charmed, until self or an ally attacks or damages it.
    do:
      - apply: charmed
        to: target
        until: item
        triggers:
          - on: [attacking against self, wrestling against self, damaged against self]
            when: actor is source or actor is ally of source
            do: [{clear: this}]
