# Movement and position.

movement:
  allies: difficult
  slip by: 2
  slips: [nimble]
  squeeze: 1
  cover: 1

tags:
  bulky: Large or bigger, so that it may have to squeeze.

clauses:
  srd5.prone:
    text: >
      Dropping prone is free, and standing up costs half your speed. The prone crawl, at an extra foot
      for each foot, and attack with disadvantage. Attacks on them have advantage from within 5 ft,
      and otherwise disadvantage.

always:
  squeezing:
    clause: srd5.squeezing
    text: >
      A creature can squeeze through a space that fits one a size smaller, at an extra foot for each
      foot. There it has disadvantage on attacks and Dexterity saves, and attacks on it have advantage.
    modifiers:
      - {roll: attack, needs: bulky, if: squeezing(self), give: disadvantage}
      - {roll: save, needs: bulky, if: stat is dex and squeezing(self), give: disadvantage}
      - {roll: attack against self, needs: bulky, if: squeezing(self), give: advantage}

stats:
  long-jump: {is: str, shown: false, clause: srd5.jump}
  jump-run-up: {default: 10, shown: false, clause: srd5.jump}
  high-jump: {is: "max(0, 3 + mod(str))", shown: false, clause: srd5.jump}

formulas:
  has-run-up: feet-moved(self) >= jump-run-up or not fighting

actions:
  jump:
    like: unafraid
    clause: srd5.jump
    text: >
      After a run-up of 10 ft, a jump goes as many feet across as your Strength score, or 3 plus
      your Strength modifier upward. With none, it goes half as far. It costs that movement. To land
      in difficult terrain, make an Acrobatics check against 10, or fall prone.
    house: Any 10 ft moved earlier in the turn are a run-up. Between fights there is always one.
    form: to SQUARE [height HEIGHT]
    readiable: false
    tags: [moving]
    requires:
      self is not prone: {say: "{self} is prone, and can only crawl.", clause: srd5.prone}
      has-run-up or distance-to(self, square) <= long-jump / 2 or distance-to(self, square) > long-jump:
        {say: "With no run-up of 10 ft, {self} jumps only {long-jump / 2} ft.", code: no-budget}
    do:
      - move: jump
        paying: move
        up to: long-jump if has-run-up else long-jump / 2
        rise: high-jump if has-run-up else high-jump / 2
      - {stop: , if: not (success and self.square is difficult and height(self) == 0)}
      - {roll: check, stat: dex, skill: acrobatics, mark: 10}
      - {apply: prone, if: not success}

  stand: {clause: srd5.prone}
  drop-prone: {clause: srd5.prone}
