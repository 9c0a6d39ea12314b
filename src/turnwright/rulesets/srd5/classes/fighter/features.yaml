# The fighter, and the Champion. The fighting styles are in shared/martial-styles.yaml.

features:
  second-wind:
    text: As a bonus action, regain 1d10 hit points plus your fighter level. A rest gives it back.
    gives:
      resources: {second-wind: 1}
      restored-by: {second-wind: short rest}

  action-surge:
    also: [action-surge-1-use, action-surge-2-uses]
    text: Take one more action on your turn. You can do so once between rests, or from level 17 twice.
    gives:
      resources: {action-surge: {by: fighter-level, 0: 1, 17: 2}}
      restored-by: {action-surge: short rest}

  indomitable:
    also: [indomitable-1-use, indomitable-2-uses, indomitable-3-uses]
    text: Roll a failed save again. You can do so once between long rests; twice from level 13, and three times from 17.
    gives:
      resources: {indomitable: {by: fighter-level, 0: 1, 13: 2, 17: 3}}

  improved-critical:
    text: Your weapon attacks are critical on a 19 or 20.
    modifiers:
      - {roll: attack, if: weapon-attack, critical: 19}

  remarkable-athlete:
    text: >
      Add half your proficiency bonus, rounded up, to Strength, Dexterity and Constitution checks that
      lack it. Your long jump gains your Strength modifier in feet.
    modifiers:
      - roll: check
        if: (stat is str or stat is dex or stat is con) and not self proficient skill
        add: (pb + 1) / 2
      - {stat: long-jump, add: "max(0, mod(str))"}

  superior-critical:
    text: Your weapon attacks are critical on an 18, 19 or 20.
    modifiers:
      - {roll: attack, if: weapon-attack, critical: 18}

  survivor:
    text: If you start a turn with half your hit points or fewer, but not 0, you regain 5 plus your Constitution modifier.
    triggers:
      - on: turn-start by self
        when: self.hp > 0 and self.hp * 2 <= self.max-hp
        do: [{heal: 5 + mod(con), to: self}]

actions:
  second-wind:
    text: Regain 1d10 hit points plus your fighter level.
    needs: second-wind
    cost: bonus
    spends: {second-wind: 1}
    readiable: false
    do:
      - {heal: "1d10 + max(1, fighter-level)", to: self}

  action-surge:
    text: Take one more action this turn.
    needs: action-surge
    spends: {action-surge: 1}
    once: turn
    readiable: false
    requires:
      fighting: {say: "With no fight on, there are actions enough.", code: not-now}
      self is not incapacitated and self is not surprised: "{self} can take no actions."
    do:
      - gain: action
      - say: "{self} surges, and has another action."

reactions:
  indomitable:
    text: Roll a failed save again. The new roll stands.
    needs: indomitable
    on: saved by self
    when: could-reroll
    spends: {indomitable: 1}
    do: [{say: "{self} rolls the save again."}, roll again]
