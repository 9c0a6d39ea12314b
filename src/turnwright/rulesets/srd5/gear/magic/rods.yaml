# Magic rods.

library:
  rod-of-absorption:
    kind: item
    text: A reaction drinks a spell that is aimed at its holder alone. Its levels can then be made into slots.
    tags: [magical]
    while: held
    attunement: true
    uses: 50
    abilities:
      draw-on-the-rod:
        text: Stored levels become a slot of that level.
        time: free
        levels: 1 to 5
        provided: self.stored-levels >= chosen-level
        proviso: as many levels stored
        do:
          - set: {self.stored-levels: self.stored-levels - chosen-level}
          - {replenish: slot, level: chosen-level, beyond: true}

  rod-of-alertness:
    kind: item
    text: >
      Its holder has advantage on Perception and initiative. Planted once a day, it gives friends +1 to
      defense and saves.
    tags: [magical]
    while: held
    attunement: true
    uses: 1
    restored-by: long rest
    modifiers:
      - {roll: check, if: skill is perception, give: advantage}
      - {roll: initiative-check, give: advantage}
    cast with: {charges: 0}
    spells: [detect-evil-and-good, detect-magic, detect-poison-and-disease, see-invisibility]
    abilities:
      plant-the-rod:
        charges: 1
        area: 60 ft aura
        do:
          - zone: alertness
            only: allies
            for: 10 min
            light: 60
            dim: 60
            modifiers: [{stat: defense, add: 1}, {roll: save, add: 1}]
          - drop: item.granter

  rod-of-lordly-might:
    kind: weapon
    text: A mace that once a day each can drain life, paralyze, and terrify.
    tags: [magical]
    base: mace
    plus: 3
    while: held
    attunement: true
    house: Its other shapes are the narrator's, who can change its base.
    abilities:
      terrify:
        uses: 1
        tags: [magical]
        area: 30 ft aura
        save: wis
        mark: 17
        on fail: [{inflict: frightened, for: 1 min, repeat save: wis}]

  rod-of-rulership:
    kind: item
    text: Once a day it charms the enemies in sight within 120 ft, each until its holder's side harms it.
    tags: [magical]
    while: held
    attunement: true
    uses: 1
    restored-by: long rest
    abilities:
      command-obedience:
        charges: 1
        tags: [magical, charmed]
        area: 120 ft aura
        only: enemies
        save: wis
        mark: 15
        on fail:
          - apply: charmed
            to: target
            for: 8 h
            triggers:
              - {on: damaged against self, when: actor is source or actor is ally of source, do: [{clear: this}]}

reactions:
  absorb-spell:
    text: The rod drinks a spell that is aimed at you alone.
    needs: rod-of-absorption
    on: casting by enemy
    when: >
      target is self and aimed-at-self-alone and working-item("rod-of-absorption")
      and charges-in(working-item("rod-of-absorption")) >= chosen-level
    cost: reaction
    default item: working-item("rod-of-absorption")
    do:
      - set: {item.used: item.used + trigger.chosen-level, self.stored-levels: self.stored-levels + trigger.chosen-level}
      - cancel

  drain-life:
    text: The Rod of Lordly Might's hit deals 4d6 more necrotic, unless the target saves, and heals you by half.
    needs: rod-of-lordly-might
    on: attack-made by self
    when: success and target is standing and weapon == working-item("rod-of-lordly-might") and self is not life-drained
    default target: trigger.target
    do:
      - {apply: life-drained, until: long rest}
      - set: {hp-before-drain: target.hp}
      - {save: con, mark: 17, damage: 4d6, type: necrotic}
      - {heal: (hp-before-drain - target.hp) / 2, to: self}

  paralyze:
    text: The Rod of Lordly Might's hit paralyzes for a minute, unless the target saves.
    needs: rod-of-lordly-might
    on: attack-made by self
    when: success and target is standing and weapon == working-item("rod-of-lordly-might") and self is not paralysis-spent
    default target: trigger.target
    default item: trigger.item
    do:
      - {apply: paralysis-spent, until: long rest}
      - {save: str, mark: 17, on fail: [{inflict: paralyzed, for: 1 min, repeat save: str}]}

counters:
  stored-levels: {shown: true, text: The levels of spells that its rod has drunk.}

conditions:
  life-drained: {text: Its rod has drained a life today., shown: false}
  paralysis-spent: {text: Its rod has paralyzed today., shown: false}
