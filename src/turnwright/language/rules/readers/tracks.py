"""Compiling a rule set's tracks, and whether its creatures have hit points."""

from turnwright.language.files.document import WHOLE, Fields
from turnwright.language.rules.book import Rulebook
from turnwright.language.rules.references import read_condition
from turnwright.language.syntax import keys
from turnwright.language.syntax import vocabulary as v
from turnwright.model.rules import MAX_HP, WHOLE_FIGHT, Track


def add_sizes(book: Rulebook) -> None:
    """A track's size is a stat, which a creature can give and a modifier change."""
    for name, fields in book.sections["tracks"].items():
        with book.report.catching():
            label = book.declared[name]
            size = fields.get("size") or label.fail(f'the track "{name}" needs a "size"')
            if f"max-{name}" in book.sections["stats"]:
                label.fail(f'"max-{name}" is the size of this track, and no stat to declare')
            key = "default" if WHOLE.fullmatch(size.text()) else "is"
            book.sections["stats"][f"max-{name}"] = Fields({key: size, "shown": size.like(False)})
            book.declared[f"max-{name}"] = label


def declare_tracks(book: Rulebook) -> None:
    rules = book.rules
    book.each("tracks", declare_track)
    with book.report.catching():
        rules.has_hp = book.source.flag("hit points", True)
    rules.tracked = bool(rules.tracks) or not rules.has_hp
    if not rules.has_hp:
        rules.stats[MAX_HP].default, rules.stats[MAX_HP].shown = WHOLE_FIGHT, False


def declare_track(book: Rulebook, name: str, fields: Fields) -> None:
    rules = book.rules
    taken = v.CREATURE_ATTRIBUTES, rules.stat_named, book.budgets, book.counters
    if any(name in each for each in (*taken, book.sections["conditions"])):
        book.declared[name].fail(f'"{name}" already means something', "Call the track otherwise.")
    if size := rules.stat_named.get(f"max-{name}"):
        track = rules.track_named[name] = Track(name, size)
        rules.tracks.append(track)
        track.clause = book.cite(name, fields)
        track.counts_down = fields.choice("counts", keys.choices(keys.TRACK, "counts")) == "down"
        # Its marks are kept as a counter's value is, so a condition can reset them too.
        book.counters[name], rules.counters[name] = v.NUMBER, False
        rules.tallies.add(name)
        book.damage_types += [name] * bool(book.damage_types)


def define_track(book: Rulebook, name: str, fields: Fields) -> None:
    named = book.rules.track_named
    if track := named.get(name):
        track.full = read_condition(book, fields["full"]) if "full" in fields else None
        onward = named[fields["spills"].choice(named, "track")] if "spills" in fields else None
        last = onward
        while last is not None and last is not track:
            last = last.spills
        if last is track:
            fields["spills"].fail("these tracks spill into each other")
        track.spills = onward
