"""The lines of the log, as they are saved."""

import msgspec

from turnwright.model import knowledge


class Mention(msgspec.Struct, frozen=True, array_like=True):
    """A creature that has a part in a line, as it was then."""

    who: int
    words: tuple[str, ...] = ()  # What the line calls it, if anything.
    veil: int = knowledge.OPEN
    side: str = ""
    unseen_by: tuple[str, ...] = ()  # The sides that could not see where it was.


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A line of the log as it is saved. `own` and `public` are None where they equal `text`."""

    text: str
    rule: str
    own: str | None = None
    public: str | None = None
    side: str = ""
    depth: int = 0
    details: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    typed: bool = False
    mentions: tuple[Mention, ...] | None = None
    unseen_by: tuple[str, ...] = ()  # The sides that could not see a square that it names.
    # Older saves have these in place of `mentions`: the sides of the unseen creatures that had a
    # part in the line, and those of them that the narrator hid.
    concealed: tuple[str, ...] = ()
    hidden: tuple[int, ...] = ()
