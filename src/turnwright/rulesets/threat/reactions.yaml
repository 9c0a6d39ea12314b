# The named reactions, and the shield's. Crater is in wounds.

reactions:
  threat-attack:
    like: riposte
    clause: threat.react.threat-attack
    text: Attack one who provokes by moving through, or acting in, the area that you threaten.
    house: It is one melee attack.
    also: [attack]
    on: provocation
    when: self reaches actor and actor is standing
    unprovoked: after the action
    form: "[at TARGET] [with WEAPON]"
    default target: foe-within(self.melee-reach)
    requires: &at-a-foe
      not provoked or target is actor: {say: "It is {actor} who has provoked.", firm: true}
      provoked or (target is enemy of self and target is standing and self sees target):
        {say: "{self} sees no such foe to attack.", clause: threat.unprovoked, firm: target is self}
    do:
      - {set: {at-close-quarters: true}}
      - if: provoked or forced-by-narrator or (target is standing and distance(self, target) <= weapon.reach)
        then: [{do: strike}]
        else: [{say: "{target} is no longer there for {self} to strike.", clause: threat.unprovoked}]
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
    unprovoked: after the action
    cost: *threat-action
    form: "[at TARGET]"
    default target: foe-within(max(cause-of(self, weapon-ready).range, self.melee-reach))
    default item: cause-of(self, weapon-ready)
    requires:
      self is weapon-ready and self owns weapon and weapon is in-hand: {say: "{self} has no weapon readied.", firm: true}
      <<: *at-a-foe
      provoked or target in-range weapon: "{target} is out of the reach of {weapon}."
      has-a-shot: {say: "{self} has no ammunition left for {weapon}.", code: no-budget, clause: all.missiles}
    do:
      - clear: weapon-ready
      - if: provoked or forced-by-narrator or (target is standing and target in-range weapon and cover(target, self) < 3)
        then: [{do: strike}]
        else: [{say: "{target} is no longer there for {self} to strike.", clause: threat.unprovoked}]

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
    when: weapon is melee and not weapon is loose and self reaches actor and actor is standing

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

conditions:
  alerted: {clause: threat.react.look-out, shown: false}
  weapon-ready: {clause: threat.react.ready-weapon-attack}
  maimed: {clause: threat.react.sacrifice-limb, text: It has lost the use of a limb.}

procedures:
  narrators-effect:
    text: The narrator says what the reaction does.
    do:
      - ask: "{self} reacts with {action}. Does it have its effect, which you describe?"
        default: "yes"
