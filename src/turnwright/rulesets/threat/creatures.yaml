# Stats, features and conditions.

stats:
  agl: {default: 0, rolled: true}
  sdf: {default: 0, rolled: true}
  mag: {default: 0, rolled: true}
  deflect: 0
  armour: {default: 0, also: [armor]}

features:
  all-in-the-reflexes: {text: One more reaction a round.}
  shield-training: {text: "Two free deflects a round, at +1.", also: [shield-trained]}
  agile-combatant: {text: Its move-5-feet does not provoke.}
  wheat-from-the-chaff: {text: It can Follow Through., also: [follow-through]}
  warwager: {text: It has Desperate Times and Follow Up.}
  blood-and-honour: {text: It can Recover., also: [blood-and-honor]}
  counterspell: {text: It can Counterspell.}
  counterattack: {text: It can Counterattack.}
  desperate-deflect: {text: It can make a Desperate Deflect.}
  look-out: {text: It can Look Out for an ally.}

innate:
  unarmed: {bonus: 0, damage: 1, tags: [natural]}

rolls:
  check: {against: mark if mark > -1000 else 20, critical: 20}
  save: {against: mark if mark > -1000 else 20, critical: 20}

conditions:
  readied: null
  prone:
    text: On the ground, where each foot of movement counts twice.
    modifiers: [{stat: pace, add: 1}]
  blinded: {text: It cannot see., blind: true}
  invisible: {text: It cannot be seen., unseen: true}
  unaware: {text: It does not see attacks coming. The narrator adds and clears this.}
  incapacitated: {text: It takes no actions or reactions., forbids: [everything, moving]}
