# Traits that do harm. `attacks` adds keys to an attack that the creature has.

- says:
    - &charge moves at least <n:feet><ft> straight toward a \w+ and then hits it with (?:an?|its) <word:attack>
    - &extra 'the target takes an extra <amount:harm>(?: <type:kind>)? damage'
    - must succeed on a <test> or be pushed up to <n:push><ft> away and knocked prone
  attacks:
    $attack:
      run-up: $feet
      charge-damage: $harm
      type: $kind
      on charge: [{save: $stat, mark: $mark, on fail: [{push: $push ft}, {inflict: prone}]}]
- says: [*charge, *extra, &toppled must succeed on a <test> or be knocked prone]
  attacks:
    $attack:
      run-up: $feet
      charge-damage: $harm
      type: $kind
      on charge: [&topple {save: $stat, mark: $mark, on fail: [{inflict: prone}]}]
- says: [*charge, *extra]
  attacks: {$attack: {run-up: $feet, charge-damage: $harm, type: $kind}}
- says:
    - *charge
    - *toppled
    - if the target is prone, .. can make (?:one|another) (?:attack with its )?<word:next>(?<!attack) .. as a bonus action
  attacks: {$attack: {run-up: $feet, on charge: [*topple, {do: follow-through}]}}
  abilities:
    bonus-$next: {time: bonus, sequence: [$next], needs-self: [following-through], needs-target: [prone]}
- says: [has twenty-four tail spikes, regrow when .. finishes a long rest]
  attacks: {tail-spike: {uses: 24}}

- says:
    - once per turn, .. extra <amount:harm> damage to a creature it hits with a weapon attack if that creature is
      within 5<ft> of an ally
  features: [martial-advantage]
  abilities: {martial-advantage: &dice {passive: always, damage: $harm}}
- says:
    - deals an extra <amount:harm> damage when it hits a target with a weapon attack and has advantage
    - or when the target is within 5<ft> of an ally .. doesn't have disadvantage
  features: [sneak-attacker]
  abilities: {sneak-attacker: *dice}
- says: ['surprises a creature and hits it .. first round of combat, the target takes an extra <amount:harm> damage']
  features: [surprise-attack]
  abilities: {surprise-attack: *dice}
- says: [has advantage on attack rolls against any creature it has surprised]
  features: [ambusher]
- says:
    - during its first turn, .. advantage on attack rolls against any creature that hasn't taken a turn
    - against a surprised creature is a critical hit
  features: [assassinate]
- says: [has advantage on attack rolls against any creature grappled by it]
  features: [grappling-advantage]
- says: [deals double damage to objects and structures]
  features: [siege-monster]
- says: ['to 0 hit points with a melee attack on its turn, .. bonus action to move up to half its speed and make a bite']
  features: [rampage]
- says: ['at the start of each of its turns, .. deals <harm> to any creature grappling it']
  features: [barbed-hide]
  abilities: {barbed-hide: {passive: always, damage: $harm, type: $kind}}
- says:
    - can take an action to pull a creature or object out of
    - DC <n> Strength check, and the creature making the attempt takes <harm>
    - can hold only one Large creature or up to four Medium or smaller
  may say: [its entire space, can enter the space.*, have total cover, a creature within 5<ft> of]
  features: [ooze-cube]
  abilities: {ooze-cube: {passive: always, damage: $harm, type: $kind}}
  partly: true

- says:
    - &dies when .. dies, it explodes
    - &around each creature within <n:feet><ft> of .. <test>
    - taking <harm> <halved>
  may say: [flammable objects]
  abilities:
    death-burst: {passive: on death, area: $feet ft aura, save: $stat, mark: $mark, damage: $harm, type: $kind, half: true}
- says: [*dies, *around, <save> or take <harm>]
  abilities:
    death-burst: {passive: on death, area: $feet ft aura, save: $stat, mark: $mark, damage: $harm, type: $kind}
- says: [*dies, *around, 'or be <condition:state> for <n:minutes> minute', <repeated>]
  abilities:
    death-burst:
      passive: on death
      area: $feet ft aura
      save: $stat
      mark: $mark
      on fail: [{inflict: $state, for: $minutes min, repeat save: $stat}]

- says:
    - &gaze starts its turn within <n:feet><ft> of .. can force .. <test>
    - fails by 5 or more, the creature is instantly petrified
    - &stiffens begins to turn to stone and is restrained
    - &again repeat the <save> at the end of its next turn
    - &avert can avert its eyes to avoid the <save>
  may say: &gazing [the effect ends, greater restoration, avert its eyes again, in the meantime, '.*reflect.*']
  abilities:
    petrifying-gaze:
      passive: on their turn
      area: $feet ft aura
      only: enemies
      noticed-by: sight
      each target:
        - gaze:
            - save: $stat
              mark: $mark
              on fail:
                - &stone
                  inflict: restrained
                  repeat save: $stat
                  on fail: [&unbind {clear: restrained, from: target, cause: item}, {inflict: petrified}]
              on fail by 5: [*unbind, {inflict: petrified}]
