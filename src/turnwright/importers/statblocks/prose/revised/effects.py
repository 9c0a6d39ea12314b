"""The clauses of an outcome: damage, conditions, shoves, and how long they last."""

from collections.abc import Callable

from turnwright.importers.statblocks.block import Data
from turnwright.importers.statblocks.prose.clauses.clause import Found, damage_of, group
from turnwright.importers.statblocks.prose.phrases import count, dice, pattern, span
from turnwright.importers.statblocks.prose.reading import DoesNotFit
from turnwright.importers.statblocks.prose.revised.outcome import Outcome, conditions_in

Apply = Callable[[Outcome, Found], None]
CLAUSES: list[tuple[str, Apply]] = []

IT = r"(?:<them> )?(?:also )?"
ITS = r"(?:<them>'s|its)"
HARM = r"(?P<amount><amount>) (?P<type><type>) damage"
STATES = r"the (?P<states><condition>(?:,? (?:and )?<condition>)*) conditions?"
WHEN = (
    r"(?:until|before) the (?P<edge>start|end) of (?:(?P<its>its|<them>'s)|<me>'s|this)"
    r"(?P<next> next)? turn|for (?P<count><n>) (?P<unit>round|minute|hour|day)s?"
)
_LASTING = rf"(?: (?:{WHEN}))?"


def clause(*templates: str, first: bool = False) -> Callable[[Apply], Apply]:
    """With `first`, it is tried before the plainer wording that it starts with."""

    def register(apply: Apply) -> Apply:
        place = 0 if first else len(CLAUSES)
        CLAUSES[place:place] = [(template, apply) for template in templates]
        return apply

    return register


def lasting(found: Found, own: bool = False) -> Data:
    """With `own`, "its" is the user."""
    if group(found, "count"):
        return {"for": span(found["count"], found["unit"])}
    if not (edge := group(found, "edge")):
        return {}
    if not group(found, "next"):
        return {"until": "end of turn"}
    whose = "target's" if group(found, "its") and not own else "own"
    return {"until": f"end of {whose} next turn" if edge == "end" else f"start of {whose} turn"}


def _hinder(outcome: Outcome, found: Found, name: str, *modifiers: Data) -> None:
    step = {"apply": name, "to": "target", "cause": "item"} | (lasting(found) or outcome.time)
    outcome.add(step | {"modifiers": list(modifiers)}, lasts=True)


_HOLDS = (
    r"(?:(?P<edge_>the attack roll had advantage|<me> had advantage on the attack roll)"
    r"|<me> moved (?P<run><n>)\+<ft> straight toward the target immediately before the hit"
    r"|the target (?:is (?P<hurt>bloodied)|(?P<scratched>doesn't have all its hit points)"
    r"|is (?P<held>grappled) by <me>|(?:has the|is) (?P<state><condition>)(?: condition)?"
    r"|is an? (?P<kind><kind>)))"
)


def _test_of(outcome: Outcome, found: Found) -> str:
    if found["run"]:
        outcome.thing["run-up"] = int(found["run"])
        return "charging"
    if found["edge_"]:
        return "advantage"
    if found["hurt"]:
        return "target.hp * 2 <= target.max-hp"
    if found["scratched"]:
        return "target.hp < target.max-hp"
    if found["held"]:
        return "target is grappled by self"
    return f"target is {group(found, 'state') or group(found, 'kind')}"


@clause(rf"plus {HARM} if {_HOLDS}", rf"if {_HOLDS}, (?:it|the target) takes an extra {HARM}")
def _more_on_some(outcome: Outcome, found: Found) -> None:
    _on_some_hits(outcome, _test_of(outcome, found), dice(found["amount"]), group(found, "type"))


