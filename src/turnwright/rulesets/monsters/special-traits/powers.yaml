# What a creature does to itself.

conditions:
  quickened:
    text: It has advantage on Dexterity saves, and can attack with a bonus action.
    modifiers: [{roll: save, if: save-tests-agility(stat), give: advantage}]
  shrunken: {text: It is Medium., gives: {size: medium}}
  ablaze: {text: It sheds light.}
  swollen: {text: It is a size larger., shown: false, gives: {size: larger}}
  eminent: {text: Its melee weapon deals more this turn.}
  sword-aloft: {text: Its sword hovers and strikes at a bonus action., ends when: self is not standing}
  phantasms:
    text: An attack on it may strike one of this many doubles instead, which then vanishes.
    ends when: self is in-bright-light or level(self, phantasms) == 0
    triggers:
      - on: attacking against self
        when: actor sees self and actor is not blinded and not actor has sightless
        do:
          - set: {images-left: "level(self, phantasms)"}
          - {throw: 1d12, for: which of them}
          - {stop: , if: amount * (images-left + 1) > 12 * images-left}
          - say: "{actor} goes for a double."
          - {roll: attack, by: actor, as: struck}
          - {apply: phantasms, level: images-left - 1, cause: cause, quietly: true, if: struck}
          - cancel

procedures:
  blink-and-strike:
    step: blink and strike
    text: Self teleports, and attacks an enemy in reach before it goes or else where it arrives.
    takes:
      blink and strike: {type: item, text: The attack.}
    do:
      - set: {struck: any enemy where self reaches it}
      - {do: strike-one-in-reach, item: blink-and-strike, if: struck}
      - {move: teleport, up to: item.move}
      - {do: strike-one-in-reach, item: blink-and-strike, if: not struck and any enemy where self reaches it}

  strike-one-in-reach:
    text: Self attacks an enemy of its choice that is in reach.
    do:
      - {choose: "Whom to attack?", among: enemy where self reaches it, as: foe}
      - {do: strike, target: foe}

  cross-the-border:
    text: Self goes to the Ethereal Plane, or comes back.
    do:
      - {if: self is ethereal, then: [{clear: ethereal}], else: [{apply: ethereal}]}
