"""Reading what a rule set says about moving."""

from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.expressions import expression
from turnwright.language.rules.steps import Writer
from turnwright.language.syntax import vocabulary as v
from turnwright.language.syntax.movement import MOVEMENT
from turnwright.model.movement import BODIES, PASSAGES
from turnwright.model.rules import Program
from turnwright.model.sheets import SIZES


def define_movement(book: Rulebook) -> None:
    if "movement" not in book.source:
        return
    fields = book.source["movement"].fields(MOVEMENT, '"movement"', book.report)
    movement = book.rules.movement
    movement.grounded = expression(book, fields, "grounded", v.TRUTH)
    movement.extra = expression(book, fields, "extra")
    movement.allies = PASSAGES.index(fields.choice("allies", PASSAGES, "free"))
    movement.slip = fields.number("slip by", least=0, most=len(SIZES) - 1)
    movement.squeeze = fields.number("squeeze", -1, least=0, most=10)
    movement.cover = fields.number("cover", least=0, most=2)
    movement.push_together = fields.flag("push together")
    movement.riders_reach = fields.flag("riders reach")
    for key, bit in BODIES.items():
        for word in fields.words(key):
            tag = word.choice(book.tags, "tag")
            movement.bodies[tag] = movement.bodies.get(tag, 0) | bit
    if "fall" in fields:
        movement.fall = Program("movement.fall", "falling")
        writer = Writer.of(book, movement.fall, "all.height")
        writer.scoped(lambda: writer.procedure(fields["fall"]))
