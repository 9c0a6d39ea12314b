# Minor actions, speech and interactions.

actions:
  consume:
    clause: fourslot.consume
    text: Drink a potion, as a minor action.
    form: ITEM
    cost: minor
    requires:
      self owns item: "{self} does not have {item}."
      item is drinkable: {say: "{item} is not a potion.", firm: item is not solid}
    do:
      - say: "{self} drinks {item}."
      - {do: pay-and-work, target: self}
      - consume: item

  mount:
    clause: fourslot.mount
    text: Mount or dismount, as a minor action. The mount must be willing, and within 5 ft.
    house: Allies are willing. The rider moves with the mount.
    cost: minor

  dismount: {clause: fourslot.mount, cost: minor}

  jump:
    clause: fourslot.jump
    text: A short jump, across or up, is a minor action. A longer one is the action Leap.
    house: A jump is 5 ft, and a Leap is your Str score in feet.
    form: to SQUARE [height HEIGHT]
    cost: minor
    tags: [moving]
    do:
      - {move: jump, up to: 5 ft}

  leap:
    like: jump
    text: Jump as many feet as your Str score.
    cost: action
    do:
      - {move: jump, up to: str}

  say:
    clause: fourslot.speak
    text: Outside your turn, the reaction buys up to 15 words, with no trigger.
    also: [speak]
    timing: any time
    form: TEXT
    cost:
      - {pay: free, if: self is acting}
      - {pay: reaction}
    requires:
      self is acting or words(text) <= 15: That is {words(text)} words, and a reaction buys 15.
    do:
      - do: give-self-away
      - say: '{self} says, "{text}"'

  draw: {clause: fourslot.interaction}
  sheathe: {clause: fourslot.interaction}
  swap: {clause: fourslot.interaction}
  pick-up: {clause: fourslot.interaction}
  hand: {clause: fourslot.interaction}
  interact: {clause: fourslot.interaction}

  sip:
    clause: fourslot.interaction
    text: Take a bite or a drink. A potion takes Consume.
    form: ["[ITEM]", TEXT]
    cost: interaction
    requires:
      not item or (item is solid and item is at-hand): "{self} does not have {item}."
    do:
      - say: "{self} takes a bite or a drink."

conditions:
  mounted: {clause: fourslot.mount}
