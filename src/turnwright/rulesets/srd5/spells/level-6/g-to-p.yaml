# Spells of 6th level, G to P.

library:
  globe-of-invulnerability:
    kind: spell
    text: A fixed globe keeps out the spells of a lower level than its slot, whatever slot they use.
    level: 6
    cost: {slot-6: 1}
    tags: [abjuration, sorcerer, wizard, verbal, somatic, material]
    on-self: true
    concentration: true
    lasts: 1 min
    area: 10 ft aura
    do:
      - set: {highest-kept-out: chosen-level - 1}
      - zone: globe
        while: concentrating
        modifiers:
          - {roll: save, if: kept-out-by-globe(item.owner), give: success}
          - {damage: taken, if: kept-out-by-globe(item.owner), take: none}
        triggers:
          - on: affecting against self
            when: kept-out-by-globe(actor)
            do: [{say: "The globe keeps {item} from {self}."}, {do: leave-unaffected}]
          - on: attacking against self
            when: kept-out-by-globe(actor)
            do: [{say: "The globe keeps {item} from {self}."}, cancel]

  guards-and-wards:
    kind: spell
    text: A stronghold is made hard to enter.
    level: 6
    cost: {slot-6: 1}
    tags: [abjuration, bard, wizard, verbal, somatic, material]
    time: 10 min
    lasts: 24 h
    ruling: For a day, 2,500 square feet have fog in the corridors, locked doors, webs on the stairs and one more ward.
    house: Laid at a square, its fog fills the 50 ft around that.
    do:
      - {zone: warding fog, shape: cube, size: 50, height: 20, obscures: true, until: item, if: square}
      - stage: narrating

  harm:
    kind: spell
    text: A disease that cannot take the last hit point. On a failed save, the maximum falls as much for an hour.
    level: 6
    cost: {slot-6: 1}
    tags: [necromancy, cleric, verbal, somatic]
    range: 60
    sight: true
    mark: caster-dc
    type: necrotic
    each target:
      - set: {hp-before-harm: target.hp + target.temp-hp}
      - {apply: left-alive, to: target, cause: item, until: end of turn}
      - save: con
        damage: 14d6
        type: necrotic
        half: true
        on fail:
          - set: {withered: "min(hp-before-harm - target.hp - target.temp-hp, target.max-hp - 1)"}
          - apply: diseased
            to: target
            for: 1 h
            modifiers: [{stat: max-hp, add: -withered}]
          - set: {target.hp: "min(target.hp, target.max-hp)"}
      - {clear: left-alive, from: target}

  heal:
    kind: spell
    text: A surge of life, which also ends blindness, deafness and disease.
    level: 6
    cost: {slot-6: 1}
    tags: [evocation, cleric, druid, verbal, somatic]
    range: 60
    sight: true
    spares: [undead, construct]
    heal: 10 * chosen-level + 10
    cures: [blinded, deafened, diseased, feebleminded]

  heroes-feast:
    kind: spell
    text: >
      An hour's feast cures poison and disease. For a day the guests are proof against poison and
      fear, have advantage on Wisdom saves, and have 2d10 more hit points.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, cleric, druid, verbal, somatic, material]
    time: 10 min
    range: 30
    house: With nobody named, all of the caster's side in range eat.
    targets: 13
    do:
      - {pass: 1 h, if: not fighting}
      - each friend:
          - {do: end-all-from-item, item: "cause-of(target, poisoned)"}
          - {do: end-all-from-item, item: "cause-of(target, diseased)"}
          - {clear: [poisoned, diseased], from: target}
          - {throw: 2d10, for: hit points, as: nourishment}
          - apply: feasted
            to: target
            for: 24 h
            modifiers: [{stat: max-hp, add: nourishment}]
            on end: [{set: {self.hp: "min(self.hp, self.max-hp)"}}]
          - heal: nourishment

  instant-summons:
    kind: spell
    text: A small object can be called from anywhere.
    level: 6
    cost: {slot-6: 1}
    tags: [conjuration, wizard, ritual, verbal, somatic, material]
    time: 1 min
    ruling: An object of up to 10 pounds is marked. Crushing the sapphire brings it to hand, or tells who has it.

  irresistible-dance:
    kind: spell
    text: One who can be charmed dances on the spot, with no save until it spends an action on one.
    level: 6
    cost: {slot-6: 1}
    tags: [enchantment, bard, wizard, verbal]
    range: 30
    concentration: true
    lasts: 1 min
    sight: true
    mark: caster-dc
    each target:
      - if: immune(target, charmed)
        meaning: it cannot be charmed
        then: [{say: "{item} has no effect on {target}."}]
        else: [{inflict: dancing}]

  magic-jar:
    kind: spell
    text: The caster's soul leaves its body for a jar, from which it can `possess` a humanoid.
    level: 6
    cost: {slot-6: 1}
    tags: [necromancy, wizard, verbal, somatic, material]
    time: 1 min
    on-self: true
    house: A body that is taken keeps its own turn and numbers. The narrator plays a broken jar, and a host's death.
    mark: caster-dc
    do:
      - keep up: in-a-jar

  mass-suggestion:
    kind: spell
    text: Up to twelve who fail follow a reasonable course, each until the caster's side harms it.
    level: 6
    house: The narrator spares one who does not understand the words.
    cost: {slot-6: 1}
    tags: [enchantment, bard, sorcerer, warlock, wizard, verbal, material, charmed]
    range: 60
    lasts: 24 h
    sight: true
    targets: 12
    save: wis
    mark: caster-dc
    do:
      - {ask: "Does the course that {self} suggests sound reasonable?", default: "yes"}
      - {stop: , if: ruled-no, meaning: the narrator says no}
      - for each: target where it is not deafened and not immune(it, charmed)
        do:
          - save: wis
            on fail:
              - inflict: persuaded
                for: 366 days if chosen-level == 9 else 30 days if chosen-level == 8 else 10 days if chosen-level == 7 else 24 h

  move-earth:
    kind: spell
    text: Soil is slowly reshaped.
    level: 6
    cost: {slot-6: 1}
    tags: [transmutation, druid, sorcerer, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 2 h
    ruling: Every 10 minutes, a 40 ft square of earth, sand or clay is raised or lowered by up to 20 ft.

  planar-ally:
    kind: spell
    text: A great power sends a servant, who may be hired.
    level: 6
    cost: {slot-6: 1}
    tags: [lasting-magic, dismissible, conjuration, cleric, verbal, somatic]
    time: 10 min
    range: 60
    house: The narrator can name another that comes, and sends it home when its task is done.
    creature:
      if: chosen is celestial or chosen is elemental or chosen is fiend
      default: [couatl]
      say: a celestial, an elemental or a fiend
    do:
      - {ask: "The {chosen} that answers {self} names its price. Does it serve?", default: "yes"}
      - {summon: chosen, rolls: true, if: success}

  programmed-illusion:
    kind: spell
    text: An illusion waits for its cue.
    level: 6
    cost: {slot-6: 1}
    tags: [illusion, bard, wizard, verbal, somatic, material]
    range: 120
    ruling: An illusion within a 30 ft cube plays for up to 5 minutes whenever a stated thing happens near it.

actions:
  stop-dancing:
    text: A Wisdom save ends the dance.
    cost: action
    default item: cause-of(self, dancing)
    requires:
      self is dancing: {say: "{self} is not dancing.", firm: true}
    do:
      - {do: make-called-save, target: "source-of(self, dancing)", stat: wis, mark: item.mark, as: saved}
      - {if: saved, then: [{clear: dancing}, {lift: item}]}
  possess:
    like: spell-in-play
    needs: magic-jar
    text: From the jar, take the body of a humanoid that you see within 100 ft, unless it makes a Charisma save.
    form: "[at] TARGET"
    cost: action
    default item: cause-of(self, in-a-jar) or own-spell("magic-jar")
    requires:
      self is in-a-jar: {say: "{self}'s soul is not in a jar.", firm: true}
      target is not self and target is humanoid and target within 100 ft of self and self sees target:
        {say: "That is not a humanoid that {self} sees within 100 ft.", code: out-of-range}
      target is not inured by spell and target is not warded-from-evil and no thing where it.base == "magic-circle" and inside(target, it):
        "{target} cannot be possessed now."
    do:
      - {for each: creature where it is possessed by self, do: [{clear: possessed, from: target}]}
      - save: cha
        on fail: [{apply: possessed, to: target, cause: item, while: in-a-jar}]
        on success: [{immune for: 24 h}]

  leave-jar:
    text: Go back to your own body, which ends Magic Jar.
    needs: magic-jar
    cost: action
    requires:
      self is in-a-jar: {say: "{self}'s soul is not in a jar.", firm: true}
    do:
      - clear: in-a-jar

conditions:
  left-alive:
    text: The damage of this spell leaves it 1 hit point.
    shown: false
    triggers:
      - on: harming against self
        when: item is cause
        do: [{set: {trigger.amount: "max(0, min(trigger.amount, self.hp + self.temp-hp - 1))"}}]
  feasted:
    text: It is immune to poison and fear, and has advantage on Wisdom saves.
    gives: {immunities: [poison], condition-immunities: [poisoned, frightened]}
    modifiers: [{roll: save, if: stat is wis, give: advantage}]
  dancing:
    text: >
      It cannot leave its place. Its attacks and Dexterity saves have disadvantage, and attacks on it
      advantage. It can try to stop-dancing.
    forbids: [moving]
    modifiers:
      - {roll: attack, give: disadvantage}
      - {roll: save, if: stat is dex, give: disadvantage}
      - {roll: attack against self, give: advantage}
  in-a-jar:
    text: Its body lies helpless. Its soul can only `possess` another, or `leave-jar`.
    forbids: [moving, reaction, bonus, attack, off-hand, grapple, shove, cast, ability, use, dash, dodge, disengage, help, hide, ready, search]
    modifiers:
      - {roll: save, if: stat is str or stat is dex, give: failure}
      - {roll: attack against self, give: advantage}

formulas:
  kept-out-by-globe(caster): item is spell and item.level <= highest-kept-out and not inside(caster, cause)
