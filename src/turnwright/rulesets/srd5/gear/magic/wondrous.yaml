# Wondrous items that are held, carried or thrown.

library:
  bag-of-beans:
    kind: item
    text: Emptied out, its beans explode. What grows from a planted one is the narrator's.
    tags: [magical]
    on-self: true
    do:
      - {throw: 5d4, as: blast}
      - for each: creature where it within 10 ft of self and it is standing
        do: [{save: dex, mark: 15, damage: blast, type: fire, half: true}]

  bead-of-force:
    kind: item
    text: Thrown, it bursts, and seals those who fail in a sphere for a minute.
    tags: [magical]
    range: 60
    area: 10 ft sphere
    save: dex
    do:
      - {all save: dex, mark: 15, damage: 5d4, type: force, on fail: [{inflict: sealed-in-a-bead, for: 1 min}]}
      - consume: item

  crystal-ball:
    kind: item
    text: It casts Scrying.
    tags: [magical]
    while: carried
    attunement: true
    cast with: {dc: 17}
    also: [crystal-ball-of-mind-reading, crystal-ball-of-telepathy, crystal-ball-of-true-seeing]
    spells: [scrying]

  cubic-gate:
    kind: item
    text: A charge casts Gate or Plane Shift, to one of six planes.
    tags: [magical]
    while: carried
    uses: 3
    regains: 1d3
    cast with: {dc: 17}
    spells: [gate, plane-shift]

  decanter-of-endless-water:
    kind: item
    text: It pours without end, and its geyser can knock a creature down.
    tags: [magical]
    range: 30
    save: str
    mark: 13
    damage: 1d4
    type: bludgeoning
    inflicts: [prone]

  dimensional-shackles:
    kind: item
    text: They bind an incapacitated creature, which then cannot teleport.
    tags: [magical]
    needs-target: [incapacitated]
    inflicts: [shackled]

  eversmoking-bottle:
    kind: item
    text: Opened, it fills 60 ft with smoke.
    tags: [magical]
    house: The smoke lasts 10 minutes, and does not grow.
    area: 60 ft aura
    do: [{zone: smoke, obscures: true, for: 10 min}]

  gem-of-brightness:
    kind: item
    text: It shines. A charge blinds one creature, and five all in a cone.
    tags: [magical]
    while: held
    uses: 50
    light: 30
    dim: 30
    abilities:
      blinding-beam:
        {charges: 1, tags: [magical], range: 60, sight: true, save: con, mark: 15, on fail: [{inflict: blinded, for: 1 min, repeat save: con}]}
      blinding-flare:
        {charges: 5, tags: [magical], area: 30 ft cone, save: con, mark: 15, on fail: [{inflict: blinded, for: 1 min, repeat save: con}]}

  gem-of-seeing:
    kind: item
    text: A charge gives truesight for 10 minutes.
    tags: [magical]
    while: carried
    attunement: true
    uses: 3
    regains: 1d3
    abilities:
      peer-through-gem: {charges: 1, do: [{apply: seeing-truly, for: 10 min}]}

  horn-of-blasting:
    kind: item
    text: A cone of thunder that deafens. One time in five, the horn explodes.
    tags: [magical]
    area: 30 ft cone
    save: con
    do:
      - {all save: con, mark: 15, damage: 5d6, type: thunder, half: true, on fail: [{inflict: deafened, for: 1 min}]}
      - {throw: 1d100, for: the horn}
      - {if: amount <= 20, then: [{say: The horn explodes.}, {damage: 10d6, type: fire, to: self}, {consume: item}]}

  instant-fortress:
    kind: item
    text: A cube grows into a tower 20 ft wide, and crushes those in its way.
    tags: [magical]
    house: Its door and floors are the narrator's.
    range: 25
    area: 20 ft cube
    save: dex
    do:
      - lift: item
      - {all save: dex, mark: 15, damage: 10d10, type: bludgeoning, half: true}
      - {zone: fortress, solid: true, obscures: true, height: 30 ft}

  iron-bands-of-binding:
    kind: item
    text: Once a day they are thrown, and restrain a creature up to Huge.
    tags: [magical]
    while: carried
    uses: 1
    restored-by: long rest
    abilities:
      throw-bands:
        charges: 1
        range: 60
        max-size: huge
        bonus: mod(dex) + pb
        on hit: [{inflict: restrained, escape: 20}]

  iron-flask:
    kind: item
    text: It traps a creature from another plane that fails a Wisdom save. Letting one out is the narrator's.
    tags: [magical]
    range: 60
    sight: true
    affects: [aberration, celestial, elemental, fey, fiend]
    save: wis
    mark: 17
    on fail: [{say: "{target} is drawn into the flask."}, {send off: target}]

  lantern-of-revealing:
    kind: item
    text: Lit, it shows what is invisible within 30 ft.
    tags: [magical]
    while: carried
    house: It shows that to whoever carries it.
    light: 30
    dim: 30
    lasts: 6 h
    triggers:
      - on: turn-start by self
        when: cause is lit and self is not lantern-sighted
        do: [{apply: lantern-sighted, cause: cause}]

  pearl-of-power:
    kind: item
    text: Once a day it gives back a slot of up to 3rd level.
    tags: [magical]
    while: carried
    attunement: spellcaster
    uses: 1
    restored-by: long rest
    abilities:
      regain-slot:
        text: The level is the slot's.
        charges: 1
        levels: 1 to 3
        provided: expended("slot", chosen-level) > 0
        proviso: a spent slot of that level
        do: [{replenish: slot, level: chosen-level}]

  pipes-of-haunting:
    kind: item
    text: A charge frightens the enemies within 30 ft.
    tags: [magical]
    uses: 3
    regains: 1d3
    area: 30 ft aura
    only: enemies
    noticed-by: hearing
    save: wis
    mark: 15
    on fail: [{inflict: frightened, for: 1 min, repeat save: wis, on end: [{immune for: 24 h}]}]
    on success: [{immune for: 24 h}]

  rope-of-entanglement:
    kind: item
    text: It darts out and restrains a creature.
    tags: [magical]
    range: 20
    sight: true
    save: dex
    mark: 15
    on fail: [{lift: item}, {inflict: restrained, escape: 15}]

  stone-of-good-luck-luckstone:
    kind: item
    text: Its owner has +1 to checks and saves.
    tags: [magical]
    while: carried
    attunement: true
    also: [stone-of-good-luck, luckstone]
    modifiers: [{roll: [check, save, death-save], add: 1}]

  talisman-of-pure-good:
    kind: item
    text: A cleric or paladin has +2 to spell attacks. A charge opens the ground under an evil creature.
    tags: [magical]
    while: worn
    attunement: true
    uses: 7
    house: The narrator says who is evil, and burns one who is not good for touching it.
    modifiers: [{roll: attack, if: item is spell and cleric-level + paladin-level > 0, add: 2}]
    abilities:
      open-the-fissure: {charges: 1, range: 120, sight: true, each target: [{do: swallow-the-opposed}]}

  talisman-of-ultimate-evil: {kind: item, base: talisman-of-pure-good, uses: 6,
    text: A cleric or paladin has +2 to spell attacks. A charge opens the ground under a good creature.}

  wind-fan:
    kind: item
    text: Once a day it casts Gust of Wind.
    tags: [magical]
    while: held
    uses: 1
    restored-by: long rest
    cast with: {dc: 13}
    spells: [gust-of-wind]

  manual-of-bodily-health: {kind: item, tags: [magical], uses: 1, text: "Long study raises Constitution by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: con, add: 2}]}, {apply: hardier}]}
  manual-of-gainful-exercise: {kind: item, tags: [magical], uses: 1, text: "Long study raises Strength by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: str, add: 2}]}]}
  manual-of-quickness-of-action: {kind: item, tags: [magical], uses: 1, text: "Long study raises Dexterity by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: dex, add: 2}]}]}
  tome-of-clear-thought: {kind: item, tags: [magical], uses: 1, text: "Long study raises Intelligence by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: int, add: 2}]}]}
  tome-of-leadership-and-influence: {kind: item, tags: [magical], uses: 1, text: "Long study raises Charisma by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: cha, add: 2}]}]}
  tome-of-understanding: {kind: item, tags: [magical], uses: 1, text: "Long study raises Wisdom by 2, for good.",
    provided: not fighting, proviso: six quiet days, do: [{pass: 6 days}, {apply: well-read, modifiers: [{stat: wis, add: 2}]}]}

conditions:
  sealed-in-a-bead: {text: Nothing passes between it and the world outside., sealed: true, forbids: [moving]}
  shackled:
    text: It cannot teleport, or travel to another plane.
    gives: {condition-immunities: [ethereal]}
    triggers:
      - {on: using by self, when: item is teleport, do: [{say: "The shackles hold {self}."}, cancel]}
  lantern-sighted:
    text: It sees the invisible within 30 ft.
    ends when: cause is not lit or cause is not working
    gives: {senses: {see-invisibility: 30}}

procedures:
  swallow-the-opposed:
    text: One of the opposed alignment saves, or falls into a fissure and is destroyed.
    do:
      - {ask: "Is {target} of the alignment that the talisman opposes?", default: "yes"}
      - {save: dex, mark: 20, if: success, on fail: [{do: kill-outright}, {apply: disintegrated, to: target, if: target is dead}]}
