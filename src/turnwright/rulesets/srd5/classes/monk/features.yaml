# The monk. What spends ki is in features-ki.yaml, and the Way of the Open Hand in features-open-hand.yaml.

features:
  monk-unarmored-defense:
    text: With no armour and no shield, your defense is 10 plus your Dexterity and Wisdom modifiers.
    modifiers:
      - {stat: base-defense, if: unencumbered, at least: 10 + mod(dex) + mod(wis)}

  martial-arts:
    text: >
      With no armour, shield or other weapon, your unarmed strikes and monk weapons can use Dexterity and
      a d4: a d6 from level 5, a d8 from 11 and a d10 from 17. After the Attack action with one, you can
      make an unarmed strike as a bonus action.
    modifiers:
      - {roll: attack, if: artful-attack, add: artful-bonus}
      - {damage: blow, if: artful-attack, add: artful-bonus, die: martial-arts-die}
    triggers:
      - on: [attacking by self, wrestling by self]
        when: (action is attack or action is grapple or action is shove) and self is acting
        do:
          - {apply: on-the-attack, until: end of own turn}
          - {apply: in-form, until: end of own turn, if: item and artful-attack}

  unarmored-movement:
    also: [unarmored-movement-1, unarmored-movement-2]
    text: >
      With no armour and no shield, your speed is 10 ft higher, and 5 ft more at every fourth level from
      the sixth. From level 9 you can run up walls and across water.
    house: That counts as climbing and swimming speeds, so you can also stop there.
    gives:
      speeds: {climb: speed if monk-level >= 9 else 0, swim: speed if monk-level >= 9 else 0}
    modifiers:
      - {stat: speed, if: unencumbered, first: true, add: "10 + 5 * max(0, (monk-level - 2) / 4)"}

  deflect-missiles:
    text: >
      As a reaction, take 1d10, your Dexterity modifier and your monk level off a ranged weapon's hit. If
      none is left and you have a hand free, you catch the missile, and can throw it back for 1 ki.
    house: What a Huge creature throws is too big to catch.
    gives: {abilities: [caught-missile]}

  slow-fall:
    text: As a reaction, take five times your monk level off the damage of a fall.

  ki-empowered-strikes:
    text: Your unarmed strikes count as magical against resistance and immunity.
    modifiers:
      - {damage: dealt, if: unarmed-strike, counts as: magical}

  stillness-of-mind:
    text: As an action, you can end one effect that has charmed or frightened you.

  purity-of-body:
    text: You are immune to disease and poison.
    gives: {immunities: [poison], condition-immunities: [poisoned, diseased]}

  tongue-of-the-sun-and-moon:
    text: You understand all speech, and anyone who has a language understands yours.

  monk-timeless-body:
    text: Age does not weaken you, magic cannot age you, and you need no food or water.

formulas:
  unencumbered: self is not armored and self is not shield-bearing
  unarmed-strike: weapon.name == "unarmed"
  own-unarmed-strike: first weapon where it.name == "unarmed"
  artful-attack: >
    (unarmed-strike or weapon is monk) and unencumbered and no weapon where it is held and it is not monk
  artful-bonus: max(0, mod(dex) - weapon-mod)
  may-strike-with-a-bonus: self is in-form
  martial-arts-die: 4 + 2 * ((monk-level + 1) / 6)
  in-throwing-range(who): who and who within 60 ft of self and cover(who, self) < 3

conditions:
  on-the-attack: {text: It has taken the Attack action this turn., shown: false}
  in-form: {text: It has attacked with a monk's weapon or unarmed this turn., shown: false}
  light-footed:
    text: Its fall has done it no harm, so it lands on its feet.
    shown: false
    triggers:
      - {on: landing by self, do: [{clear: light-footed}, cancel]}
  holding-missile: {text: It has just caught a missile., shown: false}

events:
  missile-caught: {say: "{self} has caught the missile"}

actions:
  martial-arts:
    like: strike
    text: After the Attack action, unarmed or with a monk weapon, make an unarmed strike as a bonus action.
    needs: martial-arts
    form: TARGET
    cost: bonus
    readiable: false
    default item: own-unarmed-strike
    requires:
      may-strike-with-a-bonus:
        {say: "{self} must first take the Attack action, unarmed or with a monk weapon, and in no armour.", also: self is in-form}

  stillness-of-mind:
    text: End one effect that has charmed or frightened you.
    needs: stillness-of-mind
    form: "[frightened]"
    cost: action
    requires:
      self is frightened or (self is charmed and not said(frightened)):
        {say: "{self} has no such effect to end.", firm: true}
    do:
      - if: self is charmed and not said(frightened)
        then: [{set: {item: "cause-of(self, charmed)"}}, {clear: charmed, cause: item}]
        else: [{set: {item: "cause-of(self, frightened)"}}, {clear: frightened, cause: item}]
      - {clear: everything, cause: item, if: item is spell}

reactions:
  deflect-missiles:
    text: Take 1d10, your Dexterity modifier and your monk level off this hit.
    needs: deflect-missiles
    on: harming against self
    when: >
      from-a-hit and amount > 0 and weapon-attack and weapon.range > 0
      and not (weapon is melee and distance(actor, self) <= max(weapon.reach, actor.melee-reach))
    cost: reaction
    do:
      - {throw: "1d10 + mod(dex) + max(3, monk-level)", for: deflecting}
      - set: {trigger.amount: "max(0, trigger.amount - amount)"}
      - {stop: , if: trigger.amount > 0 or self.free-hands < 1 or actor.size > large}
      - say: "{self} catches the missile."
      - {apply: holding-missile, until: end of turn}
      - {do: offer-the-missile, target: actor}
      - clear: holding-missile

  return-missile:
    text: Throw the missile that you have caught, as part of the same reaction.
    needs: deflect-missiles
    on: missile-caught by self
    form: "[at TARGET]"
    spends: {ki: 1}
    default target: trigger.target if in-throwing-range(trigger.target) else nearest enemy where in-throwing-range(it) and self sees it
    default item: first belonging where it.name == "caught-missile"
    requires:
      target is not self and in-throwing-range(target): {say: "That is over 60 ft away, or behind cover.", code: out-of-range}
    do:
      - do: strike

  slow-fall:
    text: Take five times your monk level off the damage of this fall.
    needs: slow-fall
    on: harming against self
    when: actor is self and feet-fallen > 0 and amount > 0
    cost: reaction
    do:
      - set: {trigger.amount: "max(0, trigger.amount - 5 * max(4, monk-level))"}
      - {apply: light-footed, until: end of turn, if: trigger.amount == 0}
      - say: "{self} slows the fall."

procedures:
  offer-the-missile:
    text: Self can throw the missile back, by default at the target.
    do:
      - announce: missile-caught

library:
  caught-missile:
    kind: ability
    text: A missile that Deflect Missiles has caught.
    house: It deals your Martial Arts die, whatever it is.
    needs-self: [holding-missile]
    time: free
    range: 20
    long-range: 60
    bonus: pb + mod(max(str, dex))
    damage: 1d4 + mod(max(str, dex))
    type: piercing
    tags: [monk, finesse]
