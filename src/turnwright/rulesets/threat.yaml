extends: d20
name: threat
title: Threat
text: >
  A move, a primary action and a reaction. Out of turn, a reaction must first pass an AGL check.
  AGL is agility, SDF steadfastness and MAG magic.

# ---- Creatures -----------------------------------------------------------------------------------

stats:
  agl: {default: 0, rolled: true}
  sdf: {default: 0, rolled: true}
  mag: {default: 0, rolled: true}
  deflect: 0
  armour: {default: 0, also: [armor]}

tags:
  polearm: A spear or polearm, which threatens those who come closer.
  provokes: A spell whose casting provokes.

features:
  all-in-the-reflexes: {text: One more reaction a round.}
  shield-training: {text: "Two free deflects a round, at +1.", also: [shield-trained]}
  agile-combatant: {text: Its move-5-feet does not provoke.}
  wheat-from-the-chaff: {text: It can Follow Through., also: [follow-through]}
  warwager: {text: It has Desperate Times and Follow Up.}
  blood-and-honour: {text: It can Recover., also: [blood-and-honor]}
  counterspell: {text: It can Counterspell.}
  counterattack: {text: It can Counterattack.}
  desperate-deflect: {text: It can make a Desperate Deflect.}
  look-out: {text: It can Look Out for an ally.}

innate:
  unarmed: {bonus: 0, damage: 1, tags: [natural]}

# ---- The turn ------------------------------------------------------------------------------------

rounds:
  clause: threat.round
  house: >
    A round is 6 seconds, in the order of d20 + AGL. A turn has a move and a primary action. Stats
    are plain bonuses, and a check is d20 + stat against 20; a natural 20 is a critical success.
    Armour is taken off damage.
  order: initiative

budgets:
  action: {clause: threat.round, also: [primary]}
  reaction:
    clause: threat.budget
    text: One reaction a round, regained at the start of your turn. Some abilities give more.
    house: All in the Reflexes gives one more.
    size: 2 if self has all-in-the-reflexes else 1
    live: true
  threat:
    clause: threat.once
    text: One threat action a round, unless a rule grants more.
    house: A further reaction alone does not. The round counts from the start of your turn.
    shown: false
    spent: "{self} has already taken a threat action this round."
  first-check: {clause: threat.critical, shown: false}
  second-try:
    clause: threat.critical
    text: After a critical success on your first AGL check to react, you may try a second reaction, with a d12.
    house: >
      It is one try, before your next turn, with the d12 in place of the d20. It costs no reaction,
      and may be a second threat action. "First" counts from the start of your turn.
    size: 0
    shown: false
  free-deflect:
    clause: threat.shield
    size: 2 if self has shield-training else 1
    live: true
    shown: false
    spent: "{self}'s shield has no free deflect left this round."

