"""The shapes of the set-up's requests and answers."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from turnwright.board.grid import MAX_SIDE
from turnwright.web.shapes import Data, Request

Key = Annotated[str, Field(max_length=200)] | Annotated[int, Field(ge=0, le=100_000)]
Where = Annotated[list[Key], Field(min_length=1, max_length=30)]
Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
Section = Literal["creatures", "objects"]


class Set(Request):
    """Give a key of the encounter a value. With null, it is as usual again."""

    do: Literal["set"]
    path: Where
    value: Any = None


class Remove(Request):
    """Take something out, even if a stat block or a class gives it, and mend what named it."""

    do: Literal["remove"]
    path: Where


class Rename(Request):
    """One of a creature's things, and whatever named it."""

    do: Literal["rename"]
    path: Where
    name: str


class Add(Request):
    do: Literal["add"]
    name: str
    creature: Data = Field(description="As in an encounter file. `from` can name an import.")
    section: Section = "creatures"


class Copy(Request):
    """One more like it; or each of a `count` on its own."""

    do: Literal["copy", "separate"]
    name: str
    section: Section = "creatures"


class Place(Request):
    do: Literal["place"]
    token: str
    at: tuple[int, int] | str = Field(description="A square, or a zone's id.")


class Resize(Request):
    do: Literal["resize"]
    width: Side
    height: Side


class Take(Request):
    """`id` is a bundled rule set's, an upload's, a kept party's or a game's. Empty means none."""

    do: Literal["rules", "rules-files", "map-file", "picture", "party", "bring"]
    id: str


class Dice(Request):
    do: Literal["dice"]
    dice: Literal["", "auto", "manual", "party"] = Field(description="Empty: as they are now.")


class Move(Request):
    do: Literal["undo", "redo"]


Edit = Annotated[
    Set | Remove | Rename | Add | Copy | Place | Resize | Take | Dice | Move,
    Field(discriminator="do"),
]


class Edits(Request):
    """They are done in order, all or none."""

    edits: list[Edit] = Field(max_length=2000)
    key: str | None = Field(None, max_length=100, description="Makes a retry safe.")
    stroke: str = Field("", max_length=100, description="Edits of one stroke are undone together.")


class NewDraft(Request):
    """With none of these, it is blank."""

    example: str | None = None
    upload: str | None = Field(None, description="From `uploads/files`.")
    draft: str | None = Field(None, description="Another draft, to copy.")
    party: str | None = Field(None, description="A kept party, to be in a blank one.")


class Launch(Request):
    key: str | None = Field(None, max_length=100, description="Makes a retry safe.")


class Discard(Request):
    discarded: bool


class Remark(BaseModel):
    path: list[str | int] = Field(description="The key that it is about.")
    text: str


class ClassChoice(BaseModel):
    """Something that a class lets a character pick."""

    name: str
    options: list[str]
    picked: list[str]


class Member(BaseModel):
    """What one entry of `creatures` or `objects` comes to."""

    name: str
    about: list[str] = Field(description="Such as its side, its class and its hit points.")
    side: str
    tokens: list[str]
    usual: Data = Field(description="What its keys are where it does not give them.")
    things: dict[str, dict[str, Data]] = Field(description="All that it has, with their keys.")
    told: dict[str, dict[str, str]] = Field(description="Their numbers, in a few words.")
    features: list[str] = Field(description="Those that it is given.")
    choices: list[ClassChoice]
    costs: list[str] = Field(description="The resources that its things spend.")
    lacks: bool = Field(default=False, description="It has none of one of those.")


class DraftSheet(BaseModel):
    """A draft, and what it comes to."""

    id: str
    version: int
    title: str
    encounter: Data
    rules: str = Field(description="It changes when the forms do.")
    picture: str = Field(description="It changes with the picture, and is empty with none.")
    dice: str
    bring: str
    undo: bool
    redo: bool
    ready: bool
    mistakes: list[Remark]
    warnings: list[Remark]
    map: Data | None
    cast: dict[str, Member]
    tokens: dict[str, Data] = Field(description="Each creature, as a game's state shows it.")
    brought: list[str] = Field(description="The tokens that come from another game.")
    download: str = Field(description="The name of its file.")
    added: str = Field(default="", description="The creature that these edits added last.")


class FormKey(BaseModel):
    """One key, as a form shows it."""

    key: str
    label: str
    kind: str = Field(description="As in the manual's tables: number, words, map:distance...")
    text: str
    among: str = Field(
        default="", description="The list that its value, or its entries' names, are from."
    )
    usual: Any = None


class Named(BaseModel):
    id: str
    label: str
    hint: str = ""


class Forms(BaseModel):
    """All that a rule set lets an encounter say."""

    title: str
    text: str
    titles: dict[str, str]
    shapes: dict[str, list[FormKey]]
    lists: dict[str, list[Named]]


class KeptDraft(BaseModel):
    id: str
    name: str
    when: float
    creatures: int


class KeptParty(BaseModel):
    id: str
    name: str
    when: float
    rules: str
    members: dict[str, Data]


class KeptImport(BaseModel):
    id: str
    name: str
    when: float
    creatures: dict[str, Data]
    warnings: list[str]


class Shelf(BaseModel):
    drafts: list[KeptDraft]
    parties: list[KeptParty]
    imports: list[KeptImport]
