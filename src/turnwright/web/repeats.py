"""A request that comes again under its Idempotency-Key gets the first one's answer."""

import asyncio

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from turnwright.web.errors import Denied

KEY_LENGTH = 100
ANSWERS_KEPT = 500
BYTES_KEPT = 32_000_000


class Repeats:
    """Goes behind the guard, since each link has keys of its own."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.answers: dict[tuple[str, ...], list[Message]] = {}
        self.under_way: dict[tuple[str, ...], asyncio.Future[list[Message]]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key = Headers(scope=scope).get("idempotency-key") if scope["type"] == "http" else None
        if key is None:
            await self.app(scope, receive, send)
            return
        if len(key) > KEY_LENGTH:
            said = f"An Idempotency-Key has at most {KEY_LENGTH} characters."
            await Denied(400, "syntax", said).response()(scope, receive, send)
            return
        name = (
            scope["state"]["link"].id,
            scope["method"],
            scope["path"],
            repr(scope["query_string"]),
            key,
        )
        answer = self.answers.get(name)
        while not answer and name in self.under_way:
            answer = await asyncio.shield(self.under_way[name])
        for message in answer or await self._first(name, scope, receive):
            await send(dict(message))

    async def _first(self, name: tuple[str, ...], scope: Scope, receive: Receive) -> list[Message]:
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        self.under_way[name] = asyncio.get_running_loop().create_future()
        is_done = False
        try:
            await self.app(scope, receive, keep)
            # What was refused did nothing. It may have been refused for arriving only in part.
            is_done = bool(answer) and answer[0]["status"] < 400
        finally:
            self.under_way.pop(name).set_result(answer if is_done else [])
        # A copy of a slow question only shares its answer, so as not to slow the server more.
        if is_done and scope["method"] != "GET":
            self.answers[name] = answer
            self._forget_the_oldest()
        return answer

    def _forget_the_oldest(self) -> None:
        sizes = [sum(len(m.get("body", b"")) for m in each) for each in self.answers.values()]
        while len(sizes) > ANSWERS_KEPT or sum(sizes) > BYTES_KEPT:
            del self.answers[next(iter(self.answers))], sizes[0]
