"""The shapes of requests and answers, for checking the former and for OpenAPI."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from turnwright.web.links import Role

Data = dict[str, Any]
Square = tuple[int, int]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Question(Request):
    command: str = Field(description="A command, as it would be typed.", examples=["ana dodge"])


class Query(Question):
    plain: bool = Field(False, description="Answer with words in place of ids.")


class Glance(Question):
    hasty: bool = Field(False, description="Leave the odds out unless they come at once.")
    approach: str | None = Field(
        None,
        description="A move to the target, to take as far as need be if it is out of range.",
        examples=["ana move to orc"],
    )


class Command(Question):
    prompt: str | None = Field(
        None,
        description="A prompt's id. If the game has moved on, the command is `stale`.",
    )
    key: str | None = Field(
        None,
        max_length=100,
        description="Any unique text. A command that was accepted under it is not done again.",
    )


class NewLink(Request):
    role: Role
    creatures: list[str] = Field([], description="For a player: whom they play.")


class Setup(Request):
    encounter: Data = Field(description="An encounter file's data. It can name no file.")


class NewGame(Request):
    """Give one of `example`, `save` and `encounter`."""

    example: str | None = None
    save: str | None = Field(None, description="The id of a recent game.")
    encounter: Data | None = None
    picture: str | None = Field(None, description="An uploaded picture for the encounter's map.")
    dice: Literal["auto", "manual", "party"] = Field("auto", description="Whose dice are real.")
    party: bool = Field(False, description="Bring the party over from the present game.")
    seed: Annotated[int, Field(ge=0, lt=2**32)] | None = None


class Refusal(BaseModel):
    code: str
    message: str
    rule: str | None = None
    plain: str | None = Field(None, description="The message with no ids and no command syntax.")


class Failure(BaseModel):
    ok: Literal[False]
    error: Refusal


class Event(BaseModel):
    text: str
    rule: str
    depth: int = 0
    details: list[str] = []
    dice: list[int] = []
    typed: bool = False
    turn: str = ""


class Log(BaseModel):
    events: list[Event]


class Passage(BaseModel):
    """One line of the log as people read it. A blow is one, with all its events."""

    text: str
    events: list[Event]
    kind: Literal["line", "heading", "roll"] = "line"
    depth: int = 0
    result: str = ""
    edges: list[str] = Field([], description="Why its roll had advantage, or the like.")


class Story(BaseModel):
    passages: list[Passage]


class Reply(BaseModel):
    """The reply of the JSON-lines protocol."""

    ok: bool
    error: Refusal | None = None
    repeated: bool = False
    events: list[Event]
    prompt: Data
    state: Data


class Update(BaseModel):
    """All that a link's holder sees now. With no `game`, `waiting` says why."""

    role: Role
    plays: list[str]
    game: str | None
    waiting: str | None = None
    prompt: Data | None = None
    state: Data | None = None
    log: list[Event] = []
    story: list[Passage] = []
    edition: str = Field("", description="It changes when api/game would give other rules.")
    asked: str = Field("", description="The prompt's text, with no ids.")
    map: Data | None = Field(None, description="For all but the game master: what is known of it.")
    offstage: dict[str, str] = Field({}, description="For the game master: names by id.")


class About(BaseModel):
    """What does not change in a game, and the map as the link's holder knows it."""

    id: str
    title: str
    rules: Data
    map: Data | None
    picture: bool


class Seen(BaseModel):
    map: Data | None
    state: Data


class Offered(BaseModel):
    """A command that would be accepted now."""

    command: str
    who: str
    action: str
    cost: list[str] = []
    target: str | None = None
    item: str | None = None
    square: Square | None = None
    sample: bool = False
    levels: list[int] = []


class Use(BaseModel):
    """An action with one weapon, spell or ability."""

    item: str
    slot: str
    numbers: list[str]
    cost: list[str]
    spends: dict[str, int]
    levels: dict[str, dict[str, int]]
    left: int | None
    aim: Literal["nothing", "maybe", "creature", "area", "square"]
    area: str
    distance: str
    reach: int
    long: int
    most: dict[str, int]
    likeliest: str | None
    refusal: Refusal | None
    called: str


class Action(BaseModel):
    name: str
    kind: str
    lead: str
    routed: bool
    cost: str
    usage: list[str]
    text: str
    rule: str
    options: list[Offered]
    refusal: Refusal | None
    ways: list[str] = []
    creatures: dict[str, list[str]] = {}
    uses: list[Use] = []
    readiable: bool = False
    numbers: list[str] = []
    spends: list[str] = []
    between: bool = False


class Numbers(BaseModel):
    things: dict[str, list[str]]


class Offer(BaseModel):
    who: str
    actions: list[Action]
    reachable: list[Square]
    clear: list[str] | None  # Rows with a 1 where no wall cuts it off, unless none does.


class Outlook(BaseModel):
    """What a command would do, or why it would be refused."""

    refusal: Refusal | None = None
    cost: list[str] = []
    path: list[Square] = []
    feet: int = 0
    distance: str = ""
    provokes: list[Data] = []
    targets: list[str] = []
    heights: list[int] = []
    area: list[Square] = []
    crosses: list[str] = []
    edges: list[str] = Field([], description="What gives its attack advantage or a modifier.")
    first: str | None = Field(None, description="With `approach`: the move that must come first.")
    odds: Data | None = Field(None, description="For the game master, if they are quick to find.")