def _more_dice(outcome: Outcome, found: Found) -> str:
    """Only more of the same dice can be added to the blow."""
    usual, harder = (
        pattern(r"(\d+)(d\d+.*)").fullmatch(str(each))
        for each in (outcome.thing.get("damage"), dice(found["amount"]))
    )
    if not usual or not harder or usual[2] != harder[2] or int(harder[1]) <= int(usual[1]):
        raise DoesNotFit
    return f"{int(harder[1]) - int(usual[1])}{usual[2].replace('-', '+').partition('+')[0]}"


def _on_some_hits(outcome: Outcome, test: str, amount: object, kind: str) -> None:
    if outcome.label not in ("on hit", "on charge"):
        raise DoesNotFit
    more = {"add damage": amount, "type": kind}
    when = f"weapon == cause and {test}"
    outcome.while_owned("triggers", {"on": "hit by self", "when": when, "do": [more]})


@clause(rf"or {HARM} if {_HOLDS}")
def _harder(outcome: Outcome, found: Found) -> None:
    usual, harder = (
        pattern(r"(\d+)d(\d+)(.*)").fullmatch(str(each))
        for each in (outcome.thing.get("damage"), dice(found["amount"]))
    )
    if usual and harder and usual.group(1, 3) == harder.group(1, 3) and outcome.label == "on hit":
        if int(harder[2]) <= int(usual[2]) or group(found, "type") != outcome.thing["type"]:
            raise DoesNotFit
        test = f"weapon == cause and {_test_of(outcome, found)}"
        outcome.while_owned("modifiers", {"damage": "blow", "if": test, "die": int(harder[2])})
    else:
        _on_some_hits(
            outcome, _test_of(outcome, found), _more_dice(outcome, found), group(found, "type")
        )


@clause(rf"or {HARM} if <me> is bloodied")
def _weaker(outcome: Outcome, found: Found) -> None:
    if outcome.label != "on hit":
        raise DoesNotFit
    outcome.thing["bloodied-damage"] = dice(found["amount"])


@clause(
    rf"{IT}takes {HARM}(?: plus (?P<more><amount>) (?P<other><type>) damage)?"
    r" at the (?P<edge>start|end) of each of (?:(?P<its>its|<them>'s)|<me>'s)"
    r" turns",
)
def _ongoing(outcome: Outcome, found: Found) -> None:
    harms = [damage_of(found)]
    if found["more"]:
        harms.append({"damage": dice(found["more"]), "type": group(found, "other")})
    if "swallow" in outcome.thing:
        outcome.thing["swallow"] |= harms[0] | ({"extra": harms[1:]} if harms[1:] else {})
        return
    names = outcome.inflicted()
    edge = group(found, "edge")
    if found["its"] and edge == "start":
        outcome.last["each turn"] = harms
        return
    whose: Data = {"on": f"turn-{edge} by other", "when": "actor is source"}
    if found["its"]:
        whose = {"on": "turn-end by self"}
    outcome.add(
        {"apply": "worn-at", "to": "target", "cause": "item"}
        | {"ends when": f"self is not {names[0]} by cause"}
        | {"triggers": [whose | {"do": [x | {"to": "self"} for x in harms]}]}
    )


@clause(rf"{IT}takes {HARM} at the (?P<edge>start|end) of its next turn")
def _delayed(outcome: Outcome, found: Found) -> None:
    later = [damage_of(found) | {"to": "self"}, {"clear": "this"}]
    trigger = {"on": f"turn-{found['edge'].lower()} by self", "do": later}
    outcome.add({"apply": "worn-at", "to": "target", "cause": "item", "triggers": [trigger]})


