# Whom and where a spell, item or ability can be aimed.

properties:
  long-range: {type: distance, listed: true, text: How far it can go with disadvantage.}
  targets: {type: number, listed: true, default: 1, text: How many creatures it can be aimed at.}
  needs-target: {type: conditions, told: "needs a target that is {}", effect: true, text: The target must have one of these.}
  on-self: {type: flag, text: It works on its user alone.}
  only: {type: word, among: enemies, text: '"enemies" spares the user''s own side.'}

formulas:
  in-reach-of-item(who): >
    who in-range item or (item.long-range > 0 and who within item.long-range of self)
  # Nothing says how far it reaches, so the narrator or the move will.
  has-no-set-range:
    also: unbounded
    is: item is not aimed and not item has range and (item has ruling or known-by-name-only or only-moves-user)
  can-be-aimed-at(who):
    also: within-aim
    is: who is self or in-reach-of-item(who) or has-no-set-range
  aim-is-near-enough:
    also: aimed-well
    is: >
      (no target where not can-be-aimed-at(it)) if target
      else (distance-to(self, square) <= (item.move if only-moves-user else farthest-square)
      or (has-no-set-range and not only-moves-user))
      if square else item is not aimed
  aimed-at-a-door: square is door and not item.shape and item is not teleport and clear-beside(self, square)
  farthest-square: item.range
  most-targets: item.targets
  can-pay-for-item: self affords item
  user-qualifies: {also: usable, is: true}
  target-qualifies(who):
    also: suits
    is: not item.needs-target or suffers(who, item.needs-target)
  # The two halves of the refusal, when the user or the target does not qualify.
  why-unqualified: {also: hindrance, is: "'its target must be '"}
  qualifying-conditions: {also: lacking, is: item.needs-target}
  # Of those in an area, the ones who are down are passed over unless this holds.
  affected-while-down(who): {also: clings, is: item has heal}
  for-its-user-alone: >
    item is on-self and item is ability and not item.shape and (item has heal or not (item has range or item has ruling))
  caught-by-item(who): >
    (item.only != "enemies" or who is enemy of self)
    and (who is standing or not item.shape or who is affected-while-down)

actions:
  aimed:
    template: true
    requires: &aimed
      can-pay-for-item:
        {say: "{self} has no use of {item} left, or cannot pay for it.", code: no-budget, also: self affords item}
      target or square or item is not aimed: {say: "Say whom {item} is aimed at.", firm: true}
      item.shape or not square or item is not aimed:
        {say: "{item} is aimed at a creature, not a square.", firm: true}
      square or not (item is teleport and mapped): {say: "Say which square to teleport to.", firm: true}
      not square or not (only-moves-user or item is teleport) or has-room-at(self, square):
        {say: "There is no room at {square}.", firm: true}
      not for-its-user-alone or no target where it is not self: "{item} works on {self} alone."
      sequence-reaches if item has sequence else aim-is-near-enough:
        say: That is out of the range of {item}.
        code: out-of-range
        firm: item has sequence and (not target or target is self)
      no target where cover(it, self) == 3: {say: "{self} has no clear line to {target}.", code: out-of-range}
      not square or only-moves-user or item.range == 0 or clear-to(self, square) or aimed-at-a-door:
        say: "{self} has no clear line to {square}."
        code: out-of-range
        also: not square or only-moves-user or item.range == 0 or clear-to(self, square)
      item.shape == "wall" or drawn == 0: {say: "{item} is aimed at one square.", firm: true}
      item.shape != "wall" or drawn <= item.extent:
        {say: "That is {drawn} ft, and {item} can be {item.extent} ft long.", code: out-of-range}
      user-qualifies and no target where not target-qualifies(it):
        "{item} cannot be used: {why-unqualified}{qualifying-conditions}."
      item.shape or item has sequence or has-no-set-range or count target <= most-targets:
        say: "{item} can be aimed at no more than {most-targets}."
        also: item.shape or item has sequence or has-no-set-range or count target <= item.targets

reactions:
  aimed: {template: true, requires: *aimed}