- says: [*gaze, *stiffens, *again, *avert]
  may say: *gazing
  abilities:
    petrifying-gaze:
      passive: on their turn
      area: $feet ft aura
      only: enemies
      noticed-by: sight
      tags: [magical]
      each target: [{gaze: [{save: $stat, mark: $mark, on fail: [*stone]}]}]
- says:
    - any humanoid that starts its turn within <n:feet><ft> of .. true form must make a <test>
    - is frightened for <n:minutes> minute
    - repeat the <save> .. with disadvantage if .. line of sight
    - is immune to .. for the next 24 hours
    - can avert its eyes
    - averts its eyes has disadvantage on attack rolls
  abilities:
    horrific-appearance:
      passive: on their turn
      area: $feet ft aura
      only: enemies
      noticed-by: sight
      affects: [humanoid]
      unless-self: [transformed]
      each target:
        - if: target is not frightened by item
          gaze:
            - save: $stat
              mark: $mark
              on fail:
                - {inflict: [frightened, daunted], for: $minutes min, repeat save: $stat, on success: [{immune for: 24 h}]}
              on success: [{immune for: 24 h}]
- says:
    - the ground in a <n:feet><ft> radius around .. difficult terrain
    - starts its turn in that area must succeed on a <test> or have its speed reduced to 0 until the start
  features: [aberrant-ground]
  abilities:
    aberrant-ground:
      passive: on their turn
      area: $feet ft aura
      save: $stat
      mark: $mark
      on fail: [{inflict: mired, until: start of target's turn}]
- says:
    - babbles incoherently
    - starts its turn within <n:feet><ft> of .. can hear .. <test>
    - can't take reactions .. rolls a d8
    - on a 1 to 4, the creature does nothing
    - on a 5 or 6, .. randomly determined direction
    - on a 7 or 8, .. melee attack against a randomly determined creature
  abilities:
    gibbering:
      passive: on their turn
      area: $feet ft aura
      noticed-by: hearing
      unless-self: [incapacitated]
      save: $stat
      mark: $mark
      on fail: [{do: bewilder}]
- says:
    - while underwater, .. surrounded by .. mucus
    - hits it with a melee attack while within <n:feet><ft> of it must make a <test>
    - is diseased for <roll:hours> hours
    - can breathe only underwater
  abilities:
    mucous-cloud:
      passive: when hit in melee
      area: $feet ft aura
      usable-if: self is in-water
      save: $stat
      mark: $mark
      on fail: [{throw: $hours, as: hours}, {inflict: [diseased, water-bound], for: hours * 1 h}]
- says:
    - as narrow as 1 inch wide without squeezing
    - &touch a creature that touches .. melee attack while within <n:feet><ft> of it takes <harm>
    - can enter a hostile creature's space and stop there
    - the first time it enters a creature's space on a turn, that creature takes <amount:first> fire damage and catches fire
    - takes <amount:burn> fire damage at the start of each of its turns
  features: [fire-form]
  tags: [formless]
  abilities:
    fire-form: &touched {passive: when hit in melee, area: $feet ft aura, damage: $harm, type: $kind}
    entering:
      passive: always
      range: 5
      each target: [{damage: $first, type: fire}, {inflict: burning, each turn: [{damage: $burn, type: fire}]}]

- says:
    - *touch
    - nonmagical weapon made of metal or wood that hits .. corrodes
    - &pitted cumulative -1 penalty to damage rolls
  may say: &corroding ['drops to -5, the weapon is destroyed', nonmagical ammunition, can eat through.*]
  features: [corrodes-metal, corrodes-wood]
  abilities: {corrosive-form: *touched}
- says: [nonmagical weapon made of metal that hits .. corrodes, *pitted]
  may say: *corroding
  features: [corrodes-metal]

- says:
    - adheres to anything that touches it
    - <size:size> or smaller creature adhered .. grappled by it \(escape DC <n:mark>\)
    - checks made to escape this grapple have disadvantage
  abilities:
    adhesive:
      passive: when hit in melee
      area: 5 ft aura
      needs-self: [transformed]
      each target:
        - {if: target.size <= $size and not attacked-with-a-weapon, inflict: [grappled, stuck-fast], escape: $mark}
