# The step `inflict`: conditions, with all that says how they go on and end.

properties:
  against:
    type: word
    among: [blinded, diseased, frightened, paralyzed, petrified, poisoned, prone, restrained, stunned, unconscious]
    text: The condition that all its harm comes with. It does nothing to one who cannot get that.
    clause: all.statblock
    steps:
      affecting: [{do: have-no-effect, if: not success and safe-from(item.against)}]

formulas:
  safe-from(harm): >
    target is prone or immune(target, prone) if harm == "prone"
    else immune(target, poisoned) if harm == "poisoned" else immune(target, paralyzed) if harm == "paralyzed"
    else immune(target, diseased) if harm == "diseased" else immune(target, blinded) if harm == "blinded"
    else immune(target, stunned) if harm == "stunned" else immune(target, restrained) if harm == "restrained"
    else immune(target, frightened) if harm == "frightened" else immune(target, petrified) if harm == "petrified"
    else harm == "unconscious" and immune(target, unconscious)

conditions:
  wakeable: {text: Another creature can shake it awake., clause: all.statblock, shown: false}
  newly-afflicted: {text: Its repeated save waits for its next turn., clause: all.statblock, shown: false}

procedures:
  inflict-on-target:
    step: inflict
    text: The target gets conditions, which last, act and end together.
    takes:
      inflict: {type: conditions, text: The conditions.}
      for: {type: number, text: "How long they last, such as 1 min."}
      until: {type: duration, default: item, text: "Or when they end. By default, as the thing's `lasts` or `until` says."}
      concentration:
        {type: flag, default: item is concentration, text: "They need their user's concentration. By default, as the thing says."}
      repeat save: {type: stat, text: "The save that ends them, made at the end of each of the target's turns."}
      from next turn: {type: flag, text: "One who gets them in its own turn first makes that save in its next."}
      mark:
        type: bonus
        default: mark if mark > -1000 else item.mark
        text: What that save must reach. By default, the mark of the save that was just failed.
      on success: {type: steps, text: What else comes when that save succeeds.}
      on fail: {type: steps, text: What comes each time it fails.}
      on end: {type: steps, text: What comes when they end in any way.}
      escape: {type: bonus, text: "For grappled or restrained, the mark to get free with the action `escape`."}
      each turn: {type: steps, text: "What happens to the target at the start of each of its turns, such as damage."}
      ends on:
        type: words
        among: [damage, shaken, attack, cast]
        text: They end when the target takes `damage`, is `shaken` awake, makes an `attack`, or has `cast` a spell.
      ends when: {type: test, text: "Or as soon as this holds. Self is the one who has them, and source the user."}
    do:
      - {stop: , if: not can-inflict-on-target}
      - {do: concentrate, if: concentration and self is not concentrating by item}
      - apply: inflict
        to: target
        cause: item
        for: for
        until: until
        while: ("concentrating" if concentration else "")
        level: escape
        on end: [{do: on-end, by: source, target: self, item: cause, if: on-end}]
        ends when: ends-when or ("grappled" in inflict and inflict != "grappled" and self is not grappled by cause)
        triggers:
          - on: turn-start by self
            when: each-turn and (self is standing or self is affected-while-down)
            do: [{do: each-turn, by: source, target: self, item: cause}]
          - on: turn-end by self
            when: repeat-save and self is standing and not (from-next-turn and self is newly-afflicted by cause)
            do:
              - {do: make-called-save, target: source, item: cause, stat: repeat-save, mark: mark, as: saved}
              - {clear: this, if: saved}
              - {do: on-success, by: source, target: self, item: cause, mark: mark, if: on-success and saved}
              - {do: on-fail, by: source, target: self, item: cause, mark: mark, if: on-fail and not saved}
          - {on: damaged against self, when: '"damage" in ends-on', do: [{clear: this}]}
          - {on: shaken-awake against self, when: '"shaken" in ends-on', do: [{clear: this}]}
          - {on: [hit by self, missed by self, wrestling by self], when: '"attack" in ends-on', do: [{clear: this}]}
          - {on: using by self, when: '"cast" in ends-on and item is spell', do: [{clear: this}]}
      - {apply: newly-afflicted, to: target, cause: item, until: end of turn, if: from-next-turn and target is acting}
      - {apply: wakeable, to: target, note: inflict, ends when: 'not suffers(self, inflict)', if: '"shaken" in ends-on'}
      # One who falls unconscious is still on the ground on waking.
      - {apply: prone, to: target, quietly: true, if: '"unconscious" in inflict and target is unconscious by item'}
