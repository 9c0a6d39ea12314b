# Movement and position.

movement:
  allies: difficult
  slip by: 2
  squeeze: 1
  cover: 1

tags:
  bulky: Large or bigger, so that it may have to squeeze.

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

actions:
  jump:
    clause: srd5.jump
    text: >
      A jump goes as many feet across as your Strength score, or 3 plus your Strength modifier
      upward, and costs that movement.
    house: The run-up is taken for granted.
    form: to SQUARE [height HEIGHT]
    readiable: false
    tags: [moving]
    do:
      - {move: jump, paying: move, up to: str, rise: 3 + mod(str)}

  stand: {clause: srd5.prone}
  drop-prone: {clause: srd5.prone}

  mount:
    clause: srd5.mount
    text: Mounting a willing creature within 5 ft, or dismounting, costs half your speed.
    house: Allies are willing. The rider moves with the mount.
    cost: {move: self.speed / 2}

  dismount: {clause: srd5.mount, cost: {move: self.speed / 2}}

conditions:
  mounted: {clause: srd5.mount}
