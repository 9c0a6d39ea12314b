# What a creature is hard to affect with.

conditions:
  defiant:
    text: It has advantage on this save against being turned.
    shown: false
    modifiers: [{roll: save, give: advantage, once: true}]
  steadfast:
    text: It cannot be frightened.
    shown: false
    gives: {condition-immunities: [frightened]}
    ends when: not has-a-friend-in-sight

formulas:
  has-a-friend-in-sight: any ally where it within 30 ft of self and self sees it
  tests-the-mind(save): not (save-tests-strength(save) or save-tests-agility(save) or save is con)
  turns-undead: threatens("turned")
  # A cantrip, or a spell that is cast with no slot, goes by its own level.
  level-of-the-spell: max(item.level, chosen-level)

stats:
  ignores-spells-to: {default: 6, shown: false, text: The highest level that Limited Magic Immunity stops.}

features:
  brave:
    text: Advantage on saves against being frightened.
    modifiers: [{roll: save, if: threatens("frightened"), give: advantage}]
  dark-devotion:
    text: Advantage on saves against being charmed or frightened.
    modifiers: [{roll: save, if: 'threatens(["charmed", "frightened"])', give: advantage}]
  fey-ancestry:
    text: Advantage on saves against being charmed. Magic does not put it to sleep.
    modifiers: [{roll: save, if: threatens("charmed"), give: advantage}]
    triggers:
      - on: affecting against self
        when: item is magical and (item.base == "sleep" or threatens("sleep"))
        do: [{do: leave-unaffected}]
  gnome-cunning:
    text: Advantage on Intelligence, Wisdom and Charisma saves against magic.
    modifiers: [{roll: save, if: item is magical and tests-the-mind(stat), give: advantage}]
  duergar-resilience:
    text: Advantage on saves against spells, illusions and poison, and being charmed or paralyzed.
    modifiers:
      - roll: save
        if: item is spell or threatens(["illusion", "poison", "poisoned", "charmed", "paralyzed"])
        give: advantage
  many-headed:
    text: >
      While it has two heads or more, it has advantage on saves against being blinded, charmed,
      deafened, frightened, stunned or made unconscious.
    modifiers:
      - roll: save
        if: >
          threatens(["blinded", "charmed", "deafened", "frightened", "stunned", "unconscious"])
          and (not self has multiple-heads or heads-left > 1)
        give: advantage
  keeps-its-footing:
    text: Advantage on Strength and Dexterity saves against being knocked prone.
    modifiers:
      - roll: save
        if: threatens("prone") and (save-tests-strength(stat) or save-tests-agility(stat))
        give: advantage
  steadfast:
    text: It cannot be frightened while it sees an ally within 30 ft.
    triggers:
      - on: [fight-start, turn-start, affecting against self]
        when: self is not steadfast and has-a-friend-in-sight
        do: [{apply: steadfast}]

  turn-resistance:
    text: Advantage on saves against being turned.
    modifiers: [{roll: save, if: turns-undead, give: advantage}]
  turn-defiance:
    text: It, and those within 30 ft that have the tag ghoul, have advantage on saves against being turned.
    triggers:
      - on: affecting
        when: >
          turns-undead and self is standing
          and (target is self or (knows(target, "ghoul") and target within 30 ft of self))
        do: [{apply: defiant, to: target, until: end of turn}]

  immutable-form:
    text: Nothing changes its form.
    triggers:
      - on: affecting against self
        when: threatens("alters-form") or item.base in ["polymorph", "true-polymorph", "enlarge-reduce"]
        do: [{say: "{self}'s form cannot be changed."}, {do: leave-unaffected}]

  limited-magic-immunity:
    text: An enemy's spell does nothing to it, unless its level is over its ignores-spells-to.
    modifiers:
      - roll: attack against self
        if: item is spell and item has level and level-of-the-spell <= self.ignores-spells-to
        give: failure
    triggers:
      - on: affecting against self
        when: item is spell and actor is enemy of self and level-of-the-spell <= self.ignores-spells-to
        do: [{say: "{item} has no effect on {self}."}, {do: leave-unaffected}]

  reflective-carapace:
    text: >
      Magic Missile, spells in a line and ranged spell attacks do nothing to it. On a 6 on a d6,
      they strike their caster instead.
    house: The d6 is rolled for each dart or ray.
    triggers:
      - on: affecting against self
        when: >
          item is spell and actor is not self
          and (item.base == "magic-missile" or (item.shape == "line" and not self has open-to-lines))
        do:
          - do: leave-unaffected
          - {do: glance-off, as: reflected}
          - {do: work-without-attack, by: actor, target: actor, if: reflected}
      - on: attacking against self
        when: item is spell and item is not melee and actor is not self
        do:
          - {do: glance-off, as: reflected}
          - {do: strike, by: actor, target: actor, if: reflected}
          - cancel

  open-to-lines: {text: Its carapace does not turn spells in a line., shown: false}

  antimagic-susceptibility:
    text: >
      An antimagic field incapacitates it. Dispel Magic leaves it unconscious for a minute, unless it
      makes a Constitution save.
    triggers:
      - on: [turn-start, turn-end, entered]
        when: suffers(self, "cut-off-from-magic") and self is not incapacitated
        do: [{apply: incapacitated, ends when: 'not suffers(self, "cut-off-from-magic")'}]
      - on: using against self
        when: item.base == "dispel-magic"
        do:
          - {do: make-called-save, target: actor, stat: con, mark: 8 + actor.spell-attack, as: saved}
          - {apply: unconscious, for: 1 min, if: not saved}

  spell-resistant:
    text: It takes half damage from spells.
    modifiers: [{damage: taken, if: item is spell, take: half}]

  web-walker:
    text: Webs do not hold it.
    modifiers: [{roll: attack against self, if: item.base == "web", give: failure}]
    triggers: [{on: affecting against self, when: item.base == "web", do: [{do: leave-unaffected}]}]

procedures:
  glance-off:
    text: A d6 says whether the spell goes back to its caster.
    do:
      - {throw: 1d6, for: the carapace}
      - set: {success: amount == 6}
      - say: "{item} glances off {self}{', back at its caster' if success else ''}."
