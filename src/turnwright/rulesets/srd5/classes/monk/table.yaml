# The monk's table: what each level gives, and what is picked when nothing is said.

classes:
  monk:
    like: adventurer
    text: A martial artist who draws on ki.
    scores: [dex, wis, con, str, int, cha]
    as first class: {raises: {max-hp: 3}, saves: [str, dex]}
    levels:
      1: {raises: {hit-dice-d8: monk-level}, proficiencies: [simple-weapons, shortsword]}
      5: [extra-attack]
      7: [evasion]
    first choices:
      skills: {of: skills, count: 2, from: [acrobatics, stealth, athletics, history, insight, religion]}
    kit:
      weapons:
        - {attacks: [quarterstaff, {dart: {count: 10}}]}
      armour:
        - {items: []}
      shield:
        - {items: []}
    subclasses:
      open-hand: {text: The Way of the Open Hand., levels: {}, choices: {}}
