# Conditions.

conditions:
  incapacitated: {forbids: [action, bonus, reaction, legendary, attacks]}
  slowed: {forbids: [bonus, reaction, attacks]}
  exhausted:
    text: >
      Each level adds to those below it. 1: disadvantage on checks. 2: half speed. 3: disadvantage
      on attacks and saves. 4: half the maximum hit points. 5: no speed. 6: death.
    modifiers:
      - {roll: check, give: disadvantage}
      - {stat: pace, if: exhaustion >= 2, add: 1}
      - {roll: [attack, save, death-save], if: exhaustion >= 3, give: disadvantage}
      - {stat: max-hp, if: exhaustion >= 4, add: -self.worn-down}
      - {stat: speed, if: exhaustion >= 5, at most: 0}
  frightened:
    text: >
      It has disadvantage on checks and attacks while it can see the source of its fear, and cannot
      choose to move closer to it.

counters:
  worn-down: {clause: srd5.exhausted}

formulas:
  exhaustion: level(self, exhausted)
  source-of-own-fear:
    also: feared
    is: source-of(self, frightened)
  nearer-to-fear: >
    distance-to(source-of-own-fear, square) < distance-to(source-of-own-fear, self.square) if square
    else target and distance(source-of-own-fear, target) < distance(source-of-own-fear, self)

actions:
  move:
    requires:
      self is not frightened or not source-of-own-fear or not nearer-to-fear:
        {say: "{self} is frightened, and cannot move closer to {source-of-own-fear}.", code: not-allowed, clause: srd5.frightened}

narrator:
  exhaust:
    clause: srd5.exhausted
    text: Set a creature's level of exhaustion, from 0 to 6.
    form: CREATURE NUMBER
    requires:
      amount >= 0 and amount <= 6: Exhaustion runs from 0 to 6.
    do:
      - clear: exhausted
      - set: {self.worn-down: self.max-hp - self.max-hp / 2}
      - {apply: exhausted, level: amount, if: amount > 0}
      - set: {self.hp: "0 if amount == 6 else min(self.hp, self.max-hp)"}
      - {apply: dead, if: amount == 6}