actions:
  ready: null
  rush: null

  move:
    do:
      - {move: walk, paying: move, times: self.pace, together: true}
      - if: self is not standing and self is not fallen
        then: [{say: "The step and the blow come together.", clause: threat.together}]

  jump:
    clause: threat.round
    text: Leap up to 10 ft, as part of the move.
    form: to SQUARE
    tags: [moving]
    do:
      - {move: jump, paying: move, up to: 10 ft, together: true}

  attack:
    clause: threat.round
    text: Attack with a weapon in hand, with both, or unarmed.
    form: ["TARGET [with WEAPON]", TARGET with both]
    default item: ready-weapon
    requires:
      weapon is in-hand: "{weapon} is not in hand. Ready it first."
      not said(both) or (count weapon where it is held) > 1:
        {say: "{self} does not have two weapons in hand.", clause: threat.provoke.both, firm: true}
    do:
      - if: said(both)
        then:
          - {announce: flurry, clause: threat.timing}
          - for each: weapon where it is held
            do: [{do: strike, if: self is standing and target is standing and in-reach-of-item(target)}]
        else: [{do: strike}]

  cast:
    like: aimed
    clause: threat.round
    text: Cast a spell.
    form: ["SPELL [at TARGETS]", SPELL at SQUARE]
    cost: time
    requires:
      self owns spell and (spell is spell or spell.activate == "cast"): "{self} does not know {spell}."
    do:
      - say: "{self} casts {spell}."
      - apply: mid-spell
      - do: begin-spell
      - clear: mid-spell
      - if: success
        then: [{do: activate}]
        else: [{pay: spell}]

  stand:
    clause: threat.provoke.stand
    form: "[quickly]"
    cost:
      - {pay: free, if: said(quickly)}
      - {pay: {move: self.speed}}
    requires:
      self is prone: {say: "{self} is not prone.", firm: true}
    do:
      - {announce: rising, if: said(quickly), clause: threat.timing}
      - clear: prone

  ready-weapon:
    clause: threat.react.ready-weapon-attack
    text: Take a weapon in hand, ready to strike one who provokes before your next turn.
    form: "[WEAPON]"
    cost: action
    default item: first-weapon
    requires:
      weapon is weapon and weapon is at-hand: "{self} does not have {weapon}."
    do:
      - hold: weapon
      - say: "{self} readies {weapon}."
      - {apply: weapon-ready, cause: weapon, until: start of own turn, quietly: true}

  use:
    like: aimed
    clause: threat.round
    text: Use an item, or take a shield in hand.
    form: ["ITEM [on TARGETS]", ITEM on SQUARE]
    cost: action
    requires:
      item is item and item is at-hand: {say: "{self} does not have {item}.", firm: item is not solid}
    do:
      - say: "{self} uses {item}."
      - give: item
      - {hold: item, if: item is shield}
      - do: activate
      - {consume: item, if: item has heal and item.uses == 0}

  drop:
    clause: threat.round
    text: Let go of something, at no cost.
    form: ITEM
    requires:
      self owns item and item is solid: {say: "{self} does not have {item}.", firm: true}
    do:
      - drop: item
      - say: "{self} drops {item}."

  open:
    clause: threat.round
    text: Open or close a door within 5 ft.
    also: [close]
    form: SQUARE
    cost: action
    requires:
      square is door and distance-to(self, square) <= 5 ft:
        {say: "There is no door there within 5 ft.", firm: square is not door}
    do:
      - do: handle

conditions:
  readied: null
  prone:
    text: On the ground, where each foot of movement counts twice.
    modifiers: [{stat: pace, add: 1}]
  blinded: {text: It cannot see., blind: true}
  invisible: {text: It cannot be seen., unseen: true}
  unaware: {text: It does not see attacks coming. The narrator adds and clears this.}
  incapacitated: {text: It takes no actions or reactions., forbids: [everything, moving]}
  alerted: {clause: threat.react.look-out, shown: false}
  weapon-ready: {clause: threat.react.ready-weapon-attack}
  mid-spell: {clause: threat.caster, shown: false}
  maimed: {clause: threat.react.sacrifice-limb, text: It has lost the use of a limb.}
  wounded:
    clause: threat.react.crater
    text: It has taken a wound.
    triggers:
      - on: cratering against self
        do: [{damage: amount, to: nearest object, if: nearest object}]

# ---- Reacting ------------------------------------------------------------------------------------

clauses:
  threat.own-turn:
    text: A reaction spent on your own turn is gone until your next one starts.
    house: It needs no AGL check.
  threat.check:
    text: >
      Outside your turn, make an AGL check to react. Success spends the reaction, and it happens.
      Failure spends nothing, but the chance is gone until another action provokes.
    house: A whole move is one action, and a named reaction's own trigger counts as provoking.
  threat.unprovoked:
    text: >
      You may try with no provocation, at any moment. The reaction then comes right after the action
      under way, and a failed check loses it.
  threat.timing:
    text: >
      A reaction usually comes before the action that provoked it. The provoker then goes on with
      its move and its primary action, if it is still able.
  threat.together:
    text: >
      A move or spell that provokes happens together with the reaction, even if the provoker is
      killed or incapacitated.
    house: >
      A downed provoker finishes only that step or spell. Counterspell can still stop the spell, and
      a struck caster, even a downed one, still makes its check. A polearm strikes at the square
      entered.
  threat.provoke:
    text: Certain moves and actions generate threat. A table can add more, as cues of the group provocation.
  threat.caster:
    text: >
      A caster who is struck while casting makes an SDF check, less the damage taken, or loses the
      spell. A lost spell calls for a MAG check, and a failure sends it awry.
    house: The narrator says what awry does.
  threat.deflect:
    text: >
      Deflect answers an attack that has struck, and that you are aware of. Roll d20 + deflect
      against 20. Success means no damage, or half from a larger attacker. A critical hit needs a
      critical deflect.
    house: It needs a weapon or shield in hand, and comes before the damage roll.

