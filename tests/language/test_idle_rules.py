"""Whatever can never apply is a mistake at load, and whatever can is left alone."""

import json

import pytest

import turnwright
from turnwright.authoring.checking import check_file, load_rules
from turnwright.language.files.document import from_data
from turnwright.language.files.mistakes import InvalidFile
from turnwright.language.idle import findings
from turnwright.language.rules import bundled_rules, with_more

PAIR = {"ana": {"side": "party", "hp": 9}, "orc": {"hp": 9}}


@pytest.fixture
def check(tmp_path):
    def check(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return check_file(str(tmp_path / name)).errors

    return check


def always(key, text):
    return f"always: {{x: {{{key}: [{text}]}}}}"


def trigger(text):
    return always("triggers", f"{{{text}}}")


def modifier(text):
    return always("modifiers", f"{{{text}}}")


def action(steps, more=""):
    return f"actions: {{x: {{readiable: false, {more} do: [{steps}]}}}}"


# The rules, with ^ before what is blamed, and some words of the cause or the hint.
IDLE = [
    (modifier("roll: attack, if: ^natural == 19, give: critical"), "before the dice"),
    (modifier("roll: attack, if: ^critical, add: 1"), "before the dice"),
    (modifier("roll: save, add: 10 - ^total"), "before the dice"),
    (modifier("roll: attack, if: ^stat is speed, add: 1"), 'the roll "attack"'),
    (modifier("roll: attack, if: target is ^source, add: 1"), "a condition's own"),
    (modifier("stat: defense, if: ^advantage, add: 1"), "apart from any roll"),
    (always("modifiers", "^{roll: attack, if: mapped}"), "changes nothing"),
    (modifier("damage: dealt, if: ^amount > 5, add: 1"), "not rolled yet"),
    (trigger("on: turn-start, when: ^advantage, do: stop"), "after a roll"),
    (trigger("on: turn-start, do: ^{add damage: 1d6}"), "under way"),
    (action("{choose: 'Which?', options: {a: [^{damage: 1}], b: stop}}"), "needs a target"),
    (action("{say: '{^chosen-level}'}"), "LEVEL"),
    (trigger("on: attacking, when: ^advantage, do: stop"), "after a roll"),
    (trigger("on: hit, when: ^amount > 5, do: stop"), '"damage"'),
    (trigger("on: damaged against self, do: ^cancel"), "can be stopped"),
    ("activities: {^nap: {do: stop}}", 'no "phases"'),
    ("rounds: {schedule: turns, ^chain: 2}", "simultaneous"),
    (trigger("on: entered, when: ^crossing, do: stop"), '"zone"'),
    ("stats: {luck: {is: ^total}}", 'the stat "luck"'),
    ("budgets: {action: {size: ^target.speed}}", 'the budget "action"'),
    ("conditions: {prone: {ends when: ^target is down}}", 'The bearer is "self"'),
    ("conditions: {prone: {ends when: ^self is down and self is not down}}", "never be true"),
    ("conditions: {prone: {triggers: {on: ^round-end by self, do: stop}}}", "no creature's"),
    (trigger("on: turn-end, when: ^target is prone, do: stop"), 'on "turn-end"'),
    (trigger("on: turn-end, do: ^{damage: 1}"), '"to: self"'),
    (trigger("on: ^turn-end against self, do: stop"), "has no target"),
    (trigger("on: turn-start, when: ^natural == 19, do: stop"), "after a roll"),
    (trigger("on: turn-start, do: {set: {seen: trigger.^amount}}"), 'on "turn-start"'),
    (trigger("on: turn-start, when: ^new-distance < 10, do: stop"), "a move"),
    (trigger("on: hit, do: ^refund"), "needs an action"),
    (trigger("on: ^phase-end, do: stop"), 'no "phases"'),
    ("rounds: {schedule: simultaneous}\n" + trigger("on: ^turn-end, do: stop"), '"round-end"'),
    ("events: {roar: x}\nreactions: {r: {on: ^roar by enemy}}", "nothing announces"),
    ("events: {roar: 'at {^target}'}\n" + action("{announce: roar}"), 'the event "roar"'),
    ("reactions: {^duck: {do: [{say: a}]}}", "nothing can trigger"),
    ("reactions: {r: {on: hit, do: [{apply: prone, to: ^target}]}}", '"trigger.target"'),
    ("reactions: {r: {unprovoked: at once, do: [^cancel]}}", "an event to answer"),
    (action("^cancel"), "an event to answer"),
    (action("{say: '{^trigger.amount}'}"), "Only a trigger or a reaction"),
    (action("^perform"), "a readied action"),
    (action("{if: mapped, then: [^{heal: 1}]}"), "needs a target"),
    (action("^{door: true}"), "SQUARE"),
    (action("{damage: ^amount}", "form: TARGET,"), "NUMBER"),
    (action("{say: a, if: ^success}, {roll: check}"), "after a roll"),
    (action("{if: mapped, then: {roll: check}, else: {say: '{^total}'}}"), "after a roll"),
    (action("{for each: enemy, do: {set: {n: n + 1}}}, {say: '{^n}'}"), "counters"),
    (action("{apply: prone, until: start of ^target's turn}"), "TARGET"),
    (action("{say: a, if: said(^with)}"), "form"),
    (action("{say: a, if: ^2 < 1}"), "never be true"),
    (action("stop, ^{say: late}"), 'after "stop"'),
    (action("{apply: sore, triggers: {on: turn-end, do: {say: '{^item}'}}}"), '"cause"'),
    (action("", "requires: {^weapon is melee: No.},"), "default item"),
    (action("", "cost: [{pay: action, if: ^target is prone}],"), 'the action "x"'),
    (action("", "default item: first weapon where ^target in-range it,"), "default target"),
    (action("", "cost: ^2 action,"), "never be paid"),
    ("actions: {^zap: {like: aimed, do: [{do: activate}]}}", "needs an item"),
    ("actions: {^attack: {form: '[with WEAPON]'}}", "needs a target"),
    ("procedures: {p: [{say: '{^target}'}]}\n" + action("{do: p}"), 'the procedure "p"'),
    ("formulas: {f: ^natural > 18}\n" + modifier("roll: attack, if: f, add: 1"), "after a roll"),
    ("rounds: {schedule: turns}\n" + action("^{wait: 1}"), "unless rounds are simultaneous"),
    ("rounds: {schedule: sides}\n" + action("^{end: chain}"), "unless rounds are simultaneous"),
    ("rounds: {schedule: turns}\n" + action("{apply: prone, ^at once: true}"), "simultaneous"),
    ("rounds: {schedule: simultaneous}\n" + action("^{next: self}"), "in a simultaneous round"),
    ("library: {zap: {kind: spell, ^held: true}}", "on this spell"),
    ("library: {zap: {area: 20 ft cone, ^width: 10}}", "without a line"),
]


@pytest.mark.parametrize(
    ("base", "rules", "said"),
    [("d20", *case) for case in IDLE]
    + [("srd5", *case) for case in IDLE if "always" in case[0] and "damaged" not in case[0]],
)
@pytest.mark.once
def test_what_can_never_apply_is_a_mistake_where_it_stands(check, base, rules, said):
    text = f"extends: {base}\n{rules}"
    (mistake,) = check(text.replace("^", ""))
    before = text.partition("^")[0].split("\n")
    assert (mistake.line, mistake.column) == (len(before), len(before[-1]) + 1), mistake
    assert said in f"{mistake.cause} {mistake.hint}"
    assert mistake.hint


@pytest.mark.parametrize(
    "rules",
    [
        modifier("roll: attack, if: target is prone and weapon is melee, add: 1"),
        modifier("roll: save, if: critical and stat is speed, give: disadvantage"),
        modifier("stat: defense, if: weapon.range > 0, add: 2"),
        trigger("on: hit, when: natural == 19, do: {damage: 1}"),
        trigger("on: [turn-end, damaged], when: trigger.amount > 3, do: stop"),
        modifier("damage: blow, if: natural == 19 and not disadvantage, add: 1d6"),
        modifier("damage: taken, if: amount > 5, add: -1"),
        trigger("on: hit, when: advantage and blow, do: {add damage: chosen-level d6}"),
        "stats: {blow: 2}\nbudgets: {action: {size: blow}}",
        trigger("on: hit, do: {add damage: amount}")
        + "\n"
        + action("{do: strike}", "form: TARGET NUMBER,"),
        trigger("on: hit, do: {add damage: amount}")
        + "\n"
        + action("{throw: 1d4}, {do: strike}", "form: TARGET,"),
        trigger("on: [leaving, hit], do: cancel"),
        trigger("on: round-start, do: {say: a}"),
        trigger("on: leaving by enemy, when: old-distance <= 5, do: {damage: 1, to: actor}"),
        "conditions: {prone: {ends when: source is down or cause is held}}",
        "reactions: {r: {on: hit, default target: actor, do: [{damage: trigger.total}]}}",
        "actions: {trip: {do: [cancel]}}",  # It can be readied.
        "actions: {zap: {like: aimed, form: SPELL, do: [{do: activate}]}}",
        "actions: {attack: {requires: {'false': Nobody fights here.}}}",
        "formulas: {variant: false}\n" + action("{say: a, if: variant}"),
        action("{if: mapped, then: {throw: 1d6}}, {heal: amount, to: self}"),
        action("{set: {target: nearest enemy}}, {damage: 1}"),
        action("{for each: weapon, do: {drop: item}}"),
        action("{for each: enemy, as: foe, do: {damage: 1, to: foe}}"),
        action("{roll: check, by: nearest enemy, as: won}, {say: '{won.total} {total}'}"),
        action("{ask: 'Well?', answers: [roll, no]}, {say: '{natural} {mark}'}"),
        action("{wait: 1}"),  # The file leaves the schedule to others.
        action("{gain: action}", "cost: 2 action,"),
        "procedures: {p: [{damage: 1}]}\n" + action("{do: p}, {do: p, target: self}"),
        "procedures: {p: [{throw: 1d6}]}\n" + action("{do: p}, {say: '{amount}'}"),
        "procedures: {p: {takes: {mark: number, each: steps}, do: [{throw: mark}, {do: each}]}}\n"
        + action("{p: , mark: 2, each: [{heal: amount, to: self}]}"),
        "events: {roar: x}\nprocedures: {p: {takes: {p: flag}, do: [{announce: roar}]}}\n"
        + trigger("on: roar, when: item is spell, do: stop")
        + "\n"
        + action("{p: true}"),
        "events: {roar: x}\n"
        + trigger("on: roar, do: {set: {trigger.noise: 3}}\n")
        + "\n"
        + action("{announce: roar}, {say: '{noise}'}"),
    ],
)
def test_what_can_apply_is_left_alone(check, rules):
    assert [str(each) for each in check(f"extends: d20\n{rules}")] == []


def test_text_that_a_later_file_makes_idle_is_no_mistake(check):
    assert not check("extends: d20\n" + trigger("on: turn-end, do: {say: a}"), "base.yaml")
    assert not check("extends: base.yaml\nrounds: {schedule: simultaneous}")


def test_an_earlier_file_s_own_mistake_is_found(check):
    check("extends: d20\n" + trigger("on: turn-end, do: {damage: 1}"), "base.yaml")
    (mistake,) = check("extends: base.yaml")
    assert mistake.file.endswith("base.yaml")


def test_a_thing_can_announce_what_the_rules_wait_for():
    rules = {"extends": "d20", "events": {"roar": "x"}}
    rules["always"] = {"x": {"triggers": {"on": "roar", "do": {"apply": "prone"}}}}
    with pytest.raises(InvalidFile, match="nothing announces"):
        turnwright.open({"rules": rules, "creatures": PAIR})
    ana = PAIR["ana"] | {"abilities": {"bellow": {"do": [{"announce": "roar"}]}}}
    game = turnwright.open({"rules": rules, "creatures": PAIR | {"ana": ana}})
    game.do("ana ability bellow")
    assert "prone" in game.state["creatures"]["ana"]["conditions"]


def test_a_thing_s_own_steps_are_checked_in_a_file_and_in_a_command():
    hex_ = {"do": [{"apply": "hexed", "modifiers": {"roll": "attack", "add": "natural"}}]}
    ana = PAIR["ana"] | {"abilities": {"hex": hex_}}
    with pytest.raises(InvalidFile, match='"natural" never has a value'):
        turnwright.open({"rules": "d20", "creatures": PAIR | {"ana": ana}})
    game = turnwright.open({"rules": "d20", "creatures": PAIR})
    with pytest.raises(turnwright.Refused, match="natural"):
        game.do(f"gm set ana abilities.hex {json.dumps(hex_)}")


def test_a_save_opens_with_rules_that_can_never_apply(tmp_path, monkeypatch):
    rules = {"extends": "d20", "actions": {"x": {"do": [{"damage": 1}]}}}
    with monkeypatch.context() as lenient:
        lenient.setattr(findings._Judge, "add", lambda *_: None)
        turnwright.open({"rules": rules, "creatures": PAIR}, save=tmp_path / "old").close()
    with turnwright.resume(tmp_path / "old") as game:
        game.do("ana x")
        game.do("gm spawn rat {hp: 2}")
        assert game.state["creatures"]["orc"]["hp"] == 9


def test_bundled_rules_are_not_surveyed_to_start_a_game(monkeypatch):
    monkeypatch.delattr(findings, "Survey")
    assert turnwright.open("dragon").prompt.kind


@pytest.mark.once
def test_every_bundled_rule_applies_in_some_bundled_rule_set():
    idle = {}
    for name in bundled_rules():
        book = load_rules(name)
        book = with_more(book, book.shelves.own())
        sources = {layer.node().source for layer in book.layers}
        steps = [{step: "str"} for step in ("save", "all save") if step in book.steps]
        steps += [{"inflict": "prone"}] * ("inflict" in book.steps)
        thing = from_data({"each target": steps}, "a thing that uses the long hand")
        found = findings.find_idle(book, sources, [thing]).mistakes
        for source in sources:
            own = {(m.line, m.column): str(m) for m in found if m.file == source.name}
            idle[source.name] = {at: own[at] for at in idle.get(source.name, own) if at in own}
    assert [text for each in idle.values() for text in each.values()] == []
