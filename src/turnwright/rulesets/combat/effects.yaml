# What a thing does to one creature.

events:
  affecting: {say: "{self}'s {item} is reaching {target}"}
  afflicted: {say: "{self}'s {item} has taken effect on {target}"}

formulas:
  fits-size: target.size <= size-named(item.max-size)
  catches: fits-size

counters:
  drained: {text: What has been taken off the maximum hit points.}

always:
  drain:
    clause: all.down
    modifiers:
      - {stat: max-hp, add: -self.drained}

conditions:
  shaking-off:
    text: It repeats a save at the end of each of its turns.
    shown: false
    ends when: not suffers(self, cause.inflicts)
    triggers:
      - on: turn-end by self
        when: self is standing
        do:
          - {do: resist, target: source, item: cause}
          - if: success
            then:
              - {clear: everything, cause: cause}
              - {apply: inured, cause: cause, if: cause is immune-after, until: 24 h}
  inured: {text: It has saved against something that works only once., shown: false}

procedures:
  # Self makes the item's save, and sets `success`.
  resist:
    - ask: Does {self} resist {item}?

  # The item works on the target with no attack roll. `success` says that it was resisted.
  affect:
    - set: {success: target is inured by item}
    - announce: affecting
    - {stop: , if: success}
    - if: item has save
      then: [{do: resist, by: target}, {set: {critical: false}}]
    - if: item has damage and (item is half or not success)
      then:
        - if: critical # A rider with no save is part of the blow.
          then: [{do: wound}]
          else: [{throw: altered-dice, for: damage, if: not thrown}, {damage: amount, halved if: success}]
    - {apply: inured, to: target, cause: item, until: 24 h, if: success and item is immune-after}
    - if: not success
      then:
        - {do: mend, if: item has heal}
        - {do: afflict, if: item is not plain}
        - set: {success: false}

  # All that follows a hit, or a failed save, besides the damage.
  afflict:
    - if: item is drain
      then:
        - {set: {amount: dealt(item.drain-type)}, if: item.drain-type}
        - set: {target.drained: "target.drained + min(amount, target.max-hp)"}
        - set: {target.hp: "min(target.hp, target.max-hp)"}
        - say: "{target}'s maximum hit points fall by {amount}."
    - if: item has inflicts and catches
      then:
        - if: item.inflicts == "prone"
          then: [{do: topple, by: target}]
          else:
            - if: item is concentration
              then:
                - {apply: item.inflicts, to: target, cause: item, until: item, while: concentrating}
              else:
                - {apply: item.inflicts, to: target, cause: item, until: item}
        - {apply: shaking-off, to: target, cause: item, until: item, if: item is repeat-save}
    - {push: item.push, if: item.push > 0 and fits-size}
    - announce: afflicted
    - if: item has ruling
      then:
        - ask: "{self}'s {item} on {target}: {item.ruling} Does it take effect?"
          clause: all.narrator
        - {say: "{item} takes effect on {target}, as the narrator describes.", if: success}

  # A rider, and the rider's own rider.
  follow-on:
    - do: affect
    - {do: affect, item: item.then, if: item.then and not success and target is standing}

  mend:
    - heal: item.heal
