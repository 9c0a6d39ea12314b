"""What a simulation leaves out, because no bot can tell what it is good for."""

from turnwright.bots.evaluate.candidates import candidates_for, read_terms, rehearse
from turnwright.bots.evaluate.forecast import Forecast
from turnwright.bots.evaluate.kit import kit_of
from turnwright.bots.evaluate.rehearsal import ME, Stage, nobody
from turnwright.engine.actions import has_any
from turnwright.model.rules import AS_REACTION
from turnwright.model.sheets import ABILITY, SPELL, WEAPON, Spec
from turnwright.model.state import Creature, State


def left_out(s: State) -> list[str]:
    """A line for each such attack, spell or ability, naming those who have it."""
    owners: dict[str, list[str]] = {}
    for c in s.creatures:
        if c.team and not c.sheet.is_object:
            for name in unused_by(s, c):
                owners.setdefault(name, []).append(c.sheet.name)
    return [f"{name} ({', '.join(names)})" for name, names in owners.items()]


def unused_by(s: State, c: Creature) -> list[str]:
    kit = kit_of(s, c)
    candidates = [*kit.strikes, *kit.dashes, *kit.recoveries, *kit.blinks, *kit.hides]
    candidates += [aid.candidate for aid in [*kit.aids, *kit.boons]]
    used = {candidate.spec.name for candidate in candidates} | reactive(s, c)
    specs = [spec for spec in kit.specs if spec not in s.rules.innate]
    used |= {part for spec in specs if spec.name in used for part in spec.sequence}
    found: list[str] = []
    for spec in specs:
        if spec.name not in used:
            if spec.kind in (WEAPON, SPELL, ABILITY) or needs_ruling(spec):
                found.append(spec.name)
        elif needs_ruling(spec):
            found.append(f"what {spec.name} leaves to the narrator")
    return found


def needs_ruling(spec: Spec) -> bool:
    return any("ruling" in part.stated for part in [spec, *spec.riders])


def reactive(s: State, c: Creature) -> set[str]:
    """The things that it can put to some use in answer to a trigger."""
    stage = Stage(s, c, nobody(s, c))
    found: set[str] = set()
    for listeners in c.sheet.listeners:
        for listener in listeners:
            action = listener.reaction
            if action is None or action.timing != AS_REACTION:
                continue
            found |= {word for word in action.needs if has_any(c, [word])}
            for candidate in candidates_for(stage.s, stage.me, action):
                f = rehearse(stage, candidate)
                usable = candidate.item and read_terms(stage, candidate, f)
                if usable and Forecast(stage.s, ME, False).of(f).worth > 0:
                    found.add(candidate.spec.name)
    return found
