# Rust and acid, on weapons and armour.

formulas:
  wooden(thing): thing.base in ["club", "greatclub", "quarterstaff", "staff"]
  open-to-rust(thing): >
    thing is weapon and thing is solid and thing is melee and thing is not magical
    and not thing.base in ["whip", "net"]
  blow-by-a-plain-weapon: weapon is open-to-rust and weapon.owner is actor
  in-soft-armour(who): >
    any belonging of who where it is worn
    and it.base in ["padded-armor", "leather-armor", "studded-leather-armor", "hide-armor"]
  past-corroding(who): >
    not who is humanoid or who.defense <= 10 + max(0, mod(who.dex))
    or any belonging of who where it is worn and it is magical

conditions:
  pitted:
    text: A weapon of its has corroded, and deals less by this value. At 5 it is destroyed.
    modifiers: [{damage: blow, if: self is pitted by weapon, add: "-level(self, pitted, weapon)"}]
  corroded:
    text: Its armour has corroded, and its defense is lower by this value.
    modifiers: [{stat: defense, add: "-level(self, corroded)"}]

features:
  corrodes-metal:
    text: A plain metal weapon that hits it corrodes, after dealing its damage.
    triggers:
      - on: harming against self
        when: blow-by-a-plain-weapon and not weapon is wooden
        do: [{do: corrode-the-weapon, target: actor}]
  corrodes-wood:
    text: A plain wooden weapon that hits it corrodes, after dealing its damage.
    triggers:
      - on: harming against self
        when: blow-by-a-plain-weapon and weapon is wooden
        do: [{do: corrode-the-weapon, target: actor}]

procedures:
  corrode-the-weapon:
    text: The target's weapon deals 1 less for good, and is destroyed at 5 less.
    do:
      - set: {pits: "level(target, pitted, weapon) + 1"}
      - if: pits < 5
        then: [{apply: pitted, to: target, source: narrator, cause: weapon, level: pits}]
        else:
          - say: "{target}'s {weapon} crumbles."
          - {clear: pitted, from: target, cause: weapon}
          - consume: weapon

  corrode-armour:
    step: corrode
    text: The target's plain armour protects it by 1 less, until there is none left.
    house: A humanoid that lists no armour wears metal if its defense is more than Dexterity explains.
    takes:
      corrode: {type: words, among: [any armour, metal armour], text: What it eats.}
    do:
      - {stop: , if: target is past-corroding}
      - {stop: , if: '"metal-armour" in corrode and target is in-soft-armour'}
      - {apply: corroded, to: target, source: narrator, level: "level(target, corroded) + 1"}

  rust-something:
    text: Self picks what of the target's is to rust.
    do:
      - set: {blade: first weapon of target where it is held and it is open-to-rust and not it is wooden}
      - if: blade and target is not past-corroding
        then:
          - choose: What is to rust?
            options:
              armour: [{corrode: metal armour}]
              weapon: [{do: corrode-the-weapon, item: blade}]
        else: [{corrode: metal armour}, {do: corrode-the-weapon, item: blade, if: blade}]
