"""Drawing what has happened, what is under way, and what can be done now."""

from collections.abc import Iterable

from turnwright.cli.terminal.creatures import budget_line, budgets_in_order
from turnwright.cli.terminal.scene import Scene
from turnwright.cli.terminal.text import GLUE, Line, joined, pad, say, tabulate, wrap
from turnwright.model.rules import AS_ACTIVITY, BY_NARRATOR, ON_TURN
from turnwright.table.views.logs.log import Event
from turnwright.table.views.logs.story import passages
from turnwright.table.views.options.prompts import Option

MOST_CHOICES = 3  # Of targets or items, named after an action.
MOST_CLAIMS = 6  # With more, each reaction is named once.
DEEPEST = 8
FORM_WIDTH = 28


def story(events: Iterable[Event], width: int) -> list[Line]:
    """Events, indented by how many reactions deep they happened."""
    return [
        line
        for event in events
        for line in say(event.text, width, indent=2 * min(event.depth, DEEPEST))
    ]


def blows(events: Iterable[Event], scene: Scene, width: int) -> list[Line]:
    """The same, with all of a blow on one line. Ids stay, since they are what is typed here."""
    told = []
    for passage in passages(events, scene.rules.edges):
        why = f" ({'; '.join(passage.edges)})" if passage.edges else ""
        texts = [e.text + why * (e.text == passage.text) for e in passage.events]
        told.append(Event(" ".join(texts), "", passage.depth))
    return story(told, width)


def explanation(events: Iterable[Event], width: int) -> list[Line]:
    """An answer to help or why, in which two spaces part a command's form from its meaning."""
    lines: list[Line] = []
    for event in events:
        form, parted, meaning = event.text.partition("  ")
        if not parted:
            lines += story([event], width)
        elif len(form) < FORM_WIDTH:
            lines += wrap(pad([("bold", form)], FORM_WIDTH + 1), [("", meaning)], width)
        else:
            lines += say(form, width, "bold") + say(meaning, width, indent=FORM_WIDTH + 1)
    return lines


def question(scene: Scene, width: int) -> list[Line]:
    prompt = scene.prompt
    asked: Line = [("bold", prompt.text)]
    if prompt.kind == "turn" and len(scene.awaited) == 1:
        asked += [("", "  "), *budget_line(scene, scene.awaited[0])]
    elif prompt.kind == "roll":
        asked += [("warn", f" ({'; '.join(prompt.edges)})")] if prompt.edges else []
        asked += [("", "  "), ("dim", "Faces only, no modifiers.".replace(" ", GLUE))]
        if len(scene.awaited) > 1:
            asked += [
                ("dim", " " + f"Or one at a time: {scene.awaited[-1]} FACE".replace(" ", GLUE))
            ]
    return [
        *(line for text in prompt.reminders for line in say(text, width, "warn")),
        *_stack(scene, width),
        *wrap([], asked, width),
        *_answers(scene, width),
        *_claims(scene, width),
    ]


def _stack(scene: Scene, width: int) -> list[Line]:
    """What was interrupted and by what, and the order in which it all resumes."""
    layers = scene.prompt.stack
    if len(layers) < 2 and not any(layer.next for layer in layers):
        return []
    lines: list[Line] = [[("dim", "Under way:")]]
    for depth, layer in enumerate(layers):
        lead = "  " * (1 + min(depth, DEEPEST)) + ("└ " if depth else "")
        body: Line = [("bold", f"{layer.who}'s {layer.what}")]
        if layer.interrupted:
            body.append(("", f", held at: {layer.interrupted}"))
        if layer.next:
            body.append(("warn", "  (resumes next)"))
        elif layer is layers[-1]:
            body.append(("warn", "  (now)"))
        lines += wrap([("dim", lead)], body, width)
    return lines


def numbered(scene: Scene) -> list[Option]:
    """The options that a bare number picks, from 1."""
    options = scene.prompt.options if scene.prompt.kind in ("reaction", "choice") else []
    # With a square or words to choose, what is listed is only a sample, and is typed out instead.
    typed_out = {(option.who, option.action) for option in options if option.sample}
    return [option for option in options if (option.who, option.action) not in typed_out]


def _reactions(scene: Scene, width: int) -> list[Line]:
    choices = numbered(scene)
    rows: list[list[Line]] = [
        [[("bold", f"  {n}")], [("", option.command), ("dim", _price(option))]]
        for n, option in enumerate(choices, 1)
    ]
    samples = {o.action: o for o in reversed(scene.prompt.options) if o.sample}
    rows += [
        [[], [("dim", "or such as: "), ("", option.command), ("dim", _price(option))]]
        for option in samples.values()
    ]
    return tabulate(rows, width)


def _answers(scene: Scene, width: int) -> list[Line]:
    prompt = scene.prompt
    if prompt.kind == "over":
        return _between_fights(scene, width)
    if prompt.kind == "ruling":
        answers = [[("", option.command.removeprefix("rule "))] for option in prompt.options]
        return wrap([("dim", "  rule  ")], joined(answers), width) if answers else []
    if prompt.kind in ("reaction", "choice"):
        return _reactions(scene, width)
    own = [option for option in prompt.options if option.who == scene.focus]
    lines = by_cost(scene, own, width)
    if own and prompt.kind == "declare":
        hint = f"Type {scene.focus}'s chain: ACTION; ACTION ... For another: NAME declare ..."
        lines += say(hint, width, "dim", 2)
    elif own and len(scene.awaited) > 1:
        lines += say(f"These are {scene.focus}'s. Name another to act for it.", width, "dim", 2)
    return lines


