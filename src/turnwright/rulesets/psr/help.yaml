# Help, in its three forms.

clauses:
  psr.help:
    text: >
      Help is Aid or Assist for one ally within 5 ft, or Setup on one enemy within 5 ft. A
      Grappled ally cannot be helped.

actions:
  help:
    clause: psr.help
    text: Setup on an enemy. For an ally, Assist with the skill that you name, or else Aid.
    form: TARGET [SKILL]
    cost: action
    listed: false
    requires:
      target is ally of self or target is enemy of self: {say: "{target} is neither an ally nor an enemy.", firm: true}
      target within 5 ft of self and target is in-same-area: "{target} is not within 5 ft."
      target is enemy of self or target is not grappled: "{target} is Grappled, and cannot be helped."
      target is ally of self or not skill: {say: "{target} is not an ally.", firm: true}
      target is ally of self or self is not tiny: {say: "{self} is Tiny, and cannot Setup.", clause: psr.help.setup}
      fighting or not skill: {say: "Outside a fight, that is assist.", code: not-now, clause: psr.phase.assist}
      not skill or self proficient skill: {say: "{self} is not proficient in {skill}.", clause: psr.help.assist}
    do:
      - {do: set-up, if: target is enemy of self}
      - {do: assist, if: skill}
      - {do: aid, if: target is ally of self and not skill}

  help-ally:
    template: true
    cost: action
    requires:
      target is ally of self: {say: "{target} is not an ally.", clause: psr.help}
      target within 5 ft of self: {say: "{target} is not within 5 ft.", clause: psr.help}
      target is in-same-area: {say: "{target} is in another area.", code: out-of-range, clause: psr.phase.travel}
      target is not grappled: {say: "{target} is Grappled, and cannot be helped.", clause: psr.help}

  aid:
    like: help-ally
    clause: psr.help.aid
    text: >
      First, a Knowledge (Medicine) check against 10 brings an ally at 0 hit points to 1. Then, if
      it has at least 1, it is freed of Prone and Ignited.
    also: [help-aid]
    form: TARGET
    do:
      - do: aid

  assist:
    like: help-ally
    clause: psr.help.assist
    text: >
      Name a skill or tool that you are proficient in. Once, before your next turn starts, the ally
      can take advantage on a check with it.
    house: It is applied unless the ally has said save-assist.
    also: [help-assist]
    form: TARGET SKILL
    requires:
      self proficient skill: "{self} is not proficient in {skill}."
    do:
      - do: assist

  save-assist:
    clause: psr.help.assist
    text: Keep an Assist for a later check; say it again to use it.
    timing: any time
    requires:
      self is assisted: {say: "{self} has no Assist to save.", firm: true}
    do:
      - if: self is saving-assist
        then: [{clear: saving-assist}]
        else: [{apply: saving-assist}]

  setup:
    clause: psr.help.setup
    text: >
      The next attack on that enemy by one of your allies that lacks advantage gains it, until your
      next turn starts. A Tiny creature cannot Setup.
    also: [help-setup, set-up]
    form: TARGET
    cost: action
    requires:
      self is not tiny: "{self} is Tiny, and cannot Setup."
      target is enemy of self: {say: "{target} is not an enemy.", clause: psr.help}
      target within 5 ft of self: {say: "{target} is not within 5 ft.", clause: psr.help}
    do:
      - do: set-up

procedures:
  aid:
    clause: psr.help.aid
    text: Self tries to bring the target round, and then frees it of Prone and Ignited.
    do:
      - say: "{self} aids {target}."
      - if: target.hp == 0
        then:
          - {roll: check, stat: knowledge, skill: medicine, mark: 10}
          - {heal: 1, if: success}
      - {clear: [prone, ignited], from: target, if: target.hp > 0}

  assist:
    clause: psr.help.assist
    text: The target can take advantage on one check with the skill.
    do:
      - say: "{self} assists {target} with {skill}."
      - {apply: assisted, to: target, note: skill, until: start of own turn, quietly: true}

  set-up:
    clause: psr.help.setup
    text: An ally's next attack on the target gains advantage.
    do:
      - say: "{self} sets {target} up for an ally's attack."
      - {apply: set-up, to: target, until: start of own turn, quietly: true}

conditions:
  assisted:
    clause: psr.help.assist
    modifiers:
      - roll: check
        if: skill == note(self, assisted) and self is not saving-assist
        give: advantage
        once: true
  saving-assist: {clause: psr.help.assist, ends when: self is not assisted}
  set-up:
    clause: psr.help.setup
    modifiers:
      - {roll: attack against self, if: actor is ally of source and not advantage, give: advantage, once: true}
