# Features that the 2014 edition lacks, or has only by name, and that a character's file cannot spell out.

features:
  brutal-strike:
    text: While reckless, give up the advantage on one attack for 1d10 more damage, 2d10 from level 17, and a blow's effect.
  frenzied-blows:
    text: While you rage and are reckless, your turn's first hit with Strength deals a d6 for each point of rage damage.
    triggers:
      - on: hit by self
        when: self is acting and self is raging and self is unguarded and attack-of-strength
        once: turn
        do: [{add damage: rage-damage d6}]
  instinctive-pounce: {text: "As you start to rage, you can move half your speed."}

  blessed-strike: {text: "Once on your turn, a weapon's hit deals 1d8 radiant damage more; 2d8 from level 14."}
  primal-strike: {text: "Once on your turn, a weapon's or a beast's hit deals 1d8 elemental damage more; 2d8 from level 15."}
  potent-spellcasting:
    text: Your cleric and druid cantrips add your Wisdom modifier to their damage.
    modifiers:
      - {damage: dealt, if: item is spell and spell.level == 0 and (spell is cleric or spell is druid), add: mod(wis)}

  born-athlete:
    text: You have advantage on initiative and Athletics. After a critical hit you can `slip` half your speed.
    modifiers: [{roll: initiative-check, give: advantage}, {roll: check, if: skill is athletics, give: advantage}]
    triggers: [{on: hit by self, when: critical and self is acting, do: [{apply: slipping, until: end of own turn}]}]
  studied-attacks:
    text: When you miss a creature, your next attack on it before your next turn ends has advantage.
    triggers:
      - on: missed by self
        do:
          - apply: studying
            source: target
            until: end of own next turn
            modifiers: [{roll: attack, if: target is source, give: advantage, once: true, say: Studied Attacks}]
  tactical-mind: {text: A use of Second Wind adds 1d10 to a failed check. It is spent only if the check then succeeds.}
  tactical-shift: {text: After Second Wind you can `slip` half your speed.}

  precise-hunter:
    text: You have advantage on attacks against your quarry.
    modifiers: [{roll: attack, if: target is quarry by self, give: advantage}]

  cunning-strike: {text: "Give up a die of Sneak Attack to poison the target, trip it, or withdraw."}

  innate-sorcery:
    text: For a minute, your spells have advantage on their attacks, and the mark of their saves is 1 higher.
    house: It counts for all your spells, of whatever class.
    gives: {resources: {innate-sorcery: 2}}

  eldritch-mind:
    text: You have advantage on saves to keep concentrating.
    modifiers: [{roll: save, if: stat is con and not item and self is concentrating, give: advantage}]

conditions:
  slipping: {text: It can `slip` half its speed., shown: false}
  brutal:
    text: Its next attack with Strength has no advantage, and is a brutal strike if it hits.
    modifiers: [{roll: attack, if: attack-of-strength, deny: advantage}]
    triggers:
      - on: hit by self
        when: attack-of-strength and not disadvantage
        do: [{add damage: (1 + (barbarian-level >= 17)) d10}]
      - on: attack-made by self
        when: attack-of-strength
        do:
          - set: {forceful: 'note(self, brutal) == "forceful"'}
          - clear: brutal
          - {stop: , if: not success or disadvantage}
          - if: forceful
            then: [{push: 15 ft}, {apply: slipping, until: end of own turn}]
            else:
              - {clear: hamstrung, from: target}
              - {apply: hamstrung, to: target, until: start of own turn}
  hamstrung: {text: Its speed is 15 ft lower., modifiers: [{stat: speed, add: -15}]}
  cunning:
    text: Its Sneak Attack has an effect still to come.
    shown: false
    triggers:
      - on: attack-made by self
        do:
          - set: {poison: 'note(self, cunning) == "poison"', trip: 'note(self, cunning) == "trip"', cunning-dc: 8 + pb + mod(dex)}
          - clear: cunning
          - {save: con, mark: cunning-dc, if: poison, on fail: [{inflict: poisoned, for: 1 min, repeat save: con}]}
          - {save: dex, mark: cunning-dc, if: trip and target.size <= large, on fail: [{do: topple, by: target}]}
          - {apply: slipping, until: end of own turn, if: not poison and not trip and self is acting}
  unleashed:
    text: Its spells have advantage on their attacks, and the mark of their saves is 1 higher.
    modifiers: [{stat: spell-dc, add: 1}, {roll: attack, if: item is spell, give: advantage, say: Innate Sorcery}]

