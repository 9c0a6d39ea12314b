# House content: the gear that the small libraries of the bundled games share.
extends: combat
title: Everyday gear

clauses:
  all.library:
    house: >
      The weapons, armour, gear, spells, characters and foes that can be had by name are house content,
      and no part of the game. Armour counts while it is worn, and a shield while it is held. A suit of
      armour cannot be put on in a fight.

properties:
  armour: {listed: true}

formulas:
  worn-armour(who): sum(it.armour for belonging of who where it is worn)

tags:
  suit-of-armour: A suit of armour.

procedures:
  light-wield-or-wear:
    text: Self lights the item or puts it out, takes it in hand as a shield, or puts it on or off as armour.
    do:
      - {do: light-or-put-out, if: item has light}
      - {hold: item, if: item is shield}
      - if: item is suit-of-armour
        then:
          - set: {putting-on: item is not worn}
          - {for each: belonging where it is suit-of-armour, do: [{set: {item.worn: false}}]}
          - set: {item.worn: putting-on}
          - say: "{self} {'puts on' if item is worn else 'takes off'} {item}."

library:
  arrows: &ammunition {kind: item, clause: all.library, count: 20, text: For a bow.}
  bolts: {<<: *ammunition, text: For a crossbow.}
  bullets: {<<: *ammunition, text: For a sling.}

  rope: &gear {kind: item, clause: all.library, unless given: [text, do], weight: 10, text: Fifty feet of it.}
  crowbar: {<<: *gear, weight: 5, text: For doors and lids.}
  grappling-hook: {<<: *gear, weight: 4, text: For the end of a rope.}
  lockpicks: {<<: *gear, weight: 1, text: For locks and small traps.}
  rations: {<<: *gear, weight: 2, text: A day's food.}
  tinderbox: {<<: *gear, weight: 1, text: For lighting a fire.}
  waterskin: {<<: *gear, weight: 5, text: A day's water.}

  torch: &light {kind: item, clause: all.library, unless given: [light, lasts], weight: 1, light: 40, lasts: 1 h, expires: true,
    text: "Use lights it, for 40 ft and an hour."}
  lantern: {<<: *light, weight: 2, light: 60, lasts: 6 h, text: "Use lights it, for 60 ft and six hours."}

  healing-potion:
    {kind: item, clause: all.library, unless given: [heal, do], tags: [potion], weight: 1, heal: 2d4 + 2}
