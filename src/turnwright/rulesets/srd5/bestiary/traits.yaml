# The traits of monsters that build on this game's own actions. The rest are in `monsters`.

stats:
  shadow-stealth: {default: 0, shown: false, text: Its Stealth bonus out of bright light.}

formulas:
  beast-or-humanoid-chosen: >
    not (chosen is aberration or chosen is celestial or chosen is construct or chosen is dragon or chosen is elemental
    or chosen is fey or chosen is fiend or chosen is giant or chosen is monstrosity or chosen is ooze
    or chosen is plant or chosen is undead or chosen is swarm)
  too-weak-a-spell: >
    item is spell and item has level and item.owner is enemy of self and level-of-the-spell <= self.ignores-spells-to
  an-outsiders-area: inside(self, item) and item.owner is not self

conditions:
  shape-changed: {text: It has another creature's body and its own mind and hit points. Stat blocks inflict it.}
  fireproof-rider:
    text: Its mount shields it from fire.
    shown: false
    gives: {resistances: [fire]}
    ends when: self is not mounted by source
  calling-beasts: {text: The creatures that it has called are on their way.}
  only-a-spell-left:
    text: What is left of its Multiattack is one spell.
    shown: false
    forbids: [attack, ability, dash, dodge, disengage, hide, help, grapple, shove, search, use, ready]
  wingless: {text: It cannot fly in this shape., shown: false, ends when: self is not transformed, gives: {speeds: {fly: 0}}}
  bat-shape: {text: It flies at 40 ft., ends when: self is not transformed, gives: {speeds: {fly: 40}}}
  raven-shape: {text: It flies at 60 ft., ends when: self is not transformed, gives: {speeds: {fly: 60}}}
  crawler-shape: {text: It climbs as fast as it walks., ends when: self is not transformed, gives: {speeds: {climb: speed}}}
  toad-shape: {text: It swims as fast as it walks., ends when: self is not transformed, gives: {speeds: {swim: speed}}}
  possessed:
    triggers:
      - on: affecting against self
        when: source is undead and turns-undead and item has mark
        do:
          - {do: make-called-save, by: source, target: actor, stat: wis, mark: item.mark, as: stays}
          - {clear: possessed, if: not stays}
  only-a-mist:
    forbids: [attack, dash, dodge, disengage, hide, help, grapple, shove, search, use, ready, opportunity-attack]
  sheltered-within:
    text: It is inside another creature, where no area from outside reaches it.
    shown: false
    modifiers:
      - {roll: save, if: an-outsiders-area, give: success}
      - {damage: taken, if: an-outsiders-area, take: none}
  swallowed: {implies: [blinded, restrained, sheltered-within]}
  enveloped: {implies: [sheltered-within]}

features:
  shadow-stealth:
    text: Out of bright light it is stealthier, and can hide with a bonus action.
    modifiers:
      - roll: check
        if: skill is stealth and self is not in-bright-light
        add: max(0, self.shadow-stealth - listed(self, "stealth", 0))
  standing-leap: {text: It jumps its whole distance with no run-up., modifiers: [{stat: jump-run-up, take: none}]}
  confer-fire-resistance:
    text: Its rider resists fire.
    triggers:
      - on: [turn-start, turn-end, entered]
        do:
          - for each: ally where it is mounted by self and it is not fireproof-rider
            do: [{apply: fireproof-rider, to: target}]
  soft-belly:
    text: Its defense is 3 lower while it is prone.
    modifiers: [{stat: defense, if: self is prone, add: -3}]
  legendary-cantrip: {text: It can cast a cantrip as a legendary action.}
  legendary-spell: {text: It can cast a spell for three legendary actions.}
  limited-magic-immunity:
    house: Ground that such a spell makes difficult still slows it.
    modifiers:
      - {roll: attack against self, if: item is spell and item has level and level-of-the-spell <= self.ignores-spells-to, give: failure}
      - {roll: save, if: too-weak-a-spell, give: success}
      - {damage: taken, if: too-weak-a-spell, take: none}
  corrodes-metal: {house: "The narrator strikes off ruined ammunition, and keeps the penalty of a weapon that changes hands."}

actions:
  shadow-stealth:
    like: hide
    text: Out of bright light, hide as a bonus action.
    needs: shadow-stealth
    cost: bonus
    requires:
      self is not in-bright-light: "{self} is in bright light."

  leap:
    text: Jump as far as you can, with no run-up.
    needs: standing-leap
    form: to SQUARE [height HEIGHT]
    readiable: false
    tags: [moving]
    requires:
      self is not prone: "{self} is prone."
    do:
      - {move: jump, paying: move, up to: long-jump, rise: high-jump}

  true-form:
    text: Go back to your own shape.
    cost: action
    requires:
      self is shape-changed: {say: "{self} is in its true form.", firm: true}
    do:
      - clear: shape-changed

reactions:
  legendary-cantrip:
    like: aimed
    text: At the end of another creature's turn, cast a cantrip for one legendary action.
    needs: legendary-cantrip
    on: turn-end by other
    when: actor is taking-turns
    quiet rulings: true
    quiet alone: true
    form: ["SPELL [at TARGETS] [level LEVEL]", "SPELL at SQUARE [level LEVEL]"]
    cost: legendary
    requires:
      self owns spell and spell is spell and spell.level == 0: "{spell} is not one of {self}'s cantrips."
      can-say-spell: "{self} is silenced, and {spell} has words."
    do: [{do: cast}]

  legendary-spell:
    like: aimed
    text: At the end of another creature's turn, cast a spell for three legendary actions, and its slot.
    needs: legendary-spell
    on: turn-end by other
    when: actor is taking-turns
    quiet rulings: true
    quiet alone: true
    form: ["SPELL [at TARGETS] [level LEVEL]", "SPELL at SQUARE [level LEVEL]"]
    cost: {legendary: 3}
    requires:
      self owns spell and spell is spell and spell.time is not reaction and spell.length == 1:
        "{self} cannot cast {spell} so."
      can-say-spell: "{self} is silenced, and {spell} has words."
    do: [{do: cast}]

procedures:
  take-a-lesser-shape:
    step: change shape
    text: Self takes the body of the creature chosen, and keeps its mind and hit points.
    house: It has only the attacks of that body, and takes its `true-form` before any other.
    takes:
      change shape: {type: words, among: [body, limbs], text: "With `limbs`, its Constitution stays too."}
    do:
      - if: '"limbs" in change-shape'
        then: [{become: chosen, keeps: [hp, con, int, wis, cha, pb, saves, features, spells], called: shape-changed}]
        else: [{become: chosen, keeps: [hp, int, wis, cha, pb, saves, features], called: shape-changed}]

  take-a-small-shape:
    step: small shape
    text: Self looks like a small beast and gains its way of moving, or looks like itself again.
    takes:
      small shape: {type: words, among: [own, rat, bat, raven, spider, centipede, toad], text: The shape.}
    do:
      - clear: [transformed, wingless, bat-shape, raven-shape, crawler-shape, toad-shape]
      - {apply: transformed, cause: item, if: 'not "own" in small-shape'}
      - {apply: wingless, if: '"rat" in small-shape or "spider" in small-shape'}
      - {apply: bat-shape, if: '"bat" in small-shape'}
      - {apply: raven-shape, if: '"raven" in small-shape'}
      - {apply: crawler-shape, if: '"spider" in small-shape or "centipede" in small-shape'}
      - {apply: toad-shape, if: '"toad" in small-shape'}

  leave-time-for-a-spell:
    step: spells to come
    text: Self can still cast a spell this turn, and do nothing else with that action.
    takes:
      spells to come: {type: number, text: How many.}
    do:
      - gain: {action: spells-to-come}
      - {apply: only-a-spell-left, until: end of turn}

  call-beasts:
    step: in a few rounds
    text: After 1d4 rounds, this happens.
    takes:
      in a few rounds: {type: steps, text: What happens.}
    do:
      - {throw: 1d4, for: the rounds until they come}
      - {apply: calling-beasts, for: amount * 1 round, on end: [{do: in-a-few-rounds, if: self is standing}]}

creatures:
  animated-tree:
    size: huge
    hp: 138
    defense: 16
    tags: [plant]
    stats: {str: 23, dex: 8, con: 21, int: 1, wis: 16, cha: 1, pb: 4}
    resistances: [bludgeoning, piercing]
    vulnerabilities: [fire]
    features: [siege-monster]
    attacks:
      slam: {bonus: 10, reach: 5, damage: 3d6+6, type: bludgeoning, tags: [natural]}
