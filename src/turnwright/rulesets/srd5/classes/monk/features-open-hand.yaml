# The Way of the Open Hand.

features:
  open-hand-technique:
    text: Each hit of your Flurry of Blows can also trip its target, push it, or stop its reactions.

  wholeness-of-body:
    text: As an action, regain three times your monk level in hit points. A long rest gives it back.
    gives:
      resources: {wholeness-of-body: 1}

  tranquility:
    text: You end each long rest under a sanctuary, against your ki's mark. It lasts until you attack, or rest so again.
    gives: {abilities: [tranquility]}
    triggers:
      - on: long-rest by self
        do: [{apply: in-sanctuary, cause: first belonging where it.name == "tranquility"}]

  quivering-palm:
    text: >
      When you hit unarmed, spend 3 ki to leave a tremor in one creature, for a day for each monk level.
      Later you can end it as an action, to deadly effect.

conditions:
  rattled: {text: It can take no reactions., forbids: [reaction]}
  quivering: {text: The monk who struck it can end the tremor., shown: false}

actions:
  wholeness-of-body:
    text: Regain three times your monk level in hit points.
    needs: wholeness-of-body
    cost: action
    spends: {wholeness-of-body: 1}
    do:
      - {heal: "3 * max(6, monk-level)", to: self}

  quivering-palm:
    text: End the tremor. The creature makes a Constitution save, and drops to 0 hit points, or on a success takes 10d10 necrotic.
    needs: quivering-palm
    form: "[TARGET]"
    cost: action
    default target: first creature where it is quivering by self
    requires:
      target and target is quivering by self: {say: "{self} has left no tremor there.", firm: true}
      target.ethereal == self.ethereal: "{target} is on another plane."
    do:
      - {clear: quivering, from: target}
      - save: con
        mark: ki-dc
        on fail: [{set: {target.hp: 0}}]
        on success: [{damage: 10d10, type: necrotic}]

  still-the-palm:
    text: End the tremor of your Quivering Palm, with no harm.
    needs: quivering-palm
    readiable: false
    default target: first creature where it is quivering by self
    requires:
      target: {say: "{self} has left no tremor in anyone.", firm: true}
    do:
      - {clear: quivering, from: target}
      - {say: "The tremor in {target} dies away.", to: own side}

reactions:
  open-hand-technique:
    text: >
      The target makes a Dexterity save or falls. With push, it makes a Strength save or
      goes 15 ft. With rattled, it has no reactions until your next turn ends.
    needs: open-hand-technique
    on: attack-made by self
    when: success and (action is flurry-of-blows or action is second-blow) and target is standing and target is not object
    form: ["[prone]", push, rattled]
    combines: true
    default target: trigger.target
    requires:
      said(push) or said(rattled) or (target is not prone and not immune(target, prone)): "{target} cannot be knocked down now."
      not said(rattled) or target is not rattled: "{target} is already rattled."
    do:
      - {save: dex, mark: ki-dc, if: not (said(push) or said(rattled)), on fail: [{do: topple, by: target}]}
      - {save: str, mark: ki-dc, if: said(push), on fail: [{push: 15 ft}]}
      - {apply: rattled, to: target, until: end of own next turn, if: said(rattled)}

  quivering-palm:
    text: Leave a tremor in the creature that you have hit, and in no other.
    needs: quivering-palm
    on: attack-made by self
    when: success and unarmed-strike and target is standing and target is not object and target is not quivering by self
    spends: {ki: 3}
    combines: true
    default target: trigger.target
    do:
      - for each: creature where it is quivering by self
        do: [{clear: quivering, from: target}]
      - {apply: quivering, to: target, for: "max(17, monk-level) * 24 h"}
      - {say: "{self} leaves a tremor in {target}.", to: own side}

library:
  tranquility:
    kind: ability
    text: The peace that a long rest leaves about the monk.
    passive: always
    mark: 8 + pb + mod(wis)
