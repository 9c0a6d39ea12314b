library:
  dominate-person:
    kind: spell
    text: A humanoid's will becomes the caster's.
    level: 5
    cost: {slot-5: 1}
    range: 60
    affects: [humanoid]
    concentration: true
    lasts: 1 min
    each target: [{do: brace-if-fighting}]
    save: wis
    mark: caster-dc
    on fail:
      - dominate: 8 h if chosen-level >= 8 else 1 h if chosen-level == 7 else 10 min if chosen-level == 6 else 1 min
