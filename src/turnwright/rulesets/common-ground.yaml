# The ground under every rule set. It is always the first layer. A game that extends it by name
# starts with no keys for its things, and declares its own.
title: Common ground, with no keys for things

clauses:
  all.refusal:
    house: A refused command spends nothing and changes nothing. It is told why, and by which clause.
  all.grid:
    house: >
      A square is 5 ft, and is written x,y from 0,0 at the top left. A diagonal costs 5 ft, or
      5, 10, 5 with the option alternate-diagonals. Walls, closed doors and standing enemies
      block the way. You can pass an ally but not stop on one. Difficult ground costs double.
      Large creatures fill several squares. Sight and cover come from walls and light.
  all.move:
    house: >
      A move takes the cheapest path, and of equal ones that which provokes least; via picks
      another. It can be split around actions, and goes square by square, so a reaction
      interrupts it on the square that triggers it.
  all.nomap:
    house: >
      With no map, the table says who is next to whom: move to a creature, or away. Reach and
      reactions follow from that, and other questions of range and sight count as met.
  all.sight:
    house: >
      A player is shown the squares and creatures that its side can see now, by walls, doors,
      light and senses, and remembers the ground that it has seen. Another side's creature is
      unknown until first seen; out of sight again, it has no square. Anyone can feel what is
      next to it. An encounter can say fog: false.
  all.order:
    house: >
      The encounter can fix the order. Changing it never repeats or skips a
      turn and ticks no duration: next is the first who has had no turn this round. Everyone
      starts a fight with a reaction.
  all.duration:
    house: >
      An effect ends at a named moment of a named creature's turn, or at a time on the clock.
      If that creature is down or gone, it ends when that place in the order comes up.
  all.reactors:
    house: >
      Those who can react to one trigger are asked in turn order, from after the one who
      triggered it, and each is checked again first. Reactions can trigger reactions. The
      interrupted action then goes on if it still can.
  all.standing:
    house: >
      A creature has a standing order for each reaction: ask, always, never or quiet. Never
      only stops the asking. A quiet reaction does not stop play, and can be claimed after its
      trigger, until the next action or the end of the turn.
  all.asking:
    house: >
      A reaction is quiet while each way of taking it would reach nobody, or would only move the
      reactor or drop it prone with no bearing on the trigger. It can be claimed, and nobody is
      asked. A readied action always asks. A declined reaction is left out of the log's main lines.
  all.narrator:
    house: >
      What a game leaves to its narrator is asked as a ruling, with a default for bots. Where
      the narrator only describes a result, or may step in, there is an event and no prompt.
  all.clock:
    house: >
      One clock in seconds runs under rounds, phases and long activities. Round 1 opens when
      the fight starts. Skipped time ends each timed effect once, at its own moment.
  all.between:
    house: >
      When a fight is over, play goes on, and an encounter can open so. Creatures act in any order
      and run out of no budget: what a round has no room for is done in the next, and a walk takes
      its time. All that must happen each round still does. When strangers come into sight, the
      narrator is offered a fight, on the same map and with everything as it stands.

options:
  alternate-diagonals: {default: false, clause: all.grid}
  show-bloodied:
    default: false
    clause: all.asking
    text: With this on, everyone is told who is at half their hit points or fewer.

asking: {quiet: true, postures: [prone], cheapest: true, together: true}

rounds: {schedule: turns, length: 6 s, clause: all.order}

hands: 2
implied:
  two-handed: {hands: 2}

edges: {advantage: 1, disadvantage: -1}

senses:
  darkvision: [darkness]
  blindsight: [darkness, blindness, obscurement, invisibility]
  tremorsense: [darkness, blindness, obscurement, invisibility]
  truesight: [darkness, invisibility]

stats:
  max-hp: 0
  defense: {default: 10, also: [ac]}
  speed: 30
  reach: 5

tags:
  natural: A weapon that is part of the body.
  magical: It gets past resistance to mundane harm.
  two-handed: It takes both hands.
  off-hand: A second weapon, which also starts in hand.
  heavy: Hard to throw.
  shield: A shield.
  potion: Something to drink.

formulas:
  armed(who): any weapon of who where it is held

at zero: down

conditions:
  down:
    clause: all.down
    house: >
      At 0 hit points a creature is down. It takes no turns and no reactions, and stays on the
      map. A fight is over when one side alone is standing.
    out: true

actions:
  end:
    clause: all.order
    text: End your turn. It never ends by itself while you are standing.
    readiable: false
    requires:
      fighting: {say: There are no turns to end., code: not-now, firm: true}
      not forced-by-narrator or self is acting: {say: "It is not {self}'s turn.", code: not-now, firm: true}
    do:
      - end: turn

narrator:
  damage:
    clause: all.narrator
    text: Deal damage. Resistances apply only if you name its type.
    form: TARGET NUMBER [TYPE]
    do:
      - if: text
        then: [{set: {harm-named: amount}}, {damage: harm-named, type: (text)}]
        else: [{damage: amount}]
  heal:
    clause: all.narrator
    text: Heal by this much.
    form: TARGET NUMBER
    do:
      - heal: amount
  door:
    clause: all.grid
    text: Open or close the door at a square.
    form: SQUARE
    requires:
      square is door: There is no door there.
    do:
      - door: square is not open
      - say: "The door at {square} {'opens' if square is open else 'closes'}."
