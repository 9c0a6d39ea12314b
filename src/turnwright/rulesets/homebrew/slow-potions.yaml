extends: psr
actions:
  gulp: {cost: action, clause: house.gulp, text: Gulp a potion., house: It takes the action.}
