# Traits in the wording of the 2024 books, where that is not the older one.

- says: ["has advantage on attack rolls against any creature that doesn't have all its hit points$"]
  abilities:
    blood-frenzy:
      passive: always
      while: carried
      modifiers: [{roll: attack, if: target.hp < target.max-hp, give: advantage}]
- says:
    - make a Dexterity <save> to take only half damage, .. takes no damage if .. succeeds .. only half damage if
  may say: ["can't use this trait if it has the incapacitated condition"]
  features: [evasion]
- says:
    - if damage reduces .. to 0 hit points, it makes a Constitution <save> \(DC 5 plus the damage taken\) unless the
      damage is radiant or from a critical hit
    - drops to 1 hit point instead
  features: [undead-fortitude]
- says: ["doesn't provoke (?:an )?opportunity attacks? when it moves out of an enemy's reach$"]
  features: [flyby]
- says: ["^<me> can't shape-shift$"]
  features: [immutable-form]
- says: ['^<me> has the invisible condition$']
  features: [always-invisible]
- says: ['^<me> can move through a space as narrow as 1 inch without expending extra movement']
  tags: [amorphous]
- says: ["can enter (?:an enemy's|a creature's) space and stop there", as narrow as 1 inch without expending extra movement]
  tags: [formless]
- says: ['the ground in a 10<ft> emanation originating from .. is difficult terrain$']
  features: [aberrant-ground]
  abilities: {aberrant-ground: {passive: always, area: 10 ft aura}}
- says:
    - has <count:heads> heads
    - takes <n:harm> damage or more on a single turn, one of its heads dies
    - dies if all its heads are dead
    - grows two heads for each .. unless it has taken fire damage
    - regains <n:hp> hit points when it grows new heads
  features: [multiple-heads]
  # The feature heals for each new head, and two grow at a time.
  stats: {heads: $heads, head-toughness: $harm, head-healing: $hp / 2}
- says:
    - babbles incoherently
    - Wisdom <save>. DC <n:mark>, any creature that starts its turn within <n:feet><ft> of
    - rolls 1d8 to determine what it does during the current turn.*
    - the target does nothing
    - takes no action or bonus action and uses all its movement to move in a random direction
    - makes a melee attack against a randomly determined creature
  may say: ['^(?:5-6|7-8|1-4)$']
  abilities:
    gibbering:
      passive: on their turn
      area: $feet ft aura
      unless-self: [incapacitated]
      save: wis
      mark: $mark
      on fail: [{do: bewilder}]
- says:
    - adheres to anything that touches it
    - <size:size> or smaller creature adhered .. has the grappled condition \(escape DC <n:mark>\)
    - checks made to escape this grapple have disadvantage
  abilities:
    adhesive:
      passive: when hit in melee
      area: 5 ft aura
      needs-self: [transformed]
      each target:
        - {if: target.size <= $size and not attacked-with-a-weapon, inflict: [grappled, stuck-fast], escape: $mark}
- says: ['at the start of each of its turns, .. deals <harm> to any creature it is grappling or any creature grappling it$']
  abilities:
    barbed-hide:
      passive: always
      while: carried
      triggers:
        - on: turn-start by self
          do:
            - for each: creature where it is grappled by self or self is grappled by it
              do: [{damage: $harm, type: $kind}]
- says: ['^<me> takes <n:harm> acid damage if it ends its turn in running water$']
  abilities:
    running-water:
      passive: always
      while: carried
      triggers: [{on: turn-end by self, when: self is in-running-water, do: [{damage: $harm, type: acid, to: self}]}]
- says:
    - ^<me> takes <n:harm> radiant damage if it starts its turn in sunlight$
    - while in sunlight, it has disadvantage on attack rolls and ability checks
  abilities:
    sunlight:
      passive: always
      while: carried
      modifiers: [{roll: [attack, check], if: self is in-sunlight, give: disadvantage}]
      triggers: [{on: turn-start by self, when: self is in-sunlight, do: [{damage: $harm, type: radiant, to: self}]}]
- says: ['^whenever .. is subjected to <type:kind> damage, it regains a number of hit points equal to the']
  abilities:
    $kind-absorption:
      passive: always
      while: carried
      triggers:
        - on: harming against self
          when: self is standing and rolled-as("$kind") > 0
          do: [{heal: rolled-as("$kind"), to: self}]
- says:
    - automatically succeeds on saving throws against spells and other magical effects, and the attack rolls of spells
      automatically miss it
  may say: [no spell can observe]
  abilities:
    greater-magic-resistance:
      passive: always
      while: carried
      modifiers:
        - {roll: save, if: item is magical or item is spell, give: success}
        - {roll: attack against self, if: item is spell, give: failure}
- says:
    - ^while in a <n:feet><ft> emanation originating from .. and its allies have advantage on attack rolls and saving
      throws, provided .. doesn't have the incapacitated condition$
  abilities:
    aura-of-authority:
      passive: always
      area: $feet ft aura
      while: carried
      modifiers: [{roll: [attack, save], if: self is not incapacitated, give: advantage}]
      triggers:
        - on: [fight-start, turn-start by self]
          when: self is standing and self is not incapacitated and self is not worn-at by cause
          do:
            - set: {item: cause}
            - {apply: worn-at, cause: item, ends when: self is incapacitated or self is not standing}
            - zone: authority
              follows: self
              only: allies
              cause: item
              ends when: source is incapacitated or source is not standing
              modifiers: [{roll: [attack, save], give: advantage}]
- says: ['^attack rolls against <me> have disadvantage(?:, since it projects an illusion .+)?$']
  may say: [this trait is suppressed while .. has the incapacitated condition$]
  abilities:
    displacement:
      passive: always
      while: carried
      modifiers: [{roll: attack against self, if: self is not incapacitated, give: disadvantage}]
- says: ['^a(?:ny)? creature that (?:touches .. or )?hits .. with a melee attack(?: roll)? takes <harm>$']
  abilities:
    barbs: {passive: when hit in melee, area: 5 ft aura, damage: $harm, type: $kind}
- says: ["^<me> needn't spend extra movement to move a creature it is grappling$"]
  features: [abduct]
- says:
    - targeted by a Magic Missile spell or a spell that requires a ranged attack roll, roll 1d6$
    - on a 1-5, .. is unaffected$
    - on a 6, .. is unaffected and reflects the spell, turning the caster into the target$
  features: [reflective-carapace, open-to-lines]
- says:
    - as narrow as 1 inch without expending extra movement to do so, and it can enter a creature's space and stop there$
    - ^the first time it enters a creature's space on a turn, that creature takes <amount:first> fire damage$
  features: [fire-form]
  tags: [formless]
  abilities:
    entering: {passive: always, range: 5, each target: [{damage: $first, type: fire}]}
