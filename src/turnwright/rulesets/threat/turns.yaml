# The round, and what can be done in a turn.

rounds:
  clause: threat.round
  house: >
    A round is 6 seconds, in the order of d20 + AGL. A turn has a move and a primary action. Stats
    are plain bonuses, and a check is d20 + stat against 20; a natural 20 is a critical success.
    Armour is taken off damage.
  order: initiative

budgets:
  action: {clause: threat.round, also: [primary]}

actions:
  ready: null
  rush: null

  move:
    do:
      - {move: walk, paying: move, times: self.pace, together: true}
      - if: self is not standing and self is not fallen
        then: [{say: "The step and the blow come together.", clause: threat.together}]

  jump:
    clause: threat.round
    text: Leap up to 10 ft, as part of the move.
    form: to SQUARE [height HEIGHT]
    tags: [moving]
    do:
      - {move: jump, paying: move, up to: 10 ft, together: true}

  attack:
    clause: threat.round
    text: Attack with a weapon in hand, with both, or unarmed.
    form: ["TARGET [with WEAPON]", TARGET with both]
    default item: ready-weapon
    requires:
      weapon is in-hand: "{weapon} is not in hand. Ready it first."
      not said(both) or (count weapon where it is held) > 1:
        {say: "{self} does not have two weapons in hand.", clause: threat.provoke.both, firm: true}
    do:
      - if: said(both)
        then:
          - {announce: flurry, clause: threat.timing}
          - for each: weapon where it is held
            do: [{do: strike, if: self is standing and target is standing and in-reach-of-item(target) and has-a-shot}]
        else: [{do: strike}]

  cast:
    like: aimed
    clause: threat.round
    text: Cast a spell.
    form:
      - SPELL [at TARGETS] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [level LEVEL]
    cost: time
    requires:
      self owns spell and (spell is spell or spell.activate == "cast"): "{self} does not know {spell}."
    do:
      - say: "{self} casts {spell}."
      - apply: mid-spell
      - {do: begin-spell, as: goes-off}
      - clear: mid-spell
      - if: goes-off
        then: [{do: pay-and-work}]
        else: [{pay: spell}]

  stand:
    clause: threat.provoke.stand
    form: "[quickly]"
    cost:
      - {pay: free, if: said(quickly)}
      - {pay: {move: self.speed}}
    requires:
      self is prone: {say: "{self} is not prone.", firm: true}
    do:
      - {announce: rising, if: said(quickly), clause: threat.timing}
      - clear: prone

  ready-weapon:
    clause: threat.react.ready-weapon-attack
    text: Take a weapon in hand, ready to strike one who provokes before your next turn.
    form: "[WEAPON]"
    cost: action
    default item: first-weapon
    requires:
      weapon is weapon and weapon is at-hand: "{self} does not have {weapon}."
    do:
      - hold: weapon
      - say: "{self} readies {weapon}."
      - {apply: weapon-ready, cause: weapon, until: start of own turn, quietly: true}

  use:
    like: aimed
    clause: threat.round
    text: Use an item, light a torch or put it out, take a shield in hand, or put armour on or off.
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    requires:
      item is item and item is at-hand: {say: "{self} does not have {item}.", firm: item is not solid}
      not (fighting and item is suit-of-armour): {say: There is no time for that in a fight., clause: all.library}
    do:
      - say: "{self} uses {item}."
      - give: item
      - do: light-wield-or-wear
      - do: pay-and-work
      - {consume: item, if: item has heal and item.uses == 0}

  pick-up:
    clause: threat.round
    text: Pick up something that lies within 5 ft, and take it in hand if you have one free.
    also: [take]
    form: ITEM
    cost: action
    requires:
      (item is loose and item is at-hand) or item is on-a-body-nearby:
        say: "{item} is not lying within 5 ft."
        firm: item is not solid or self owns item
        also: item is loose and item is at-hand
    do:
      - give: item
      - {hold: item, if: (item is weapon or item is shield) and self.free-hands >= item.hands}
      - say: "{self} picks up {item}."

  hand:
    clause: threat.round
    text: Hand something to a creature within 5 ft.
    form: ITEM to TARGET
    cost: action
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
      target is not self and target is standing: {say: "{target} cannot take it.", firm: target is self}
      target within 5 ft of self: "{target} is not within 5 ft."
    do:
      - {give: item, to: target}
      - say: "{self} hands {item} to {target}."

  drop:
    clause: threat.round
    text: Let go of something, at no cost.
    form: ITEM
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
    do:
      - drop: item
      - say: "{self} drops {item}."

  open:
    clause: threat.round
    text: Open or close a door within 5 ft.
    also: [close]
    form: SQUARE
    cost: action
    requires:
      square is door and distance-to(self, square) <= 5 ft:
        {say: "There is no door there within 5 ft.", firm: square is not door}
    do:
      - do: handle-surroundings

rolls:
  initiative: {clause: threat.round, add: agl}

procedures:
  initiative:
    text: Self rolls d20 + AGL for its place in the order.
    do:
      - roll: initiative

# Nothing is readied here but a weapon, so there is no trigger to call.
narrator:
  trigger: null