@clause(rf"{IT}(?:plus |takes )?(?:an extra )?{HARM}")
def _damage(outcome: Outcome, found: Found) -> None:
    part, harm = outcome.part, damage_of(found)
    if outcome.label == "on miss":
        spill = {"on": "missed by self", "when": "weapon == cause", "do": [harm]}
        outcome.while_owned("triggers", spill)
    elif outcome.label == "on charge":
        if outcome.guard or harm["type"] != part.get("type") or "charge-damage" in part:
            test = " and ".join(filter(None, ["charging", outcome.guard]))
            _on_some_hits(outcome, test, harm["damage"], harm["type"])
        else:
            part["charge-damage"] = harm["damage"]
    elif outcome.guard.startswith("target") and outcome.label == "on hit" and "damage" in part:
        _on_some_hits(outcome, outcome.guard, harm["damage"], harm["type"])
    elif outcome.guard or outcome.second or outcome.label not in ("on hit", "on fail"):
        outcome.add(harm)
    elif "damage" not in part:
        part.update(harm)
    elif part is outcome.thing:
        part.setdefault("extra", []).append(harm)
    else:
        raise DoesNotFit


@clause(r"half damage(?: only)?")
def _half(outcome: Outcome, found: Found) -> None:
    if outcome.label != "on success" or "damage" not in outcome.part:
        raise DoesNotFit
    outcome.part["half"] = True


@clause(
    rf"{IT}has {STATES},? instead of the <condition> condition(?:,(?= for))?{_LASTING}", first=True
)
@clause(
    rf"{IT}has {STATES}(?: \(escape DC (?P<dc><n>)\))?"
    r"(?: from (?:one of (?P<holds><count>)|(?P<all>both|all <count>))(?: of (?:its|<me>'s))?"
    r" <word>(?: <word>s)?)?" + _LASTING
)
def _conditions(outcome: Outcome, found: Found) -> None:
    names = conditions_in(found["states"])
    if outcome.along:  # "While Poisoned, the target has the Paralyzed condition."
        outcome.goes_with(names)
        return
    step: Data = {"inflict": names} | (lasting(found) or outcome.time)
    if group(found, "dc"):
        step["escape"] = int(found["dc"])
    if group(found, "holds") or group(found, "all"):
        outcome.thing["holds"] = count(found["holds"] or "one")
    outcome.add(step, lasts=True)


@clause(r"which ends early if <them> takes (?:any )?damage(?P<woken> or .+ wake it)?")
def _wakes_alone(outcome: Outcome, found: Found) -> None:
    sleep = outcome.inflicted().pop()
    if not outcome.last["inflict"]:
        raise DoesNotFit
    time = {key: x for key, x in outcome.last.items() if key in ("if", "for", "until", "ends when")}
    outcome.add(
        {"inflict": [sleep], "ends on": ["damage", *["shaken"] * bool(found["woken"])]} | time
    )


@clause(
    r"(?:this|the) (?:effect|condition) ends(?: early)?(?: for the target)? if <them> takes"
    r"(?: any)? damage(?P<woken> or a creature within 5<ft> of it takes an action to wake it)?",
    r"(?:or )?until it takes damage(?P<woken>,? or until a creature within 5<ft> of it takes an"
    r" action to wake it)?",
)
def _ends_on_damage(outcome: Outcome, found: Found) -> None:
    outcome.inflicted()
    outcome.last["ends on"] = ["damage", *["shaken"] * bool(found["woken"])]


@clause(r"or until it ends its turn with <me> out of line of sight")
def _out_of_sight(outcome: Outcome, found: Found) -> None:
    name = outcome.inflicted()[0]
    lost = {"clear": name, "from": "self", "cause": "cause"}
    outcome.add(
        {"apply": "worn-at", "to": "target", "cause": "item"}
        | {"ends when": f"self is not {name} by cause"}
        | {"triggers": [{"on": "turn-end by self", "when": "not self sees source", "do": [lost]}]}
    )


@clause(
    rf"{IT}repeats the save at the end of each of its turns, ending the effect(?: on itself)? on a"
    r" success",
    r"at the end of each of its turns, <them> repeats the save, ending the effect(?: on itself)? on"
    r" a success",
    rf"{IT}repeats the save at the end of its next turn if it is still <condition>, ending the"
    r" effect(?: on itself)? on a success",
    r"(?P<then>at which point|when) it repeats the save",
)
def _repeats(outcome: Outcome, found: Found) -> None:
    outcome.inflicted()
    if group(found, "then") and outcome.last.pop("until", "") != "end of target's next turn":
        raise DoesNotFit
    outcome.last["repeat save"] = outcome.saved_with()


