# Steps that the spells of 6th level and above have in common.

counters:
  stone-saves-made: {text: Toward the three that end a hardening.}
  stone-saves-failed: {text: Toward the three that turn it to stone.}

conditions:
  hardening:
    text: It saves as each of its turns ends. Three successes free it, and three failures turn it to stone.
    ends when: self is not restrained by cause
    resets: [stone-saves-made, stone-saves-failed]
    triggers:
      - on: turn-end by self
        do:
          - {do: make-called-save, target: source, item: cause, stat: con, mark: cause.mark, as: saved}
          - {set: {self.stone-saves-made: self.stone-saves-made + 1}, if: saved}
          - {set: {self.stone-saves-failed: self.stone-saves-failed + 1}, if: not saved}
          - {lift: cause, from: self, if: self.stone-saves-made == 3}
          - {do: turn-to-stone, by: source, target: self, item: cause, if: self.stone-saves-failed == 3}
  plane-bound:
    text: It cannot teleport, or travel to another plane.
    implies: [anchored]
    gives: {condition-immunities: [ethereal]}

procedures:
  harden-to-stone:
    text: Stone creeps over the target, and restrains it.
    do:
      - {apply: restrained, to: target, cause: item, while: kept-up-by(item)}
      - {apply: hardening, to: target, cause: item, if: target is restrained by item}

  turn-to-stone:
    text: The target is petrified. If that needs concentration, it stays so once the spell has run its minute.
    do:
      - set: {set-hard-at: "seconds - since(target, hardening) + 1 min"}
      - if: item is concentration
        then:
          - apply: petrified
            to: target
            while: concentrating
            on end: [{apply: petrified, source: narrator, if: seconds >= set-hard-at}]
        else: [{apply: petrified, to: target, source: narrator}]
      - {clear: [restrained, hardening], from: target, cause: item}

  with-each-friend:
    step: each friend
    text: Those who are named are each the target. With no other named, all of self's side in range are.
    takes: {each friend: steps}
    do:
      - if: any target where it is not self
        meaning: they are named
        then: [{for each: target, do: [{do: each-friend}]}]
        else:
          - for each: >
              creature where (it is self or it is ally of self or (it is protagonist and self is protagonist))
              and it is not a-corpse and it in-range item
            do: [{do: each-friend}]

  with-each-traveller:
    step: each traveller
    text: Each of those who are named is the target, and then self.
    takes: {each traveller: steps}
    do:
      - {for each: target where it is not self and it is not enemy of self, do: [{do: each-traveller}]}
      - {do: each-traveller, target: self}

  leave-the-scene:
    text: Self and the willing ones who are named leave the scene, if the narrator says so.
    do:
      - ask: "By {item}, {self} can be carried off, with the willing. Do they leave the scene?"
      - if: success
        then:
          - each traveller: [{do: depart, by: target}]

  depart:
    text: Self leaves the scene, unless something binds it there or a Forcecage holds it.
    do:
      - {if: self is bound-to-this-plane, then: [{say: "{self} is held fast, and stays."}, stop]}
      - if: self is caged
        then:
          - set: {cage: "cause-of(self, caged)"}
          - {do: make-called-save, target: "source-of(self, caged)", item: cage, stat: cha, mark: cage.mark, as: saved}
          - {if: not saved, then: [{say: "The cage holds {self}."}, stop]}
      - say: "{self} vanishes."
      - send off: self

  send-to-a-far-plane:
    text: The target is gone to another plane, and must find its own way back.
    do:
      - {if: target is bound-to-this-plane, then: [{say: "{target} is held fast, and stays."}, stop]}
      - say: "{target} is sent to another plane."
      - send off: target

  slip-the-leash:
    text: A conjured creature whose summoner no longer concentrates turns on it.
    do:
      - apply: unbound
        if: source is not concentrating by cause and self is not unbound and any enemy of source
        source: nearest enemy of source

formulas:
  bound-to-this-plane(who): suffers(who, ["plane-bound", "shackled"])
