# The other actions.

clauses:
  systemrpg.actions:
    text: >
      The usual actions, in an open list: Attack; Move up to Walk Speed; retrieve, draw or stow;
      open, close or work an object; cast or trigger spells, skills and traits; Defend, Interpose
      or Assist; stand, drop prone, mount or dismount; Ready or Delay.

actions:
  end: null
  rush: null

  move:
    clause: systemrpg.actions
    text: Move up to your Walk Speed in feet.
    readiable: true
    gate: roll-if-followed
    do:
      - {move: walk, up to: self.speed}

  cast:
    like: aimed
    clause: systemrpg.actions
    text: Cast or trigger a spell, skill or trait, or use an item.
    also: [trigger, use]
    form:
      - SPELL [at TARGETS] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [level LEVEL]
    requires:
      self owns item and item is not weapon: "{self} does not have {item} to use."
      not (fighting and item is suit-of-armour): {say: There is no time for that in a fight., clause: all.library}
    do:
      - {do: roll-if-followed, if: not item has bonus}
      - {if: item is spell, then: [{wait: 1}, {announce: casting}]}
      - do: use-ability
      - {do: light-wield-or-wear, if: item is item}
      - {consume: item, if: item is drinkable and item.uses == 0}

  ability: null

  stand:
    clause: systemrpg.actions
    text: Get up from prone.
    gate: roll-if-followed
    requires:
      self is prone: {say: "{self} is not prone.", firm: true}
    do:
      - clear: prone

  drop-prone:
    clause: systemrpg.actions
    text: Drop prone.
    gate: roll-if-followed
    requires:
      self is not prone: {say: "{self} is already prone.", firm: true}
    do:
      - apply: prone

  improvise:
    clause: systemrpg.actions
    text: Anything else. The narrator reads your Flux check.
    form: TEXT
    do:
      - do: note-conditions
      - wait: 2
      - say: "{self} tries this: {text}."
      - roll: check
      - do: end-chain-if-failed

  draw: &handling {clause: systemrpg.actions, gate: roll-if-followed}
  sheathe: *handling
  swap: *handling
  pick-up: *handling
  hand: *handling
  drop: *handling
  interact: {<<: *handling, also: [open, close, work]}
  mount: *handling
  dismount: *handling