@clause(r"after (?P<count><n>) (?P<unit>minute|hour)s?, it succeeds automatically")
@clause(rf"(?:this|the) effect lasts (?:{WHEN})")
def _lasts(outcome: Outcome, found: Found) -> None:
    if not outcome.last or outcome.last.keys() & {"for", "until"}:
        raise DoesNotFit
    outcome.last.update(lasting(found))


@clause(rf"{IT}is immune to this [\w' -]{{1,60}}? for (?:the next )?24 hours")
def _immune(outcome: Outcome, found: Found) -> None:
    outcome.add({"immune for": "24 h"})


@clause(
    rf"{IT}is (?P<how>pushed|pulled) (?:up to )?(?P<feet><n>)<ft> (?:straight )?"
    r"(?:away from|toward) <me>",
    r"<me> (?P<how>pushes) <them> (?:up to )?(?P<feet><n>)<ft> (?:straight )?away(?: from itself)?",
    r"<me> (?P<how>pulls|moves) <them> (?:up to )?(?P<feet><n>)<ft> (?:straight )?toward itself",
)
def _shove(outcome: Outcome, found: Found) -> None:
    outcome.add(
        {"push" if group(found, "how").startswith("push") else "pull": f"{found['feet']} ft"}
    )


@clause(
    rf"{ITS} speed (?:is halved|is (?:reduced to )?0"
    rf"|(?:decreases|is reduced) by (?P<feet><n>)<ft>){_LASTING}"
)
def _slower(outcome: Outcome, found: Found) -> None:
    change = {"take": "half" if "halved" in found[0] else "none"}
    less: Data = {"add": -int(found["feet"])} if found["feet"] else change
    _hinder(outcome, found, "hampered", {"stat": "speed"} | less)


@clause(rf"{IT}takes a -(?P<less>\d) penalty to AC{_LASTING}")
def _less_defense(outcome: Outcome, found: Found) -> None:
    _hinder(outcome, found, "laid-open", {"stat": "defense", "add": -int(found["less"])})


_ROLL = (
    r"(?:<ability>(?:,? (?:and |or )?<ability>)* |melee |ranged )?"
    r"(?:attack rolls?|ability checks?|checks?|saving throws?|D20 Tests?)"
)


def _edges(found: Found) -> list[Data]:
    edges = []
    kinds = pattern(r"((?:<ability>,? (?:and |or )?)*)(melee |ranged )?(attack|check|saving|D20)")
    for stats, how, kind in kinds.findall(found["rolls"]):
        tests = [f"stat is {x[:3].lower()}" for x in pattern("<ability>").findall(stats)]
        tests += {"melee ": ["not shooting"], "ranged ": ["shooting"]}.get(how.lower(), [])
        every = ["attack", "check", "save"]
        roll = {"saving": "save", "d20": every}.get(kind.lower(), kind.lower())
        edge: Data = {"roll": roll, "give": found["give"].lower()}
        edge |= {"if": f"({' or '.join(tests)})"} if tests else {}
        edges.append(edge | ({"once": True} if group(found, "once") else {}))
    return edges


@clause(
    rf"{IT}has (?P<give>(?:dis)?advantage) on (?P<once>(?:the|its) next )?"
    rf"(?P<rolls>{_ROLL}(?:,? (?:and |or )?{_ROLL})*)(?: it makes)?(?! to ){_LASTING}"
)
def _put_off(outcome: Outcome, found: Found) -> None:
    name = "fired-up" if found["give"].lower() == "advantage" else "put-off"
    _hinder(outcome, found, name, *_edges(found))


@clause(
    rf"{IT}has disadvantage on attack rolls against (?:creatures|targets|any creature) other than"
    rf" <me>{_LASTING}",
    first=True,
)
def _goaded(outcome: Outcome, found: Found) -> None:
    edge = {"roll": "attack", "if": "target is not source", "give": "disadvantage"}
    _hinder(outcome, found, "put-off", edge)


