"""What a creature's class, level and race come to. This reads only YAML, and compiles nothing."""

from collections.abc import Callable
from itertools import zip_longest

from msgspec import Struct, field

from turnwright.encounters.characters.origins import (
    Entries,
    Origin,
    read_classes,
    read_race,
    read_subclasses,
    strict,
)
from turnwright.encounters.characters.scores import choose_scores
from turnwright.language.files.document import Fields, Node
from turnwright.language.syntax import characters as keys
from turnwright.language.syntax.keys import choices

CHARACTER = ("class", "level", "subclass", "race", "feats", "best-scores")
THINGS = ("attacks", "items", "spells", "abilities")
TOTAL_LEVEL = "character-level"


class Choice(Struct):
    of: str
    count: Node
    level: int
    tiers: list[list[Node]]  # The options that are open at this level.
    names: set[str]  # And all of them, open or not.

    def spread(self) -> list[Node]:
        """The best of each tier, then the second best of each, and so on."""
        return [word for rank in zip_longest(*self.tiers) for word in rank if word is not None]


class Plan(Struct):
    title: str = ""
    levels: dict[str, int] = field(default_factory=dict)
    stats: dict[str, int] = field(default_factory=dict)  # Its levels and its scores.
    race: list[Origin] = field(default_factory=list)
    gifts: list[Fields] = field(default_factory=list)
    picks: list[tuple[Choice, list[Node]]] = field(default_factory=list)
    counted: set[str] = field(default_factory=set)  # Its own features that stand for a pick.
    spells: list[Choice] = field(default_factory=list)  # Their number can hang on a score.
    kit: list[list[Fields]] = field(default_factory=list)


def read_gift(node: Node) -> Fields:
    """A bare list is one of features."""
    if isinstance(node.value, dict):
        return strict(node, keys.GIVES, "what is given")
    return Fields(features=node)


def make_plan(classes: Entries, races: Entries, fields: Fields) -> Plan:
    """`fields` are the creature's own keys."""
    own = read_classes(classes, fields)
    total = sum(each.level for each in own)
    subclasses, race = read_subclasses(own, fields), read_race(races, fields, max(1, total))
    plan = Plan(title_of(own, subclasses, race), {each.name: each.level for each in own}, race=race)
    if own:
        plan.stats = {f"{name}-level": level for name, level in plan.levels.items()}
        plan.stats |= {TOTAL_LEVEL: total} | choose_scores(own, race, fields)
        for group in own[0].fields.by_key("kit").values():
            plan.kit.append([strict(row, keys.KIT, "a kit") for row in group.items()])
    open_choices = []
    for each in (*own, *subclasses.values(), *race):
        place = "first" if own and each is own[0] else "later"
        given = [each.fields.get(key) for key in ("gives", f"as {place} class")]
        given += by_level(each.fields["levels"], each.level) if "levels" in each.fields else []
        plan.gifts += [read_gift(node) for node in given if node]
        offered = each.fields.by_key(f"{place} choices") | each.fields.by_key("choices")
        open_choices += [read_choice(node, each.level) for node in offered.values()]
    plan.gifts += [Fields(features=fields["feats"])] if "feats" in fields else []
    for choice in sorted(open_choices, key=lambda choice: choice.of == "expertise"):
        if choice.of != "spells":
            plan.picks.append((choice, picked := pick(plan, choice, fields)))
            plan.gifts.append(Fields({choice.of: choice.count.like(picked)}))
        elif "spells" not in fields:
            plan.spells.append(choice)
    return plan


def title_of(classes: list[Origin], subclasses: dict[str, Origin], race: list[Origin]) -> str:
    parts = []
    for each in classes:
        sub = subclasses.get(each.name)
        begun = sub and ("levels" not in sub.fields or by_level(sub.fields["levels"], sub.level))
        parts.append(f"{each.name} {each.level}" + (f" ({sub.name})" if sub and begun else ""))
    return " ".join([*(each.name for each in race[-1:]), ", ".join(parts)]).strip()


def by_level(table: Node, level: int) -> list[Node]:
    """The rows that this level has reached, the lowest first."""
    rows = {n.label.like(key).number(): n for key, n in table.entries().items() if key != "by"}
    return [rows[each] for each in sorted(rows) if each <= level]


def amount_of(node: Node, value: Callable[[Node], int], level: int | None = None) -> int:
    """A number, an expression, or a table of those, which goes `by` something or by the level."""
    if not isinstance(node.value, dict):
        return value(node)
    if "by" in node.value:
        level = value(node.value["by"])
    elif level is None:
        node.fail('a table needs "by"', "As in {by: character-level, 1: 2, 5: 3}.")
    rows = by_level(node, level)
    return value(rows[-1]) if rows else 0


def read_choice(node: Node, level: int) -> Choice:
    fields = strict(node, keys.CHOICE, "a choice")
    if "from" not in fields:
        node.label.fail('a choice needs its options, under "from"')
    options = fields["from"]
    table = options if isinstance(options.value, dict) else options.like({1: options})
    names = {word.name() for tier in table.entries().values() for word in tier.words()}
    tiers = [tier.words() for tier in by_level(table, level)]
    kind = fields.choice("of", choices(keys.CHOICE, "of"), "features")
    return Choice(kind, fields.get("count", node.like(1)), level, tiers, names)


def pick(plan: Plan, choice: Choice, fields: Fields) -> list[Node]:
    """Features that the creature lists count as picked. Its own skills replace all picks."""
    if choice.of != "features" and choice.of in fields:
        return []
    options = [word for tier in choice.tiers for word in tier]
    if choice.of == "expertise":
        skills = {word.name(): word for each in (*plan.gifts, fields) for word in names_in(each)}
        options = [word for word in options if word.name() in skills] + list(skills.values())
    listed = set(fields.names(choice.of))
    had = listed | {name for gift in plan.gifts for name in gift.names(choice.of)}
    left = {word.name(): word for word in options if word.name() not in had}
    count = max(0, amount_of(choice.count, Node.number, choice.level))
    own = sorted(listed & choice.names - plan.counted)[:count]
    plan.counted.update(own)
    return list(left.values())[: count - len(own)]


def names_in(fields: Fields, key: str = "skills") -> list[Node]:
    """The words under a key, whether it holds a list or a mapping."""
    found: list[Node] = []
    for word in fields.words(key):
        named = word.value if isinstance(word.value, dict) else None
        found += [word] if named is None else [n.label.like(name) for name, n in named.items()]
    return found


def plain_keys(plan: Plan) -> list[dict[str, Node]]:
    """All that the plan can bring, as creatures' keys, to be taken off the shelves.

    Of spells and gear these are all that could be picked, since its scores settle which are.
    """
    rows: list[dict[str, Node]] = [*plan.gifts, *(row for group in plan.kit for row in group)]
    return rows + [
        {"spells": each.count.like(each.spread()), "count": each.count} for each in plan.spells
    ]
