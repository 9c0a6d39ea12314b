# What the paladin and the cleric share.

features:
  channel-divinity:
    also: [channel-divinity-1-rest, channel-divinity-2-rest, channel-divinity-3-rest]
    text: You can channel divinity once between rests; a cleric twice from level 6, and three times from 18.
    gives:
      resources: {channel-divinity: {by: cleric-level, 0: 1, 6: 2, 18: 3}}
      restored-by: {channel-divinity: short rest}

conditions:
  turned:
    text: >
      It must get as far as it can from whoever turned it. It has no reactions, and its action can only be
      to Dash, to escape what holds it or, with nowhere to go, to Dodge.
    house: It runs by itself, as its turn starts, and moves no more in that turn.
    forbids: [reactions, moving, attacks, attack, cast, ability, use, help, ready, grapple, shove, hide, search, dash, disengage, improvise]
    triggers:
      - on: turn-start by self
        once: turn
        when: source and self is standing and self is not incapacitated and self.speed > 0
        do: [{do: flee-the-holy, target: source}]

procedures:
  flee-the-holy:
    text: Self gets up if it must, and dashes away from the target.
    do:
      - set: {feet: 2 * self.speed - (self.speed / 2 if self is prone else 0), apart-at-first: "distance(self, target)"}
      - set: {turner: target}
      - clear: prone
      - {move: walk, away: true, up to: feet, times: self.pace}
      - {spend: action, if: "distance(self, turner) > apart-at-first"}