# ---- What provokes -------------------------------------------------------------------------------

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

# ---- The twenty reactions, and the shield's ------------------------------------------------------

reactions:
  readied: null

  checked:
    template: true
    gate: react
    cost:
      - {pay: reaction}
      - {pay: second-try, if: self.second-try > 0 and self is not acting}

  at-will:
    template: true
    like: checked
    on: provocation
    unprovoked: after the action

  riposte:
    template: true
    like: checked
    form: "[with WEAPON]"
    default target: actor
    default item: melee-weapon(actor)
    requires:
      self owns weapon and weapon is weapon and weapon is melee and weapon is in-hand:
        "{weapon} is not a melee weapon in {self}'s hand."
    do:
      - do: strike

  threat-attack:
    like: riposte
    clause: threat.react.threat-attack
    text: Attack one who provokes by moving through, or acting in, the area that you threaten.
    house: It is one melee attack.
    on: provocation
    when: self reaches actor and actor is standing
    cost: &threat-action
      - {pay: "reaction, threat"}
      - {pay: second-try, if: self.second-try > 0 and self is not acting}

  ready-weapon-attack:
    like: checked
    clause: threat.react.ready-weapon-attack
    text: Attack one who provokes, such as a caster or one who rises, with a readied melee or ranged weapon.
    house: The action ready-weapon readies it. It is a threat action.
    on: provocation
    while: weapon-ready
    when: actor is standing and actor in-range cause-of(self, weapon-ready) and cause-of(self, weapon-ready) is in-hand
    cost: *threat-action
    default target: actor
    default item: cause-of(self, weapon-ready)
    do:
      - clear: weapon-ready
      - do: strike

  avoid:
    like: checked
    clause: threat.react.avoid
    text: A brief defence against a blinded attacker.
    house: The attack misses.
    on: attacking against self
    when: actor is blinded
    do:
      - set: {trigger.turned: true}
      - say: "{self} avoids the attack."

  catch-edge:
    like: checked
    clause: threat.react.catch-edge
    text: With an AGL check, grab an edge, ledge, wall or ceiling, on a leap or when the surface gives.
    house: It is one AGL check in all, on any turn. The fall is stopped.
    on: falling by self
    gate: react-on-any-turn
    do:
      - {place: self, near: trigger.origin if trigger.origin else self.square, if: self.square is pit}
      - say: "{self} catches the edge."
      - cancel

  catch-companion:
    like: checked
    clause: threat.react.catch-companion
    text: With an AGL check, keep an adjacent companion from falling or going prone.
    house: It is one AGL check in all.
    on: falling by ally, toppling by ally
    when: actor within 5 ft of self or (origin and distance-to(self, origin) <= 5 ft)
    gate: react-on-any-turn
    do:
      - {place: actor, near: trigger.origin if trigger.origin else actor.square, if: actor.square is pit}
      - say: "{self} catches {actor}."
      - cancel

  counterspell:
    like: checked
    clause: threat.react.counterspell
    text: Answer a spell, where that is allowed.
    house: It needs the feature. A MAG check cancels the spell.
    needs: counterspell
    on: casting by enemy
    when: self sees actor
    do:
      - {roll: check, stat: mag, mark: 20}
      - {if: success, then: [{say: "{self} counters {trigger.spell}."}, cancel]}

  counterattack:
    like: riposte
    clause: threat.react.counterattack
    text: Strike back, where that is allowed.
    house: It needs the feature, and follows a melee attack that misses or is turned.
    needs: counterattack
    on: missed against self
    when: weapon is melee and self reaches actor and actor is standing

  deflect:
    like: checked
    clause: threat.react.deflect
    text: Turn an attack that has struck; see threat.deflect.
    on: hit against self
    when: aware
    requires:
      equipped: {say: "{self} needs a weapon or shield in hand.", clause: threat.deflect}
    do:
      - do: deflect

  shield-deflect:
    clause: threat.shield
    text: A shield gives one free deflect a round. Training gives two, and +1.
    house: It spends no reaction, and needs no AGL check.
    on: hit against self
    when: aware
    cost: free-deflect
    requires:
      held-shield: {say: "{self} has no shield in hand.", firm: true}
    do:
      - set: {amount: 1 if self has shield-training else 0}
      - do: deflect

  desperate-deflect:
    like: checked
    clause: threat.react.desperate-deflect
    text: An emergency deflect, where that is allowed.
    house: It needs the feature, and is a deflect at -5 when you are unaware or empty-handed.
    needs: desperate-deflect
    on: hit against self
    when: not aware or not equipped
    do:
      - set: {amount: -5}
      - do: deflect

  desperate-times:
    like: at-will
    clause: threat.react.desperate-times
    text: A Warwager option.
    house: It needs warwager. The narrator gives its effect.
    needs: warwager
    do: [{do: narrators-effect}]

  drop-prone:
    like: at-will
    clause: threat.react.drop-prone
    text: Fall prone at once.
    requires:
      self is not prone: {say: "{self} is already prone.", firm: true}
    do:
      - apply: prone

  follow-through:
    like: riposte
    clause: threat.react.follow-through
    text: It needs Wheat from the Chaff, or the like.
    house: On downing a foe, attack another that is in reach.
    needs: wheat-from-the-chaff
    on: downed by self
    when: target is enemy of self
    form: "[at TARGET] [with WEAPON]"
    default target: nearest enemy where self reaches it
    default item: melee-weapon(target)
    requires:
      target is enemy of self and target is standing and self reaches target: There is no other foe in reach.

  follow-up:
    like: at-will
    clause: threat.react.follow-up
    text: A Warwager option.
    house: It needs warwager. The narrator gives its effect.
    needs: warwager
    do: [{do: narrators-effect}]

  i-can-take-it:
    like: checked
    clause: threat.react.i-can-take-it
    text: A defensive option.
    house: It answers being struck. The narrator gives its effect.
    on: hit against self
    do: [{do: narrators-effect}]

  look-out:
    like: checked
    clause: threat.react.look-out
    text: Where that is allowed, alert or guard someone else.
    house: It needs the feature. An ally who is attacked becomes aware of the attack.
    needs: look-out
    on: attacking against ally
    do:
      - {apply: alerted, to: trigger.target, until: end of actor's turn}
      - say: "{self} warns {trigger.target}."

  move-5-feet:
    like: at-will
    clause: threat.react.move-5-feet
    text: Move one square when someone provokes. This provokes too, except with Agile Combatant or the like.
    form: [to SQUARE, to TARGET, away]
    tags: [moving]
    do:
      - {move: walk, up to: 5 ft, together: true}

  recover:
    like: at-will
    clause: threat.react.recover
    text: A Blood and Honour option.
    house: It needs blood-and-honour. The narrator gives its effect.
    needs: blood-and-honour
    do: [{do: narrators-effect}]

  sacrifice-shield:
    like: checked
    clause: threat.react.sacrifice-shield
    text: A defensive sacrifice.
    house: When struck, take no damage, and the shield is destroyed.
    on: hit against self
    requires:
      held-shield: {say: "{self} has no shield in hand.", firm: true}
    do:
      - say: "{self}'s {held-shield} takes the blow, and is destroyed."
      - consume: held-shield
      - cancel

  sacrifice-limb:
    like: checked
    clause: threat.react.sacrifice-limb
    text: A defensive sacrifice.
    house: When a blow would bring you down, take no damage, and be maimed for good.
    on: harming against self
    do:
      - apply: maimed
      - cancel

  crater:
    like: checked
    clause: threat.react.crater
    text: Take a wound and half the damage, and damage something nearby by being smashed into it.
    house: Halves round down. The nearest object takes the other half.
    on: hit against self
    do:
      - apply: wounded
      - set: {trigger.cratered: true}

# ---- How the entries above are carried out -------------------------------------------------------

# Nothing is readied here but a weapon, so there is no trigger to call.
narrator:
  trigger: null

rolls:
  check: {against: mark if mark > -1000 else 20, critical: 20}
  save: {against: mark if mark > -1000 else 20, critical: 20}
  second-check: {like: check, clause: threat.critical, dice: 1d12, critical: 0}
  initiative: {clause: threat.round, add: agl}
  deflect:
    clause: threat.deflect
    add: deflect + amount
    against: 20
    critical: 20
    say: "{self} tries to deflect"

events:
  casting: {timing: together}
  rising: {say: "{self} is standing up quickly", timing: before}
  flurry: {say: "{self} is attacking with both weapons", timing: before}
  cratering: {say: "{target} is smashed into something"}
  harming: {say: "{target} is about to take {amount} damage"}

counters:
  jolts: {clause: threat.caster}
  jolt-damage: {clause: threat.caster}

formulas:
  held-shield: first belonging where it is shield and it is held
  equipped: self is armed or held-shield
  aware: (self sees actor and self is not unaware) or self is alerted

before damage: soak

procedures:
  initiative:
    - roll: initiative

  agility:
    clause: threat.check
    do:
      - {say: "{self} tries {action} with no provocation.", if: not provoked, clause: threat.unprovoked}
      - if: costs(second-try)
        then: [{spend: second-try}, {roll: second-check, stat: agl, mark: 20, clause: threat.critical}]
        else:
          - {roll: check, stat: agl, mark: 20}
          - if: critical and self.first-check > 0
            then: [{gain: second-try}, {say: "{self} may try a second reaction, with a d12."}]
            clause: threat.critical
          - spend: first-check
      - if: not success and not provoked and not costs(second-try)
        then: [{spend: reaction}, {say: "{self} loses the reaction."}]
        clause: threat.unprovoked

  react:
    - if: self is acting
      then: [{say: "It is {self}'s own turn, so there is no check.", clause: threat.own-turn}]
      else: [{do: agility}, {stop: , if: not success}]

  react-on-any-turn:
    - do: agility
    - {stop: , if: not success}

  # A reaction to the attack sets `turned` to make it a miss, or `glancing` or `cratered` to halve it.
  strike:
    - set: {turned: false, glancing: false, cratered: false}
    - {announce: attacking, still: in-reach-of-item(target), clause: threat.timing}
    - {roll: attack, if: not turned}
    - do: give-away
    - {announce: hit, if: success and not turned}
    - {clear: alerted, from: target}
    - if: success and not turned
      then: [{do: take-effect}]
      else: [{announce: missed}]

  soak:
    - if: item and target is not object
      then:
        - {set: {amount: amount / 2}, if: glancing, clause: threat.deflect}
        - set: {amount: "max(0, amount - target.armour - sum(it.armour for belonging of target where it is worn))"}
        - {if: cratered, then: [{set: {amount: amount / 2}}, {announce: cratering}]}
        - {announce: harming, if: item is weapon and amount >= target.hp}
        - if: target is mid-spell
          then: [{set: {target.jolts: 1, target.jolt-damage: target.jolt-damage + amount}}]

  deflect:
    clause: threat.deflect
    do:
      - roll: deflect
      - {stop: , if: not success}
      - if: trigger.critical and not critical
        then: [{say: A critical hit needs a critical deflect.}, stop]
      - if: actor.size > self.size
        then: [{set: {trigger.glancing: true}}, {say: "{self} turns half of the blow."}]
        else: [{set: {trigger.turned: true}}, {say: "{self} turns the blow."}]

  hold-spell:
    clause: threat.caster
    do:
      - {roll: check, stat: sdf, mark: 20 + self.jolt-damage}
      - {stop: , if: success}
      - say: "{self} loses {spell}."
      - {roll: check, stat: mag, mark: 20}
      - if: not success
        then: [{ask: "{self}'s {spell} goes awry. Does that have an effect, which you describe?"}]
      - set: {success: false}

  # It sets `success` unless the spell is countered or lost.
  begin-spell:
    - set: {self.jolts: 0, self.jolt-damage: 0}
    - {announce: casting, clause: threat.together}
    - {say: "{self} falls, but the spell is already under way.", if: self is not standing, clause: threat.together}
    - set: {success: true}
    - {do: hold-spell, if: self.jolts > 0}

  narrators-effect:
    - ask: "{self} reacts with {action}. Does it have its effect, which you describe?"
      default: "yes"
