# Conditions.

events:
  fell-prone: {say: "{self} has fallen prone"}
  passed-out: {say: "{self} has fallen unconscious"}
  wearied: {say: "{self} has become exhausted"}

conditions:
  incapacitated: {forbids: [action, bonus, reaction, legendary, lair, attacks]}
  helpless: {forbids: [moving, interaction, drop, drop-prone]}
  invisible: {text: "It cannot be seen. Its attacks have advantage, and attacks on it disadvantage, except with one who can see it."}
  prone: {announces: fell-prone}
  unconscious:
    text: >
      It is stunned and unaware, drops what it holds, and falls prone. A hit on it from within 5 ft
      is critical.
    house: A shield stays strapped on, and a monster that is killed keeps its gear to be looted.
    announces: passed-out
  disarmed: {clause: srd5.rearm, shown: false, ends when: cause is not loose}

  weakened:
    modifiers:
      - {roll: [check, save], if: stat is str, give: disadvantage}
      - {roll: attack, if: weapon is not spell and not dexterous-blow, give: disadvantage}
  slowed:
    text: >
      Its speed is halved, and it has no reaction. In a turn it takes an action or a bonus action,
      not both, and makes only one attack. Stat blocks inflict it.
    forbids: [reaction, attacks]
    either: [action, bonus]
    modifiers: [{stat: speed, take: half, if: "self is not unhindered or cause-of(self, slowed) is not magical"}]

  exhausted:
    text: >
      Each level adds to those below it. 1: disadvantage on checks. 2: half speed. 3: disadvantage
      on attacks and saves. 4: half the maximum hit points. 5: no speed. 6: death.
    announces: wearied
    modifiers:
      - {roll: check, give: disadvantage}
      - {stat: speed, if: exhaustion >= 2, take: half}
      - {roll: [attack, save], if: exhaustion >= 3, give: disadvantage}
      - {stat: max-hp, if: exhaustion >= 4, take: half}
      - {stat: speed, if: exhaustion >= 5, take: none}
    triggers:
      - on: wearied by self
        do:
          - {set: {self.hp: self.max-hp}, if: self.hp > self.max-hp}
          - {do: slay, target: self, if: exhaustion >= 6}

  frightened:
    text: >
      It has disadvantage on checks and attacks while it can see the source of its fear, and cannot
      choose to move closer to it.
    triggers:
      - on: leaving by self
        when: source and distance-to(source, square) < distance-to(source, origin) and not forced-by-narrator
        do: [{say: "{self} dares go no closer to {source}."}, cancel]

always:
  unconscious:
    triggers:
      - on: passed-out
        when: self is unconscious and (self is not down or self is clings-to-life)
        do:
          - {apply: prone, quietly: true}
          - for each: belonging where it is held and it is not shield
            do:
              - say: "{self} drops {item}."
              - drop: item
              - {apply: disarmed, cause: item, if: item is weapon}

properties:
  save:
    steps:
      affecting: [{do: have-no-effect, if: not success and nothing-to-save-against}]

formulas:
  nothing-to-save-against: >
    not (threatens("damage") or item has push or item has ruling or item has then) and (
    (item has inflicts and not (item has on-fail or item has each-target) and proof-against-what-it-inflicts)
    or (proof-against-its-sway and not threatens(["blinded", "deafened", "paralyzed", "poisoned", "prone", "restrained", "stunned"])))
  proof-against-its-sway: >
    threatens(["charmed", "frightened"]) and (immune(target, charmed) or not threatens("charmed"))
    and (immune(target, frightened) or not threatens("frightened"))
  proof-against-what-it-inflicts: >
    immune(target, blinded) if item.inflicts == "blinded" else immune(target, paralyzed) if item.inflicts == "paralyzed"
    else immune(target, poisoned) if item.inflicts == "poisoned" else immune(target, prone) if item.inflicts == "prone"
    else immune(target, restrained) if item.inflicts == "restrained" else item.inflicts == "stunned" and immune(target, stunned)
  exhaustion: max(1, level(self, exhausted)) if self is exhausted else 0
  source-of-own-fear:
    also: feared
    is: source-of(self, frightened)
  nearer-to(who): >
    distance-to(who, square) < distance-to(who, self.square) if square
    else target and distance(who, target) < distance(who, self)
  fear-in-the-way: first creature where self is frightened by it and nearer-to(it)
  nearer-to-fear: fear-in-the-way
  dexterous-blow: >
    weapon.bonus == pb + mod(dex) if bonus-shows-the-score else weapon is not melee or (weapon is finesse and dex > str)
  # A stat block does not say which score an attack uses.
  bonus-shows-the-score: >
    character-level == 0 and mod(dex) != mod(str) and (weapon.bonus == pb + mod(dex) or weapon.bonus == pb + mod(str))

actions:
  unafraid:
    template: true
    requires: &unafraid
      self is not frightened or not fear-in-the-way:
        say: "{self} is frightened, and cannot move closer to {fear-in-the-way}."
        code: not-allowed
        clause: srd5.frightened
        also: self is not frightened or not source-of-own-fear or not nearer-to-fear
  move: {requires: *unafraid}
  rush: {requires: *unafraid}
  charge: {requires: *unafraid}

  rearm:
    clause: srd5.rearm
    text: Pick up the weapon that you dropped when you fell unconscious.
    cost: [{pay: interaction}, {pay: action}]
    readiable: false
    requires:
      self is disarmed: {say: "{self} has dropped no weapon.", firm: true}
      self is not disarmed or cause-of(self, disarmed) is at-hand: "{self}'s weapon is not within 5 ft."
    do:
      - set: {item: "cause-of(self, disarmed)"}
      - {clear: disarmed, cause: item}
      - hold: item
      - say: "{self} picks up {item}."

procedures:
  exhaust-target:
    step: exhaust
    text: The target gains levels of exhaustion.
    takes:
      exhaust: {type: number, text: "How many. With a negative number, it loses some."}
    do:
      - {do: set-exhaustion, by: target, amount: "(max(1, level(target, exhausted)) if target is exhausted else 0) + exhaust"}

  set-exhaustion:
    text: Self's level of exhaustion becomes the amount.
    do:
      - {clear: exhausted, if: amount <= 0}
      - {clear: exhausted, quietly: true}
      - {apply: exhausted, source: narrator, level: "min(amount, 6)", if: amount > 0}

narrator:
  exhaust:
    clause: all.narrator
    text: Set a creature's level of exhaustion, from 0 to 6.
    form: CREATURE NUMBER
    requires:
      amount >= 0 and amount <= 6: Exhaustion runs from 0 to 6.
    do:
      - do: set-exhaustion
