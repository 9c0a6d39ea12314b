"""A verdict that is worked out a moment at a time, for a page that shows it as it sharpens."""

import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from turnwright.encounters import Encounter
from turnwright.engine.schedules import meeting
from turnwright.lab.fights.counts import Totals
from turnwright.lab.questions.verdicts import FIGHTS, Verdict, both_ways
from turnwright.lab.runs import Run
from turnwright.lab.variants import Variant
from turnwright.language.files.document import from_data
from turnwright.model.sheets import PARTY
from turnwright.saves import snapshots

SEED = 1  # Always the same, so that a change in the verdict comes of a change in the encounter.
SLICE_SECONDS = 1.0


@dataclass(frozen=True)
class Question:
    """It can be sent to another process."""

    package: bytes
    placings: bool


def question_of(encounter: Encounter, placings: bool) -> Question:
    s = encounter.state.copy()
    if not s.fighting:  # It is played as one fight of all its creatures.
        s.phase = 0
        others = [c for c in s.creatures if c.sheet.side != PARTY and not c.sheet.is_object]
        meeting.start_fight(s, others)
    return Question(snapshots.pack(encounter.book, s), placings)


class _Trial:
    def __init__(self, question: Question) -> None:
        book, s = snapshots.unpack(question.package)
        encounter = Encounter(book, s, "This encounter", "", None, [])
        self.run = Run({"seed": SEED, "placings": question.placings}, FIGHTS)
        self.pair = both_ways(Variant("", from_data({}, "encounter"), Path(), encounter, ()))
        self.job, self.totals = self.run.job(self.pair), Totals()

    def go_on(self) -> Verdict:
        until, count = time.monotonic() + SLICE_SECONDS, 1
        while (left := self.run.fights - self.totals.fights) and time.monotonic() < until:
            batch = self.job.play(self.totals.fights, min(count, left))
            self.totals = self.totals.then(batch)
            count *= 2 if batch.seconds < SLICE_SECONDS / 10 else 1
        return Verdict.of(self.pair, self.run, self.totals)


_trial = lru_cache(maxsize=4)(_Trial)


def answer_so_far(question: Question) -> dict[str, Any]:
    """Play on for about a second from where the same question was left."""
    verdict = _trial(question).go_on()
    plays = {
        name: {
            **{risk: x.as_data("share") for risk, x in each.risks.items()},
            "dies": {
                c.sheet.id: each.counts.deaths[c.index] / each.fights
                for c in each.cost.creatures(verdict.side)
            },
        }
        for name, each in verdict.plays.items()
    }
    return plays | {
        "dies": verdict.dies,
        "grade": verdict.grade,
        "sentences": verdict.summary(),
        "notes": verdict.notes(),
        "names": {c.sheet.id: c.sheet.name for c in verdict.careful.cost.creatures(verdict.side)},
        "fights": verdict.careful.fights,
        "planned": verdict.careful.run.fights,
    }
