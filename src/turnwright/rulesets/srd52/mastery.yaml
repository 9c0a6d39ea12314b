# Weapon mastery.

properties:
  mastery:
    type: word
    among: [cleave, graze, nick, push, sap, slow, topple, vex]
    listed: true
    text: What it does for one who has mastered it.
  unmastered: {type: flag, text: Its user has not learned its mastery.}

features:
  weapon-mastery:
    clause: srd52.mastery
    text: It can use the mastery of the weapons that it has learned.
    house: >
      It has learned all but those that are given as unmastered. Graze, Slow and Topple are always used;
      a standing order can make Topple ask.
    modifiers:
      - {damage: blow, if: action is cleave, add: "-max(0, weapon-mod)", say: no ability modifier, clause: srd52.mastery.cleave}
    triggers:
      - on: missed by self
        clause: srd52.mastery.graze
        when: masters(weapon, "graze") and weapon-mod > 0 and target is not object
        do: [{say: "{self}'s {weapon} grazes {target}."}, {damage: weapon-mod}]
      - on: hit by self
        clause: srd52.mastery.sap
        when: masters(weapon, "sap")
        do: [{apply: off-balance, to: target, until: start of own turn}]
      - on: damaged by self
        clause: srd52.mastery.slow
        when: from-a-hit and masters(weapon, "slow") and target is standing
        do: [{apply: hobbled, to: target, until: start of own turn}]
      - on: damaged by self
        clause: srd52.mastery.vex
        when: from-a-hit and masters(weapon, "vex") and target is standing
        do: [{apply: vexed, to: target, until: end of own next turn}]

clauses:
  srd52.mastery.graze: {text: A miss still deals the ability modifier as damage.}

formulas:
  masters(thing, which): self has weapon-mastery and thing.mastery == which and thing is not unmastered
  nicks: masters(weapon, "nick") or masters(cause-of(self, two-weapons), "nick")
  cleavable(who): who != trigger.target and who within 5 ft of trigger.target and distance(self, who) <= trigger.item.reach

conditions:
  off-balance:
    clause: srd52.mastery.sap
    text: After a hit, the target's next attack before your next turn starts has disadvantage.
    modifiers: [{roll: attack, give: disadvantage, once: true}]
  hobbled:
    clause: srd52.mastery.slow
    text: A hit that does damage takes 10 ft from the target's speed until your next turn starts. Several do not add up.
    modifiers: [{stat: speed, add: -10, at least: 0}]
  vexed:
    clause: srd52.mastery.vex
    text: After a hit that does damage, your next attack on the target before your next turn ends has advantage.
    modifiers: [{roll: attack against self, if: actor is source, give: advantage, once: true}]

reactions:
  mastery:
    template: true
    needs: weapon-mastery
    on: attack-made by self
    combines: true
  cleave:
    like: mastery
    clause: srd52.mastery.cleave
    text: >
      Once a turn, after a melee hit, attack a second creature in reach and within 5 ft of the
      first. Its damage loses the ability modifier, unless that is negative.
    when: success and masters(weapon, "cleave") and not shooting
    once: turn
    form: "[TARGET]"
    default item: trigger.item
    default target: first enemy where cleavable(it)
    requires:
      target and target is not self and cleavable(target): That is not a second creature in reach, beside the first.
    do:
      - do: strike
  push:
    like: mastery
    clause: srd52.mastery.push
    text: After a hit, push a creature that is at most Large up to 10 ft straight away.
    when: success and masters(weapon, "push") and target is standing and target.size <= large and target is not object
    form: "[DISTANCE]"
    default target: trigger.target
    requires:
      amount <= 10 ft: It pushes 10 ft at most.
    do:
      - push: amount if amount > 0 else 10 ft
  topple:
    like: mastery
    clause: srd52.mastery.topple
    text: >
      After a hit, the target falls prone unless it makes a Constitution save against 8 plus the
      attack's ability modifier and your proficiency bonus.
    when: success and masters(weapon, "topple") and target is standing and target is not prone and target is not object
    standing: always
    default item: trigger.item
    default target: trigger.target
    do:
      - {roll: save, by: target, stat: con, mark: 8 + weapon-mod + pb, as: saved}
      - {do: topple, by: target, if: not saved}

implied:
  greataxe: &cleave {mastery: cleave}
  halberd: *cleave
  glaive: &graze {mastery: graze}
  greatsword: *graze
  dagger: &nick {mastery: nick}
  light-hammer: *nick
  sickle: *nick
  scimitar: *nick
  greatclub: &push {mastery: push}
  pike: *push
  warhammer: *push
  crossbow-heavy: *push
  heavy-crossbow: *push
  mace: &sap {mastery: sap}
  spear: *sap
  flail: *sap
  longsword: *sap
  morningstar: *sap
  war-pick: *sap
  club: &slow {mastery: slow}
  javelin: *slow
  crossbow-light: *slow
  light-crossbow: *slow
  sling: *slow
  whip: *slow
  longbow: *slow
  musket: *slow
  quarterstaff: &topple {mastery: topple}
  battleaxe: *topple
  lance: *topple
  maul: *topple
  trident: *topple
  handaxe: &vex {mastery: vex}
  dart: *vex
  shortbow: *vex
  rapier: *vex
  shortsword: *vex
  blowgun: *vex
  crossbow-hand: *vex
  hand-crossbow: *vex
  pistol: *vex
