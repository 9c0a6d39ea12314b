# The Grappler feat, and what several classes have.

features:
  grappler:
    text: You have advantage on attacks against a creature that you are grappling, and can try to pin it.
    modifiers:
      - {roll: attack, if: target is grappled by self, give: advantage}

  lands-stride:
    also: [ranger-lands-stride, druid-lands-stride]
    text: >
      Difficult ground that is not magical costs you no more, and ordinary thorns do you no harm. You have
      advantage on saves against magical plants that would hold you.
    gives: {tags: [sure-footed]}
    modifiers:
      - {roll: save, if: item is entangling, give: advantage}

tags:
  entangling: Magical plants that hinder movement.

actions:
  pin:
    text: Win another grapple contest against a creature that you hold. You are both restrained until the grapple ends.
    needs: grappler
    form: TARGET
    cost: action
    requires:
      target is grappled by self: {say: "{self} is not grappling {target}.", firm: true}
      target is not restrained by self: "{target} is already pinned."
    do:
      - {do: wrestling-contest, as: won}
      - {stop: , if: not won}
      - {apply: restrained, to: target, note: '"pinned"', ends when: self is not grappled by source}
      - {apply: restrained, source: target, note: '"pinning"', ends when: source is not grappled by self}