@clause(
    rf"{IT}(?P<give>subtracts|adds) (?P<die><roll>|\d\d?) (?:from|to) (?:its )?"
    rf"(?P<rolls>{_ROLL}(?:,? (?:and |or )?{_ROLL})*){_LASTING}"
)
def _adjusted(outcome: Outcome, found: Found) -> None:
    is_worse = found["give"].lower() == "subtracts"
    change = {"add": "-" * is_worse + found["die"]}
    edges = [{k: x for k, x in edge.items() if k != "give"} | change for edge in _edges(found)]
    _hinder(outcome, found, "put-off" if is_worse else "fired-up", *edges)


@clause(
    rf"{IT}(?:has|gains) (?P<how>resistance|vulnerability|immunity) to"
    rf" (?:all|(?P<types><type>(?:,? (?:and )?<type>)*)) damage{_LASTING}"
)
def _scaled(outcome: Outcome, found: Found) -> None:
    take = {"resistance": "half", "vulnerability": "double", "immunity": "none"}[
        group(found, "how")
    ]
    kinds = {"type": conditions_in(found["types"])} if found["types"] else {}
    name = "laid-open" if take == "double" else "warded"
    _hinder(outcome, found, name, {"damage": "taken", "take": take} | kinds)


@clause(rf"{IT}(?:has|gains) a \+(?P<more>\d) bonus to (?:its )?AC{_LASTING}")
def _more_defense(outcome: Outcome, found: Found) -> None:
    _hinder(outcome, found, "warded", {"stat": "defense", "add": int(found["more"])})


@clause(rf"attack rolls (?:made )?against <them> have (?P<give>(?:dis)?advantage){_LASTING}")
def _exposed(outcome: Outcome, found: Found) -> None:
    edge = {"roll": "attack against self", "give": found["give"].lower()}
    _hinder(outcome, found, "laid-open" if edge["give"] == "advantage" else "warded", edge)


@clause(
    r"the next attack roll made against the target before the (?P<edge>start|end) of <me>'s"
    r"(?P<next> next) turn has advantage"
)
def _marked(outcome: Outcome, found: Found) -> None:
    edge = {"roll": "attack against self", "give": "advantage", "once": True}
    _hinder(outcome, found, "laid-open", edge)


@clause(
    r"if the cursed target drops to 0 hit points, it instead becomes .+",
    r"if <me> sees its reflection .+",
    r"emptying a flask of holy water on the target ends the effect early",
)
def _for_later(outcome: Outcome, found: Found) -> None:
    outcome.thing["reminder"] = f"{found[0]}."


@clause(rf"{IT}has disadvantage on saving throws to maintain concentration{_LASTING}")
def _distracted(outcome: Outcome, found: Found) -> None:
    _hinder(
        outcome,
        found,
        "put-off",
        {"roll": "save", "if": "stat is con and not item", "give": "disadvantage"},
    )


@clause(
    r"<them> rolls (?P<die><roll>) whenever it makes an ability check or attack roll and subtracts"
    rf" the number rolled from the D20 Test{_LASTING}"
)
def _subtracts(outcome: Outcome, found: Found) -> None:
    _hinder(outcome, found, "put-off", {"roll": ["attack", "check"], "add": f"-{found['die']}"})


@clause(
    rf"{IT}has disadvantage on Strength-based D20 Tests"
    r"(?: and subtracts (?P<amount><amount>) from its damage rolls)?"
)
def _weakened(outcome: Outcome, found: Found) -> None:
    outcome.add({"inflict": ["weakened"]}, lasts=True)
    if found["amount"]:
        outcome.add(
            {"apply": "put-off", "to": "target", "cause": "item"}
            | {"ends when": "self is not weakened by cause"}
            | {"modifiers": [{"damage": "dealt", "add": f"-{dice(found['amount'])}"}]}
        )