actions:
  brutal-strike:
    needs: brutal-strike
    text: Make your next attack a brutal strike, which hamstrings. With "forceful" it pushes 15 ft, and you can `slip` after.
    form: "[forceful]"
    once: turn
    readiable: false
    requires:
      self is unguarded: "{self} must be attacking recklessly."
    do: [{apply: brutal, note: '"forceful" if said(forceful) else "hamstring"', until: end of own turn}]

  second-wind:
    needs: second-wind
    do:
      - {heal: "1d10 + max(1, fighter-level)", to: self}
      - {apply: slipping, until: end of own turn, if: self has tactical-shift}

  slip:
    needs: [tactical-shift, born-athlete, cunning-strike, brutal-strike]
    text: Take the move of half your speed that a feature has given you. It provokes nothing.
    form: to SQUARE
    readiable: false
    tags: [moving]
    requires:
      self is slipping: {say: "Nothing has given {self} such a move.", firm: true}
    do: [{move: walk, up to: self.speed / 2, times: self.pace, provokes: false}, {clear: slipping}]

  innate-sorcery:
    needs: innate-sorcery
    text: Unleash your magic for a minute.
    cost: bonus
    spends: {innate-sorcery: 1}
    readiable: false
    do: [{apply: unleashed, until: 1 min}]

reactions:
  blessed-strike:
    needs: blessed-strike
    text: Add radiant damage to this hit, or with "necrotic" that.
    form: "[necrotic]"
    on: hit by self
    when: weapon-attack and self is acting
    once: turn
    combines: true
    do:
      - {add damage: (1 + (cleric-level >= 14)) d8, type: necrotic, if: said(necrotic)}
      - {add damage: (1 + (cleric-level >= 14)) d8, type: radiant, if: not said(necrotic)}

  primal-strike:
    needs: primal-strike
    text: Add thunder damage to this hit, or the cold, fire or lightning that you name.
    form: "[cold] [fire] [lightning]"
    on: hit by self
    when: weapon-attack and self is acting
    once: turn
    combines: true
    do:
      - add damage: (1 + (druid-level >= 15)) d8
        type: '"cold" if said(cold) else "fire" if said(fire) else "lightning" if said(lightning) else "thunder"'

  sneak-attack:
    needs: sneak-attack
    text: Add your Sneak Attack dice to this hit. With Cunning Strike, one die less can "poison", "trip" or "withdraw".
    form: ["", poison, trip, withdraw]
    requires:
      self has cunning-strike or not (said(poison) or said(trip) or said(withdraw)):
        {say: "{self} does not have Cunning Strike.", firm: true}
    do:
      - set: {sneak-dice: sneak-attack-dice - (said(poison) or said(trip) or said(withdraw))}
      - add damage: sneak-dice d6
      - say: "{self} makes it a sneak attack, for {sneak-dice}d6 more."
      - apply: cunning
        if: sneak-dice < sneak-attack-dice
        note: '"poison" if said(poison) else "trip" if said(trip) else "withdraw"'
        until: end of turn

  tactical-mind:
    needs: tactical-mind
    text: Add 1d10 to your failed check. If it then succeeds, a use of Second Wind is spent.
    on: checked by self
    when: not success and total + 10 >= needed and remaining("second-wind", 0) > 0
    combines: true
    do:
      - {throw: 1d10, for: Tactical Mind}
      - {replenish: second-wind, by: -1, if: trigger.total + amount >= trigger.needed}
      - {amend: amount}
