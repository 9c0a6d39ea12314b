# What several of the casting classes share.

counters:
  slot-levels-to-recover: {text: "What is left of an Arcane or Natural Recovery, in levels of slots."}

conditions:
  recovering: {text: It is choosing slots to recover., shown: false, ends when: self is not rested, resets: slot-levels-to-recover}

formulas:
  recoverable(rung, levels): rung >= 1 and rung <= min(5, levels) and expended("slot", rung) > 0
  highest-recoverable(levels): >
    5 if recoverable(5, levels) else 4 if recoverable(4, levels) else 3 if recoverable(3, levels)
    else 2 if recoverable(2, levels) else 1 if recoverable(1, levels) else 0
  can-recover(levels): recoverable(amount, levels) if amount else highest-recoverable(levels) > 0
  calls-for-a-save: threatens("save") or spell has mark

actions:
  recovery:
    template: true
    timing: outside fights
    form: "[level NUMBER]"
    requires:
      self is rested: Slots are recovered at the end of a short rest.

procedures:
  recover-slots:
    text: Self recovers one slot of the level named, or with none named the highest that it can.
    do:
      - repeat: 1 if amount else 10
        do:
          - set: {rung: amount if amount else highest-recoverable(self.slot-levels-to-recover)}
          - {stop: , if: rung == 0}
          - {replenish: slot, level: rung}
          - set: {self.slot-levels-to-recover: self.slot-levels-to-recover - rung}
      - say: "Levels of slots that {self} can still recover: {self.slot-levels-to-recover}."
        to: own side
        if: highest-recoverable(self.slot-levels-to-recover) > 0