def _between_fights(scene: Scene, width: int) -> list[Line]:
    """Nothing runs out here, so what an action costs is left out."""
    actions: dict[str, list[Option]] = {}
    for option in scene.prompt.options:
        if option.who == scene.focus:
            actions.setdefault(option.action, []).append(option)
    listed = joined(_summary(scene, action, some) for action, some in actions.items())
    lines = wrap([("dim", f"  {scene.focus}  ")], listed, width) if actions else []
    hint = "Name another to act for it. " * (len(scene.own) > 1 and bool(actions))
    rest = "gm rest short|long, " * ("rest" in _actions(scene, BY_NARRATOR))
    hint += f"To go on: gm fight, {rest}gm go PLACE." * scene.is_narrator
    return lines + (say(hint.strip(), width, "dim", 2) if hint else [])


def _price(option: Option) -> str:
    return (f"  ({cost_name(option.cost)})" if option.cost else "") + levels_of(option)


def levels_of(option: Option) -> str:
    named = " level " in option.command
    return f"  level {'|'.join(map(str, option.levels))}" if option.levels and not named else ""


def by_cost(scene: Scene, options: list[Option], width: int) -> list[Line]:
    """Each action once for each way to pay for it, in the order of the rule set's budgets."""
    groups: dict[tuple[str, ...], dict[str, list[Option]]] = {}
    kind = scene.prompt.kind
    activities = _actions(scene, AS_ACTIVITY) if kind == "activity" else []
    # In a game with no budgets, a deed's price is in its steps, so none can be called free.
    usual = "declare" if kind == "declare" else "free" if scene.rules.budgets else "actions"
    for option in options:
        cost = option.cost or (usual,)
        if activities:  # Whatever else is open in a phase does not use it up.
            cost = ("activity",) if option.action in activities else ("free",)
        groups.setdefault(cost, {}).setdefault(option.action, []).append(option)
    ranks = [budget.name for budget in budgets_in_order(scene)] + [
        "activity",
        "declare",
        "free",
        usual,
    ]
    rows = [
        [
            [("dim", f"  {cost_name(cost)}")],
            joined(_summary(scene, action, some) for action, some in groups[cost].items()),
        ]
        for cost in sorted(groups, key=lambda cost: [ranks.index(name) for name in cost])
    ]
    if kind == "declare" and options:  # An earlier link may bring the target within reach.
        offered = {option.action for option in options}
        later = [name for name in _actions(scene, ON_TURN) if name not in offered]
        rows += [[[("dim", "  not yet")], [("dim", ", ".join(later))]]] if later else []
    return tabulate(rows, width)


def _actions(scene: Scene, timing: int) -> list[str]:
    return [action.name for action in scene.rules.actions if action.timing == timing]


def cost_name(cost: tuple[str, ...]) -> str:
    counts = {name: cost.count(name) for name in cost}
    return " + ".join(name if n == 1 else f"{n} {name}" for name, n in counts.items())


def _summary(scene: Scene, action: str, options: list[Option]) -> Line:
    """An action, with whichever its commands name first: the targets, or the items."""
    firsts, lead = [], ""
    for option in options:
        words = option.command.split()
        after = words[words.index(action, 1) + 1 :] if action in words[1:] else []
        firsts += [word for word in after[:1] if word in (option.target, option.item)]
        # Nothing else on the screen names the ways on, or the zones that a move can reach.
        is_zone = option.square is not None and not option.sample and after[:1] == ["to"]
        if is_zone or after[:2] == ["to", option.item]:
            firsts, lead = [*firsts, after[1]], f"{GLUE}to"
    # Where a foe can be named, a friend or the fallen are seldom meant. `options` lists them all.
    side = scene.everyone[options[0].who]["side"]
    firsts = [word for word in firsts if not scene.fallen(word)] or firsts
    firsts = [word for word in firsts if not (lead and word in scene.everyone)]
    foes = [word for word in firsts if scene.everyone.get(word, {"side": side})["side"] != side]
    choices = list(dict.fromkeys(foes or firsts))
    named = "|".join(choices) if len(choices) <= MOST_CHOICES else "..."
    return [("", action), ("dim", f"{lead}{GLUE}{named}")] if named else [("", action)]


def _claims(scene: Scene, width: int) -> list[Line]:
    samples = {(o.who, o.action, o.item): o for o in reversed(scene.prompt.claims) if o.sample}
    claims = [
        [("", option.command)]
        for option in scene.prompt.claims
        if samples.get((option.who, option.action, option.item), option) is option
    ]
    if len(claims) > MOST_CLAIMS:
        reactions = dict.fromkeys(f"{o.who} react {o.action} ..." for o in scene.prompt.claims)
        claims = [[("", reaction)] for reaction in reactions]
    return wrap([("warn", "Can still be claimed: ")], joined(claims), width) if claims else []
