# Lasting areas that strike as they come over a creature, and as it enters or ends its turn there.

conditions:
  struck-this-turn: {text: An area has had its one go at it for this turn., shown: false}
  overrun: {text: An area has come over it., shown: false, ends when: "not inside(self, cause)"}

procedures:
  strike-once-a-turn:
    step: once a turn
    text: The area does this to the target, unless it has already in this turn.
    takes: {once a turn: steps}
    do:
      - {apply: overrun, to: target, cause: item}
      - {stop: , if: target is struck-this-turn by item}
      - {apply: struck-this-turn, to: target, cause: item, until: end of turn}
      - do: once-a-turn

  come-over-them:
    step: newly inside
    text: Steps for each creature that the item's area has just come over.
    takes: {newly inside: steps}
    do:
      - for each: creature where inside(it, item) and it is not overrun by item and it is affected-by-areas
        do: [{do: newly-inside}]

  harry-with-spirits:
    text: The target saves against the spirits.
    do:
      - once a turn:
          - {save: wis, damage: chosen-level d8, type: necrotic, half: true, if: spirits-are-evil}
          - {save: wis, damage: chosen-level d8, type: radiant, half: true, if: not spirits-are-evil}

  lash-once:
    text: The target saves against the tentacles.
    do:
      - once a turn: [{save: str, damage: 3d6, on fail: [{inflict: restrained, escape: item.mark}]}]

  choke-once:
    text: The target saves against the fog.
    do:
      - once a turn: [{save: con, damage: chosen-level d8, half: true}]

  scorch-once:
    text: The target saves against the embers.
    do:
      - once a turn: [{save: dex, damage: 10d8, type: fire, half: true}]

  meet-the-blades:
    do:
      - once a turn: [{save: dex, damage: 6d10, type: force, half: true}]

  moonburn:
    text: The target saves against the Moonbeam. One that fails takes its true form.
    do:
      - once a turn:
          - save: con
            damage: chosen-level d10
            type: radiant
            half: true
            on fail:
              - for each: lingering where it.base in ["polymorph", "true-polymorph", "shapechange", "animal-shapes", "gaseous-form"]
                do: [{lift: item, from: target}]
              - {clear: [wild-shaped], from: target}
              - {do: hold-in-true-form, if: 'knows(target, "shapechanger") or target is transformed'}

  shake-the-ground:
    do:
      - for each: creature where inside(it, item) and it is standing
        do: [{save: dex, on fail: [{do: topple, by: target}, {clear: concentrating, from: target}]}]

  raise-the-wind:
    do:
      - {clear: windy, cause: item}
      - {apply: windy, cause: item, while: blowing}
      - zone: wind
        only: others
        while: windy
        triggers:
          - on: turn-end by self
            do: [{save: str, by: source, target: self, item: cause, mark: cause.mark, on fail: [{push: 15 ft}]}]
          - on: entered by self
            when: self is acting and distance-to(source, square) < distance-to(source, origin)
            do: [{spend: {move: 5 ft}}]

formulas:
  affected-by-areas(who): who is standing or who is affected-while-down

