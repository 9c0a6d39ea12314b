title: A duel of seconds
text: >
  Both declare in secret, and then both act at once. Ana can chain three actions and the champion
  two, but a chain ends at its first failed Flux check.
tips: Try "ana declare move to champion; attack champion; defend".
rules: systemrpg
options: {reactions: true}
map: |
  ........
  ........
  ........
creatures:
  ana:
    side: party
    at: [2, 1]
    hp: 34
    speed: 10
    stats: {initiative: 17, endurance: 6, check-bonus: 1}
    features: [parry]
    attacks:
      sabre: {damage: 5}
  champion:
    at: [4, 1]
    hp: 22
    speed: 5
    stats: {initiative: 11, endurance: 10, check-bonus: 1}
    features: [counter, intercept]
    attacks:
      maul: {damage: 7, reach: 10}
