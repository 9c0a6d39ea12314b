# What works with no attack roll, and the saves against it.

events:
  affecting: {say: "{self}'s {item} is reaching {target}"}

stages:
  affecting: It is reaching one creature. `leave-unaffected` spares that one.
  reached: It has reached one creature, which has not saved yet.
  resisted: The creature has saved, and has taken any half damage.
  unresisted: The creature has not saved, and has taken the damage.
  after-failed-save: And the other effects have come.

conditions:
  inured: {text: It is immune to this thing for a time., shown: false}

properties:
  save: {type: save, aims: true, text: The save that it calls for.}
  mark: {type: number, default: 10, of owner: true, text: What that save must reach.}
  half: {type: flag, text: A successful save takes half damage.}
  immune-after:
    type: flag
    text: One who has saved is not affected again.
    steps:
      resisted: [{apply: inured, to: target, cause: item, until: 24 h}]
  on fail:
    type: steps
    effect: true
    text: What else a failed save brings.
    requires: &calls-for-a-save
      item has save and not item has bonus and item is not weapon:
        This goes with a "save". For a save after a hit, put a "save" step under "on hit".
    steps:
      after-failed-save: [{invoke: on fail}]
  on fail by 5:
    type: steps
    effect: true
    text: And what a failure by 5 or more brings on top.
    requires: *calls-for-a-save
    steps:
      after-failed-save:
        - {invoke: on fail by 5, if: total <= item.mark - 5, meaning: the save fails by 5 or more}
  on success:
    type: steps
    text: What a successful save brings.
    requires: *calls-for-a-save
    steps:
      resisted: [{invoke: on success}]
  each target:
    type: steps
    aims: true
    effect: true
    text: What it does to each creature that it is aimed at, or that is in its area.
    requires:
      not item has bonus and item is not weapon: An attack's steps go under "on hit".
    steps:
      reached: [{invoke: each target}]

formulas:
  half-on-a-save: item is half
  safe-from(harm): harm == "prone" and (target is prone or immune(target, prone))
  # A blow that has brought its target down calls for no save on top.
  is-past-saving: target is not standing and (follows-a-hit or not affected-while-down(target))

procedures:
  work-without-attack:
    text: The item works on the target with no attack roll. Its result is whether it was resisted.
    also: affect
    do:
      - set: {success: target is inured by item}
      - {announce: affecting, as: unaffected}
      - {stop: , if: unaffected}
      - stage: reached
      - {do: allow-listed-save, as: resisted}
      - if: item has damage and (half-on-a-save or not resisted)
        then:
          - if: critical # What follows a hit with no save is part of the blow.
            then: [{do: deal-hit-damage}]
            else:
              - {throw: present-damage-dice, for: damage, if: not thrown}
              - {damage: amount, halved if: resisted}
      - if: resisted
        then: [{stage: resisted}]
        else:
          - stage: unresisted
          - {do: work-other-effects, if: item is not plain}
          - stage: after-failed-save
          - {stage: narrating, if: item has on-fail}
      - set: {success: resisted}

  leave-unaffected:
    text: In answer to `affecting`, the item does nothing to this target.
    do:
      - set: {trigger.success: true}

  allow-listed-save:
    text: The target makes the item's save. With none to make, it fails.
    do:
      - if: item has save
        then: [{do: make-listed-save, by: target}, {set: {critical: false}}]
        else: [{set: {success: false}}]

  make-listed-save:
    text: Self makes the save that the item's `save` and `mark` call for.
    also: resist
    do:
      - ask: Does {self} resist {item}?

  make-called-save:
    text: Self makes a save with the stat, against the mark.
    do:
      - ask: Does {self} resist {item}?

  target-saves:
    step: save
    text: The target makes a save. Its result is whether it was made.
    takes:
      save: {type: stat, text: The stat to save with.}
      against: {type: word, text: The condition that all its harm comes with. One who cannot get that makes no save.}
      <<: &outcomes
        mark: {type: bonus, default: item.mark, text: "What it must reach; the thing's `mark` by default."}
        damage: {type: dice, text: What a failure takes.}
        type: {type: word, text: "The type of that damage, if not the thing's."}
        half: {type: flag, text: A success takes half of it.}
        on fail: {type: steps, text: What else a failure brings.}
        on fail by 5: {type: steps, text: And what a failure by 5 or more brings on top.}
        on success: {type: steps, text: What a success brings.}
        on down: {type: steps, text: What comes if that damage takes the target to 0 hit points.}
    do:
      - set: {success: true, critical-before-save: critical, stood-before-save: target is standing}
      - {stop: , if: target is inured by item or is-past-saving or (against and safe-from(against))}
      - {do: make-called-save, by: target, stat: save, mark: mark, as: saved}
      - one blow:
          - if: damage and (half or not saved)
            then: [{damage after save: damage, type: type, half: half, saved: saved, stat: save}]
          - set: {critical: critical-before-save}
          - if: on-down
            then: [{do: on-down, if: stood-before-save and target is not standing, meaning: that takes it to 0 hit points}]
          - {do: on-success, mark: mark, if: on-success and saved}
          - {do: on-fail, mark: mark, if: on-fail and not saved}
          - if: on-fail-by-5 and not saved
            then: [{do: on-fail-by-5, mark: mark, if: saved.total <= mark - 5, meaning: the save fails by 5 or more}]
      - set: {success: saved, total: saved.total, critical: critical-before-save}

  all-targets-save:
    step: all save
    text: Under `do`, all that the thing is aimed at or has in its area save. The damage is rolled once.
    takes:
      all save: {type: stat, text: The stat to save with.}
      <<: *outcomes
    do:
      - set: {follows-a-hit: false}
      - {throw: damage, for: damage, as: rolled, if: damage}
      - for each: affected where it is caught-by-item
        do:
          - reveal: target
          - set: {success: target is inured by item}
          - {announce: affecting, as: unaffected}
          - {stop: , if: unaffected}
          - save: all-save
            mark: mark
            damage: rolled if damage else damage
            type: type
            half: half
            on fail: on-fail
            on fail by 5: on-fail-by-5
            on success: on-success
            on down: on-down

  deal-damage-after-save:
    step: damage after save
    text: The damage of a `save` step. It is never critical, and is halved for one who has saved.
    takes: {damage after save: dice, type: word, half: flag, saved: flag}
    do:
      - set: {critical: false, save-halves-it: half}
      - {damage: damage-after-save, type: type, halved if: saved}

  become-immune:
    step: immune for
    text: The thing does nothing to the target again, for this long.
    takes:
      immune for: {type: duration, text: Such as 24 h.}
    do:
      - {apply: inured, to: target, cause: item, until: immune-for}
