# What some attacks do besides their damage. `thing` holds the attack's other keys.

- says:
    - if the target is a <size:size> or smaller creature, it is grappled \(escape DC <n:mark>\)
    - can bite only the grappled creature and has advantage on attack rolls to do so
  features: [grappling-advantage]
  thing: {holds: 1, busy: true, on hit: [{if: target.size <= $size, inflict: grappled, escape: $mark}]}
- says:
    - the target is grappled \(escape DC <n:mark>\)
    - is restrained and has disadvantage on Strength checks and Strength saving throws, and .. same tendril
  thing:
    holds: 6
    unless-target: [grappled]
    on hit: [{inflict: [grappled, restrained, gripped-fast], escape: $mark}]
- says: ['is in object form, the target is subjected to its Adhesive trait']
  thing:
    on hit:
      - {if: self is transformed and own-trait("adhesive"), do: work-without-attack, item: own-trait("adhesive")}

- says:
    - other than an undead or a construct, it must succeed on a <test> or lose <amount:harm> hit points at the start
    - the damage dealt by the wound increases by <amount>
    - stanch the wound with a successful DC <n:check> Wisdom \(Medicine\) check
    - closes if the target receives magical healing
  thing:
    check: {stat: wis, skill: medicine, mark: $check}
    on hit:
      - if: target is infernal-wound by item
        then: [{wound for: $harm}]
        else:
          - {if: target is not undead and target is not construct, save: $stat, mark: $mark, on fail: [{wound for: $harm}]}

- says: [nonmagical armor worn by the target .. cumulative -1 penalty to the AC, &eaten reduces its AC to 10]
  thing: {on hit: [{corrode: any armour}]}
- says: ['wearing nonmagical metal armor, .. cumulative -1 penalty to the AC', *eaten]
  thing: {on hit: [{corrode: metal armour}]}

- says:
    - if the target is <size:size> or smaller, .. attaches to it
    - has advantage against the target, .. the target is blinded
    - can make this attack only against the target and has advantage
    - &detach can detach itself .. 5<ft> of (?:its )?movement
    - take its action to detach .. DC <n:mark> Strength check
  thing: {on hit: [{if: target.size <= $size, attach: $mark, blinds: advantage}]}
- says:
    - if the target is <size:size> or smaller and .. has advantage on the attack roll, .. also blinded
    - can attack no other creature except the target but has advantage
    - speed also becomes 0
    - can detach .. DC <n:mark> Strength check as an action
    - *detach
  thing: {on hit: [{attach: $mark, blinds: advantage and target.size <= $size}]}
- says:
    - while attached, .. doesn't attack
    - the target loses <amount:harm> hit points due to blood loss
    - *detach
    - after it drains <n:fill> hit points
    - can use its action to detach
  thing:
    unless-self: [attached]
    on hit: [{attach: 0}, {on own turns: [{drink: $harm, fill: $fill}]}]

- says:
    - the target is magically cursed for <n:hours> hour
    - has disadvantage on Wisdom saving throws and all ability checks
  thing: {on hit: [{inflict: [cursed, addled], for: $hours h}]}
- says: [it ignites, 'to douse the fire, the target takes <harm> at the end of each of its turns']
  thing:
    on hit:
      - inflict: burning
      - apply: worn-at
        to: target
        ends when: self is not burning
        triggers: [{on: turn-end by self, do: [{damage: $harm, type: $kind, to: self}]}]
- says:
    - if the target is <size:size> or smaller, it must succeed on a <test> or be knocked prone
    - is killed by this damage, it is absorbed
  thing: {on hit: [{if: target.size <= $size, save: $stat, mark: $mark, on fail: [{inflict: prone}]}]}

- says:
    - must succeed on a <test> or have its hit point maximum reduced by an amount equal to the damage taken
    - dies if this attack reduces its hit point maximum to 0
    - lasts until removed by the greater restoration spell
  thing: {on hit: [{set: {taken: amount}}, {save: $stat, mark: $mark, on fail: [{wither: taken}]}]}
- says:
    - must succeed on a <test> or be cursed with
    - can't regain hit points, and its hit point maximum decreases by <amount:harm> for every 24 hours
  may say: [&fatal '.*hit point maximum (?:drops )?to 0.*', remove curse]
  thing:
    on hit:
      - save: $stat
        mark: $mark
        on fail: [{inflict: [cursed, unhealable]}, &wastes {each day: [&roll {throw: $harm}, &wither {wither: amount}]}]
- says:
    - must succeed on a <test> or contract a disease
    - hit point maximum decreases by <amount:harm> every 24 hours
  may say: [*fatal]
  thing: {on hit: [{save: $stat, mark: $mark, on fail: [{inflict: diseased}, *wastes]}]}
- says:
    - &poisoned must succeed on a <test> against disease or become poisoned until the disease is cured
    - &daily every 24 hours .. reducing its hit point maximum by <amount:harm> on a failure
    - the disease is cured on a success
  may say: &lasting [*fatal, lasts until the disease is cured]
  thing:
    on hit:
      - save: $stat
        mark: $mark
        on fail:
          - inflict: [poisoned, diseased]
          - each day: [{save: $stat, mark: $mark, on fail: [*roll, *wither], on success: [{do: end-all-from-item}]}]
- says: [*poisoned, *daily]
  may say: *lasting
  thing:
    on hit:
      - save: $stat
        mark: $mark
        on fail:
          - inflict: [poisoned, diseased]
          - each day: [{save: $stat, mark: $mark, on fail: [*roll, *wither]}]
- says: [is cursed if it is a creature, gains no benefit from finishing a short or long rest]
  may say: [the magical curse takes effect, until it is lifted]
  thing: {on hit: [{inflict: [cursed, sleepless]}]}

# The 2024 books.
- says:
    - and .. attaches to the target$
    - if the target is a <size:size> or smaller creature and .. had advantage on the attack roll, it covers the target
    - can attack only the target but has advantage
    - its speed becomes 0
    - to detach .. DC <n:mark> Strength
    - *detach
  thing:
    on hit:
      - {attach: $mark, blinds: advantage and target.size <= $size}
      - {if: target is blinded by item, inflict: suffocating, ends when: self is not blinded by cause}
- says:
    - if the target is a <size:size> or smaller creature, .. attaches to it
    - is attached, the target has the blinded condition
    - halves the damage it takes \(round down\), and the target takes the same amount
    - *detach
    - within 5<ft> of it can take an action to try to detach .. DC <n:mark> Strength
  features: [damage-transfer]
  thing: {on hit: [{if: target.size <= $size, attach: $mark, blinds: true}]}
- says:
    - and .. attaches to the target$
    - the target takes <amount:harm> <type:kind> damage at the start of each of
    - *detach
    - within 5<ft> of it can detach .. as an action
  thing:
    unless-self: [attached]
    on hit: [{attach: 0}, {on own turns: [{damage: $harm, type: $kind}]}]
