# How strange bodies take harm.

stats:
  relentless: {default: 7, shown: false, text: The most damage that Relentless shrugs off.}
  berserk-at: {default: 40, shown: false, text: The hit points at which it may go berserk.}
  freezes-by: {default: 20, shown: false, text: The speed that cold takes from it.}
  heads: {default: 5, shown: false, text: How many heads it starts with.}
  head-toughness: {default: 25, shown: false, text: The damage in one turn that kills a head.}
  head-healing: {default: 10, shown: false, text: The hit points that each new head brings.}

counters:
  hp-of-a-half: {text: What each half has while it is splitting.}
  size-of-a-half: {text: And how big each is.}
  heads-gained: {text: Heads grown less heads lost.}
  heads-to-grow: {text: Heads lost since its last turn.}
  damage-this-turn: {text: What it has taken in the turn that is under way.}

formulas:
  heads-left: self.heads + self.heads-gained
  # All that it was subjected to: what it would have taken, were it not immune.
  subjected-to(types): rolled-as(types) / (2 if success and (item is half or save-halves-it) else 1)
  absorber: first belonging where it has absorbs and subjected-to(it.absorbs) > 0
  sharing-damage: first creature where (it is grappled by self or it is latched-onto by self) and it is standing

conditions:
  relented: {text: It has used Relentless since its last rest., shown: false}
  shrinking-from-fire:
    text: It has disadvantage on attacks and checks.
    modifiers: [{roll: [attack, check], give: disadvantage}]
  half-frozen:
    text: It is slower.
    modifiers: [{stat: speed, add: "-min(self.freezes-by, 30 ft)"}]
  split-to-large: {text: It has split and is Large., shown: false, gives: {size: large}}
  split-to-medium: {text: It has split and is Medium., shown: false, gives: {size: medium}}
  split-to-small: {text: It has split and is Small., shown: false, gives: {size: small}}
  amulet-bearer: {text: It wears a shield guardian's amulet. The narrator gives this.}
  cauterized: {text: It grows no heads at the end of its turn.}
  berserk:
    text: On its turn it attacks the nearest creature that it sees. That ends when it is whole again.
    ends when: self.hp == self.max-hp or self is not standing

features:
  swarm:
    text: It regains no hit points, and gains no temporary ones.
    house: Its bites reach those next to it, as well as those in its space.
    modifiers: [{healing: received, take: none}]

  split:
    text: >
      Lightning or slashing damage splits it, if it is Medium or bigger and has 10 hit points or
      more. Each half is a size smaller, with half the hit points. That takes its reaction.
    triggers:
      - on: harming against self
        when: >
          (rolled-as(["lightning", "slashing"]) > 0 or (self has splits-when-bloodied
          and self.hp * 2 > self.max-hp and (self.hp - amount) * 2 <= self.max-hp))
          and self.size >= medium and self.hp - amount >= 10
          and self.reaction > 0 and self is not incapacitated
        do:
          - spend: reaction
          - say: "{self} splits in two."
          - set: {self.hp-of-a-half: (self.hp - amount) / 2, self.size-of-a-half: self.size - 1, trigger.amount: 0}
          - do: take-the-half-size
          - {summon: ooze, copy of: self, namesakes: true, near: self.square}
          - for each: creature where it.hp-of-a-half > 0
            as: self
            do: [{do: take-the-half-size}, {set: {self.hp: self.hp-of-a-half, self.hp-of-a-half: 0}}]

  splits-when-bloodied: {text: The blow that takes it to half its hit points splits it too., shown: false}

  unhindered:
    text: Difficult ground and magic do not slow or restrain it. It slips a grip for 5 ft of movement.
    triggers:
      - on: afflicted against self
        when: item is magical
        do: [{clear: restrained, cause: item}]
      - on: turn-start by self
        when: self is standing and (self is grappled or self is restrained)
        do: [{clear: [grappled, restrained]}, {spend: {move: 5 ft}}]

  relentless:
    text: Once between rests, a small blow that would fell it leaves it at 1 hit point.
    triggers:
      - on: harming against self
        when: self is not relented and self.hp > 0 and amount >= damage-to-fell and amount <= self.relentless
        do:
          - set: {trigger.amount: damage-to-fell - 1}
          - {apply: relented, until: short rest}
          - say: "{self} stays on its feet."

  dies-hard:
    text: It regenerates even at 0 hit points, and dies only if it starts a turn there and does not.
    triggers:
      - on: turn-start by self
        when: self.hp == 0 and self is not dead
        do:
          - if: self is seared or self is unhealable
            then: [{apply: dead}]
            else: [{heal: self.regeneration, to: self}, {apply: prone, quietly: true}]

  absorption:
    text: Damage of the types that its ability `absorbs` heals it instead.
    triggers:
      - on: harming against self
        when: self is standing and absorber
        do:
          - set: {soaked: subjected-to(absorber.absorbs), trigger.amount: amount - dealt(absorber.absorbs)}
          - {heal: soaked, to: self, if: self is not unhealable}

  aversion-of-fire:
    text: Fire gives it disadvantage on attacks and checks, until the end of its next turn.
    triggers:
      - on: damaged against self
        when: dealt("fire") > 0
        do: [{apply: shrinking-from-fire, until: end of own next turn}]
  freeze:
    text: Cold slows it until the end of its next turn.
    triggers:
      - {on: damaged against self, when: dealt("cold") > 0, do: [{apply: half-frozen, until: end of own next turn}]}
  water-susceptibility:
    text: It takes 1 cold damage for each 5 ft that it moves under water.
    triggers: [{on: entered by self, when: self is in-water, do: [{damage: 1, type: cold, to: self}]}]

  damage-transfer:
    text: A creature that it holds or is attached to takes half of the damage meant for it.
    triggers:
      - on: harming against self
        when: amount > 0 and sharing-damage
        do:
          - set: {passed-on: amount - amount / 2, trigger.amount: amount / 2}
          - {do: pass-damage-on, target: sharing-damage, amount: passed-on, item: nothing}

  berserk:
    text: Starting a turn badly hurt, it goes berserk on a 6 on a d6.
    house: Its turn is then played for it, as far as going to the nearest creature and attacking.
    triggers:
      - on: turn-start by self
        when: self is standing and (self is berserk or self.hp <= self.berserk-at)
        do:
          - if: self is not berserk
            then: [{throw: 1d6, for: going berserk}, {stop: , if: amount < 6}, {apply: berserk}]
          - {do: run-amok, target: nearest creature where it is not self and it is standing and self sees it}

  multiple-heads:
    text: >
      Enough damage in one turn kills a head, and it dies with the last. As its turn ends, two grow
      for each one lost, and heal it. Fire since its last turn stops that.
    triggers:
      - on: damaged against self
        when: self is standing
        do:
          - {apply: cauterized, if: dealt("fire") > 0}
          - set: {earlier: self.damage-this-turn, self.damage-this-turn: earlier + amount}
          - {stop: , if: earlier >= self.head-toughness or self.damage-this-turn < self.head-toughness}
          - set: {self.heads-gained: self.heads-gained - 1, self.heads-to-grow: self.heads-to-grow + 1}
          - say: "{self} loses a head, and has {heads-left}."
          - {do: slay, target: self, if: heads-left <= 0}
      - on: turn-end
        when: self is standing
        do:
          - set: {self.damage-this-turn: 0}
          - {stop: , if: actor is not self}
          - if: self.heads-to-grow > 0 and self is not cauterized
            then:
              - set: {self.heads-gained: self.heads-gained + 2 * self.heads-to-grow}
              - say: "{self} grows {2 * self.heads-to-grow} heads, and has {heads-left}."
              - {heal: 2 * self.heads-to-grow * self.head-healing, to: self, if: self is not unhealable}
          - set: {self.heads-to-grow: 0}
          - clear: cauterized
  reactive-heads:
    text: It has a reaction for each head.
    house: The narrator keeps all but one of them for opportunity attacks.
    triggers:
      - on: [fight-start, turn-start by self]
        do: [{gain: {reaction: heads-left - self.reaction}}]

  bound-guardian:
    text: Within 60 ft, it takes half of the damage meant for an ally that is `amulet-bearer`.
    triggers:
      - on: harming against ally
        when: amount > 0 and target is amulet-bearer and self is standing and target within 60 ft of self
        do:
          - set: {passed-on: amount - amount / 2, trigger.amount: amount / 2}
          - {do: pass-damage-on, target: self, amount: passed-on, item: nothing}
  guardian-shield: {text: It can shield an ally that is `amulet-bearer`.}

  barbed-hide:
    text: As its turn starts, it hurts whoever is grappling it.
    triggers:
      - on: turn-start by self
        when: self is standing and source-of(self, grappled) and own-trait("barbed-hide")
        do: [{for each: creature where self is grappled by it, do: [{do: deal-listed-damage, item: own-trait("barbed-hide")}]}]

reactions:
  guardian-shield:
    text: Add 2 to the defense of the amulet's bearer, within 5 ft, against a hit that this would stop.
    needs: guardian-shield
    on: hit against ally
    when: target is amulet-bearer and target within 5 ft of self and not critical and total < target.defense + 2
    cost: reaction
    do: [{say: "{self} turns the blow aside."}, cancel]

procedures:
  take-the-half-size:
    text: Self is the size of one half of what split.
    do:
      - clear: [split-to-large, split-to-medium]
      - {apply: split-to-large, if: self.size-of-a-half >= large}
      - {apply: split-to-medium, if: self.size-of-a-half == medium}
      - {apply: split-to-small, if: self.size-of-a-half == small}

  pass-damage-on:
    text: The target takes the amount, which has been resisted already.
    do:
      - {damage: amount + 0}

  run-amok:
    text: Self goes to the target, and spends its action on attacking it.
    do:
      - {stop: , if: not target or self is incapacitated}
      - {move: walk, paying: move, times: self.pace, if: not self reaches target and self.move > 0}
      - {stop: , if: not (self is standing and self reaches target)}
      - spend: action
      - set: {item: own-trait("multiattack")}
      - {do: strike, item: melee-weapon(target), if: not item}
      - for each: part
        do: [{do: strike, if: self is standing and target is standing}]