@clause(rf"<me> has advantage on the next attack roll it makes{_LASTING}")
def _presses_on(outcome: Outcome, found: Found) -> None:
    edge = {"roll": "attack", "give": "advantage", "once": True}
    time = lasting(found, own=True) or outcome.time
    outcome.add({"apply": "fired-up"} | time | {"modifiers": [edge]})


_ONE_DEED = r"can take either an action or a bonus action on its turn, not both"


@clause(rf"{IT}can't take reactions; its speed is halved; and it {_ONE_DEED}")
def _slowed(outcome: Outcome, found: Found) -> None:
    outcome.add({"inflict": ["sickened", "dragged-down"]}, lasts=True)


@clause(
    rf"{IT}(?P<sickened>{_ONE_DEED}, and it can't take reactions){_LASTING}",
    rf"{IT}(?P<hurried>{_ONE_DEED}){_LASTING}",
    rf"{IT}(?P<flustered>can't take (?:a )?(?:bonus actions? or reaction|reactions? or bonus"
    rf" action)s?)" + _LASTING,
    rf"{IT}(?P<bewildered>can't take (?:a )?reactions?){_LASTING}",
    rf"{IT}(?P<torn>can (?:either )?move or take (?:one|an) action on its turn, (?:but )?not both)"
    + _LASTING,
    rf"{IT}(?P<anchored>can't teleport){_LASTING}",
    rf"{IT}(?P<unready>can't make opportunity attacks){_LASTING}",
    rf"{IT}(?P<unhealable>can't regain hit points){_LASTING}",
    rf"{IT}(?P<sleepless>gains no benefit from finishing a short or long rest)",
    rf"{IT}(?P<restless>gains no benefit from finishing (?:a long rest|long rests))",
    rf"{IT}(?P<silenced>can't cast spells with a verbal component)",
)
def _also(outcome: Outcome, found: Found) -> None:
    name = next(name for name, words in found.groupdict().items() if words)
    if time := lasting(found) or outcome.time:
        outcome.add({"inflict": [name]} | time, lasts=True)
    elif outcome.along:
        outcome.goes_with([name])
    else:
        raise DoesNotFit


@clause(rf"{IT}is cursed{_LASTING}")
def _cursed(outcome: Outcome, found: Found) -> None:
    outcome.add({"inflict": ["cursed"]} | lasting(found), lasts=True)


@clause(r"or until <me> dies")
def _dies_with_it(outcome: Outcome, found: Found) -> None:
    outcome.inflicted()
    outcome.last["ends when"] = "source is not standing"


@clause(rf"{IT}receives an infernal wound(?: if it doesn't have one)?")
def _wounded(outcome: Outcome, found: Found) -> None:
    outcome.last = outcome.add({"if": "target is not infernal-wound", "then": []})


@clause(
    r"while wounded, <them> loses (?P<amount><amount>) hit points at the start of each of its turns"
)
def _bleeds(outcome: Outcome, found: Found) -> None:
    if outcome.last.get("then") != []:
        raise DoesNotFit
    outcome.last["then"].append({"wound for": dice(found["amount"])})


@clause(
    r"the wound closes after (?P<count><n>) (?P<unit>minute)s?, after a spell restores hit"
    r" points to"
    r" <them>, or after <them> or a creature within 5<ft> of it takes an action to stanch the"
    r" wound, doing so by succeeding on a DC (?P<dc><n>) Wisdom \(Medicine\) check"
)
def _wound_closes(outcome: Outcome, found: Found) -> None:
    if not outcome.last.get("then"):
        raise DoesNotFit
    closing = {"note": '"wound"', "on end": [{"clear": "infernal-wound"}]}
    outcome.last["then"].append({"apply": "worn-at", "to": "target"} | lasting(found) | closing)
    outcome.thing["check"] = {"stat": "wis", "skill": "medicine", "mark": int(found["dc"])}


