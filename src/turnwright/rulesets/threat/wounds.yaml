# Crater, and the wounds that it leaves.

reactions:
  crater:
    like: checked
    clause: threat.react.crater
    text: Take a wound and half the damage, and damage something nearby by being smashed into it.
    house: >
      Halves round down. The nearest object within 10 ft takes the other half, or else a wall, and
      with neither there is no Crater. Each wound is -1 on checks until it is treated.
    on: hit against self
    requires:
      thing-to-hit or wall-within(self, 10 ft):
        {say: "There is no object or wall within 10 ft of {self}.", code: out-of-range}
    do:
      - {do: keep-wounds, amount: wounds-of(self) + 1}
      - say: "{self} takes a wound."
      - set: {trigger.cratered: true}

conditions:
  wounded:
    clause: threat.react.crater
    text: Each of its wounds takes 1 from its checks, until it is treated.
    modifiers:
      - {roll: [check, save], add: "-wounds-of(self)"}
    triggers:
      - on: cratering against self
        do:
          - if: thing-to-hit
            then: [{say: "{self} is smashed into {thing-to-hit}."}, {damage: amount, to: thing-to-hit}]
            else: [{say: "{self} is smashed into a wall, which takes {amount} damage."}]

formulas:
  wounds-of(who): max(1, level(who, wounded)) if who is wounded else 0
  thing-to-hit: nearest object where it.hp > 0 and it within 10 ft of self and cover(it, self) < 3

actions:
  treat:
    clause: threat.react.crater
    text: Treat one wound, your own or that of a creature within 5 ft.
    house: It takes ten minutes, so it cannot be done in a fight.
    timing: outside fights
    form: TARGET
    requires:
      target is wounded: {say: "{target} has no wound.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - say: "{self} treats one of {target}'s wounds."
      - pass: 10 min
      - {do: keep-wounds, by: target, amount: wounds-of(target) - 1}

events:
  cratering: {say: "{target} is smashed into something"}

procedures:
  keep-wounds:
    text: Self now has `amount` wounds.
    do:
      - {clear: wounded, quietly: true}
      - {apply: wounded, level: amount, if: amount > 0, quietly: true}
