# Dragging. The rules for taking hold, being held and breaking free are whole in
# fifth/grappling.yaml. Here they get their clauses, can replace an attack, and end out of reach.

actions:
  wrestle:
    cost: [{pay: action}, {pay: attacks}]
    requires:
      self is not multiattacking or not costs(attacks):
        {say: A Multiattack has no room for that., code: no-budget, clause: srd5.multiattack}

  grapple: {clause: srd5.grapple}
  release: {clause: srd5.release}
  shove: {clause: srd5.shove}
  escape: {clause: srd5.escape}

  drag:
    clause: srd5.drag
    text: Move with those that you are grappling, at half speed unless they are two sizes smaller.
    like: unafraid
    form: to SQUARE [height HEIGHT] [via SQUARES]
    readiable: false
    tags: [moving]
    requires:
      any creature where it is grappled by self: {say: "{self} is not grappling anyone.", firm: true}
    do:
      - {apply: dragging, until: end of own turn}
      - move: walk
        paying: move
        times: self.pace + (any creature where it is grappled by self and it is heavy-to-drag)
      - clear: dragging

conditions:
  grappled:
    text: Its speed is 0. That ends if the grappler is incapacitated, or no longer in reach of it.
    ends when: >
      source and (source is incapacitated or source is not standing
      or (source is not dragging and distance(self, source) > max(max(5 ft, cause.range), source.melee-reach)))
  grappling: {clause: srd5.grapple}
  dragging:
    clause: srd5.drag
    shown: false
    triggers:
      - on: entered by self
        do:
          - for each: creature where it is grappled by self
            do: [{place: target, near: origin}]

formulas:
  heavy-to-drag(who): who.size > self.size - 2 and not self has abduct
  provokes-no-attack(who): who is disengaged or who has flyby or (who is dragging and self is grappled by who)
