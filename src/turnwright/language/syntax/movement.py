"""The keys of a rules file's `movement`."""

from turnwright.engine.steps.definition import Keys
from turnwright.model.movement import PASSAGES

MOVEMENT: Keys = {
    "fall": (
        "text",
        "The procedure for one who has dropped `amount` feet. With it, creatures have a height "
        "and use all their speeds.",
    ),
    "grounded": ("expression", "When self cannot fly or climb, and falls if it is off the floor."),
    "extra": ("expression", "How many more squares each costs self, which is never doubled."),
    "allies": ("|".join(PASSAGES), "What it is to pass through a friend's square."),
    "slip by": ("number", "Enemies this many sizes apart pass each other, as difficult ground."),
    "squeeze": ("number", "With it, a body fits a gap a square too narrow, at this much more."),
    "enters": ("words", "Those with one of these tags can stop in another's space."),
    "hosts": ("words", "Others can stop in the space of those with one of these."),
    "passes": ("words", "Those with one of these pass through anyone, as difficult ground."),
    "strides": ("words", "Those with one of these pay no more for the map's difficult ground."),
    "glides": ("words", "Those with one of these pay no more for any, a zone's or a body's too."),
    "slips": ("words", "Those with one of these pass any larger enemy, as difficult ground."),
    "seeps": ("words", "Those with one of these squeeze at no cost, and are not `squeezing`."),
    "cover": ("number", "The cover that a creature in the way gives: 0 none, 1 half, or 2."),
    "riders reach": ("flag", "Distances to and from a rider count from all of its mount's space."),
    "push together": ("flag", "The pushes of a `for each` come at its end, and in no one's way."),
}
