# Actions and reactions that the clauses cannot read. `thing` holds the action's keys, and
# `given` is a feature that the creature must have.

- says:
    - &one targets one creature it can see within <n:feet><ft>
    - <test> or be magically charmed
    - is under .. control and can't take reactions
    - whenever the charmed target takes damage, the target can repeat the <save>
  may say: ['on a success, the effect ends', no more than once every.*]
  thing:
    range: $feet
    sight: true
    save: $stat
    mark: $mark
    tags: [charmed, magical]
    on fail: [{beguile: [charmed, enslaved], repeat save: $stat}]
- says:
    - 'targets one <word:kind>(?: or <word:other>)? (?:that )?\w+ can see within <n:feet><ft>'
    - if the target can see .. <test>
    - regards .. as a trusted friend
    - do anything harmful to the target, it can repeat the <save>
    - the effect lasts <n:hours> hours or until
  may say: [most favorable way, 'is immune to .. for the next 24 hours', can have no more than]
  thing:
    range: $feet
    sight: true
    affects: [$kind, $other]
    noticed-by: sight
    save: $stat
    mark: $mark
    tags: [charmed, magical]
    on fail: [{beguile: charmed, for: $hours h, repeat save: $stat, own side: true}]
- says:
    - one humanoid .. can see within <n:feet><ft> of it must succeed on a <test> or be magically charmed for 1 day
    - the charmed target obeys
    - suffers any harm .. can repeat the <save>
    - is immune to .. for the next 24 hours
    - only one target charmed at a time
  may say: [the previous target]
  thing:
    range: $feet
    sight: true
    affects: [humanoid]
    save: $stat
    mark: $mark
    tags: [charmed, magical]
    on fail: [{beguile: charmed, for: 24 h, repeat save: $stat, then immune: true, alone: true}]
    on success: &immune [{immune for: 24 h}]
- says:
    - kisses a creature charmed by it
    - must make a <test> .. taking <harm> <halved>
    - hit point maximum is reduced by an amount equal to the damage taken
  may say: [finishes a long rest, hit point maximum to 0]
  thing:
    range: 5
    needs-target: [charmed]
    save: $stat
    mark: $mark
    damage: $harm
    type: $kind
    half: true
    drain: true
    on success: [{do: drain-the-amount}]
- says:
    - every humanoid and giant within <n:feet><ft> of .. can hear the song must succeed on a <test> or be charmed
    - must take a bonus action .. to continue singing
    - while charmed .. is incapacitated
    - more than 5<ft> away .. move on its turn toward
    - can also repeat the <save> at the end of each of its turns
    - is immune to .. for the next 24 hours
  may say: [sings a, stop singing, the song ends, opportunity attacks, the effect ends on it]
  abilities:
    keep-singing: {time: bonus, needs-self: [singing], do: [&sing {apply: singing, until: end of own next turn}]}
  thing:
    area: $feet ft aura
    affects: [humanoid, giant]
    noticed-by: hearing
    do:
      - *sing
      - all save: $stat
        mark: $mark
        on fail:
          - if: not immune(target, charmed) and target is not charmed
            inflict: [charmed, incapacitated, lured]
            repeat save: $stat
            ends when: source is not singing
            each turn: [{do: come-to-the-singer}]
            on success: *immune
        on success: *immune
    save: $stat
    mark: $mark
- says:
    - one humanoid .. within <n:feet><ft> of it must succeed on a <test> or be possessed
    - lasts until the body drops to 0 hit points
    - is immune to .. for 24 hours
  may say: [controls the body, "can't be targeted", "target's statistics", reappears .. within 5<ft>]
  abilities:
    leave-the-body:
      time: bonus
      needs-self: [possessing]
      do: [{clear: possessing}]
  thing:
    range: $feet
    sight: true
    affects: [humanoid]
    save: $stat
    mark: $mark
    on fail: [{do: possess}]
    on success: *immune
