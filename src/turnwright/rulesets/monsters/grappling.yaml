# Attacks that hold a creature, and getting free of them.

properties:
  holds: {type: number, text: How many creatures it can grapple or swallow at once.}
  busy: {type: flag, text: 'While it holds that many, it can be used on no other.'}
  auto-hit:
    type: flag
    text: It hits a creature that it holds with no roll.
    clause: all.statblock
    was: grips
    triggers:
      - on: attacking
        when: target is grappled by item
        do:
          - say: "{self} hits {target} with {weapon}, which holds it."
          - {do: land-the-hit, item: item}
          - cancel

stats:
  ways-to-struggle: {default: 0, shown: false, text: "Above 0, a condition of its answers `struggling`."}

events:
  struggling: {say: "{self} is trying to get free"}

formulas:
  holding-all-it-can:
    also: full
    is: item has holds and (count creature where it is grappled by item) >= item.holds
  can-inflict-on-target: target-is-small-enough and (not holding-all-it-can or target is grappled by item)
  busy-with-another(who):
    also: tied-up
    is: item is busy and holding-all-it-can and who is not grappled by item
  # What came with a grapple, such as being restrained, ends with it.
  its-grapple-has-ended:
    also: let-go
    is: listed-in("grappled", cause.inflicts) and self is not grappled by cause
  # An `inflict` step keeps its escape mark with the condition, as the level.
  mark-to-escape(thing): >
    level(self, grappled, thing) if level(self, grappled, thing) > 0
    else level(self, restrained, thing) if level(self, restrained, thing) > 0
    else thing.escape
  if-escapable(thing): {also: binding, is: thing if mark-to-escape(thing) > 0 else nothing}
  what-holds-self:
    also: bonds
    is: if-escapable(cause-of(self, grappled)) or if-escapable(cause-of(self, restrained))
  can-escape: what-holds-self
  grip-of-target: >
    cause-of(self, grappled) if target == source-of(self, grappled)
    else first belonging of target where self is grappled by it

actions:
  escape:
    text: Get free of a grapple, a web or a trap, with a check against its escape mark.
    clause: all.statblock
    form: ["", from TARGET]
    cost: action
    requires:
      can-escape or ways-to-struggle > 0: {say: "{self} is held by nothing that it can escape.", firm: true, also: can-escape}
      not target or self is grappled by target: {say: "{target} is not grappling {self}.", firm: true}
    do:
      - {if: not can-escape, then: [{announce: struggling}, stop]}
      - if: self is grappled
        then:
          - set: {target: "target or source-of(self, grappled)"}
          - set: {item: grip-of-target}
          - {do: try-to-break-grapple, as: escaped}
        else:
          - set: {item: what-holds-self}
          - {roll: check, stat: str, mark: mark-to-escape(item), as: escaped}
      - {stop: , if: not escaped}
      - if: self is grappled
        then: [{clear: grappled, cause: item, source: target}]
        else: [{clear: restrained, cause: item}]
      # What has no hand in it, such as the narrator's, holds and restrains as one.
      - {clear: restrained, cause: item, source: target, if: "level(self, restrained, item) == 0"}

procedures:
  try-to-break-grapple:
    text: Self's check must reach the escape mark of the attack that holds it.
    also: struggle
    do:
      - {do: athletics-or-acrobatics, mark: mark-to-escape(item)}

  athletics-or-acrobatics:
    text: Self makes whichever of the two checks it is better at.
    also: hold-out
    do:
      - if: bonus(check, dex, acrobatics) > bonus(check, str, athletics)
        then: [{roll: check, stat: dex, skill: acrobatics}]
        else: [{roll: check, stat: str, skill: athletics}]
