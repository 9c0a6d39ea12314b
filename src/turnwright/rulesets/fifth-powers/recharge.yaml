# Abilities that come back on a d6.

properties:
  recharge: {type: number, listed: true, text: The lowest d6 that brings it back at the start of a turn.}

implied:
  recharge: {uses: 1}

always:
  recharge:
    triggers:
      - on: turn-start
        needs: recharge
        when: self is standing
        do:
          - for each: belonging where it has recharge and it.used > 0
            do:
              - {if: item.recharge <= 1, then: [{set: {item.used: 0}}, stop]}
              # Those that share their uses share one roll.
              - {stop: , if: item.pool and item != (first belonging where it.pool == item.pool and it has recharge)}
              - {throw: 1d6, for: recharge}
              - if: amount >= item.recharge
                then: [{set: {item.used: 0}}, {say: "{self}'s {item} is ready again.", to: own side}]
