# Spells of 5th level that strike an area, or lie on one.

library:
  antilife-shell:
    kind: spell
    text: A barrier moves with the caster, and keeps the living 10 ft away. It breaks if it is forced on one.
    level: 5
    cost: {slot-5: 1}
    tags: [abjuration, druid, verbal, somatic]
    concentration: true
    lasts: 1 h
    area: 10 ft aura
    do:
      - {zone: shell, follows: self, only: others, blocks: true, spares: '["undead", "construct"]', while: concentrating}
      - apply: keeping-life-out
        while: concentrating
        triggers:
          - on: entered by self
            when: origin and any creature where it is standing and inside(it, cause) and distance-to(it, origin) > 10 ft
            do: [{lift: cause}]

  cloudkill:
    kind: spell
    text: A poisonous fog, which rolls away from the caster each turn.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, sorcerer, wizard, verbal, somatic]
    range: 120
    concentration: true
    lasts: 10 min
    area: 20 ft sphere
    spreads: true
    mark: caster-dc
    type: poison
    do:
      - zone: poison fog
        obscures: true
        while: concentrating
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &choke
              - {save: con, by: source, target: self, item: cause, mark: cause.mark, damage: chosen-level d8, half: true}
          - {on: turn-start by self, do: *choke}
      - apply: driving-a-fog
        while: concentrating
        triggers: [{on: turn-start by self, do: [{shift: cause, away: 10 ft}]}]

  cone-of-cold:
    kind: spell
    text: A blast of cold air.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, sorcerer, wizard, verbal, somatic, material]
    area: 60 ft cone
    save: con
    mark: caster-dc
    damage: (chosen-level + 3) d8
    type: cold
    half: true

  flame-strike:
    kind: spell
    text: A column of holy fire. A higher slot adds radiant damage, or fire if that is chosen.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, cleric, verbal, somatic, material]
    range: 60
    area: 10 ft sphere
    tall: 40 ft
    save: dex
    mark: caster-dc
    damage: 4d6
    type: fire
    extra: [{damage: 4d6, type: radiant}]
    half: true
    choices: [radiant, fire]
    do:
      - {choose: "Which damage grows?", options: [radiant, fire], default: '"radiant"', as: kind}
      - {add damage: (chosen-level - 5) d6, type: kind, if: chosen-level > 5}
      - do: work-on-the-area

  hallow:
    kind: spell
    text: Ground is made holy. Otherworldly creatures and the undead cannot enter, and one more blessing or bane lies on it.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, cleric, verbal, somatic, material]
    time: 24 h
    house: >
      It bars all five kinds. A blessing is for the caster's side and a bane for its enemies. The
      narrator plays any `other`.
    range: 5
    area: 60 ft sphere
    mark: caster-dc
    choices: [courage, darkness, daylight, fear, interference, protection, silence, vulnerability, other]
    do:
      - choose: What else lies on the ground?
        options: [courage, darkness, daylight, fear, interference, protection, silence, vulnerability, other]
        default: '"courage"'
        as: boon
      - {zone: hallowed ground, blocks: true, affects: '["celestial", "elemental", "fey", "fiend", "undead"]'}
      - zone: holy ward
        modifiers:
          - {roll: save, if: unearthly(target) and sways-the-mind, give: success}
        triggers: [{on: entered by self, when: crossing, do: [{do: break-unearthly-hold, target: self}]}]
      - {zone: courage, only: allies, inside: [heartened], if: boon == "courage"}
      - {zone: holy darkness, dark: true, inside: [in-magical-darkness], if: boon == "darkness"}
      - {zone: holy light, light: 60, if: boon == "daylight"}
      - {zone: holy silence, inside: [deafened, silenced], if: boon == "silence"}
      - if: boon in ["protection", "vulnerability"]
        then:
          - choose: To which damage?
            options: [acid, cold, fire, force, lightning, necrotic, poison, psychic, radiant, thunder]
            as: energy
          - if: boon == "protection"
            then:
              - zone: holy protection
                only: allies
                triggers:
                  - on: [entered by self, turn-start by anyone, using by anyone, attacking against self]
                    when: self is not protected-from-energy by cause
                    do: [{ward from: energy, by: source, target: self, item: cause, ends when: "not inside(self, cause)"}]
            else:
              - hallow against:
                  - apply: unhallowed
                    to: target
                    triggers: [{on: harming against self, do: [{set: {trigger.amount: amount + dealt(energy)}}]}]
      - if: boon == "fear"
        then: [{hallow against: [{inflict: [unhallowed, frightened], ends when: "not inside(self, cause)"}]}]
      - if: boon == "interference"
        then: [{hallow against: [{inflict: [unhallowed, plane-bound], ends when: "not inside(self, cause)"}]}]

  insect-plague:
    kind: spell
    text: A cloud of biting locusts.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, cleric, druid, sorcerer, verbal, somatic, material]
    range: 300
    concentration: true
    lasts: 10 min
    area: 20 ft sphere
    spreads: true
    save: con
    mark: caster-dc
    damage: (chosen-level - 1) d10
    type: piercing
    half: true
    do:
      - do: work-on-the-area
      - zone: locusts
        difficult: true
        while: concentrating
        modifiers: [{roll: check, if: skill is perception, give: disadvantage}]
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &bite
              - {save: con, by: source, target: self, item: cause, mark: cause.mark, damage: cause.damage, half: true}
          - {on: turn-end by self, do: *bite}

  mass-cure-wounds:
    kind: spell
    text: A wave of healing mends up to six creatures in a sphere.
    level: 5
    cost: {slot-5: 1}
    tags: [conjuration, bard, cleric, druid, verbal, somatic]
    range: 60
    house: They are those of the caster's side who are hurt, unless several are named.
    area: 30 ft sphere
    spares: [undead, construct]
    heal: (chosen-level - 2) d8 + spell-mod
    do:
      - do: roll-healing-once
      - up to six: [{do: share-healing}]

  wall-of-force:
    kind: spell
    text: An unseen wall that nothing gets through, 10 ft high, or `with dome` a cell of 10 ft radius.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, wizard, verbal, somatic, material, lasting-magic]
    range: 120
    concentration: true
    lasts: 10 min
    house: Enemies in its way are put on the far side, and friends on the near.
    area: 100 ft wall
    choices: [wall, dome]
    do:
      - choose: What shape?
        default: '"wall"'
        options:
          wall: [{zone: wall of force, solid: true, height: 10, while: concentrating}]
          dome: [{zone: wall of force, shape: sphere, size: 15, hollow: true, solid: true, while: concentrating}]

  wall-of-stone:
    kind: spell
    text: A stone wall, 10 ft high. It stays for good if the caster concentrates to the end.
    level: 5
    cost: {slot-5: 1}
    tags: [evocation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 10 min
    house: >
      Enemies in its way are put on the far side, and friends on the near. The narrator plays breaches
      (defense 15, 180 hit points for 10 ft), bridges, and the save of one who would be walled in.
    area: 100 ft wall
    do:
      - set: {sets-at: seconds + 10 min}
      - zone: wall of stone
        solid: true
        obscures: true
        height: 10
        ends when: source is not concentrating by cause and seconds < sets-at

conditions:
  heartened:
    text: It cannot be frightened.
    gives: {condition-immunities: [frightened]}
  unhallowed: {text: A bane of hallowed ground lies on it., ends when: "not inside(self, cause)"}

procedures:
  lay-a-hallowed-bane:
    step: hallow against
    text: An enemy that enters or starts a turn there makes a Charisma save, which holds until it leaves.
    takes:
      hallow against: {type: steps, text: What a failure brings.}
    do:
      - zone: bane
        only: enemies
        triggers:
          - on: [entered by self, turn-start by self]
            when: self is not unhallowed by cause and self is not inured by cause
            do:
              - save: cha
                by: source
                target: self
                item: cause
                mark: cause.mark
                on fail: [{do: hallow-against}]
                on success: [{apply: inured, to: target, ends when: "not inside(self, cause)"}]
