# Hiding.

clauses:
  psr.hide.stay:
    text: >
      A creature stays hidden only while it is out of sight and unheard, and nothing plainly gives
      it away. To those it is hidden from, it counts as Invisible.
    house: Attacking, casting or speaking gives it away.

actions:
  hide:
    clause: psr.hide
    text: >
      Hide when you are heavily obscured or have three-quarters cover, and no enemy can see or hear
      you. You can always tell whether you are in another's line of sight.
    house: >
      Three-quarters or total cover counts as unseen. You are unheard unless the narrator adds
      heard. With no map, the narrator rules.
    cost:
      - {pay: action}
      - {pay: bonus, if: self has nimble-escape}
    requires:
      self is not hidden: "{self} is already hidden."
      self is not heard: {say: "{self} can be heard.", firm: true}
      not mapped or out-of-sight: {say: "{self} is in the line of sight of an enemy.", firm: true}
    do:
      - do: hide
      - {refund: , if: ruled-no}

stats:
  stealth-mark:
    clause: psr.hide.mark
    text: >
      The Stealth mark is 10 + the Dex modifier, + PB for Stealth or a like skill, - 5 for loud
      attire or any other disadvantage on Stealth, + 5 for advantage, + any other modifier.
    is: 10 + bonus(check, dex, stealth) + 5 * edge(check, dex, stealth)

features:
  nimble-escape: {text: It can Hide as a bonus action.}

conditions:
  hidden:
    clause: psr.hide.stay
    ends when: self is heard or (mapped and not out-of-sight)
  heard: {text: Enemies can hear it. The narrator adds and clears this., clause: psr.hide}
  obscured: {text: It is heavily obscured. The narrator adds and clears this., clause: psr.hide, unseen: true}
  loud-attire:
    text: Its attire is noisy. The narrator adds this.
    clause: psr.hide.mark
    modifiers:
      - {roll: check, if: skill is stealth, give: disadvantage}

formulas:
  out-of-sight: self is obscured or no enemy where it could-see self and cover(self, it) < 2

always:
  stealth:
    clause: psr.hide.mark
    modifiers:
      - roll: check
        if: skill is stealth and self proficient sneaking and not self proficient stealth
        add: pb
        say: a like skill
      - roll: check
        if: skill is stealth and any belonging where it is worn and it is loud
        give: disadvantage
        say: loud attire

procedures:
  hide:
    text: Self hides. With no map, the narrator first rules whether it can.
    do:
      - if: not mapped
        then:
          - {ask: "Can {self} get out of every enemy's sight and hearing?"}
          - {if: not success, then: [stop]}
      - {say: "{self} hides, with a Stealth mark of {self.stealth-mark}.", to: own side}
      - apply: hidden

  give-self-away:
    clause: psr.hide.stay
    text: Attacking, casting or speaking ends hiding.
    do:
      - reveal: self
      - clear: hidden

narrator:
  notice:
    clause: psr.hide.notice
    text: >
      Only where it is unclear, an observer makes a Perception check against the Stealth mark.
      Success ends the hiding. The hider never rolls.
    form: CREATURE TARGET
    requires:
      target is hidden: "{target} is not hidden."
    do:
      - {roll: check, stat: perception, skill: perception, mark: target.stealth-mark}
      - {clear: hidden, from: target, if: success}