- says:
    - targets one creature it can see within <n:feet><ft>
    - if the target can see .. <test> .. frightened until the end of .. next turn
    - fails the <save> by 5 or more, it is also paralyzed for the same duration
    - is immune to the .. of all .. for the next 24 hours
  thing:
    range: $feet
    sight: true
    noticed-by: sight
    save: $stat
    mark: $mark
    on fail: [{inflict: frightened, until: end of own next turn}]
    on fail by 5: [{inflict: paralyzed, until: end of own next turn}]
    on success: [{do: inure-to-all-alike}]
- says:
    - each creature within <n:feet><ft> of .. able to hear the roar
    - fails a DC <n:mark> Wisdom <save> is frightened for 1 minute
    - fails a DC <n> Wisdom <save> is deafened and frightened for 1 minute
    - a frightened creature is paralyzed
    - makes a DC <n:last> Constitution <save>
    - takes <harm> and is knocked prone
    - takes half as much damage
  may say: [roar, <repeated>]
  thing:
    area: $feet ft aura
    noticed-by: hearing
    do:
      - {if: item.used <= 1, all save: wis, mark: $mark, on fail: [{inflict: frightened, for: 1 min, repeat save: wis}]}
      - if: item.used == 2
        all save: wis
        mark: $mark
        on fail: [{if: "not immune(target, frightened)", inflict: [deafened, frightened, paralyzed], for: 1 min, repeat save: wis}]
      - {if: item.used >= 3, all save: con, mark: $last, damage: $harm, type: $kind, half: true, on fail: [{inflict: prone}]}

- says:
    - each creature in .. space must make a <test>
    - takes <harm> and is flung up (?:to )?<n:feet><ft> away
    - takes 3 \(1d6\) bludgeoning damage for every 10<ft>
    - takes half the bludgeoning damage
  may say: [&thrown-at thrown at another creature.*]
  thing:
    range: 5
    each target:
      - in own space: [{save: $stat, mark: $mark, damage: $harm, type: $kind, half: true, on fail: [{fling: $feet ft}]}]
- says:
    - each creature in .. space must make a <test>
    - on a failure, a target takes <harm>
    - if it is <size:size> or smaller, it is also grappled \(escape DC <n:escape>\)
    - the target is restrained
    - is pushed out of
    - or up to <count:holds> Medium or smaller creatures
    - each target grappled by it takes <amount:more> <type> damage
    - within 5<ft> of .. can pull a creature .. DC <n:pull> Strength
  thing:
    range: 5
    holds: $holds
    each target:
      - in own space:
          - save: $stat
            mark: $mark
            damage: $harm
            type: $kind
            on fail:
              - if: target.size <= $size
                then:
                  - {inflict: [grappled, restrained], escape: $escape}
                  - {freed at: $pull}
                  - {on own turns: [{damage: $more, type: $kind}]}
            on success: [{place: target, near: target.square}]
- says:
    - can enter <size:size> or smaller creatures' spaces
    - the creature must make a <test>
    - can choose to be pushed 5<ft>
    - takes <harm> and is engulfed
    - is restrained, and takes <amount:more> <type> damage at the start of each of
    - try to escape .. DC <n:escape> Strength check
  may say: [moves up to its speed, chooses not to be pushed, moves with it, the creature escapes.*]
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
        on fail:
          - {inflict: restrained, escape: $escape}
          - {do: take-inside}
          - {inflict: enveloped}
          - {freed at: $escape}
          - {on own turns: [{damage: $more, type: $kind}]}
        on success: [{push: 5 ft}]
- says:
    - engulfs a <size:size> or smaller creature grappled by it
    - is blinded, restrained, .. <test> at the start of each of .. turns or take <harm>
    - only one creature engulfed at a time
  may say: [moves with it]
  thing:
    range: 5
    needs-target: [grappled]
    target-size: $size
    usable-if: no creature where it is engulfed by self
    proviso: room inside
    each target:
      - {inflict: [blinded, restrained], ends when: self is not grappled by source}
      - {do: take-inside}
      - {on own turns: [{save: $stat, mark: $mark, damage: $harm, type: $kind}]}
