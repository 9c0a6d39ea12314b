# The monk's table: what each level gives, and what is picked when nothing is said.

classes:
  monk:
    like: adventurer
    text: A martial artist who draws on ki.
    scores: [dex, wis, con, str, int, cha]
    as first class: {raises: {max-hp: 3}, saves: [str, dex]}
    levels:
      1:
        features: [monk-unarmored-defense, martial-arts]
        raises: {hit-dice-d8: monk-level}
        proficiencies: [simple-weapons, shortsword]
      2: [ki, flurry-of-blows, patient-defense, step-of-the-wind, unarmored-movement]
      3: [deflect-missiles]
      4: [slow-fall]
      5: [extra-attack, stunning-strike]
      6: [ki-empowered-strikes]
      7: [evasion, stillness-of-mind]
      10: [purity-of-body]
      13: [tongue-of-the-sun-and-moon]
      14: [diamond-soul]
      15: [monk-timeless-body]
      18: [empty-body]
      20: [perfect-self]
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
      open-hand:
        text: The Way of the Open Hand.
        levels:
          3: [open-hand-technique]
          6: [wholeness-of-body]
          11: [tranquility]
          17: [quivering-palm]
