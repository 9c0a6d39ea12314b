# Metamagic. An option is typed in place of "cast", so an ordinary casting is never stopped for it.

features:
  careful-spell: {also: [metamagic-careful-spell], text: Its friends can be sure to save against a spell.}
  distant-spell:
    also: [metamagic-distant-spell]
    text: It can cast a spell twice as far.
    modifiers:
      - {stat: spell-range, if: action is distant-spell, at least: 2 * spell.range if spell.range else 30 ft}
  empowered-spell: {also: [metamagic-empowered-spell], text: It can roll a spell's low dice again.}
  extended-spell: {also: [metamagic-extended-spell], text: It can make a spell last twice as long.}
  heightened-spell: {also: [metamagic-heightened-spell], text: It can make a spell harder to resist.}
  quickened-spell: {also: [metamagic-quickened-spell], text: It can cast a spell as a bonus action.}
  subtle-spell:
    also: [metamagic-subtle-spell]
    text: It can cast a spell with no words or gestures.
    modifiers: [{stat: subtlety, if: action is subtle-spell, add: 1}]
  twinned-spell:
    also: [metamagic-twinned-spell]
    text: It can give a spell a second target.
    modifiers: [{stat: spell-targets, if: action is twinned-spell, add: 1}]

formulas:
  is-for-a-creature: >
    (spell is aimed or spell has heal or spell has cures) and (spell is not scripted or spell has save)
    and spell is not from-self
  fit-for-twin(who): >
    who is not target and (who is enemy of self) == (target is enemy of self) and who is not dead
    and (who is standing or spell has heal) and can-be-aimed-at(who) and cover(who, self) < 3
    and target-qualifies(who) and (not spell.sight or who is self or self sees who)

conditions:
  spared-by-care:
    text: It is sure to save against this spell.
    shown: false
    modifiers: [{roll: save, if: self is spared-by-care by item, give: success, once: true, say: Careful Spell}]
  heightened-against:
    text: Its first save against this spell has disadvantage.
    shown: false
    modifiers: [{roll: save, if: self is heightened-against by item, give: disadvantage, once: true, say: Heightened Spell}]
  empowering:
    text: The low dice of its next spell's damage are rolled again.
    modifiers: [{damage: dealt, if: item is spell, rerolls: "max(1, mod(cha))", once: true}]

actions:
  twisted-spell:
    template: true
    like: known-spell
    readiable: false
    requires:
      spell.length == 1 or not fighting: "{spell} takes too long to twist in a fight."

  careful-spell:
    like: twisted-spell
    needs: [careful-spell]
    also: [metamagic-careful-spell, careful]
    text: Cast a spell, and for 1 sorcery point as many friends as your Charisma modifier make its save.
    spends: {sorcery-points: 1}
    requires:
      calls-for-a-save and (spell.shape or spell.targets > 1): "{spell} does not make several creatures save."
    do:
      - for each: affected where it is ally of self
        do:
          - {stop: , if: "(count ally where it is spared-by-care by spell) >= max(1, mod(cha))"}
          - {apply: spared-by-care, to: target, cause: spell, until: end of turn}
      - do: cast-in-its-time

  distant-spell:
    like: twisted-spell
    needs: [distant-spell]
    also: [metamagic-distant-spell, distant]
    text: Cast a spell at twice its range, or at 30 ft if it takes a touch, for 1 sorcery point.
    spends: {sorcery-points: 1}
    requires:
      spell has range if spell.shape else not (spell is on-self or spell is from-self or only-moves-user):
        "{spell} starts from its caster, and has no range to double."
    do:
      - do: cast-in-its-time

  empowered-spell:
    needs: [empowered-spell]
    also: [metamagic-empowered-spell, empowered]
    text: >
      For 1 sorcery point, roll again the dice that come up below average in your next spell's damage:
      the lowest, up to your Charisma modifier. It goes with any other Metamagic.
    house: You call for it before you cast, and it waits for a spell that deals damage.
    spends: {sorcery-points: 1}
    readiable: false
    otherwise: cast-empowered
    requires:
      self is not empowering: "{self}'s next spell is already empowered."
    do:
      - {apply: empowering, until: long rest}

  cast-empowered:
    like: twisted-spell
    needs: [empowered-spell]
    text: Call for empowered-spell and cast, in one command.
    listed: false
    spends: {sorcery-points: 1}
    requires:
      self is not empowering: "{self}'s next spell is already empowered."
      threatens("damage"): "{spell} deals no damage."
    do:
      - {apply: empowering, until: long rest}
      - do: cast-in-its-time

  extended-spell:
    like: twisted-spell
    needs: [extended-spell]
    also: [metamagic-extended-spell, extended]
    text: Cast a spell of a minute or more to last twice as long, up to a day, for 1 sorcery point.
    spends: {sorcery-points: 1}
    requires:
      spell.lasts >= 1 min and spell.lasts < 24 h: Only a spell that lasts from a minute to under a day can be extended.
    do:
      - do: cast-in-its-time
      - {prolong: spell, by: "min(spell.lasts, 24 h - spell.lasts)"}

  heightened-spell:
    like: twisted-spell
    needs: [heightened-spell]
    also: [metamagic-heightened-spell, heightened]
    text: >
      Cast a spell, and for 3 sorcery points one target has disadvantage on its first save. That is the
      first that you name, or else the enemy in the area with the most hit points.
    spends: {sorcery-points: 3}
    requires:
      calls-for-a-save: "{spell} calls for no save."
    do:
      - apply: heightened-against
        to: target or highest(it.hp for affected where it is enemy of self)
        cause: spell
        for: max(1 round, spell.lasts)
      - do: cast-in-its-time

  quickened-spell:
    like: twisted-spell
    needs: [quickened-spell]
    also: [metamagic-quickened-spell, quickened, quicken]
    text: Cast a spell of one action as a bonus action, for 2 sorcery points.
    cost: bonus
    spends: {sorcery-points: 2}
    requires:
      spell.time is action and spell.length == 1: Only a spell of one action can be quickened.
      self is not cast-spell: {say: "With a bonus action spell, the turn's only other spell is a cantrip.", clause: srd5.cast.bonus}
    do:
      - do: cast

  subtle-spell:
    like: twisted-spell
    needs: [subtle-spell]
    also: [metamagic-subtle-spell, subtle]
    text: Cast a spell with no words or gestures, for 1 sorcery point. If it has no materials either, nobody can answer it.
    spends: {sorcery-points: 1}
    do:
      - do: cast-in-its-time

  twinned-spell:
    like: twisted-spell
    needs: [twinned-spell]
    also: [metamagic-twinned-spell, twinned, twin]
    text: >
      Cast a spell for one creature at two, for as many sorcery points as its level, or 1 for a cantrip.
      If you name only one, you are asked for the other.
    form: SPELL at TARGETS [with CHOICE] [level LEVEL]
    spends: {sorcery-points: "max(1, chosen-level)"}
    requires:
      spell.targets == 1 and is-for-a-creature and not (spell.shape or spell has times):
        {say: "{spell} is not a spell for one other creature.", firm: true}
      (any target where it is not target) if (count target) > 1 else any creature where it is fit-for-twin:
        "{spell} has no second target."
    do:
      - if: (count target) == 1
        then:
          - {choose: "Who is the second target?", among: creature where it is fit-for-twin, as: twin}
          - add target: twin
      - do: cast-in-its-time
