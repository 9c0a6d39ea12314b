# What a creature notices, and what light does to it.

formulas:
  in-sunlight(who): who is sunlit or (sunny and who is not shaded)
  in-bright-light(who): who is lit and who is not dimly-lit and who is not in-magical-darkness
  in-water(who): suffers(who, "underwater")

stats:
  blind-beyond: {default: 0, shown: false, text: How far a sightless creature senses.}

conditions:
  in-magical-darkness: {text: No ordinary light reaches it., shown: false}
  sunlit: {text: "The sun is on it. The narrator gives this, or sets the option sunny."}
  shaded: {text: It is out of the sun on a sunny day. The narrator gives this.}

features:
  keen-sight:
    text: Advantage on Perception checks while it can see.
    modifiers: [{roll: check, if: skill is perception and self is not blinded, give: advantage}]
  keen-hearing:
    text: Advantage on Perception checks while it can hear.
    modifiers: [{roll: check, if: skill is perception and self is not deafened, give: advantage}]
  keen-smell:
    text: Advantage on Perception checks.
    house: A keen sense helps with any Perception check.
    modifiers: [{roll: check, if: skill is perception, give: advantage}]

  sunlight-sensitivity:
    text: In sunlight, it has disadvantage on attacks and Perception checks.
    modifiers:
      - {roll: attack, if: self is in-sunlight, give: disadvantage}
      - {roll: check, if: skill is perception and self is in-sunlight, give: disadvantage}
  sunlight-weakness:
    text: In sunlight, it has disadvantage on attacks, checks and saves.
    modifiers: [{roll: [attack, check, save], if: self is in-sunlight, give: disadvantage}]
  light-sensitivity:
    text: In bright light, it has disadvantage on attacks and Perception checks.
    modifiers:
      - {roll: attack, if: self is in-bright-light, give: disadvantage}
      - {roll: check, if: skill is perception and self is in-bright-light, give: disadvantage}

  sightless:
    text: Past its blind-beyond, it attacks and is attacked as if blinded.
    modifiers:
      - {roll: attack, if: not target within self.blind-beyond of self, give: disadvantage}
      - {roll: attack against self, if: not actor within self.blind-beyond of self, give: advantage}
  echolocation:
    text: While deafened, it has disadvantage on attacks against what eyes could not find.
    modifiers:
      - roll: attack
        if: self is deafened and (self is blinded or target is invisible or target is not lit)
        give: disadvantage

  always-invisible:
    text: It is invisible, whatever it does.
    triggers:
      - on: [fight-start, turn-start]
        when: self is standing and self is not invisible by self
        do: [{apply: invisible}]

  underwater-camouflage:
    text: Advantage on Stealth checks under water.
    modifiers: [{roll: check, if: skill is stealth and self is in-water, give: advantage}]
