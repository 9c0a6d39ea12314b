# The paladin. The Oath of Devotion is in features-devotion.yaml.

features:
  divine-sense:
    text: >
      As an action, learn where the celestials, fiends and undead within 60 ft are, until your next turn
      ends. You can do so once more than your Charisma modifier between long rests.
    gives:
      resources: {divine-sense: "max(0, 1 + mod(cha))"}

  lay-on-hands:
    text: Your touch heals from a pool of 5 hit points for each paladin level, which a long rest fills.
    gives:
      resources: {lay-on-hands: "5 * max(1, paladin-level)"}

  divine-smite:
    text: >
      When you hit in melee with a weapon, spend a slot to add 2d8 radiant, and 1d8 for each level above
      the first, up to 5d8. Against a fiend or undead, add 1d8 more.

  divine-health:
    text: You are immune to disease.
    gives: {condition-immunities: [diseased]}

  aura-of-protection:
    text: While you are conscious, you and your allies within 10 ft add your Charisma modifier, or at least 1, to saves.

  aura-of-courage:
    text: While you are conscious, you and your allies within 10 ft cannot be frightened.
    triggers:
      - on: [fight-start, turn-start by anyone, entered by anyone, using by anyone, attacking by anyone]
        when: any creature where in-aura-of(it, self) and it is not emboldened by self
        do:
          - for each: creature where in-aura-of(it, self)
            do: [{apply: emboldened, to: target}]

  improved-divine-smite:
    text: Each of your hits with a melee weapon deals 1d8 radiant more.
    modifiers:
      - {damage: blow, if: weapon is weapon and weapon is solid and weapon is melee, add: 1d8, type: radiant}

  cleansing-touch:
    text: >
      As an action, end one spell on yourself or a friend that you touch. You can do so as often as your
      Charisma modifier, or at least once, between long rests.
    gives:
      resources: {cleansing-touch: "max(1, mod(cha))"}

  aura-improvements:
    text: Your auras reach 30 ft.

counters:
  lay-on-hands: {shown: true, text: The hit points that are left in the pool.}

formulas:
  aura-range(who): 30 ft if who has aura-improvements or who.paladin-level >= 18 else 10 ft
  in-aura-of(who, bearer): >
    (who == bearer or who is ally of bearer) and bearer is standing and bearer is not unconscious
    and distance(who, bearer) <= aura-range(bearer) and cover(who, bearer) < 3
  own-protector: highest(it.cha for creature where it has aura-of-protection and in-aura-of(self, it))
  otherworldly-to-sense(who): >
    knows(who, ["celestial", "fiend", "undead"]) and who is standing and who within 60 ft of self and cover(who, self) < 3
  curing: said(poison) or said(disease)
  hands-heal: amount if amount > 0 else 0 if curing else max(1, min(self.lay-on-hands, target.max-hp - target.hp))

always:
  aura-of-protection:
    text: Of several such auras, the best counts.
    modifiers:
      - roll: [save, death-save]
        needs: aura-of-protection
        if: own-protector
        add: max(1, mod(own-protector.cha))

conditions:
  emboldened:
    text: It cannot be frightened.
    shown: false
    ends when: not in-aura-of(self, source)
    gives: {condition-immunities: [frightened]}
  sensing-the-otherworldly:
    text: It knows where celestials, fiends and undead within 60 ft are.
    shown: false
    triggers:
      - on: [entered by anyone, turn-start by self]
        do:
          - for each: creature of narrator where it is enemy of self and otherworldly-to-sense(it)
            do: [{reveal: target}, {clear: hidden, from: target}]

actions:
  divine-sense:
    text: Sense celestials, fiends and undead within 60 ft. The narrator tells of any holy or unholy place or thing there.
    needs: divine-sense
    cost: action
    spends: {divine-sense: 1}
    do:
      - {apply: sensing-the-otherworldly, until: end of own next turn}
      - {say: "{self} senses no celestial, fiend or undead.", to: own side, if: no creature of narrator where otherworldly-to-sense(it)}
      - for each: creature of narrator where otherworldly-to-sense(it)
        do:
          - reveal: target
          - {clear: hidden, from: target}
          - say: "{self} senses that {target} is {'undead' if target is undead else 'a fiend' if target is fiend else 'a celestial'}."
            to: own side

  lay-on-hands:
    text: >
      Heal a creature that you touch by that many hit points, or else by all that it lacks. To end a poison
      or a disease takes 5 from the pool. It does nothing for undead and constructs.
    needs: lay-on-hands
    form: "[on TARGET] [NUMBER] [poison] [disease]"
    cost: action
    default target: self
    gate: measure-the-healing
    spends: {lay-on-hands: hands-heal + 5 * said(poison) + 5 * said(disease)}
    requires:
      target within 5 ft of self: "{target} is not within 5 ft."
      amount >= 0: {say: That heals nothing., firm: true}
      target is not object and target is not undead and target is not construct and target is not dead:
        "Laying on hands does nothing for {target}."
      amount > 0 or curing or target.hp < target.max-hp: "{target} is not hurt."
      not said(poison) or target is poisoned: "{target} is not poisoned."
      not said(disease) or target is diseased: "{target} has no disease."
    do:
      - {heal: amount, if: amount > 0}
      - {do: end-all-from-item, item: "cause-of(target, poisoned)", if: said(poison)}
      - {do: end-all-from-item, item: "cause-of(target, diseased)", if: said(disease)}
      - {clear: poisoned, from: target, if: said(poison)}
      - {clear: diseased, from: target, if: said(disease)}

  cleansing-touch:
    text: End one spell on yourself or a friend within 5 ft.
    needs: cleansing-touch
    form: "[on TARGET]"
    cost: action
    spends: {cleansing-touch: 1}
    default target: self
    requires:
      target is self or target is ally of self: "{target} is not willing."
      target within 5 ft of self: "{target} is not within 5 ft."
      any lingering where it is spell: {say: "There is no spell on {target}.", firm: true}
    do:
      - {choose: "Which spell ends?", among: lingering where it is spell, as: ended}
      - {lift: ended, from: target}

reactions:
  divine-smite:
    text: Spend a slot, the lowest unless you name a level, to add radiant damage to this hit.
    needs: divine-smite
    also: [smite]
    on: hit by self
    when: melee-weapon-attack and target is not object
    form: "[level LEVEL]"
    spends: {slot-1: 1}
    combines: true
    do:
      - add damage: (1 + min(4, chosen-level) + (trigger.target is undead or trigger.target is fiend)) d8
        type: radiant
      - say: "{self} smites {trigger.target}."

procedures:
  measure-the-healing:
    text: With no number named, the pool heals all that it can.
    do:
      - set: {amount: hands-heal}
