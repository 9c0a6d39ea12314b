# The round: chains, beats and initiative.

rounds:
  clause: systemrpg.round
  text: >
    A round is 1 second. Everyone declares, and then rolls. Checks are simultaneous, and initiative
    orders only the telling.
  house: Declarations stay secret until all are in.
  schedule: simultaneous
  length: 1 s
  order: initiative
  chain: self.chain
  limit clause: systemrpg.cas
  beat clause: systemrpg.beat

options:
  minimum-cas: {default: 0, clause: systemrpg.cas}

# CAS is the one limit on actions, and Walk Speed is for each Move.
budgets:
  action: {size: 1000, shown: false}
  move: {shown: false}

clauses:
  systemrpg.beat:
    house: >
      All first actions happen together, then all second actions, and so on. In such a beat, dice
      are asked for in initiative order, and each action is judged on the state at the beat's start.
      So two fighters can down each other, and the order changes no outcome. Two moves that would
      end on one square both stop short.
  systemrpg.chain:
    text: >
      Each action after the first needs at least 1 success on the Flux check of the one before it.
      Otherwise the chain ends for this round.
    house: An action that cannot fail, such as Move, still happens, and rolls only if another follows it.
  systemrpg.reroll:
    text: >
      Initiative is rolled again, as d20 + Initiative, when a sudden change alters the fight: a shock
      to morale, a shift in the terrain, a key combatant coming or going, or a great change in what
      is known. CAS stays.
    house: >
      gm reroll does it, with one d20 each in the present order. After a round in which a creature
      fell, came, left or was revealed, the narrator is asked whether to.

rolls:
  initiative: {clause: systemrpg.reroll, add: initiative}

always:
  upheaval:
    clause: systemrpg.reroll
    triggers:
      - on: round-end
        when: upheaval or any creature where it is watching-for
        do:
          - do: put-triggers-to-narrator
          - {do: offer-reroll, if: upheaval}

procedures:
  initiative:
    text: Self rolls d20 + Initiative for its place in the telling.
    do:
      - {roll: initiative, clause: systemrpg.reroll}

  offer-reroll:
    clause: systemrpg.reroll
    text: The narrator is asked whether initiative is rolled again.
    do:
      - ask: The fight has changed. Is initiative rolled again?
      - {reroll: , if: success}

  end-chain-if-failed:
    clause: systemrpg.chain
    text: Self's chain ends if the check that it has just made failed.
    also: link
    do:
      - {end: chain, if: not success and not provoked}

  roll-if-followed:
    text: An action that cannot fail makes a Flux check only if another follows it.
    also: carry-on
    do:
      - do: note-conditions
      - wait: 2
      - if: followed and not provoked
        then: [{roll: check, clause: systemrpg.chain}, {do: end-chain-if-failed}]

narrator:
  reroll:
    clause: systemrpg.reroll
    text: Roll initiative again.
    do:
      - say: Initiative is rolled again.
      - reroll
