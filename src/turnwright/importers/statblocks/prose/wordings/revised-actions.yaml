# Actions in the wording of the 2024 books that the clauses cannot read.

- says: ['^<me> jumps up to <n:feet><ft> by spending <n:cost><ft> of movement$']
  thing:
    move: $feet
    usable-if: self.move >= $cost ft
    proviso: $cost ft of movement
    do: [{spend: {move: $cost ft}}, {move: jump, up to: $feet ft}]
- says: ['^<me> (?:shape-shifts|polymorphs) .. (?:returns to|back into) its true']
  may say:
    - (?:other than its size, )?its game statistics(?:, other than its size,)? are the same in each form(?:, except .*speed.*)?$
    - any equipment
  thing: {on-self: true, toggles: [transformed]}
- says: ['^<me> teleports from the Material Plane to the Ethereal Plane or vice versa$']
  thing: {on-self: true, toggles: [ethereal]}
- says: ['and up to <count:others> willing creatures within 5<ft> of it teleport to the Ethereal Plane']
  thing:
    range: 5
    targets: $others
    do:
      - {for each: target where it is ally of self, do: [{do: cross-the-border, by: target}]}
      - {do: cross-the-border}
- says:
    - sets itself ablaze or extinguishes its flames
    - sheds bright light in a <n:bright><ft> radius and dim light for an additional <n:dim><ft>
  thing:
    do:
      - if: self is ablaze
        then: [{clear: ablaze}]
        else: [{apply: ablaze, light: $bright, dim: $dim}]
