# The ranger. The Hunter is in features-hunter.yaml, and Land's Stride in shared/martial-feats.yaml.

features:
  favored-enemy:
    also: [favored-enemy-1-type, favored-enemy-2-types, favored-enemy-3-enemies]
    text: You have advantage on Survival checks to track your favored enemies, and on Intelligence checks to recall them.
  favored-enemy-aberrations: {text: Your favored enemies include aberrations.}
  favored-enemy-beasts: {text: Your favored enemies include beasts.}
  favored-enemy-celestials: {text: Your favored enemies include celestials.}
  favored-enemy-constructs: {text: Your favored enemies include constructs.}
  favored-enemy-dragons: {text: Your favored enemies include dragons.}
  favored-enemy-elementals: {text: Your favored enemies include elementals.}
  favored-enemy-fey: {text: Your favored enemies include fey.}
  favored-enemy-fiends: {text: Your favored enemies include fiends.}
  favored-enemy-giants: {text: Your favored enemies include giants.}
  favored-enemy-monstrosities: {text: Your favored enemies include monstrosities.}
  favored-enemy-oozes: {text: Your favored enemies include oozes.}
  favored-enemy-plants: {text: Your favored enemies include plants.}
  favored-enemy-undead: {text: Your favored enemies include undead.}
  favored-enemy-humanoids:
    text: Your favored enemies include two peoples of humanoids.
    house: Any humanoid counts. Pass on Foe Slayer against those of other peoples.

  natural-explorer:
    also: [natural-explorer-1-terrain-type, natural-explorer-2-terrain-types, natural-explorer-3-terrain-types]
    text: >
      In your favored lands you travel, forage and track with ease, and double your proficiency in checks
      of Intelligence and Wisdom about them. The narrator judges it.

  primeval-awareness:
    text: Spend an action and a slot to learn whether unnatural creatures are within a mile.

  hide-in-plain-sight:
    text: A minute's camouflage adds 10 to your Stealth checks, until you move or act.

  vanish:
    text: You can Hide as a bonus action, and only magic can track you.

  feral-senses:
    text: Not seeing a creature does not hinder your attacks on it, and you know where the invisible are within 30 ft.
    house: Within 30 ft, it counts as blindsight.
    gives:
      tags: [unerring]
      senses: {blindsight: 30}

  foe-slayer:
    text: Once on each of your turns, add your Wisdom modifier to an attack on a favored enemy, or to its damage.

formulas:
  favored-foe(who): >
    (self has favored-enemy-aberrations and who is aberration) or (self has favored-enemy-beasts and who is beast)
    or (self has favored-enemy-celestials and who is celestial) or (self has favored-enemy-constructs and who is construct)
    or (self has favored-enemy-dragons and who is dragon) or (self has favored-enemy-elementals and who is elemental)
    or (self has favored-enemy-fey and who is fey) or (self has favored-enemy-fiends and who is fiend)
    or (self has favored-enemy-giants and who is giant) or (self has favored-enemy-monstrosities and who is monstrosity)
    or (self has favored-enemy-oozes and who is ooze) or (self has favored-enemy-plants and who is plant)
    or (self has favored-enemy-undead and who is undead) or (self has favored-enemy-humanoids and who is humanoid)

conditions:
  camouflaged:
    text: It adds 10 to Stealth checks, until it moves or acts.
    modifiers:
      - {roll: check, if: skill is stealth, add: 10}
    triggers:
      - {on: [entered by self, attack-made by self, using by self, wrestling by self], do: [{clear: camouflaged}]}
  on-the-trail:
    text: Its next Survival or Intelligence check is about a favored enemy.
    shown: false
    modifiers:
      - {roll: check, if: skill is survival or stat is int, give: advantage, once: true, say: favored enemy}

actions:
  favored-enemy:
    text: Say that your next Survival or Intelligence check is to track or recall a favored enemy, for advantage.
    needs: favored-enemy
    timing: outside fights
    do:
      - {apply: on-the-trail, until: 1 h}
      - say: "{self} thinks on a favored enemy."

  primeval-awareness:
    text: For a minute for each level of the slot, sense which unnatural kinds of creature are within a mile.
    needs: primeval-awareness
    form: "[level LEVEL]"
    cost: action
    spends: {slot-1: 1}
    do:
      - ask: >
          Tell {self} which of aberrations, celestials, dragons, elementals, fey, fiends and undead are
          within a mile, or six in favored lands, for {chosen-level} min. Are there any?
      - {say: "{self} senses {'something' if success else 'nothing'} unnatural.", to: own side}

  hide-in-plain-sight:
    text: Spend a minute on camouflage, for 10 more on Stealth checks until you move or act.
    needs: hide-in-plain-sight
    house: Moving, attacking, casting or using something spoils it. For any other action, the narrator clears it.
    timing: outside fights
    do:
      - pass: 1 min
      - {apply: camouflaged, if: self is standing}

  vanish:
    like: hide
    text: Hide as a bonus action.
    needs: vanish
    cost: bonus
    readiable: false

reactions:
  foe-slayer:
    text: Add your Wisdom modifier to this attack if it has missed, and otherwise to its damage.
    needs: foe-slayer
    on: attack-rolled by self
    when: self is acting and target is favored-foe and mod(wis) > 0 and (success or could-gain(mod(wis)))
    once: turn
    do:
      - say: "{self} knows this foe's weak spots."
      - if: trigger.success
        then: [{add damage: mod(wis)}]
        else: [{amend: mod(wis)}]
