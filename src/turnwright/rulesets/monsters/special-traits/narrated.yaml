# Traits that turn on rules which only some games have. Those games give them their workings.

stats:
  long-jump: {shown: false, text: How far its stat block says that it jumps.}
  high-jump: {shown: false, text: How high its stat block says that it jumps.}
  shadow-stealth: {shown: false, text: Its Stealth bonus out of bright light.}

features:
  devils-sight: {text: It sees in magical darkness. The narrator applies this.}
  standing-leap: {text: It jumps with no run-up. The narrator applies this.}
  shadow-stealth: {text: It hides better out of bright light. The narrator applies this.}
  confer-fire-resistance: {text: Its rider resists fire. The narrator applies this.}
  legendary-spell: {text: It can cast a spell as a legendary action. The narrator applies this.}
  legendary-cantrip: {text: It can cast a cantrip as a legendary action. The narrator applies this.}
