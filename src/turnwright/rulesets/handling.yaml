# Small handlings of things, and riding. Each game that takes them says what they cost.
extends: combat
title: Handling

conditions:
  mounted:
    text: It rides, and moves with its mount.
    rides: true
    forbids: [moving]
    ends when: source is not standing
    triggers:
      - {on: falling by other, when: actor is source, do: [{clear: mounted}]}

actions:
  draw:
    text: Take something in hand.
    also: [retrieve]
    form: ITEM
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      item is not held: {say: "{item} is already in hand.", firm: true}
      self.free-hands >= item.hands: "{self} has no hand free for {item}."
    do:
      - hold: item
      - say: "{self} draws {item}."

  sheathe:
    text: Put away something that is in hand.
    also: [stow]
    form: ITEM
    requires:
      self owns item and item is held: {say: "{self} is not holding {item}.", firm: true}
    do:
      - set: {item.held: false}
      - say: "{self} puts {item} away."

  swap:
    text: Put away a weapon, or what you name first, and take something else in hand.
    form: [ITEM, ITEMS for ITEM]
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      item is not held: {say: "{item} is already in hand.", firm: true}
      not said(for) or no item where it is not held or not self owns it: "{self} is not holding that."
    do:
      - for each: item where said(for)
        do: [{set: {item.held: false}}]
      - for each: weapon where it is held and not said(for)
        do: [{set: {item.held: false}}]
      - hold: item
      - say: "{self} swaps to {item}."

  pick-up:
    text: Pick up something that lies within 5 ft.
    also: [take]
    form: ITEM
    requires:
      (item is loose and item is at-hand) or item is on-a-body-nearby:
        say: "{item} is not lying within 5 ft."
        firm: item is not solid or self owns item
        also: item is loose and item is at-hand
    do:
      - give: item
      - {hold: item, if: self.free-hands >= item.hands}
      - say: "{self} picks up {item}."

  hand:
    text: Hand something to a creature within 5 ft.
    form: ITEM to TARGET
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      target is not self and target is standing: {say: "{target} cannot take it.", firm: target is self}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {give: item, to: target}
      - say: "{self} hands {item} to {target}."

  interact:
    text: Open or close a door, or handle an object or the surroundings.
    also: [open, close]
    form: [TARGET, SQUARE, TEXT]
    requires:
      not target or target is object: "{target} is not an object."
      not target or target within 5 ft of self: "{target} is not within 5 ft."
      not square or (square is door and distance-to(self, square) <= 5 ft):
        {say: "There is no door there within 5 ft.", firm: square is not door}
      not (mapped and text == "door"): {say: 'Name the door''s square, as in "open 4,2".', firm: true}
    do:
      - do: handle-surroundings

  drop:
    text: Let go of something.
    form: ITEM
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
    do:
      - drop: item
      - say: "{self} drops {item}."

  mount:
    text: Get on a willing mount within 5 ft.
    form: TARGET
    requires:
      self is not mounted: {say: "{self} is already mounted.", firm: true}
      target is ally of self and target is standing and target is not mounted:
        {say: "{target} is not a willing mount.", firm: target is self or target is not standing}
      no ally of target where it is mounted by target: "{target} already has a rider."
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {apply: mounted, source: target, quietly: true}
      - {place: self, at: target.square}
      - say: "{self} mounts {target}."

  dismount:
    text: Get off, onto the nearest free square.
    form: "[to SQUARE]"
    requires:
      self is mounted: {say: "{self} is not mounted.", firm: true}
      not square or distance-to(self, square) <= 5 ft: That square is not within 5 ft.
      not square or has-room-at(self, square): {say: "There is no room at {square}.", firm: true}
    do:
      - clear: mounted
      - {place: self, near: square if square else self.square}
