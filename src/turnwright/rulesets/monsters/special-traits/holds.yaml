# Attacks that fasten on a creature, engulf it or throw it.

conditions:
  freeable:
    text: A creature next to it can `pry` it free, with a Strength check against this value.
    shown: false
    ends when: self is not restrained by cause and self is not latched-onto by cause
    modifiers: [{stat: ways-to-struggle, add: 1}]
    triggers: [{on: struggling by self, do: [{do: pry-loose, target: self, item: cause}]}]
  latched-onto: {text: A creature is attached to it., ends when: source is not standing or self is dead}
  attached:
    text: It clings to the source and goes where that goes. It has advantage on its attacks there.
    forbids: [moving]
    ends when: source is not latched-onto by cause
    resets: blood-drunk
    modifiers: [{roll: attack, if: target is source and self is attached by weapon, give: advantage}]
    triggers:
      - {on: entered by other, when: actor is source and mapped, do: [{place: self, near: origin}]}
      - on: attacking by self
        when: weapon == cause and target is not source
        do: [{say: "{self} is attached to {source}, and can use {weapon} on no other."}, cancel]
  engulfed:
    text: It is inside the source, and moves with it.
    rides: true
    ends when: source is not standing or self is not restrained by cause
  enveloped:
    text: Nothing from outside reaches it.
    shown: false
    ends when: self is not engulfed
    modifiers: [{roll: attack against self, if: actor is not source, give: failure}]
    triggers:
      - {on: affecting against self, when: actor is not source and actor is not self, do: [{do: leave-unaffected}]}
  worn-at: {text: It suffers on each of the source's turns., shown: false}
  gripped-fast:
    text: It has disadvantage on Strength checks and saves.
    ends when: self is not grappled by cause
    modifiers: [{roll: [check, save], if: stat is str or save-tests-strength(stat), give: disadvantage}]
  stuck-fast:
    text: It has disadvantage on checks to escape.
    ends when: self is not grappled by cause
    modifiers: [{roll: check, if: skill is athletics or skill is acrobatics, give: disadvantage}]
  slammed: {text: The creature whose turn it is has hit it once., shown: false}

stats:
  engulfing-blows: {default: 14, shown: false, text: The mark to escape the grip of two blows.}

events:
  prying: {say: "{self} is trying to free {target}"}

formulas:
  bulk(who): 4 if who.size >= large else 1
  has-room-inside: sum(bulk(it) for creature where it is engulfed by self) + bulk(target) <= 4

features:
  ooze-cube:
    text: One who tries to pull another out of it takes the damage of its ability of this name.
    triggers:
      - on: prying
        when: target is engulfed by self and actor is not target and own-trait("ooze-cube")
        do: [{do: deal-listed-damage, target: actor, item: own-trait("ooze-cube")}]
  engulfing-blows:
    text: Its second hit in a turn on a Medium or smaller creature grapples it, and then it engulfs it.
    triggers:
      - on: attack-made by self
        when: success and self is acting and target.size <= medium and target is standing
        do:
          - {if: target is not slammed, then: [{apply: slammed, to: target, until: end of turn}, stop]}
          - set: {item: own-trait("engulf")}
          - {inflict: grappled, escape: self.engulfing-blows}
          - {do: work-without-attack, if: item and target is grappled by self and user-qualifies}

counters:
  blood-drunk: {text: The hit points that it has drained since it attached itself.}

actions:
  pry:
    text: Free yourself, or a creature within 5 ft, from what has fastened on it.
    form: "[TARGET]"
    cost: action
    default target: self
    requires:
      target is freeable: {say: "Nothing holds {target} that can be pried off.", firm: true}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - do: pry-loose

  detach:
    text: Let go of the creature that you are attached to, for 5 ft of movement.
    cost: {move: 5 ft}
    readiable: false
    requires:
      self is attached: {say: "{self} is not attached to anyone.", firm: true}
    do:
      - {do: end-all-from-item, target: "source-of(self, attached)", item: "cause-of(self, attached)"}

procedures:
  pry-loose:
    text: Self tries to free the target from what has fastened on it.
    do:
      - announce: prying
      - set: {item: "cause-of(target, freeable)", success: true}
      - {roll: check, stat: str, mark: "level(target, freeable)", if: "level(target, freeable) > 0"}
      - {clear: everything, from: target, cause: item, if: success}

  attach-to-target:
    step: attach
    text: Self fastens on the target, until it is pried off or lets go.
    takes:
      attach: {type: number, text: "The mark to pry it off; with 0, no check is needed."}
      blinds: {type: flag, text: It covers the target's eyes.}
    do:
      - {stop: , if: self is attached or target is not standing}
      - {apply: latched-onto, to: target, cause: item}
      - {apply: freeable, to: target, cause: item, level: attach}
      - {apply: attached, source: target, cause: item}
      - {inflict: blinded, ends when: self is not latched-onto by cause, if: blinds}

  let-others-free:
    step: freed at
    text: Another creature can pry the target free of the item.
    takes:
      freed at: {type: number, text: The mark of its Strength check.}
    do:
      - {apply: freeable, to: target, cause: item, level: freed-at}

  on-own-turns:
    step: on own turns
    text: While the item holds the target, this happens to it as each of self's turns starts.
    takes:
      on own turns: {type: steps, text: What happens.}
    do:
      - apply: worn-at
        to: target
        ends when: self is dead or (self is not restrained by cause and self is not latched-onto by cause)
        triggers:
          - {on: turn-start by other, when: actor is source, do: [{do: on-own-turns, by: source, target: self, item: cause}]}

  drink-blood:
    step: drink
    text: The target loses hit points, and self lets go when it has had its fill.
    takes:
      drink: {type: dice, text: What it drains.}
      fill: {type: number, text: How much is enough.}
    do:
      - {throw: drink, for: blood lost, as: drunk}
      - {do: pass-damage-on, amount: drunk, item: nothing}
      - set: {self.blood-drunk: self.blood-drunk + drunk}
      - {do: end-all-from-item, if: self.blood-drunk >= fill}

  take-inside:
    text: The target, which the item restrains, is inside self.
    do:
      - {stop: , if: target is not restrained by item}
      - {apply: engulfed, to: target, cause: item}
      - {place: target, at: self.square}
      - {apply: worn-at, to: target, note: '"inside"', ends when: self is not engulfed, on end: [{place: self, near: self.square}]}

  surge-over:
    step: in own space
    text: Self flows onto the target, and this happens to each creature in its space.
    house: It need only start next to the target.
    takes:
      in own space: {type: steps, text: What happens to each.}
    do:
      - set: {first-caught: target}
      - if: mapped and distance(self, target) > 0 and self.move > 0
        then: [{set: {square: target.square}}, {move: walk, paying: move, times: self.pace}]
      - for each: creature where it is not self and (it is first-caught or (it is standing and distance(self, it) == 0))
        do: [{do: in-own-space}]

  leap-upon:
    text: >
      Self leaps on those named. Each saves with the better of Strength and Dexterity. A failure
      takes the damage and falls prone, and a success takes half and is pushed 5 ft.
    house: It lands next to them, not on them.
    do:
      - {move: walk, paying: move, if: not target within 5 ft of self}
      - {throw: item.damage, for: damage}
      - for each: target where it within 5 ft of self
        do:
          - if: target.str >= target.dex
            then: [{do: make-called-save, by: target, stat: str, mark: item.mark, as: kept-up}]
            else: [{do: make-called-save, by: target, stat: dex, mark: item.mark, as: kept-up}]
          - {damage: amount, halved if: kept-up}
          - {if: kept-up, then: [{push: 5 ft}], else: [{inflict: prone}]}

  raise-a-whirlwind:
    step: whirlwind
    text: While self concentrates, any other who enters the area saves or is restrained in it.
    takes:
      whirlwind: {type: number, text: Its height.}
    do:
      - zone: whirlwind
        only: others
        height: whirlwind
        while: concentrating
        cause: item
        triggers: [{on: entered by self, when: crossing, do: [{do: catch-in-the-wind, by: source, target: self, item: cause}]}]
      - {for each: affected where it is not self and it is standing, do: [{do: catch-in-the-wind}]}

  catch-in-the-wind:
    text: The target saves, or is restrained by the item.
    do:
      - {do: make-listed-save, by: target, as: saved}
      - {stop: , if: saved}
      - {inflict: restrained, escape: item.escape}
      - {freed at: item.escape}

  move-the-whirlwind:
    step: move whirlwind
    text: The whirlwind goes to the square, with those that it holds.
    takes:
      move whirlwind: {type: number, text: How far it can go.}
    do:
      - set: {item: "cause-of(self, concentrating)", square: square if square else target.square}
      - {if: "apart(middle-of(item), square) > move-whirlwind", then: [{say: That is too far for it.}, refund, stop]}
      - {shift: item, to: square}
      - {for each: creature where it is restrained by item, do: [{place: target, near: square}]}
      - for each: creature where it is standing and it is not self and it is not restrained by item and inside(it, item)
        do: [{do: catch-in-the-wind}]