@clause(rf"{IT}(?:(?P<dies>dies)|drops to 0 hit points)(?=$)")
def _finishes_off(outcome: Outcome, found: Found) -> None:
    if outcome.guard != "frail":
        raise DoesNotFit
    outcome.add({"do": "slay"} if found["dies"] else {"set": {"target.hp": 0}})


@clause(rf"{IT}starts burning")
def _burning(outcome: Outcome, found: Found) -> None:
    outcome.add({"inflict": ["burning"], "each turn": [{"damage": "1d4", "type": "fire"}]})


@clause(rf"{IT}gains (?P<levels>\d) exhaustion levels?")
def _exhausted(outcome: Outcome, found: Found) -> None:
    outcome.add({"exhaust": int(found["levels"])})


@clause(
    rf"{ITS} hit point maximum decreases by an amount equal to the(?: (?P<type><type>))? damage"
    r" taken"
)
def _drain(outcome: Outcome, found: Found) -> None:
    if outcome.part is not outcome.thing or outcome.guard or "damage" not in outcome.thing:
        raise DoesNotFit
    outcome.thing["drain"] = True
    if found["type"] and "extra" in outcome.thing:
        outcome.thing["drain-type"] = group(found, "type")


@clause(r"<me> regains hit points equal to that amount")
def _leech(outcome: Outcome, found: Found) -> None:
    if "drain" not in outcome.thing:
        raise DoesNotFit
    outcome.thing["leech"] = True


@clause(r"<me> regains (?P<amount><amount>) hit points")
def _feeds(outcome: Outcome, found: Found) -> None:
    outcome.add({"heal": dice(found["amount"]), "to": "self"})


@clause(
    r"<me> (?:regains|gains (?P<temporary>temporary)) hit points equal to (?P<half>half )?the"
    r"(?: amount of)?(?: (?P<type><type>))? damage (?:dealt|taken)"
)
def _feeds_on_harm(outcome: Outcome, found: Found) -> None:
    if outcome.part is not outcome.thing or "damage" not in outcome.thing:
        raise DoesNotFit
    kinds = [outcome.thing["type"], *(x["type"] for x in outcome.thing.get("extra", ()))]
    named = ", ".join(f'"{x}"' for x in ([group(found, "type")] if found["type"] else kinds))
    amount = f"dealt([{named}]){' / 2' * bool(found['half'])}"
    gain = {"bolster by": amount, "whom": "self"}
    outcome.add(gain if found["temporary"] else {"heal": amount, "to": "self"})


@clause(rf"(?:(?P<own><me>) |{IT})gains (?P<amount><amount>) temporary hit points")
def _bolstered(outcome: Outcome, found: Found) -> None:
    outcome.add({"throw": dice(found["amount"]), "for": "temporary hit points"})
    whom = "self" if found["own"] else "target"
    outcome.add({"bolster by": "amount", "whom": whom})


@clause(rf"{IT}regains (?P<amount><amount>) hit points")
def _healed(outcome: Outcome, found: Found) -> None:
    outcome.add({"heal": dice(found["amount"])})


@clause(rf"{IT}drops (?:whatever|what|everything) it is holding")
def _drops(outcome: Outcome, found: Found) -> None:
    drop = [{"drop": "item", "beside": "target"}]
    outcome.add({"for each": "belonging of target where it is held", "do": drop})


@clause(rf"{IT}loses concentration", rf"{ITS} concentration (?:ends|is broken)")
def _distracts(outcome: Outcome, found: Found) -> None:
    outcome.add({"clear": "concentrating", "from": "target"})


@clause(
    rf"{IT}must (?:immediately )?(?:take a|use its) reaction, if available, to move as far"
    r" away from <me> as it can"
)
def _flees(outcome: Outcome, found: Found) -> None:
    outcome.add({"rout": "self"})


