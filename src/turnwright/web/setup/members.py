"""What one of a draft's creatures comes to, for its form to show where nothing is typed."""

from typing import Any

from turnwright.encounters.characters import origins
from turnwright.encounters.characters.outfits import gifts_of
from turnwright.encounters.characters.plans import amount_of, read_choice
from turnwright.encounters.creatures import BELONGINGS
from turnwright.encounters.sheets.reading import SHEET
from turnwright.engine import stats
from turnwright.language.files.document import Fields, Node, Report, from_data
from turnwright.language.rules import Rulebook
from turnwright.language.rules.things import thing_fields
from turnwright.model.sheets import SIZES
from turnwright.model.state import Creature, RulesLoop, State
from turnwright.table.views.options.numbers import numbers_of
from turnwright.web.setup import shapes
from turnwright.web.setup.belongings import things_of
from turnwright.web.setup.draft import Data, listed, mapping
from turnwright.web.setup.reading import NAME
from turnwright.web.setup.tidying import stat_block
from turnwright.web.setup.wording import label_of, plain, rating, spoken, titled

MOST_REMEMBERED = 300
_TOLD: dict[object, dict[str, dict[str, str]]] = {}


def unread(name: str, entry: Data, tokens: list[str]) -> shapes.Member:
    """One that is too faulty to be made."""
    return shapes.Member(
        name=called if isinstance(called := entry.get("name"), str) else titled(name),
        about=[],
        side=str(entry.get("side", "")),
        tokens=tokens,
        usual={},
        things={},
        told={},
        features=[],
        choices=[],
        costs=[],
    )


def member(
    book: Rulebook, s: State, c: Creature, shown: Data, own: shapes.Member, entry: Data
) -> None:
    """Fill in `own`. `shown` is the creature as a game's state shows it."""
    block = stat_block(book, c.sheet.id, entry)
    values = {stat.name: _stat(s, c, stat) for stat in book.rules.stats}
    usual = {key: value for key, value in block.items() if key not in BELONGINGS}
    usual |= {name: values[name] for name in values if name in SHEET}
    usual |= {"stats": {name: values[name] for name in values if name not in SHEET}}
    usual |= {"size": SIZES[c.sheet.size], "side": c.sheet.side, "hp": shown.get("hp")}
    tracks = mapping(shown.get("tracks"))
    usual |= {name: each["value"] for name, each in tracks.items()}
    usual["resources"] = shown.get("resources", {})
    own.side, own.usual = c.sheet.side, usual
    own.about = [titled(c.sheet.side), plain(c.sheet.title)]
    own.about += [rating(str(cr))] if (cr := (block | entry).get("cr")) is not None else []
    own.about += [f"{shown['hp']} hp"] if shown.get("hp") is not None else []
    own.about += [f"{each['max']} {plain(name).lower()}" for name, each in tracks.items()]
    own.about = [part for part in own.about if part]
    for key, kind in BELONGINGS.items():
        own.things[key] = {
            name: _keys(book, name, kind, keys) for name, keys in things_of(s, c, key).items()
        }
    own.told = _told(s, c)
    costs = (name for item in c.things for name in s.things[item].spec.cost)
    own.costs = sorted(set(costs) - book.budgets.keys())
    listed_features = {*listed(entry.get("features")), *listed(block.get("features"))}
    own.features = [name for name in shown.get("features", []) if name not in listed_features]
    if "class" in entry or "race" in entry:
        _origins(book, c, own, entry)


def _told(s: State, c: Creature) -> dict[str, dict[str, str]]:
    """It is slow to work out, and most edits leave most creatures as they were."""
    specs = [s.things[item].spec for item in c.things]
    key = s.rules, c.sheet.source, *(spec.source for spec in specs), *s.options.items()
    if key not in _TOLD:
        told: dict[str, dict[str, str]] = {name: {} for name in BELONGINGS}
        lists = {kind: told[name] for name, kind in BELONGINGS.items()}
        for item, spec in zip(c.things, specs, strict=True):
            if said := " \u00b7 ".join(numbers_of(s, c, item)):
                lists.get(spec.kind, {})[spec.name] = spoken(said)
        if len(_TOLD) >= MOST_REMEMBERED:
            _TOLD.clear()
        _TOLD[key] = told
    return _TOLD[key]


def _stat(s: State, c: Creature, stat: Any) -> int:
    try:
        return int(stats.stat_of(s, s.blank, c, stat))
    except RulesLoop:
        return 0


def _keys(book: Rulebook, name: str, kind: int, keys: Data) -> Data:
    fields = thing_fields(book, Report(), name, kind, from_data(keys, NAME))
    return {key: node.plain() for key, node in fields.items()}


def _origins(book: Rulebook, c: Creature, own: shapes.Member, entry: Data) -> None:
    gifts = gifts_of(book, c.sheet)
    fields = Fields(from_data(entry, NAME).entries())
    given = gifts.lists()
    picked = {word.name() for choice, words in gifts.plan.picks for word in words}
    own.usual |= {"skills": sorted(picked & c.sheet.skills), "expertise": sorted(c.sheet.expert)}
    own.usual["given"] = {key: sorted(set(given.names(key))) for key in given if key != "features"}
    own.usual["given"] |= {
        key: {name: node.plain() for name, node in mapping(each.value).items()}
        for key in ("senses", "speeds")
        for each in gifts.distances(key).values()
    }
    classes = origins.read_classes(book.classes, fields) if "class" in entry else []
    subclasses = origins.read_subclasses(classes, fields).values()
    race = origins.read_race(book.races, fields, max(1, sum(each.level for each in classes)))
    has = {*own.features, *listed(entry.get("features")), *picked}
    for origin in (*classes, *subclasses, *race):
        for name, node in origin.fields.by_key("choices").items():
            choice = read_choice(node, origin.level)
            options = [word.name() for tier in choice.tiers for word in tier]
            if choice.of != "features":
                continue
            count = max(0, amount_of(choice.count, Node.number, choice.level))
            if mine := [each for each in options if each in has][:count]:
                has.difference_update(mine)
                own.choices.append(
                    shapes.ClassChoice(name=label_of(name), options=options, picked=mine)
                )
