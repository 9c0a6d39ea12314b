"""One language model's seat at a game: what it has been told, and what to tell it next."""

from turnwright.agents import summary
from turnwright.table.commands.words import Words, unknown
from turnwright.table.errors import Refused
from turnwright.table.game import Game
from turnwright.table.view import OPENING_EVENTS, View
from turnwright.table.views.logs.log import Event
from turnwright.table.views.options.prompts import Option

MOST_EVENTS = 200  # In one reply. Bots can play a whole fight in answer to one command.

USUAL_LOG = 30


class Session:
    """Each method returns a reply, or raises Refused. All of it comes through the one view."""

    def __init__(self, game: Game, view: View) -> None:
        self.game, self.view = game, view
        self.bookmark = view.bookmark()
        self.opened = False  # Whether it has heard what happened before it sat down.
        # Commands answer the prompt that was last shown, so none lands on a game that has moved.
        self.shown = view.prompt.id

    def look(self, creature: str = "") -> str:
        self.game.refresh()
        state = self.view.state
        if creature:
            name = self.view.creature(creature).id
            return summary.describe_sheet((state["creatures"] | state["objects"])[name])
        board = summary.describe_state(state, self.view.grid)
        return paragraphs(self._news(), board, self._awaited())

    def do(self, command: str) -> str:
        self.game.refresh()
        before, ground = self.view.state["creatures"], self._ground()
        try:
            events = self.view.do(command, self.shown)
        except Refused as refusal:
            # Only now, since a game can have a creature or an action of the same name.
            if refusal.code == "unknown" and (answer := self._asked(command)):
                return answer
            raise
        if Words(command).peek() in ("help", "why"):
            return summary.describe_events(events)
        # It may have acted without a look, and then has the opening events to hear as well.
        _, added = self._unheard()
        heard = added if added[-1:] == events[-1:] else events
        lines = {name: summary.describe_creature(name, c) for name, c in before.items()}
        changed = [
            line
            for name, c in self.view.state["creatures"].items()
            if (line := summary.describe_creature(name, c)) != lines.get(name)
        ]
        changed += ["You have seen more of the map: look to draw it."] * (self._ground() > ground)
        return paragraphs(latest(heard), "\n".join(changed), self._awaited())

    def refusal(self, refusal: Refused, command: str) -> str:
        """Why not, and what is legal instead: other uses of the same action, if it has any."""
        clause = f", {refusal.rule}" if refusal.rule else ""
        words = command.lower().split()[:3]
        options = self.view.prompt.options
        own = [option for option in options if option.who in words] or options
        alike = [option for option in own if option.action in words]
        instead = summary.list_options(alike, 3 * summary.EXAMPLES)
        return paragraphs(
            f"Refused ({refusal.code}{clause}): {refusal.message} Nothing has changed.",
            self._news(),
            instead and f"Legal instead: {instead}",
            self._awaited(),
        )

    def options(self, action: str = "", creature: str = "") -> str:
        self.game.refresh()
        prompt = self.view.prompt
        found: list[Option] = [*prompt.options, *prompt.claims]
        if creature:
            name = self.view.creature(creature).id
            found = [option for option in found if option.who == name]
        if action:
            known = {each.name for each in self.game.book.rules.actions}
            known |= {option.action for option in found}
            if action.lower() not in known:
                raise unknown(action, "action", known)
            found = [option for option in found if option.action == action.lower()]
        listed = summary.list_options(found, summary.MOST_LISTED if action else summary.EXAMPLES)
        if any(option.sample for option in found):
            listed += "\nSquares, amounts and quoted words are samples: others may be legal too."
        return paragraphs(self._news(), self._prompt(), listed or "No such command is legal now.")

    def explain(self, topic: str = "") -> str:
        self.game.refresh()
        return summary.describe_events(self.view.do("why" if topic == "why" else f"help {topic}"))

    def log(self, last: int) -> str:
        self.game.refresh()
        return summary.describe_events(self.view.log(last)) or "Nothing has happened yet."

    def is_awaited(self) -> bool:
        """Whether there is no more to wait for: the seat can answer, or the fight is over."""
        self.game.refresh()
        prompt, seat = self.view.prompt, self.view.seat
        own = {self.game.position.creatures[who].sheet.id for who in seat.creatures}
        return prompt.kind == "over" or not own.isdisjoint(prompt.who)

    def has_news(self) -> bool:
        self.game.refresh()
        return self.view.prompt.id != self.shown

    def _asked(self, command: str) -> str:
        """The answer to what a person would ask at the terminal; or nothing, if it is not that."""
        words, known = Words(command), self.view.state["creatures"]
        if words.peek() in known:
            return ""
        if words.accept("look"):
            return self.look(words.rest())
        if words.accept("map"):
            return self.look()
        if words.accept("log"):
            return self.log(words.number("a count") if words.peek().isdecimal() else USUAL_LOG)
        if words.accept("options"):
            creature = words.take("").value if words.peek() in known else ""
            return self.options(words.rest(), creature)
        if words.accept("odds") and words:
            from turnwright.lab.exact.odds import odds

            return str(odds(self.view, words.rest()))
        return ""

    def _ground(self) -> int:
        return self.game.position.fog.of(self.view.seat.side or "").ground.bit_count()

    def _news(self) -> str:
        """What the model has not heard: the opening, and what others did to the same save."""
        undone, added = self._unheard()
        taken_back = f"Taken back: everything from: {undone[0].text}" if undone else ""
        return paragraphs(taken_back, latest(added))

    def _unheard(self) -> tuple[list[Event], list[Event]]:
        undone, added = self.bookmark.advance()
        if self.opened:
            return undone, added
        self.opened = True
        return [], self.view.log(OPENING_EVENTS + len(added))

    def _prompt(self) -> str:
        self.shown = self.view.prompt.id
        return summary.describe_prompt(self.view.prompt)

    def _awaited(self) -> str:
        return f"{self._prompt()}\n{summary.name_actions(self.view.prompt.options)}".strip()


def latest(events: list[Event]) -> str:
    left_out = len(events) - MOST_EVENTS
    note = f"({left_out} earlier events are in the log.)\n" if left_out > 0 else ""
    return note + summary.describe_events(events[-MOST_EVENTS:])


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
