# Traits of the senses, the mind and the body. `partly` keeps the text as a note too, and
# with `rests` the feature itself sees to the "Recharges after a rest" of the title.

- says: ['advantage on Wisdom \(Perception\) checks that rely on .{0,30}smell$']
  features: [keen-smell]
- says: ['advantage on Wisdom \(Perception\) checks that rely on hearing or sight$']
  features: [keen-hearing, keen-sight]
- says: ['advantage on Wisdom \(Perception\) checks that rely on <word:sense>$', 'rely on (?:sight|hearing)$']
  features: [keen-$sense]
- says: ['while in sunlight, .. has disadvantage on attack rolls, as well as on Wisdom \(Perception\) checks']
  features: [sunlight-sensitivity]
- says: ['while in sunlight, .. has disadvantage on attack rolls, ability checks, and saving throws$']
  features: [sunlight-weakness]
- says: ['while in bright light, .. has disadvantage on attack rolls and Wisdom \(Perception\) checks']
  features: [light-sensitivity]
- says: ["can't use its blindsight while deafened$"]
  features: [echolocation]
- says: ["magical darkness doesn't impede .. darkvision$"]
  features: [devils-sight]
- says: ['^<me> is invisible$']
  features: [always-invisible]
- says: ['advantage on Dexterity \(Stealth\) checks made while underwater$']
  features: [underwater-camouflage]
- says: ['while in dim light or darkness, .. can take the Hide action as a bonus action$']
  may say: ['stealth bonus is also improved to \+<n:bonus>$']
  features: [shadow-stealth]
  stats: {shadow-stealth: $bonus}

- says: ['has advantage on saving throws against being frightened$']
  features: [brave]
- says: ['has advantage on saving throws against being charmed or frightened$']
  features: [dark-devotion]
- says: ["has advantage on saving throws against being charmed, and magic can't put .. to sleep$"]
  features: [fey-ancestry]
- says: ['has advantage on Intelligence, Wisdom, and Charisma saving throws against magic$']
  features: [gnome-cunning]
- says: ['advantage on saving throws against poison, spells, and illusions, .. charmed or paralyzed$']
  features: [duergar-resilience]
- says:
    - 'advantage on Wisdom \(Perception\) checks and on saving throws against being blinded, charmed,
      deafened, frightened, stunned, .. unconscious$'
  features: [many-headed, keen-smell]
- says: ['advantage on Strength and Dexterity saving throws made against effects that would knock it prone$']
  features: [keeps-its-footing]
- says: ["can't be frightened while it can see an allied creature within 30<ft> of it$"]
  features: [steadfast]
- says: ['has advantage on saving throws against any effect that turns undead$']
  features: [turn-resistance]
- says: ['and any ghouls within 30<ft> of it have advantage on saving throws against effects that turn undead$']
  features: [turn-defiance]
- says: ['is immune to any spell or effect that would alter its form$']
  features: [immutable-form]
- says:
    - "can't be affected or detected by spells of <n:level>\\w\\w level or lower unless it wishes"
    - has advantage on saving throws against all other spells and magical effects
  features: [limited-magic-immunity, magic-resistance]
  stats: {ignores-spells-to: $level}
- says:
    - targeted by a magic missile spell, a line spell, or .. ranged attack roll, roll a d6
    - on a 1 to 5, .. is unaffected
    - on a 6, .. reflected back at the caster
  features: [reflective-carapace]
- says:
    - is incapacitated while in the area of an antimagic field
    - if targeted by dispel magic, .. Constitution saving throw .. unconscious for 1 minute
  features: [antimagic-susceptibility]
- says: ['ignores movement restrictions caused by web(?:s|bing)']
  features: [web-walker]
- says:
    - "ignores difficult terrain, and magical effects can't reduce its speed or cause it to be restrained"
    - can spend 5<ft> of movement to escape from nonmagical restraints or being grappled
  features: [unhindered]

- says: ['^<me> can breathe (?:air and water|only underwater)$']
  stats: {breathes-water: 1}
- says: ['can breathe air and water, but .*']
  stats: {breathes-water: 1}
  partly: true
