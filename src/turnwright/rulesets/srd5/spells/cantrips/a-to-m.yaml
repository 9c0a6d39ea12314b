# Cantrips, A to M.

library:
  acid-splash:
    kind: spell
    text: A bubble of acid, for one creature or two side by side.
    tags: [conjuration, sorcerer, wizard, verbal, somatic]
    range: 60
    targets: 2
    provided: targets-within(5 ft)
    proviso: targets within 5 ft of each other
    save: dex
    mark: caster-dc
    damage: cantrip-dice d6
    type: acid
    do:
      - {all save: dex, damage: item.damage, half: half-on-a-save}

  chill-touch:
    kind: spell
    text: A ghostly hand that stops healing, and spoils the aim of the undead.
    tags: [necromancy, sorcerer, warlock, wizard, verbal, somatic]
    range: 120
    bonus: spell-attack
    damage: cantrip-dice d8
    type: necrotic
    on hit:
      - {inflict: unhealable, until: start of own turn}
      - {inflict: daunted-by-the-grave, until: end of own next turn, if: target is undead}

  dancing-lights:
    kind: spell
    text: Hovering lights, which a bonus action moves.
    house: The four lights stay together.
    tags: [evocation, bard, sorcerer, wizard, verbal, somatic, material]
    range: 120
    concentration: true
    lasts: 1 min
    glow: 10
    do:
      - keep up: guiding-lights
      - zone: dancing lights
        size: 0
        dim: 10
        while: guiding-lights
        ends when: mapped and distance-to(source, middle-of(cause)) > 120 ft

  druidcraft:
    kind: spell
    text: A small wonder of nature.
    tags: [transmutation, druid, verbal, somatic]
    range: 30
    ruling: It tells tomorrow's weather, opens a bud, makes a harmless sign, or lights or snuffs a small flame.

  eldritch-blast:
    kind: spell
    text: Crackling beams, each with its own attack.
    tags: [evocation, warlock, verbal, somatic]
    range: 120
    times: cantrip-dice
    targets: cantrip-dice
    bonus: spell-attack
    damage: 1d10
    type: force

  fire-bolt:
    kind: spell
    text: A mote of fire.
    tags: [evocation, sorcerer, wizard, verbal, somatic]
    range: 120
    bonus: spell-attack
    damage: cantrip-dice d10
    type: fire

  guidance:
    kind: spell
    text: A touch that adds 1d4 to one check.
    tags: [divination, cleric, druid, verbal, somatic]
    concentration: true
    lasts: 1 min
    inflicts: [guided]

  light:
    kind: spell
    text: Something that the target carries shines like a torch.
    tags: [evocation, bard, cleric, sorcerer, wizard, verbal, material, dismissible]
    lasts: 1 h
    glow: 40
    provided: not square
    proviso: a creature to carry the light
    mark: caster-dc
    do:
      - unless resisted: dex
        effect:
          - lift: item
          - {apply: shining, to: target, until: item, light: 20, dim: 20}

  mage-hand:
    kind: spell
    text: A ghostly hand for small tasks.
    tags: [conjuration, bard, sorcerer, warlock, wizard, verbal, somatic]
    range: 30
    lasts: 1 min
    ruling: The hand can carry 10 pounds or handle an object, for an action each time. It cannot attack.

  mending:
    kind: spell
    text: It repairs a small break.
    tags: [transmutation, cleric, bard, druid, sorcerer, wizard, verbal, somatic, material]
    time: 1 min
    ruling: One break or tear of up to a foot is made whole.

  message:
    kind: spell
    text: A whisper that carries.
    tags: [transmutation, bard, sorcerer, wizard, verbal, somatic, material]
    range: 120
    ruling: Only the target hears it, and can whisper back.

  minor-illusion:
    kind: spell
    text: A false sound, or a still image.
    tags: [illusion, bard, sorcerer, warlock, wizard, somatic, material]
    range: 30
    lasts: 1 min
    ruling: The image fits a 5 ft cube. Touch, or an Investigation check against the caster's mark, exposes it.

conditions:
  daunted-by-the-grave:
    text: It has disadvantage on attacks against the caster of Chill Touch.
    modifiers: [{roll: attack, if: target is source, give: disadvantage}]

  guiding-lights: {text: It can move its Dancing Lights.}

  guided: {text: It can add 1d4 to one check.}

  shining: {text: A spell makes something that it carries shine.}

actions:
  dancing-lights:
    like: spell-in-play
    needs: dancing-lights
    text: Move the lights up to 60 ft.
    form: to SQUARE
    cost: bonus
    default item: cause-of(self, guiding-lights) or own-spell("dancing-lights")
    requires:
      self is guiding-lights: {say: "{self} has no lights to move.", firm: true}
      apart(middle-of(spell), square) <= 60 ft and distance-to(self, square) <= spell.range:
        {say: The lights cannot go that far., code: out-of-range}
    do:
      - {shift: spell, to: square}

reactions:
  guidance:
    text: Add 1d4 to the check, which ends the spell.
    house: It is used on the first check that it could turn, unless the standing order is to ask.
    while: guided
    on: checked by self
    when: could-gain(4)
    standing: always
    combines: true
    do:
      - {throw: 1d4, for: Guidance}
      - amend: amount
      - {lift: "cause-of(self, guided)", from: self}
      - clear: guided
