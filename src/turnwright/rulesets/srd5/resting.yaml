# Short and long rests, and hit dice.

clauses:
  srd5.rest.long:
    text: >
      A long rest of 8 hours restores all hit points, and half of a creature's hit dice, or at least
      one. It takes off a level of exhaustion, and ends temporary hit points. A creature needs 1 hit
      point to gain by it, and gains by only one in 24 hours.
    house: A second long rest that ends within 24 hours of the first counts as a short one.
  srd5.rest.stable:
    text: A stable creature that is not healed regains 1 hit point after 1d4 hours.
    house: The die is rolled once the first hour has passed.

stats:
  hit-die: {is: "class-hit-die(min(self.hit-dice-spent, character-level - 1)) if self is classed else 8", shown: false, clause: srd5.rest.short}
  hit-dice:
    is: max(1, (max-hp + self.drained) / max(1, hit-die / 2 + 1 + mod(con)))
    shown: false
    clause: srd5.rest.short

counters:
  hit-dice-spent: {shown: true, clause: srd5.rest.short}

formulas:
  hit-dice-regained: max(1, self.hit-dice / 2)
  least-from-a-hit-die: 0
  hit-dice-left: max(0, self.hit-dice - self.hit-dice-spent)
  mixed-hit-dice: character-level > 1 and class-hit-die(character-level - 1) < self.hit-die
  own-hit-die: >
    1d4 if self.hit-die <= 4 else 1d6 if self.hit-die <= 6 else 1d8 if self.hit-die <= 8
    else 1d10 if self.hit-die <= 10 else 1d12 if self.hit-die <= 12 else 1d20

actions:
  spend-hit-die:
    clause: srd5.rest.short
    text: >
      After a short rest of an hour, spend hit dice, one at a time. Each heals its roll plus your
      Constitution modifier.
    house: >
      They can be spent for 10 minutes, or until a fight. The stats hit-dice and hit-die say how many
      a creature has, and of what size. By default it has as many d8 as would give its hit points.
    timing: outside fights
    requires:
      self is rested: Hit dice are spent at the end of a short rest.
      hit-dice-left > 0: {say: "{self} has no hit dice left.", code: no-budget}
      self.hp < self.max-hp: "{self} is not hurt."
    do:
      - {throw: own-hit-die, for: a hit die}
      - set: {self.hit-dice-spent: self.hit-dice-spent + 1}
      - {heal: "max(least-from-a-hit-die, amount + mod(self.con))", to: self}
      - {say: "Hit dice left to {self}: {hit-dice-left}.", to: own side}
      - announce: hit-die-spent

events:
  hit-die-spent: {say: "{self} has spent a hit die"}

conditions:
  rested: {clause: srd5.rest.short, shown: false, ends when: fighting}
  slept: {clause: srd5.rest.long, shown: false}

always:
  resting:
    clause: srd5.rest.short
    triggers:
      - on: short-rest
        clause: srd5.rest.short
        do:
          - {apply: rested, until: 10 min}
          - say: "{self} is hurt, and can spend-hit-die: {hit-dice-left} d{self.hit-die}{' or smaller' if mixed-hit-dice else ''} left."
            to: own side
            if: self.hp < self.max-hp and hit-dice-left > 0
      - on: long-rest
        clause: srd5.rest.long
        do:
          - {apply: slept, until: 24 h}
          - clear: bolstered
          - {set: {self.temp-hp: 0}, if: self.temp-hp > 0}
          - {set: {self.drained: 0}, if: self.drained > 0}
          - set: {self.hit-dice-spent: "max(0, self.hit-dice-spent - hit-dice-regained)"}
            if: self.hit-dice-spent > 0
          - {exhaust: -1, target: self, if: self is exhausted}

procedures:
  finish-rest:
    text: Self gains by the rest, if it may.
    do:
      - {stop: , if: self is not standing}
      - {if: self is sleepless or (said(long) and self is restless), then: [{say: "{self} gains nothing by the rest."}, stop]}
      - if: said(long) and self is lately-down
        then: [{say: "{self} began the rest with no hit points, so it counts as short.", clause: srd5.rest.long}]
      - if: said(long) and self is slept
        then: [{say: "{self} has had a long rest within 24 hours, so this one counts as short.", clause: srd5.rest.long}]
        else: [{do: finish-long-rest, if: said(long) and self is not lately-down}]
      - do: finish-short-rest
