# Magic ammunition. Give another `base` for bolts, bullets or needles.

library:
  ammunition-1: {kind: item, also: [ammunition], base: arrow, count: 1, plus: 1, text: "A +1 missile. Its base says which."}
  ammunition-2: {kind: item, base: arrow, count: 1, plus: 2, text: "A +2 missile. Its base says which."}
  ammunition-3: {kind: item, base: arrow, count: 1, plus: 3, text: "A +3 missile. Its base says which."}

  arrow-of-slaying:
    kind: item
    text: It deals 6d10 more to the kind of creature that it `affects`, or half on a Constitution save.
    tags: [magical]
    base: arrow
    while: carried
    count: 1
    affects: [dragon]
    triggers:
      - on: attacking by self
        when: shooting and next-missile == cause and knows(target, cause.affects)
        do:
          - apply: bearing-a-slaying-arrow
            cause: cause
            until: end of turn
            quietly: true
            triggers:
              - on: attack-made by self
                do:
                  - clear: this
                  - {save: con, mark: 17, damage: 6d10, type: piercing, half: true, if: success}

actions:
  nock:
    text: Pick which of your missiles are shot next.
    needs: [ammunition]
    form: ITEM
    readiable: false
    listed: false
    requires:
      self owns item and item is item and any weapon where item.base in it.shoots:
        {say: "{self} has nothing that shoots {item}.", firm: true}
    do:
      - for each: belonging where it is worn and it.base == item.base
        do: [{set: {item.worn: false}}]
      - set: {item.worn: true}
      - say: "{self} has {item} ready."
