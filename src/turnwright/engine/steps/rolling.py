"""The step that makes a roll of any kind."""

from turnwright.engine.steps.amending import AfterRoll
from turnwright.engine.steps.definition import NAMED, OWN_ROLES, ROLES, Reader, step
from turnwright.engine.steps.flow import name_outcome
from turnwright.engine.steps.pools import PoolRoll
from turnwright.engine.steps.reacting import Announce
from turnwright.engine.steps.rolls import Roll


@step(
    "roll",
    "text",
    "Make a roll. It sets `total`, `natural`, `success` and `critical`.",
    ROLES | NAMED,
    gives="total natural success critical edges blow",
)
def write_roll(r: Reader) -> None:
    r.with_roles(OWN_ROLES, make_roll)
    name_outcome(r)


def make_roll(r: Reader) -> None:
    kind = r.roll_kind("roll")
    if kind.before is not None:
        r.emit_exit(Announce(kind.before, None), "before")
    r.emit(PoolRoll(kind) if kind.dice else Roll(kind))
    if kind.after is not None:
        r.emit_exit(AfterRoll(kind.after, kind), "after")
