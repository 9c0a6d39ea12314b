"""How deadly a draft is. Its fights are played in another process, so the table does not wait."""

import asyncio
from concurrent.futures import BrokenExecutor
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from turnwright.web import shapes
from turnwright.web.errors import Denied
from turnwright.web.routes.common import NARRATOR_ONLY, TheRoom
from turnwright.web.setup.starting import encounter_of

if TYPE_CHECKING:
    from turnwright.lab.fights.pool import Pool
    from turnwright.lab.questions.gradual import Question

router = APIRouter(tags=["setting up"], dependencies=NARRATOR_ONLY)

LONGEST_SECONDS = 120  # For one answer, which is at least one fight of each kind.
IDLE_SECONDS = 120


class VerdictAsked(shapes.Request):
    placings: bool = Field(False, description="Set each fight out a little differently.")


class Chance(BaseModel):
    """A share of fights, with its 95% interval."""

    share: float
    low: float
    high: float


class Risks(BaseModel):
    wins: Chance
    death: Chance
    defeat: Chance
    dies: dict[str, float] = Field(description="For each of the party.")


class Verdict(BaseModel):
    grade: str
    dies: str = Field(description="The game's words for that.")
    sentences: list[str]
    notes: list[str]
    names: dict[str, str]
    careful: Risks
    careless: Risks
    fights: int = Field(description="Of each kind, so far.")
    planned: int


class _Bench:
    """One worker, which is started when it is wanted and stopped when it has been idle."""

    def __init__(self) -> None:
        self.pool: Pool | None = None
        self.timer: asyncio.TimerHandle | None = None

    async def ask(self, question: "Question") -> dict[str, Any]:
        from turnwright.lab.fights.pool import Pool
        from turnwright.lab.questions.gradual import answer_so_far

        pool = self.pool = self.pool or Pool(1)
        if self.timer is not None:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(
            LONGEST_SECONDS + IDLE_SECONDS, self.stop
        )
        try:
            answer = asyncio.wrap_future(pool.executor.submit(answer_so_far, question))
            return await asyncio.wait_for(answer, LONGEST_SECONDS)
        except TimeoutError:
            denial = Denied(422, "too-large", "One fight of this takes too long to give a verdict.")
        except BrokenExecutor:
            denial = Denied(409, "not-now", "The fights were cut short. Ask again.")
        if self.pool is pool:
            self.stop()
        raise denial

    def stop(self) -> None:
        pool, self.pool = self.pool, None
        if pool is not None:
            pool.close()


_BENCH = _Bench()


@router.post("/drafts/{draft}/verdict")
async def verdict(draft: str, given: VerdictAsked, room: TheRoom) -> Verdict:
    """Each request plays on for a second. Ask again until `fights` is `planned`."""

    def question() -> "Question":
        from turnwright.lab.questions.gradual import question_of

        return question_of(encounter_of(room, draft), given.placings)

    return Verdict(**await _BENCH.ask(await room.read(question)))