@clause(rf"{ITS} hit point maximum decreases by (?P<amount><amount>) every 24 hours that elapse")
def _wastes(outcome: Outcome, found: Found) -> None:
    outcome.add({"each day": [{"throw": dice(found["amount"])}, {"wither": "amount"}]})


@clause(rf"{ITS} hit point maximum decreases by (?P<amount><amount>)")
def _withers(outcome: Outcome, found: Found) -> None:
    outcome.add({"throw": dice(found["amount"]), "for": "maximum hit points lost"})
    outcome.add({"do": "drain-the-amount"})


@clause(rf"{ITS} Strength score decreases by (?P<amount><amount>)")
def _saps(outcome: Outcome, found: Found) -> None:
    if outcome.part is not outcome.thing or outcome.guard:
        raise DoesNotFit
    outcome.thing["saps"] = dice(found["amount"])


@clause(r"<them> dies if this reduces that score to 0")
def _sapped_to_death(outcome: Outcome, found: Found) -> None:
    if "saps" not in outcome.thing:
        raise DoesNotFit


@clause(
    r"<them> dies(?: and turns to dust)? if (?:(?:it is )?reduced to 0 hit points by this <word>"
    r"|(?:the|this) <word> reduces it to 0 hit points)"
)
def _slays(outcome: Outcome, found: Found) -> None:
    if outcome.label != "on hit":
        outcome.add({"do": "slay", "if": "target.hp == 0"})
        return
    finish = {"on": "downed by self", "when": "weapon == cause", "do": [{"do": "slay"}]}
    outcome.while_owned("triggers", finish)


@clause(
    r"if (?:this damage reduces the target to 0 hit points|the target is reduced to 0 hit points by"
    r" this attack), the target becomes stable(?:, and it| but) has"
    rf" {STATES}{_LASTING}"
)
def _knockout(outcome: Outcome, found: Found) -> None:
    if not found["count"]:
        raise DoesNotFit
    names = conditions_in(found["states"])
    outcome.thing["knockout"] = {"inflicts": names, "lasts": lasting(found)["for"]}
    outcome.last = {"inflict": names}


@clause(
    rf"{IT}is transported to a harmless demiplane{_LASTING}, at which point it reappears in an"
    r" unoccupied space .+"
)
def _banished(outcome: Outcome, found: Found) -> None:
    if outcome.inflicted() != ["incapacitated"] or not lasting(found):
        raise DoesNotFit
    outcome.last.update({"inflict": ["banished"]} | lasting(found))
    outcome.thing["tags"] = ["magical"]


@clause(
    r"nonmagical armor worn by the target takes a -1 penalty to the AC it offers",
)
def _corrodes(outcome: Outcome, found: Found) -> None:
    outcome.add({"corrode": "any armour"})


@clause(r"<me> then moves up to its speed")
def _moves_on(outcome: Outcome, found: Found) -> None:
    outcome.thing["move"] = "speed"


@clause(
    r"if the target is a flammable object that isn't being worn or carried, it starts burning",
    r"(?:at which point )?the (?!target|creature)<word> disappears",
    r"<me> gains the target's memories if .+",
    r"while the target has any exhaustion levels, it appears <roll> years older",
    r"being underwater doesn't grant resistance to this fire damage",
    r"its body is then absorbed .+",
    r"the armor is destroyed if the penalty reduces its AC to 10",
    r"the penalty can be removed by casting the mending spell on the armor",
    r"its hit point maximum doesn't return to normal when finishing a long rest",
)
def _description(outcome: Outcome, found: Found) -> None:
    """These change nothing that the referee tracks, or are part of a step that came before."""


@clause(
    r"(?:if )?an? \w+ (?:is )?(?:slain|reduced to 0 hit points) (?:by this \w+|in this way),?"
    r" .{0,40}rises .+",
    r"<me> can have no more than \w+ \w+ under its control at a time",
)
def _rises_later(outcome: Outcome, found: Found) -> None:
    outcome.thing["reminder"] = f"{outcome.thing.get('reminder', '')} {found[0]}.".strip()
