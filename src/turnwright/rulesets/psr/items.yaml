# Using, tossing and stowing items, and the other small deeds of a turn.

tags:
  attire: Something to wear.
  head: Attire that is worn on the head.
  loud: Attire that gives its wearer away.

actions:
  use:
    like: aimed
    clause: psr.use
    text: >
      Take out and use a carried item, or handle an unattended object within 5 ft. Whatever needs an
      attack roll is an Attack.
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    otherwise: handle
    requires:
      # The aim is judged last, as there is no use in aiming what takes another action.
      target or square or item is not aimed: null
      sequence-reaches if item has sequence else aim-is-near-enough: null
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      not item has bonus: "{item} needs an attack roll, so it is an Attack."
      item.activate != "cast": {say: "{item} is activated with Cast.", clause: psr.cast.item}
      item is not attire or item is head:
        {say: "One Use is enough only for what is worn on the head.", clause: psr.phase.attire}
      item is not aimed or target or square: {say: "Say whom {item} is aimed at.", firm: true}
      aim-is-near-enough: {say: "That is out of the range of {item}.", code: out-of-range}
    do:
      - do: use-item

  handle:
    clause: psr.use
    text: Use an object or a door within 5 ft, or anything else that the narrator has described.
    also: [open, close]
    form: [TARGET, SQUARE, TEXT]
    cost: action
    requires:
      not target or target is object: "{target} is not an object."
      not target or target within 5 ft of self: "{target} is not within 5 ft."
      not square or (square is door and distance-to(self, square) <= 5 ft):
        {say: "There is no door there within 5 ft.", firm: square is not door}
      not (mapped and text == "door"): {say: 'Name the door''s square, as in "open 4,2".', firm: true}
    do:
      - do: handle-surroundings

  pick-up:
    clause: psr.use
    text: Claim an item that lies within 5 ft.
    also: [take]
    form: ITEM
    cost: action
    requires:
      (item is loose and item is at-hand) or (item is on-a-body-nearby and item.owner is in-same-area):
        say: "{item} is not lying within 5 ft."
        firm: item is not solid or self owns item
        also: item is loose and item is at-hand
    do:
      - give: item
      - say: "{self} picks up {item}."

  hand:
    clause: psr.use
    text: Hand an item to a creature within 5 ft.
    also: [give]
    form: ITEM to TARGET
    cost: action
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      target is not self and target is standing: {say: "{target} cannot take it.", firm: target is self}
      target within 5 ft of self and target is in-same-area: "{target} is not within 5 ft."
    do:
      - {give: item, to: target}
      - say: "{self} hands {item} to {target}."

  gulp:
    clause: psr.gulp
    text: Gulping a potion takes the bonus action, not Use.
    also: [drink]
    form: ITEM
    cost: bonus
    requires:
      self owns item: "{self} does not have {item}."
      item is drinkable: {say: "{item} is not something to drink.", firm: item is not solid}
    do:
      - say: "{self} gulps {item}."
      - {do: pay-and-work, target: self}
      - consume: item

  jump:
    text: As a bonus action, jump as many feet as your Strength score.
    form: to SQUARE [height HEIGHT]
    cost: bonus
    tags: [moving]
    do:
      - {move: jump, up to: str}

  toss:
    clause: psr.toss
    text: >
      As part of Use, toss an item that is not heavy up to 20 ft, with no roll. A harder throw goes
      to the narrator. An arc that succeeds cannot be caught by those in between.
    house: A throw that fails its check lands at the thrower's feet.
    form: ["ITEM to SQUARE [in an arc]", "ITEM to TARGET [in an arc]"]
    cost: action
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      target is not self: "{self} already has it."
      not target or target is in-same-area: {say: "{target} is in another area.", code: out-of-range, clause: psr.phase.travel}
      clear-to(self, target.square if target else square):
        {say: "A wall is in the way.", code: out-of-range}
    do:
      - if: hard-throw
        then:
          - ask: "{self} tries a hard throw of {item}. Can it be done?"
            answers: [yes, no, roll]
            default: "yes"
          - {if: ruled-no, then: [refund, stop]}
          - set: {arced: success and said(arc), fumbled: not success}
      - {set: {square: target.square}, if: target}
      - drop: item
      - say: "{self} tosses {item}."
      - announce: tossed
      - {drop: item, at: square, if: not fumbled}
      - say: "{item} lands at {self.square if fumbled else square}."

  stow:
    clause: psr.stow
    text: >
      Putting one item or set away takes Use, except for weapons as part of an Attack. Dropping one
      is free, and anyone can then claim it.
    house: An item can be dropped at any point in the turn.
    form: ITEMS
    cost: action
    requires:
      no item where it is not solid or it is not at-hand:
        {say: "{self} does not have that, and it is not lying within 5 ft.", firm: any item where it is not solid}
    do:
      - for each: item
        do: [{give: item}, {set: {item.held: false}}, {say: "{self} stows {item}."}]

  drop:
    clause: psr.stow
    text: Drop an item, at no cost.
    timing: any time
    form: ITEM
    requires:
      self is acting: {say: "It is not {self}'s turn.", code: not-now}
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
    do:
      - drop: item
      - say: "{self} drops {item}."

  say:
    clause: psr.hide.stay
    text: Speak. It gives a hidden creature away.
    timing: any time
    form: TEXT
    do:
      - do: give-self-away
      - say: '{self} says, "{text}"'

reactions:
  catch:
    clause: psr.toss.catch
    text: >
      Any creature within 5 ft of a tossed item's path can spend its reaction to catch it. Uncaught,
      it lands harmlessly where it was aimed.
    house: They are asked nearest the thrower first.
    on: tossed by other
    when: >
      near-path(self, actor, square)
      and (not arced or (distance-to(self, square) <= 5 ft if square else self is target))
    cost: reaction
    do:
      - give: trigger.item
      - say: "{self} catches {trigger.item}."
      - cancel

events:
  tossed: {say: "{self} tosses {item}", nearest first: true}

formulas:
  hard-throw: >
    said(arc) or item is heavy
    or (distance-to(self, square) > 20 ft if square else not target within 20 ft of self)

procedures:
  use-item:
    text: Self lights or puts out a light, changes attire, or uses the item for what it does.
    do:
      - give: item
      - if: item has light
        then:
          - set: {item.lit: item is not lit}
          - say: "{self}'s {item} is {'lit' if item is lit else 'out'}."
          - stop
      - {do: put-on-or-take-off, if: item is attire or item is head}
      - {stop: , if: item is attire or item is head}
      - say: "{self} uses {item}."
      - {hold: item, if: item is shield}
      - do: pay-and-work
      - {consume: item, if: (item has heal or item is potion) and item.uses == 0}

  put-on-or-take-off:
    text: Self puts the item on, or takes it off.
    also: don
    do:
      - set: {item.worn: item is not worn}
      - say: "{self} {'puts on' if item is worn else 'takes off'} {item}."
