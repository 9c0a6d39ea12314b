"""Saves, damage and what drains."""

from turnwright.importers.statblocks.prose.clauses.clause import Clauses, Found, damage_of
from turnwright.importers.statblocks.prose.phrases import dice
from turnwright.importers.statblocks.prose.reading import DoesNotFit, Reading

clause = Clauses()


@clause(
    r"(?:<them> )?must (?:succeed on|make(?: on)?) an? DC ?(?P<dc><n>) (?P<ability><ability>)"
    r" <save>(?: against (?:this magic|disease|poison|being [a-z ]{1,30}$))?"
    r"(?: or\b|(?=$|, taking))",
    r"(?P<ability><ability>) saving throw: DC (?P<dc><n>)",
)
def _save(reading: Reading, found: Found) -> None:
    if "save" in reading.effect:
        raise DoesNotFit
    reading.open_rider()
    reading.put("save", found["ability"][:3].lower())
    reading.put("mark", int(found["dc"]))
    reading.outcome_due = True


@clause(r"<them> must succeed on an? (?P<ability><ability>) contest against <me> or\b")
def _contest(reading: Reading, found: Found) -> None:
    reading.open_rider()
    reading.put("contest", found["ability"][:3].lower())
    reading.outcome_due = True


@clause(r"on a (?:failed save|failure)(?=,)|failure:", complete=False)
def _on_a_failure(reading: Reading, found: Found) -> None:
    if not reading.outcome_due or "worsens" in reading.effect:
        raise DoesNotFit


@clause(
    r"(?:<them> )?(?P<verb>plus |taking |takes? )?(?:an (?:extra|additional) )?(?P<amount><amount>)"
    r"(?: (?P<type><type>)(?: damage)?| damage)(?: on a (?:failed save|failure))?"
)
def _damage(reading: Reading, found: Found) -> None:
    effect = reading.effect
    # A size limit covers only conditions and pushes in the creature form.
    if reading.size_limit or not effect.keys() & {"bonus", "save", "area", "range"}:
        raise DoesNotFit
    part = damage_of(found)
    if "damage" in effect:
        effect.setdefault("extra", []).append(part)
    else:
        effect.update(part)
    reading.outcome_due = False


@clause(
    r"(?:or )?half (?:as much|that|the)(?: damage)? on a success(?:ful (?:one|save))?",
    r"success: half damage(?: only)?",
    r"(?:on a success(?:ful save)?|if the <save> is successful), <them> takes (?:only )?half"
    r" (?:as much|the) damage(?: and isn't (?:pushed|knocked prone|<condition>))?",
)
def _half(reading: Reading, found: Found) -> None:
    reading.require("save")
    reading.require("damage")
    reading.put("half", True)


@clause(
    r"(?:(?:have )?<my>|the target's) hit point maximum (?:is )?reduced by an amount equal to the"
    r"(?: (?P<type><type>))? damage taken"
)
def _drain(reading: Reading, found: Found) -> None:
    action = reading.action
    if "damage" not in action:
        raise DoesNotFit
    if found["type"] and "extra" in action:
        reading.require("bonus")
        reading.put("drain-type", found["type"].lower())
    reading.put("drain", True)
    reading.outcome_due = False


@clause(
    r"(?:otherwise, )?(?:this|the) reduction lasts until <them> finishes a (?:short or )?long rest",
    r"<them> dies if this (?:effect |attack )?reduces its (?:hit point maximum|Strength) to 0",
)
def _how_drain_works(reading: Reading, found: Found) -> None:
    if not reading.effect.keys() & {"drain", "saps"}:
        raise DoesNotFit


@clause(
    r"<me> regains (?:a number of )?hit points equal to"
    r" (?:that amount|the damage (?:dealt|<them> takes))"
)
def _leech(reading: Reading, found: Found) -> None:
    reading.require("damage")
    reading.put("leech", True)


@clause(r"the target's Strength score is reduced by (?P<amount><amount>)")
def _sap(reading: Reading, found: Found) -> None:
    reading.affect()
    reading.put("saps", dice(found["amount"]))


@clause(r"(?:<them> )?(?:(?P<dies>dies?)|drops? to 0 hit points)$")
def _slay(reading: Reading, found: Found) -> None:
    if not reading.outcome_due:
        raise DoesNotFit
    reading.affect()
    reading.put("slays" if found["dies"] else "fells", True)
