# Conditions.

clauses:
  systemrpg.conditions:
    text: A condition that is inflicted during the round takes effect at once.
    house: >
      It binds from the next beat. Off-Balance, Prone, Poisoned and Frightened each take 1 from
      checks. Prone and Immobilized forbid Move, and Stunned every action. Slowed allows a chain of
      1. Bleeding deals 1 at the round's end.

conditions:
  off-balance: &shaken
    clause: systemrpg.conditions
    modifiers: [{roll: check, add: -1}]
  poisoned: *shaken
  frightened: *shaken
  prone: {<<: *shaken, forbids: [moving]}
  immobilized: {clause: systemrpg.conditions, forbids: [moving]}
  stunned:
    clause: systemrpg.conditions
    forbids: [everything]
    modifiers: [{stat: chain, at most: 0}]
  slowed:
    clause: systemrpg.conditions
    modifiers: [{stat: chain, at most: 1}]
  bleeding:
    clause: systemrpg.conditions
    triggers:
      - on: round-end
        when: self is standing
        do:
          - set: {already-offered: upheaval}
          - {damage: 1, to: self}
          - {do: offer-reroll, if: fighting and upheaval and not already-offered}

formulas:
  stilled: (self.speed == 0 or self is immobilized or self is stunned) and not climbing(self)
  hindrances: >
    (1 if self is off-balance else 0) + (1 if self is prone else 0)
    + (1 if self is poisoned else 0) + (1 if self is frightened else 0)

always:
  # One that the narrator adds or ends in mid-beat changes no check until the next.
  late-conditions:
    clause: systemrpg.conditions
    modifiers:
      - {roll: check, if: in-beat and hindrances != hindered, add: hindrances - hindered, say: not until the next beat}

procedures:
  note-conditions:
    text: Self's conditions are noted as the beat starts, as only those change its checks in it.
    also: take-stock
    do:
      - set: {in-beat: true, hindered: hindrances}