- says: ['can hold its breath for <time:seconds>$']
  stats: {breath: $seconds}
- says: ["long jump is up to <n:long><ft> and its high jump is up to <n:high><ft>, with or without"]
  features: [standing-leap]
  stats: {long-jump: $long, high-jump: $high}
- says: ['with a 10<ft> running start, .. can long jump up to <n:long><ft>$']
  stats: {long-jump: $long}
- says: ['can grant resistance to fire damage to (?:anyone riding it|a rider while it is on <me>)']
  features: [confer-fire-resistance]

- says: ["can occupy another creature's space and vice versa", "can't regain hit points or gain temporary"]
  features: [swarm]
  tags: [swarm]
- says: ['^<me> can move through a space as narrow as 1 inch wide without squeezing$']
  tags: [amorphous]
- says: ["can enter a hostile creature's space and stop there", as narrow as 1 inch wide without squeezing]
  tags: [formless]
- says:
    - can move through other creatures and objects as if they were difficult terrain
    - takes <harm> if it ends its turn inside an object
  features: [incorporeal-movement]
  tags: [incorporeal]

- says: ['takes <n:most> damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead']
  features: [relentless]
  stats: {relentless: $most}
  rests: true
- says: ['is subjected to <type:kind> damage, it takes no damage and .. hit points equal to the']
  features: [absorption]
  abilities: {$kind-absorption: {passive: always, absorbs: [$kind]}}
- says: ['takes fire damage, it has disadvantage on attack rolls and ability checks until the end of its next turn']
  features: [aversion-of-fire]
- says: ['takes cold damage, .. speed (?:is reduced|decreases) by <n:feet><ft> until the end of its next turn']
  features: [freeze]
  stats: {freezes-by: $feet}
- says: ['for every 5<ft> .. moves in water, .. takes 1 cold damage']
  features: [water-susceptibility]
- says: ['while (?:attached to|it is grappling) a creature, .. takes only half the damage dealt to it', takes the other half]
  features: [damage-transfer]
- says:
    - starts its turn with <n:hp> hit points or fewer, roll a d6
    - on a 6, .. goes berserk
    - while berserk, .. attacks the nearest creature it can see
    - until it is destroyed or regains all its hit points
  may say: [attacks an object, '.*(?:calm it|hear its creator|ceases being berserk|go berserk again).*']
  features: [berserk]
  stats: {berserk-at: $hp}
  partly: true
- says:
    - has <count:heads> heads
    - more than one head, .. advantage on saving throws against being blinded, charmed, .. unconscious
    - takes <n:harm> or more damage in a single turn, one of its heads dies
    - if all its heads die
    - grows two heads for each .. unless it has taken fire damage
    - regains <n:hp> hit points for each head
  features: [multiple-heads, many-headed]
  stats: {heads: $heads, head-toughness: $harm, head-healing: $hp}
- says: ["for each head .. beyond one, it gets an extra reaction"]
  features: [reactive-heads]
- says: [can take one reaction on every turn]
  features: [reactive]
- says: ["amulet's wearer can telepathically call", within 60<ft> of .. half of any damage the wearer takes]
  may say: [bound to an amulet]
  features: [bound-guardian]

- says:
    - when it drops to 0 hit points .. transforms into a cloud of mist
    - if it can't transform, it is destroyed
  may say: ['.*resting place.*', '.*paralyzed until it regains.*']
  features: [misty-escape]
  partly: true
- says:
    - takes <n:burn> acid damage .. ends its turn in running water
    - takes <n:burn> radiant damage when it starts its turn in sunlight
    - while in sunlight, it has disadvantage on attack rolls and ability checks
  may say: [following flaws, '^(?:forbiddance|harmed by|stake to|sunlight hyper)', invitation, its heart, "'s heart"]
  features: [vampire-weaknesses]
  stats: {vampire-burn: $burn}
  partly: true

# These only explain numbers that the stat block has already.
- says: ['.*\(included in the attacks?\)$']
- says: ["can climb difficult surfaces, including (?:upside down on|along) ceilings"]
