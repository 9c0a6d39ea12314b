"""The clauses that an action's sentences are made of, in the order in which they are tried."""

from turnwright.importers.statblocks.prose.clauses import (
    attacks,
    boons,
    conditions,
    courses,
    grips,
    harm,
    reminders,
    targets,
)

# Longer wordings come before the plain damage and conditions that they start with.
CLAUSES = [
    clause
    for module in (attacks, grips, targets, courses, harm, conditions, boons, reminders)
    for clause in module.clause.all
]