- says:
    - magical darkness fills a <n:feet><ft> emanation
    - maintains concentration on it, up to <n:minutes> minutes
  may say: [darkvision can't]
  thing:
    area: $feet ft aura
    concentration: true
    lasts: $minutes min
    do: [{zone: darkness-aura, follows: self, dark: true, until: item, while: concentrating, cause: item}]
- says:
    - '<ability:stat> <save>: DC <n:mark>, one creature .. can see within <n:feet><ft>$'
    - has the charmed condition until .. dies
    - acts as an ally to .. is under its control while within <n><ft>
    - repeats the save whenever it takes damage.*
  may say: [communicate telepathically]
  thing:
    range: $feet
    sight: true
    save: $stat
    mark: $mark
    tags: [charmed, magical]
    on fail: [{beguile: [charmed, enslaved], repeat save: $stat}]
- says:
    - '<ability:stat> <save>: DC <n:mark>, one humanoid .. can see within <n:feet><ft>$'
    - the target is possessed by
    - lasts until the body drops to 0 hit points
    - is immune to .. for 24 hours
  may say: [controls the body, "can't be targeted", game statistics are the same, appears .. within 5<ft>]
  abilities:
    leave-the-body: {time: bonus, needs-self: [possessing], do: [{clear: possessing}]}
  thing:
    range: $feet
    sight: true
    affects: [humanoid]
    save: $stat
    mark: $mark
    on fail: [{do: possess}]
    on success: [{immune for: 24 h}]
- says:
    - can move through the spaces of <size:size> or smaller creatures
    - '<ability:stat> <save>: DC <n:mark>, each creature whose space'
    - 'failure: <harm>, and the target is engulfed'
    - has the restrained condition, and takes <amount:more> <type> damage at the start of each of
    - try to escape .. DC <n:escape> Strength
    - 'success: half damage, and the target moves to an unoccupied space within 5<ft>'
  may say: [moves up to its speed, moves with it, the target escapes, fails the save instead]
  thing:
    range: 15
    targets: 4
    target-size: $size
    each target:
      - {gain: {move: self.speed}, if: target == (first target)}
      - {move: walk, paying: move, times: self.pace, if: not target within 5 ft of self and self.move > 0}
      - if: target within 5 ft of self and target is not engulfed and has-room-inside
        save: $stat
        mark: $mark
        damage: $harm
        type: $kind
        half: true
        on fail:
          - {inflict: [restrained, silenced, suffocating], escape: $escape, ends when: self is not restrained by cause}
          - {do: take-inside}
          - {inflict: enveloped}
          - {freed at: $escape}
          - {on own turns: [{damage: $more, type: $kind}]}
- says:
    - throws a <size:size> or smaller creature grappled by it to a space it can see within <n:feet><ft>
    - '<ability:stat> <save>: DC <n:mark>, the creature thrown'
    - 'failure: <harm>, and the target has the prone condition$'
    - 'success: half damage'
  thing:
    range: 30
    needs-target: [grappled]
    target-size: $size
    each target:
      - {clear: grappled, from: target}
      - {push: $feet ft}
      - {save: $stat, mark: $mark, damage: $harm, type: $kind, half: true, on fail: [{inflict: prone}]}
- says: ['^while in dim light or darkness, .. takes the Hide action$']
  features: [shadow-stealth]
- says: [casts the Etherealness spell, is visible on the Material Plane while on the Border Ethereal]
  thing: {on-self: true, toggles: [ethereal]}
- says: ['^<me> (?:moves|swims|flies) up to its (?:\w+ )?speed(?: or \w+ speed)? straight toward an enemy it can (?:see|sense)$']
  features: [aggressive]
- says: ['^<me> takes the Dash or Disengage action$']
  thing:
    choices: [dash, disengage]
    do:
      - {choose: "Which?", options: [dash, disengage], as: way}
      - {if: way == "dash", then: [{gain: {move: self.speed}}], else: [{apply: disengaged, until: end of own turn}]}
- says:
    - targets one nonmagical metal object.* within <n:feet><ft> of itself
    - '<ability:stat> <save>: DC <n:mark>, the creature with the object'
    - takes a -1 penalty to the AC it offers
    - reduces its AC to 10, .. penalty reaches -5
  may say: [mending spell]
  thing: {range: $feet, save: $stat, mark: $mark, on fail: [{do: rust-something}]}
- says: ['^<me> takes the Dash action$']
  thing: {do: [{gain: {move: self.speed}}]}
- says: ['^<me> takes the Disengage action$']
  thing: {do: [{apply: disengaged, until: end of own turn}]}
- says: ['^(?:while in dim light or darkness, )?<me> teleports up to <n:feet><ft> to an unoccupied space it can see that is (?:also )?in dim light or darkness$']
  thing: {move: $feet, teleport: true, reminder: It must come out in dim light or darkness.}
- says:
    - spends <n:cost><ft> of movement to jump to a space within <n:feet><ft> that contains one or more <size:size> or smaller
    - '<ability:stat> <save>: DC <n:mark>, each creature in .. destination space$'
    - '^failure: <harm>, and the target has the prone condition$'
    - '^success: half damage, and the target is pushed <n:pushed><ft> straight away from'
  thing:
    range: $feet
    targets: 4
    target-size: $size
    usable-if: self.move >= $cost ft
    proviso: $cost ft of movement
    do:
      - spend: {move: $cost ft}
      - {place: self, near: target.square, if: mapped and not target within 5 ft of self}
      - for each: target where it within 5 ft of self or not mapped
        do:
          - {save: $stat, mark: $mark, damage: $harm, type: $kind, half: true, on fail: [{inflict: prone}], on success: [{push: $pushed ft}]}
- says: ['^<me> takes the Dodge action$']
  thing: {do: [{apply: dodging, until: start of own turn}]}

# Reactions whose moment is a feature's to find.
- says:
    - '^trigger: while .. is Large or Medium and has 10\+ hit points, it becomes bloodied or is subjected to lightning or slashing damage$'
    - splits into two new
    - one size smaller than the original
    - divided evenly between
  features: [split, splits-when-bloodied]
- says:
    - '^trigger: a creature .. can see makes an attack roll against it$'
    - chooses a Small or Medium ally within 5<ft> of itself$
    - swap places, and the ally becomes the target of the attack instead$
  features: [redirect-attack]
- says:
    - '^trigger: an attack roll hits the wearer of .. amulet while the wearer is within 5<ft> of'
    - the wearer gains a \+<n:more> bonus to AC, including against the triggering attack and possibly causing it to miss,
      until the start of .. next turn$
  features: [protects-the-bearer]
  stats: {bearer-protection: $more}
- says:
    - '^trigger: .. or another creature within <n:feet><ft> makes an ability check or a saving throw$'
    - '^response: .. adds <n:more> to the roll$'
  features: [lends-a-hand]
  thing: {range: $feet, adds-to-a-roll: $more}
