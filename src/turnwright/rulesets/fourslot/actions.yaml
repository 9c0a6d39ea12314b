# Actions.

actions:
  attack:
    clause: fourslot.attack
    text: Attack with a weapon or an unarmed strike. Drawing the weapon takes the interaction too.

  grapple: {clause: fourslot.attack}
  shove: {clause: fourslot.attack}
  ability: {clause: fourslot.cost}

  dash:
    clause: fourslot.dash
    text: Gain movement equal to your Speed, for the rest of the turn.
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action, clause: fourslot.cunning}
    do:
      - gain: {move: self.speed}
      - say: "{self} dashes."
      - {say: Cunning Action makes it a minor action., if: costs(minor), clause: fourslot.cunning}

  disengage:
    clause: fourslot.cunning
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action or self has nimble-escape}

  hide:
    clause: fourslot.cunning
    cost:
      - {pay: action}
      - {pay: minor, if: self has cunning-action or self has nimble-escape}

  step:
    clause: fourslot.step
    text: Move up to 10 ft, which provokes no opportunity attack.
    house: It uses none of the turn's movement.
    form: ["to SQUARE [height HEIGHT] [via SQUARES]", to TARGET, away]
    cost: action
    tags: [moving]
    do:
      - {move: walk, up to: 10 ft, times: self.pace, provokes: false}

  dodge:
    clause: fourslot.dodge
    text: Until your next turn starts, attacks on you have disadvantage, and your Reflex saves advantage.
    house: You need not see the attacker.

  help:
    clause: fourslot.help
    text: Help another creature's check or attack.
    house: It must be within 5 ft, and has advantage on its next one before your next turn starts.

  magic:
    like: aimed
    clause: fourslot.magic
    text: Cast a spell, or use a magic item or a magical feature.
    also: [cast]
    form:
      - SPELL [at TARGETS] [level LEVEL]
      - SPELL at SQUARE [height HEIGHT] [level LEVEL]
    cost: time
    requires:
      self owns spell and spell is prepared: "{self} does not have {spell}."
      spell is magical or spell.activate == "cast": "{spell} is not magical."
    do:
      - if: spell.length > 1
        then: [{work: working, until: end of own next turn}, {stop: , if: not success}]
      - announce: casting
      - say: "{self} {'casts' if spell is spell else 'uses'} {spell}."
      - do: pay-and-work
      - do: give-self-away

  ready:
    clause: fourslot.ready
    text: Prepare an action, for a trigger of your own choice.
    house: >
      If the trigger comes before your next turn starts, you may spend your reaction on it, and
      declining keeps it readied. A readied Dash moves up to your Speed at once. Magic must name
      its spell.
    requires:
      readied.action is not magic or (self owns readied.spell and readied.spell.length == 1):
        Readied magic must name a spell of yours that takes one action.
      not readied costs minor or self.minor > 0:
        {say: "{self} has already used the minor action.", code: no-budget}
    do:
      - say: "{self} readies an action."
      - {apply: readied, until: start of own turn, note: cue, keep: true, quietly: true}
      - {spend: minor, if: readied costs minor}

  utilize:
    like: aimed
    clause: fourslot.utilize
    text: Use an object that is not magical.
    also: [use]
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    requires:
      item is solid and item is at-hand:
        {say: "{self} does not have {item}, and it is not lying within 5 ft.", firm: item is not solid}
      item is not magical and item.activate != "cast": "{item} is magical, so it takes the Magic action."
      not item has bonus: "{item} needs an attack roll, so it is an Attack."
      not (fighting and item is suit-of-armour): {say: There is no time for that in a fight., clause: all.library}
    do:
      - say: "{self} uses {item}."
      - {give: item, if: item is shield or item is suit-of-armour}
      - do: light-wield-or-wear
      - do: pay-and-work
      - {consume: item, if: item has heal and item.uses == 0}

features:
  cunning-action:
    clause: fourslot.cunning
    text: With this feature, Dash, Disengage or Hide can be a minor action. Otherwise they are actions.
    house: Disengage and Hide work as in the 5e SRD.

conditions:
  dodging:
    clause: fourslot.dodge
    modifiers:
      - {roll: attack against self, give: disadvantage}
      - {roll: save, if: stat is reflex, give: advantage}
  helped: {clause: fourslot.help}
  readied: {clause: fourslot.ready}

reactions:
  readied: {clause: fourslot.ready}
  ability: {clause: fourslot.cost}

narrator:
  trigger: {clause: fourslot.ready}
