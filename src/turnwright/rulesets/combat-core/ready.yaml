# Readied actions.

actions:
  ready:
    text: Name an action and a trigger, and take it then with your reaction.
    form: ACTION when TRIGGER
    cost: action
    do:
      - {apply: readied, until: start of own turn, note: cue, keep: true}

reactions:
  readied:
    text: Take the readied action. Declining keeps it readied.
    on: awaited
    while: readied
    when: cue is narrator-says or cue == note(self, readied)
    form: "[READIED]"
    cost: reaction
    do: [{clear: readied}, perform]

conditions:
  readied: {text: Waiting for a trigger., shown: true}

events:
  signal: {say: "what {self} was waiting for has come"}

cues:
  enemy-in-reach:
    on: entered by enemy
    when: new-distance <= self.melee-reach and old-distance > self.melee-reach and self sees actor
    group: awaited
    readiable: true
  enemy-leaves-reach:
    on: leaving by enemy
    when: old-distance <= self.melee-reach and new-distance > self.melee-reach and self sees actor
    group: awaited
    readiable: true
  enemy-moves:
    on: entered by enemy
    when: self sees actor
    group: awaited
    readiable: true
    once: true
  enemy-attacks: {on: attacking by enemy, when: self sees actor, group: awaited, readiable: true}
  enemy-casts: {on: casting by enemy, when: self sees actor, group: awaited, readiable: true}
  narrator-says: {on: signal by self, group: awaited}

narrator:
  trigger:
    clause: all.narrator
    text: Say that what a creature readied an action for has come.
    form: CREATURE
    requires:
      self is readied: "{self} has nothing readied."
    do:
      - announce: signal
