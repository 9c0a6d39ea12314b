"""Every step of the rule language, by its name."""

from typing import Final

from turnwright.engine.steps import (  # noqa: F401  Each defines its steps as it is imported.
    amending,
    blows,
    bodies,
    choosing,
    flow,
    gear,
    harm,
    lifting,
    moving,
    placing,
    postponing,
    presence,
    reacting,
    reducing,
    replenishing,
    resting,
    rolling,
    shifting,
    status,
    talk,
    throws,
    timing,
    zoning,
)
from turnwright.engine.steps.definition import DEFINED

STEPS: Final = DEFINED