library:
  spirit-guardians:
    text: Spirits slow enemies within 15 ft, and strike one that they come over, or that enters or ends a turn there.
    house: The caster spares its whole side, and they strike as they appear. An evil one casts it `with necrotic`.
    do:
      - {choose: "What harm do they do?", options: [radiant, necrotic], default: '"radiant"', as: harm}
      - set: {spirits-are-evil: harm == "necrotic"}
      - zone: spirits
        follows: self
        only: enemies
        while: concentrating
        modifiers: [{stat: speed, take: half, if: self is not unhindered}]
        triggers:
          - {on: entered by self, when: crossing, do: &harry [{do: harry-with-spirits, by: source, target: self, item: cause}]}
          - {on: entered by other, when: actor is source and self is not overrun by cause, do: *harry}
          - {on: turn-end by self, do: *harry}
      - newly inside: [{do: harry-with-spirits}]

  black-tentacles:
    text: Tentacles batter and hold those who are there as they appear, or who enter or end a turn there.
    do:
      - zone: tentacles
        flat: true
        difficult: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, do: &lash [{do: lash-once, by: source, target: self, item: cause}]}
          - {on: turn-end by self, do: *lash}
      - newly inside: [{do: lash-once}]

  cloudkill:
    text: A drifting fog poisons those whom it comes over, or who enter or end a turn there.
    do:
      - zone: poison fog
        obscures: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, do: &choke [{do: choke-once, by: source, target: self, item: cause}]}
          - {on: turn-end by self, do: *choke}
      - newly inside: [{do: choke-once}]
      - apply: driving-a-fog
        while: concentrating
        triggers:
          - on: turn-start by self
            do: [{shift: cause, away: 10 ft}, {newly inside: [{do: choke-once}], item: cause}]

  incendiary-cloud:
    text: A drifting cloud burns those whom it comes over, or who enter or end a turn there.
    do:
      - zone: embers
        obscures: true
        while: concentrating
        triggers:
          - {on: entered by self, when: crossing, do: &burn [{do: scorch-once, by: source, target: self, item: cause}]}
          - {on: turn-end by self, do: *burn}
      - newly inside: [{do: scorch-once}]
      - apply: driving-embers
        while: concentrating
        triggers:
          - on: turn-start by self
            do: [{shift: cause, away: 10 ft}, {newly inside: [{do: scorch-once}], item: cause}]

  moonbeam:
    text: Pale light burns those whom it comes over, or who enter or end a turn there. An action moves it.
    do:
      - keep up: guiding-moonlight
      - zone: moonbeam
        height: 40
        while: guiding-moonlight
        dim: 5
        triggers:
          - {on: entered by self, when: crossing, do: &burn [{do: moonburn, by: source, target: self, item: cause}]}
          - {on: turn-end by self, do: *burn}
      - newly inside: [{do: moonburn}]

  blade-barrier:
    text: A wall of blades cuts those who are there as it appears, or who enter or end a turn there.
    type: force
    do:
      - choose: In what shape?
        default: '"straight"'
        options:
          straight:
            - zone: blades
              difficult: true
              cover: three-quarters
              while: concentrating
              triggers: &blades
                - {on: entered by self, when: crossing, do: [{do: meet-the-blades, by: source, target: self, item: cause}]}
                - {on: turn-end by self, do: [{do: meet-the-blades, by: source, target: self, item: cause}]}
          ring:
            - zone: blades
              shape: sphere
              size: 30 ft
              hollow: true
              height: 20 ft
              difficult: true
              cover: three-quarters
              while: concentrating
              triggers: *blades
      - newly inside: [{do: meet-the-blades}]

  gust-of-wind:
    text: A line of wind pushes back those who are in it as it rises, or who end a turn there. A bonus action turns it.
    do:
      - keep up: blowing
      - do: raise-the-wind
      - for each: creature where inside(it, item)
        rising: -distance(self, target)
        do: [{save: str, on fail: [{push: 15 ft}]}]

  guardian-of-faith:
    text: A guardian strikes an enemy that moves or starts its turn within 10 ft, until it has dealt 60.
    do:
      - set: {self.guardian-damage: 0}
      - zone: guardian
        only: enemies
        until: item
        triggers:
          - on: [entered by self, turn-start by self]
            once: turn
            do:
              - set: {hp-before: self.hp + self.temp-hp}
              - {save: dex, by: source, target: self, item: cause, mark: cause.mark, damage: 20, half: true}
              - set: {source.guardian-damage: source.guardian-damage + hp-before - self.hp - self.temp-hp}
              - {lift: cause, if: source.guardian-damage >= 60, meaning: it has dealt 60 in all}

  sleet-storm:
    text: Sleet hides all. One who enters or starts a turn there saves, or falls and loses its concentration.
    area: 20 ft sphere
    do:
      - zone: sleet
        height: 40
        obscures: true
        difficult: true
        while: concentrating
        triggers:
          - on: entered by self
            when: crossing
            once: turn
            do: &slip
              - {do: put-out-flames, target: self}
              - save: dex
                by: source
                target: self
                item: cause
                mark: cause.mark
                on fail: [{do: topple, by: target}, {clear: concentrating, from: target}]
          - {on: turn-start by self, do: *slip}
      - for each: affected
        do: [{do: put-out-flames}]

  stinking-cloud:
    text: One who starts a turn in the gas saves, or is poisoned for that turn, with no action or bonus action.
    house: null
    do:
      - zone: stench
        obscures: true
        while: concentrating
        triggers:
          - on: turn-start by self
            when: self is standing and not immune(self, poisoned)
            do:
              - save: con
                by: source
                target: self
                item: cause
                mark: cause.mark
                on fail:
                  - {apply: poisoned, to: target, cause: item, until: end of turn}
                  - {spend: [action, bonus], from: target}

  earthquake:
    do:
      - {zone: tremors, difficult: true, flat: true, while: concentrating}
      - do: shake-the-ground
      - apply: shaking-the-earth
        while: concentrating
        triggers:
          - {on: turn-end by self, do: [{do: shake-the-ground, item: cause}]}
          - on: turn-end by self
            once: fight
            do:
              - {throw: 1d6, for: fissures}
              - say: "Fissures to place: {amount}, each 10 ft wide and 1d10 times 10 ft deep. Buildings take 50 a round."
                to: narrator

  flame-strike:
    text: A column of holy fire.
    damage: chosen-level d6
    extra: [{damage: chosen-level d6, type: radiant}]
    choices: null
    do: null

  ice-storm: {damage: (chosen-level - 2) d10}

  wind-wall:
    do:
      - {all save: str, damage: 4d8, half: true}
      - do: raise-a-wall-of-wind

  entangle:
    do:
      - {zone: vines, difficult: true, flat: true, while: concentrating}
      - for each: affected where it is not self and it is standing
        do: [{save: str, on fail: [{inflict: restrained, escape: caster-dc}]}]

actions:
  moonbeam:
    needs: moonbeam
    do:
      - set: {chosen-level: "level(self, guiding-moonlight)"}
      - {shift: spell, to: square if square else target.square}
      - newly inside: [{do: moonburn}]