- says:
    - one <size:size> or smaller object held or creature grappled by .. is thrown up to <n:feet><ft>
    - takes 3 \(1d6\) bludgeoning damage for every 10<ft>
  may say: [*thrown-at]
  thing:
    range: 30
    needs-target: [grappled]
    target-size: $size
    each target: [{clear: grappled, from: target}, {fling: $feet ft}]
- says:
    - slams creatures grappled by it
    - <test> or take <harm> and be stunned until the end of .. next turn
    - takes half the
  thing:
    usable-if: &holding any creature where it is grappled by self
    proviso: a creature in its grip
    do:
      - for each: &held creature where it is grappled by self
        do:
          - save: $stat
            mark: $mark
            damage: $harm
            type: $kind
            half: true
            on fail: [{inflict: stunned, until: end of own next turn}]
- says: ['pulls each creature grappled by it up to <n:feet><ft> straight toward it']
  thing: {usable-if: *holding, proviso: a creature in its grip, do: [{for each: *held, do: [{pull: $feet ft}]}]}
- says:
    - jumps at least <n:feet><ft> as part of its movement
    - DC <n:mark> Strength or Dexterity <save> .. knocked prone and take <harm> plus <amount:more> <type:other> damage
    - takes only half the damage, .. pushed 5<ft>
  may say: [instead falls prone]
  thing:
    range: 30
    targets: 4
    usable-if: not target or (distance(self, target) >= $feet ft and self.move >= distance(self, target) - 5 ft) or not mapped
    proviso: a leap of $feet ft and the movement for it
    damage: $harm
    type: $kind
    extra: [{damage: $more, type: $other}]
    mark: $mark
    do: [{do: leap-upon}]
- says:
    - corrodes a nonmagical ferrous metal object it can see within <n:feet><ft>
    - can make a <test> to avoid
    - cumulative -1 penalty to the AC
  may say: ['.*destroy.*', held metal weapon]
  thing: {range: $feet, sight: true, save: $stat, mark: $mark, on fail: [{do: rust-something}]}

