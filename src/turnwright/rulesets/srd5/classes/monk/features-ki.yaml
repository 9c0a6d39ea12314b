# The monk's ki, and what spends it.

features:
  ki:
    text: >
      You have a point of ki for each monk level, and a rest gives them all back. A save against your ki
      must reach 8 plus your proficiency bonus and Wisdom modifier.
    gives:
      resources: {ki: "max(2, monk-level)"}
      restored-by: {ki: short rest}

  flurry-of-blows:
    text: After the Attack action, spend 1 ki to make two unarmed strikes as a bonus action.

  patient-defense:
    text: Spend 1 ki to Dodge as a bonus action.

  step-of-the-wind:
    text: Spend 1 ki to Dash or Disengage as a bonus action, and to jump twice as far this turn.

  stunning-strike:
    text: When you hit in melee, spend 1 ki. The target makes a Constitution save, or is stunned until your next turn ends.

  diamond-soul:
    text: You are proficient in all saves, and can spend 1 ki to roll a failed one again.
    gives: {saves: [str, dex, con, int, wis, cha]}
    modifiers:
      - {roll: death-save, add: pb}

  empty-body:
    text: For 4 ki you can fade from sight for a minute. For 8, you can cast Astral Projection on yourself alone.
    gives:
      spells: {astral-projection: {cost: {ki: 8}, on-self: true, range: 0}}

  perfect-self:
    text: If you have no ki when a fight starts, you regain 4.
    triggers:
      - on: fight-start
        when: self.ki == 0
        do: [{set: {self.ki: 4}}, {say: "{self} regains 4 ki.", to: own side}]

counters:
  ki: {shown: true, text: The ki that is left until a rest.}

formulas:
  ki-dc: 8 + pb + mod(wis)

conditions:
  flurrying: {text: It has the second strike of a flurry still to make., shown: false}
  just-stunned: {text: A stunning strike has stunned it this turn., shown: false}
  on-the-wind:
    text: It jumps twice as far.
    shown: false
    modifiers:
      - {stat: long-jump, take: double}
      - {stat: high-jump, take: double}
  emptied:
    text: It is invisible, and resists all damage but force.
    implies: [invisible]
    modifiers:
      - damage: taken
        take: half
        type: [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]

actions:
  flurry-of-blows:
    like: martial-arts
    text: >
      After the Attack action, make two unarmed strikes. If the first fells its target, or you say
      "once", the second is kept for second-blow.
    needs: flurry-of-blows
    also: [flurry]
    form: "[TARGET] [once]"
    spends: {ki: 1}
    default target: first enemy where self reaches it and self sees it
    requires:
      may-strike-with-a-bonus: null
      in-reach-of-item(target): null
      target: {say: "Say whom to strike.", firm: true}
      target in-range weapon: {say: "{target} is out of reach.", code: out-of-range}
      self is on-the-attack: "{self} must first take the Attack action."
    do:
      - say: "{self} lets fly a flurry of blows."
      - do: strike
      - if: target is standing and self is not incapacitated and in-reach-of-item(target) and not said(once)
        then: [{do: strike}]
        else:
          - {apply: flurrying, until: end of own turn}
          - {say: "{self} has a second-blow left.", to: own side}

  second-blow:
    like: martial-arts
    text: Make the second strike of a Flurry of Blows.
    needs: flurry-of-blows
    cost: free
    requires:
      may-strike-with-a-bonus: null
      self is flurrying and self is not incapacitated: {say: "{self} has no strike of a flurry left.", code: no-budget}
    do:
      - clear: flurrying
      - do: strike

  patient-defense:
    like: dodge
    text: Dodge as a bonus action.
    needs: patient-defense
    cost: bonus
    spends: {ki: 1}
    readiable: false

  step-of-the-wind:
    text: Dash or Disengage as a bonus action. You jump twice as far this turn.
    needs: step-of-the-wind
    form: ["[dash]", disengage]
    cost: bonus
    spends: {ki: 1}
    readiable: false
    do:
      - {apply: on-the-wind, until: end of own turn}
      - if: said(disengage)
        then: [{apply: disengaged, until: end of own turn}]
        else: [{gain: {move: self.speed}}, {say: "{self} dashes."}]

  empty-body:
    text: For a minute, be invisible and resist all damage but force.
    needs: empty-body
    cost: action
    spends: {ki: 4}
    do:
      - {apply: emptied, until: 1 min}

reactions:
  stunning-strike:
    text: The creature that you have hit makes a Constitution save, or is stunned until your next turn ends.
    needs: stunning-strike
    on: attack-made by self
    when: >
      success and melee-weapon-attack and target is standing and target is not object
      and target is not just-stunned and not immune(target, stunned)
    spends: {ki: 1}
    combines: true
    default target: trigger.target
    do:
      - say: "{self} makes it a stunning strike."
      - save: con
        mark: ki-dc
        on fail:
          - {apply: stunned, to: target, until: end of own next turn}
          - {apply: just-stunned, to: target, until: end of turn}

  diamond-soul:
    text: Roll a failed save again. The new roll stands.
    needs: diamond-soul
    on: saved by self
    when: could-reroll
    spends: {ki: 1}
    do: [{say: "{self} rolls the save again."}, roll again]
