# Each entry gives only what differs from the 2014 feature of its name. Focus points are `ki`.

features:
  martial-arts:
    text: >
      With no armour, shield or other weapon, your unarmed strikes and monk weapons can use Dexterity and
      a d6: a d8 from level 5, a d10 from 11 and a d12 from 17. You can make an unarmed strike as a bonus action.
    modifiers:
      - {roll: attack, if: artful-attack, add: artful-bonus}
      - {damage: blow, if: artful-attack, add: artful-bonus, die: martial-arts-die}
      - {stat: grapple-mark, if: may-strike-with-a-bonus, add: "max(0, mod(dex) - mod(str))"}

  deflect-missiles:
    text: >
      As a reaction, take 1d10, your Dexterity modifier and your monk level off a hit that bludgeons,
      pierces or slashes; from level 13, off any hit. If none is left, 1 ki turns it on another creature.
    house: null
    gives: null

  ki-empowered-strikes:
    text: Your unarmed strikes can deal force damage.
    house: They keep their type, count as magical, and no resistance halves them.
    modifiers: [{damage: dealt, if: unarmed-strike, counts as: magical, pierces: true}]

  stunning-strike:
    text: Once a turn, when you hit unarmed or with a monk weapon, 1 ki stuns the target or slows it.

formulas:
  martial-arts-die: 6 + 2 * ((monk-level + 1) / 6)
  monk-weapon(thing): thing is monk or (thing is melee and thing is solid and (thing is simple or thing is light))
  artful-attack: >
    (unarmed-strike or weapon is monk-weapon) and unencumbered and no weapon where it is held and it is not monk-weapon
  may-strike-with-a-bonus: unencumbered and no weapon where it is held and it is not monk-weapon
  two-martial-arts-dice: 2d12 if monk-level >= 17 else 2d10 if monk-level >= 11 else 2d8 if monk-level >= 5 else 2d6
  deflected-at(who): >
    who is not self and self sees who and cover(who, self) < 3
    and who within (60 ft if level(self, holding-missile) > 0 else 5 ft) of self

actions:
  martial-arts:
    needs: martial-arts
    text: Make an unarmed strike.
    requires:
      may-strike-with-a-bonus: "{self} must wear no armour, and hold only monk weapons."

  flurry-of-blows:
    needs: flurry-of-blows
    text: >
      Make two unarmed strikes, or three from level 10. Those that are left when the target falls, or
      when you say "once", are kept for second-blow.
    requires:
      self is on-the-attack: null
    do:
      - say: "{self} lets fly a flurry of blows."
      - {apply: flurrying, level: 3 if monk-level >= 10 else 2, until: end of own turn, quietly: true}
      - repeat: 1 if said(once) else level(self, flurrying)
        do: [{do: strike-in-a-flurry, if: target is standing and self is not incapacitated and in-reach-of-item(target)}]
      - {say: "{self} has a second-blow left.", to: own side, if: self is flurrying}

  second-blow:
    needs: flurry-of-blows
    do: [{do: strike-in-a-flurry}]

  patient-defense:
    needs: patient-defense
    text: Disengage, and for 1 ki Dodge too, unless you say "free". From level 10 the ki also gives temporary hit points.
    form: "[free]"
    spends: {ki: 0 if said(free) else 1}
    do:
      - {apply: disengaged, until: end of own turn}
      - {stop: , if: said(free)}
      - {apply: dodging, until: start of own turn}
      - if: monk-level >= 10
        then: [{throw: two-martial-arts-dice, for: temporary hit points}, {do: gain-temporary-hp, target: self}]

  step-of-the-wind:
    needs: step-of-the-wind
    text: Dash. With "disengage", for 1 ki, you also Disengage and jump twice as far.
    spends: {ki: 1 if said(disengage) else 0}
    do:
      - {gain: {move: self.speed}}
      - say: "{self} dashes."
      - {apply: [on-the-wind, disengaged], until: end of own turn, if: said(disengage)}

reactions:
  deflect-missiles:
    needs: deflect-missiles
    when: >
      from-a-hit and amount > 0
      and (monk-level >= 13 or deals("bludgeoning") or deals("piercing") or deals("slashing"))
    do:
      - {throw: "1d10 + mod(dex) + max(3, monk-level)", for: deflecting}
      - set: {trigger.amount: "max(0, trigger.amount - amount)"}
      - {stop: , if: trigger.amount > 0}
      - say: "{self} turns the blow aside."
      - {apply: holding-missile, level: not actor within 5 ft of self, cause: trigger.item, until: end of turn}
      - {do: offer-the-missile, target: actor}
      - clear: holding-missile

  return-missile:
    needs: deflect-missiles
    text: A creature within 5 ft, or 60 ft after a shot, makes a Dexterity save or takes two Martial Arts dice.
    default target: trigger.target if deflected-at(trigger.target) else nearest enemy where deflected-at(it)
    default item: cause-of(self, holding-missile)
    requires:
      target is not self and in-throwing-range(target): null
      target and deflected-at(target): {say: "That is too far away, or out of sight.", code: out-of-range}
    do:
      - {save: dex, mark: ki-dc, damage: two-martial-arts-dice + mod(dex)}

  stunning-strike:
    needs: stunning-strike
    text: >
      The target makes a Constitution save, or is stunned until your next turn. If it saves, its speed
      is halved until then, and the next attack on it has advantage.
    once: turn
    when: success and (unarmed-strike or weapon is monk-weapon) and target is standing and target is not object
    do:
      - say: "{self} makes it a stunning strike."
      - save: con
        mark: ki-dc
        on fail: [{apply: stunned, to: target, until: start of own turn}]
        on success: [{apply: [jarred, left-open], to: target, until: start of own turn}]

  open-hand-technique:
    needs: open-hand-technique
    text: >
      The target makes a Dexterity save or falls. With push, it makes a Strength save or goes 15 ft.
      With rattled, it makes no opportunity attacks until its next turn.
    do:
      - {save: dex, mark: ki-dc, if: not (said(push) or said(rattled)), on fail: [{do: topple, by: target}]}
      - {save: str, mark: ki-dc, if: said(push), on fail: [{push: 15 ft}]}
      - {apply: rattled, to: target, until: start of target's turn, if: said(rattled)}

conditions:
  rattled: {text: It can make no opportunity attacks., forbids: [opportunity-attack]}
  jarred: {text: Its speed is halved., modifiers: [{stat: speed, take: half}]}
  left-open:
    text: The next attack on it has advantage.
    modifiers: [{roll: attack against self, give: advantage, once: true}]

procedures:
  strike-in-a-flurry:
    text: Self makes one of the strikes that are left of its flurry.
    do:
      - {apply: flurrying, level: "level(self, flurrying) - 1", until: end of own turn, quietly: true}
      - {clear: flurrying, quietly: true, if: "level(self, flurrying) == 0"}
      - do: strike