- says:
    - a <n:feet><ft> radius of magical darkness extends out from
    - maintains concentration, up to <n:minutes> minutes
  may say: [darkvision can't, .*is dispelled]
  thing:
    area: $feet ft aura
    concentration: true
    lasts: $minutes min
    do: [{zone: darkness-aura, follows: self, dark: true, until: item, while: concentrating, cause: item}]
- says:
    - a <n:feet><ft> radius of .. gas extends out from
    - it lasts for <n:minutes> minute
    - starts its turn in that area must succeed on a <test> or be poisoned until the start of its next turn
    - either an action or a bonus action .. can't take reactions
  may say: [lightly obscured]
  thing:
    area: $feet ft aura
    do:
      - zone: fetid-cloud
        shape: sphere
        size: $feet
        for: $minutes min
        triggers: [{on: turn-start by self, do: [&works {do: work-without-attack, by: source, target: self, item: cause}]}]
    save: $stat
    mark: $mark
    on fail: [{inflict: [poisoned, sickened], until: start of target's turn}]
- says:
    - a <n:feet><ft> radius cloud of ink extends all around .. if it is underwater
    - heavily obscured for <n:minutes> minute
    - can use the Dash action as a bonus action
  thing:
    usable-if: self is in-water
    proviso: its user to be under water
    area: $feet ft aura
    do:
      - {zone: ink, shape: sphere, size: $feet, obscures: true, for: $minutes min}
      - {if: self.bonus > 0, then: [{spend: bonus}, {gain: {move: self.speed}}]}
- says:
    - while underwater, .. expels an ink cloud in a <n:feet><ft> radius
    - heavily obscured to creatures other than
    - ends its turn there must succeed on a <test>, taking <harm> <halved>
    - disappears at the end of .. next turn
  thing:
    usable-if: self is in-water
    proviso: its user to be under water
    area: $feet ft aura
    save: $stat
    mark: $mark
    damage: $harm
    type: $kind
    half: true
    do:
      - zone: ink
        shape: sphere
        size: $feet
        only: others
        obscures: true
        until: end of own next turn
        triggers: [{on: turn-end by self, do: [*works]}]
- says:
    - a <n:feet><ft> radius cloud of toxic spores extends out from
    - must succeed on a <test> or become poisoned
    - takes <harm> at the start of each of its turns
    - <repeated>
  may say: [spread around corners, holy water]
  thing:
    area: $feet ft aura
    save: $stat
    mark: $mark
    on fail: [{inflict: poisoned, repeat save: $stat, each turn: [{damage: $harm, type: $kind}]}]
- says:
    - spits .. at a point it can see within <n:feet><ft>
    - each creature within <n:radius><ft> of the flash must succeed on a <test> or be blinded until the end of .. next turn
  may say: [explodes]
  thing:
    range: $feet
    area: $radius ft sphere
    save: $stat
    mark: $mark
    on fail: [{inflict: blinded, until: end of own next turn}]
- says:
    - a <n:radius><ft> radius, <n:tall><ft> tall cylinder of swirling air .. within <n:feet><ft>
    - as long as .. maintains concentration
    - enters the whirlwind must succeed on a <test> or be restrained
    - can move the whirlwind up to <n:moved><ft> as an action
    - use its action to free .. DC <n:escape> Strength check
  may say: [loses sight of it, no longer restrained]
  abilities:
    move-whirlwind:
      range: $feet
      area: $radius ft sphere
      usable-if: any belonging where self is concentrating by it and it has escape
      proviso: a whirlwind
      do: [{move whirlwind: $moved ft}]
  thing:
    range: $feet
    area: $radius ft sphere
    concentration: true
    save: $stat
    mark: $mark
    escape: $escape
    do: [{whirlwind: $tall ft}]
- says:
    - forms an opaque wall of ice .. within <n:feet><ft>
    - up to <n:long><ft> long and <n:tall><ft> high.*
    - makes a <test>, taking <harm> <halved>
    - lasts for <n:minutes> minute or until
  may say: [1<ft> thick, pushed out of it, which side, .*breached.*, .*frigid air.*]
  partly: true
  thing:
    range: $feet
    area: $long ft wall
    do:
      - {all save: $stat, mark: $mark, damage: $harm, type: $kind, half: true}
      - zone: wall-of-ice
        solid: true
        obscures: true
        height: $tall
        for: $minutes min
        ends when: source is incapacitated or source is not standing
- says:
    - for <n:minutes> minute, .. nonhostile creature that it can see within <n:feet><ft> of it makes an attack roll or a saving
    - can add a d4 to its roll
    - only one .. die at a time
    - ends if .. is incapacitated
  thing:
    area: $feet ft aura
    do:
      - zone: leadership
        follows: self
        only: allies
        for: $minutes min
        ends when: source is incapacitated or source is not standing
        modifiers: [{roll: [attack, save], if: source sees self and self is not deafened, add: 1d4}]

- says:
    - until the end of its next turn, .. gains a \+<n:guard> bonus to its AC, has advantage on Dexterity saving throws,
      and can use its <word:attack> attack as a bonus action
  abilities: {bonus-$attack: {time: bonus, sequence: [$attack], needs-self: [quickened]}}
  thing: {on-self: true, guard: $guard, each target: [{inflict: [quickened, guarded], until: end of own next turn}]}
- says: ['creates <count:doubles> illusory duplicates of itself if it isn.t in bright light', rolls randomly]
  may say: [duplicate, relies on senses other than sight]
  thing:
    usable-if: self is not in-bright-light
    proviso: dim light or darkness
    do: [{apply: phantasms, level: $doubles, cause: item}]
- says:
    - teleports, .. up to <n:feet><ft> to an unoccupied space
    - before or after teleporting, .. can make one <word:attack> attack
  thing: {move: $feet, teleport: true, do: [{blink and strike: own-attack("$attack")}]}
- says:
    - transforms into a whirlwind of sand, moves up to <n:feet><ft>
    - is immune to all damage
  may say: [remain in its possession]
  thing: {move: $feet, unprovoking: true}
- says: ['and up to <count:others> willing creatures within 5<ft> of it magically enter the Ethereal Plane']
  thing:
    range: 5
    targets: $others
    do:
      - {for each: target where it is ally of self, do: [{do: cross-the-border, by: target}]}
      - {do: cross-the-border}
- says:
    - releases its <word:attack> to hover
    - command it as a bonus action to fly up to <n:feet><ft> and either make one attack
  may say: [the hovering sword, within 5<ft> of it]
  abilities:
    command-sword:
      time: bonus
      range: $feet
      needs-self: [sword-aloft]
      each target: [{do: strike, item: own-attack("$attack")}]
    recall-sword: {time: bonus, needs-self: [sword-aloft], do: [{clear: sword-aloft}]}
  thing: {unless-self: [sword-aloft], do: [{apply: sword-aloft}]}
- says:
    - can expend a spell slot to cause its melee weapon attacks to magically deal an extra <n> \(<n:dice>d6\) <type:kind> damage
    - lasts until the end of the turn
    - 2nd level or higher, the extra damage increases by 1d6 for each level above 1st
  thing:
    cost: {slot-1: 1}
    do:
      - set: {holy-dice: chosen-level + $dice - 1}
      - apply: eminent
        until: end of turn
        modifiers: [{damage: blow, if: armed-attack and not shooting, add: holy-dice d6, type: $kind}]
- says:
    - can target one creature it can see within <n:feet><ft> of it that has 0 hit points
    - must succeed on a <test> .. or die
    - if the target dies, .. regains <amount:hp> hit points
  thing:
    range: $feet
    needs-target: [down]
    each target:
      - {if: target is not dead, save: $stat, mark: $mark, on fail: [{do: slay}, {heal: $hp, to: self}]}
- says:
    - can set itself ablaze or extinguish its flames
    - sheds bright light in a <n:bright><ft> radius and dim light for an additional <n:dim><ft>
  thing:
    do:
      - if: self is ablaze
        then: [{clear: ablaze}]
        else: [{apply: ablaze, light: $bright, dim: $dim}]
- says:
    - polymorphs? into a Small or Medium humanoid, into a Large giant, or back into its true form
    - other than its size, its statistics are the same in each form
  may say: &changing [equipment, reverts to its true form]
  thing: {on-self: true, toggles: [transformed, shrunken]}
- says:
    - 'polymorph into a Small or Medium humanoid(?: it has seen)?, or back into its true form'
    - statistics(?:, other than its size,)? are the same in each form
  may say: [equipment, reverts to its true form, without wings]
  thing: {on-self: true, toggles: [transformed]}
- says: [polymorph into an object or back into its true, its statistics are the same in each form]
  may say: *changing
  thing: {on-self: true, toggles: [transformed]}
- says: ['^<me> makes as many <word:attack> attacks as it has heads$']
  given: multiple-heads
  thing: {sequence: [$attack], times: heads-left}

# These become features, whose own rules offer them when their moment comes.
- says:
    - Medium or larger is subjected to lightning or slashing damage, it splits into two new \w+ if it has at least 10 hit
    - hit points equal to half the original
    - one size smaller
  features: [split]
- says:
    - starts its turn within <n:feet><ft> of .. can create the illusion
    - <test> or be frightened until the end of its turn
  features: [unnerving-mask]
  abilities:
    unnerving-mask:
      passive: always
      range: $feet
      save: $stat
      mark: $mark
      on fail: [{inflict: frightened, until: end of turn}]
- says: ['if a rock or similar object is hurled at .. successful <test>, catch the missile']
  features: [rock-catching]
  abilities: {rock-catching: {passive: always, save: $stat, mark: $mark}}
- says: ["attack against the wearer of .. amulet, .. grants a \\+2 bonus to the wearer's AC if .. within 5<ft>"]
  features: [guardian-shield]
- says: ['a creature is within 30<ft> of .. emits a shriek audible within 300<ft>']
  may say: [continues to shriek.*]
  features: [shriek]
- says: ['^<me> casts a cantrip$']
  features: [legendary-cantrip]
- says: ['^<me> casts a spell from its list of prepared spells, using a spell slot as normal$']
  features: [legendary-spell]
