# Movement and position.

actions:
  jump:
    clause: srd5.jump
    text: A long jump covers as many feet as your Strength score, and costs that movement.
    house: The run-up is taken for granted.
    form: to SQUARE
    readiable: false
    tags: [moving]
    do:
      - {move: jump, paying: move, up to: str}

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
