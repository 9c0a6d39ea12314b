# What provokes.

clauses:
  threat.provoke:
    text: Certain moves and actions generate threat. A table can add more, as cues of the group provocation.

tags:
  polearm: A spear or polearm, which threatens those who come closer.
  provokes: A spell whose casting provokes.

cues:
  moves-through:
    clause: threat.provoke.move
    text: Moving through an enemy's melee range provokes.
    house: That is, leaving a square within its reach.
    on: leaving by enemy
    when: >
      old-distance <= self.melee-reach and self sees actor
      and not (action is move-5-feet and actor has agile-combatant)
    group: provocation
    once: true
  closes-on-polearm:
    clause: threat.provoke.polearm
    text: Moving toward a spear or polearm provokes.
    house: That is, stepping closer, into a square within its reach.
    on: entered by enemy
    when: >
      new-distance <= self.melee-reach and new-distance < old-distance and self sees actor
      and not (action is move-5-feet and actor has agile-combatant)
      and any weapon where it is polearm and it is held and new-distance <= it.reach
    group: provocation
    once: true
  casts:
    clause: threat.provoke.cast
    text: Casting some spells provokes.
    house: Those that are tagged provokes.
    on: casting by enemy
    when: spell is provokes and self sees actor
    group: provocation
  stands-quickly:
    clause: threat.provoke.stand
    text: Standing quickly from prone provokes.
    house: Standing quickly is free. Standing takes the move, and does not provoke.
    on: rising by enemy
    when: self sees actor
    group: provocation
  attacks-with-both:
    clause: threat.provoke.both
    text: Attacking with both weapons provokes.
    on: flurry by enemy
    when: self sees actor
    group: provocation
  attacks-unarmed:
    clause: threat.provoke.unarmed
    text: An unarmed attack on an armed opponent provokes.
    on: attacking by enemy
    when: weapon is unarmed and target is armed and self sees actor
    group: provocation

events:
  casting: {timing: together}
  rising: {say: "{self} is standing up quickly", timing: before}
  flurry: {say: "{self} is attacking with both weapons", timing: before}
