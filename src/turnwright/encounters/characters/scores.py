"""Choosing a character's scores: the array, what its race adds, and its improvements."""

from turnwright.encounters.characters.origins import Origin
from turnwright.language.files import limits
from turnwright.language.files.document import Fields

WORTH_EVENING = 3  # Among so many of the most wanted scores, an odd one is worth a point.


def wanted_scores(classes: list[Origin], fields: Fields) -> list[str]:
    """Those that the creature favours, then each class's main one, then the first class's rest."""
    usual = classes[0].fields.names("scores")
    favoured = [word.choice(usual, "score") for word in fields.words("best-scores")]
    mains = [name for each in classes for name in each.fields.names("scores")[:1]]
    return list(dict.fromkeys([*favoured, *mains, *usual]))


def choose_scores(classes: list[Origin], race: list[Origin], fields: Fields) -> dict[str, int]:
    first, wanted = classes[0].fields, wanted_scores(classes, fields)
    scores = dict(zip(wanted, (word.number() for word in first.words("array")), strict=False))
    for name, points in racial_points(race, list(scores)).items() if scores else ():
        scores[name] += points
    improvements = [
        points.number(0, limits.LEVELS)
        for each in classes
        for level, points in each.fields.by_key("improvements").items()
        if points.label.like(level).number(1) <= each.level
    ]
    # A feat beyond those is a gift, as some tables give one at the first level.
    for points in improvements[len(fields.words("feats")) :]:
        improve(scores, points, first.number("top score", limits.NUMBER))
    return scores


def racial_points(race: list[Origin], wanted: list[str]) -> dict[str, int]:
    points: dict[str, int] = {}
    for each in race:
        for name, node in each.fields.by_key("scores").items():
            node.label.like(name).choice(wanted or [name], "score")
            points[name] = points.get(name, 0) + node.number()
    free = [word.number() for each in race for word in each.fields.words("free scores")]
    return points | dict(zip((x for x in wanted if x not in points), free, strict=False))


def improve(scores: dict[str, int], points: int, top: int) -> None:
    """The most wanted score gets them, but a last point goes where it makes a score even."""
    for left in range(points, 0, -1):
        below = [name for name, score in scores.items() if score < top]
        odd = [name for name in below[:WORTH_EVENING] if scores[name] % 2 and left == 1]
        for name in (odd or below)[:1]:
            scores[name] += 1
