"""An attack line, and the other forms of its damage."""

import re

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, damage_of, group
from turnwright.importers.statblocks.prose.clauses.targets import limit_targets
from turnwright.importers.statblocks.prose.phrases import dice, pattern
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()


@clause(
    r"(?:(?P<how>melee or ranged|melee|ranged) )?(?:(?P<kind>weapon|spell) )?"
    r"attack(?: roll)?[:.,]? ?"
    r"(?P<bonus>[+-]? ?\d\d?)(?: to hit)?(?P<aside> \([^()]{1,80}\))?[,;]? "
    r"(?:(?:reach )?(?P<reach><n>)<ft>(?:,? or |, (?=range)| and )?)?"
    r"(?:ranged? (?P<range><n>)<ft>?(?: ?/ ?(?P<long><n>)<ft>?)?)?"
    r"(?:[,.]? (?P<whom>(?:one|1|an?) .{1,160}?))?(?=$|[,;]? hit:)"
)
def _attack(reading: Reading, found: Found) -> None:
    if reading.action:
        raise DoesNotFit
    action = reading.action
    action["bonus"] = int(found["bonus"].replace(" ", ""))
    for key, name in (("reach", "reach"), ("range", "range"), ("long-range", "long")):
        if found[name]:
            action[key] = int(found[name])
    if group(found, "how") == "ranged" and "range" not in action and "reach" in action:
        action["range"] = action.pop("reach")
    if group(found, "kind") == "spell":
        action["tags"] = ["spell"]
    if empowered := pattern(r" \(([+-]\d\d?) to hit with shillelagh\)").fullmatch(
        found["aside"] or ""
    ):
        reading.variants["shillelagh"] = {"bonus": int(empowered[1]), "needs-self": ["empowered"]}
    elif found["aside"]:
        reading.unread.append(found["aside"].strip(" ()"))
    if found["whom"]:
        limit_targets(reading, found["whom"])


@clause(r"hit:", complete=False)
def _hit(reading: Reading, found: Found) -> None:
    reading.require("bonus")


def _other_damage(reading: Reading, found: Found) -> str | int:
    if "damage" not in reading.effect or group(found, "type") not in (
        "",
        reading.effect.get("type"),
    ):
        raise DoesNotFit
    return dice(found["amount"])


_OR_DAMAGE = r"(?:or )?(?P<amount><amount>)(?: (?P<type><type>))? damage "


@clause(
    _OR_DAMAGE + r"(?:if|when) (?:used|wielded) (?:with two hands|in two hands|two-handed)"
    r"(?: to make a melee attack| in melee)?"
)
def _two_handed(reading: Reading, found: Found) -> None:
    damage = _other_damage(reading, found)
    reading.variants["two-handed"] = {"damage": damage, "range": None, "long-range": None}


@clause("in melee,? " + _OR_DAMAGE + "at range")
def _weaker_at_range(reading: Reading, found: Found) -> None:
    reading.require("range")
    damage = _other_damage(reading, found)
    ranges = {key: reading.action.pop(key, None) for key in ("range", "long-range")}
    reading.variants["ranged"] = {"damage": damage, "reach": None, **ranges}


@clause(_OR_DAMAGE + r"if <me> (?:has half (?:of )?<my> hit points or fewer|is bloodied)")
def _bloodied(reading: Reading, found: Found) -> None:
    reading.put("bloodied-damage", _other_damage(reading, found))


@clause(_OR_DAMAGE + "while enlarged")
def _enlarged(reading: Reading, found: Found) -> None:
    reading.put("enlarged-damage", _other_damage(reading, found))


@clause(_OR_DAMAGE + "in Small or Medium form")
def _shrunken(reading: Reading, found: Found) -> None:
    keys = {"damage": _other_damage(reading, found), "needs-self": ["shrunken"]}
    reading.variants["small"] = keys | {"unless-self": None}
    reading.put("unless-self", ["shrunken"])


@clause(_OR_DAMAGE + "with shillelagh(?P<or> or if wielded with two hands)?")
def _shillelagh(reading: Reading, found: Found) -> None:
    keys = {"damage": _other_damage(reading, found), "needs-self": ["empowered"]}
    reading.variants.setdefault("shillelagh", {}).update(keys, tags=["magical"])
    if found["or"]:
        _two_handed(reading, found)


_CRITICAL = r"(?:on|if (?:the attack|it) is) a critical hit"
_MORE = r"(?:an (?:extra|additional) )?(?P<amount><amount>) (?P<type><type>) damage"


@clause(rf"plus {_MORE} {_CRITICAL}", rf"{_CRITICAL}, <them> takes {_MORE}")
def _on_a_critical_hit(reading: Reading, found: Found) -> None:
    """These dice are kept apart from those that the critical hit doubles."""
    reading.require("bonus")
    reading.put("on-critical", damage_of(found))


@clause(r"if <me> scores a critical hit, it rolls damage dice three times, instead of twice")
def _triple_on_a_critical_hit(reading: Reading, found: Found) -> None:
    reading.require("bonus")
    reading.require("damage")
    first, *rest = (
        {"damage": "+".join(re.findall(r"\d+d\d+", str(part["damage"]))) or 0}
        | ({"type": part["type"]} if "type" in part else {})
        for part in (reading.effect, *reading.effect.get("extra", ()))
    )
    reading.put("on-critical", first | ({"extra": rest} if rest else {}))


@clause(r"instead of dealing damage, <me> can grapple the target \(escape DC (?P<dc><n>)\)")
def _grapple_instead(reading: Reading, found: Found) -> None:
    reading.require("bonus")
    harmless = dict.fromkeys(("damage", "type", "extra"))
    reading.variants["grapple"] = {**harmless, "inflicts": ["grappled"], "escape": int(found["dc"])}


@clause(r"plus (<amount>) (<type>) or (<type>) damage \([\w' ]{1,40} choice\)")
def _choice_of_type(reading: Reading, found: Found) -> None:
    reading.require("bonus")
    reading.require("damage")
    first, second = (
        {"damage": dice(found[1]), "type": kind.lower()} for kind in found.groups()[1:]
    )
    reading.put("extra", [first])
    reading.variants[found[3].lower()] = {"extra": [second]}
