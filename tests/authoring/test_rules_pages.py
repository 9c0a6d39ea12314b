"""`turnwright rules`."""

import pytest

from turnwright.authoring.checking import load_rules
from turnwright.authoring.describing import game_page, sheet_page, topic_page, topics
from turnwright.authoring.pages import as_text
from turnwright.language.rules import bundled_rules

LINES_ON_A_PAGE = 66


def flat(text):
    return " ".join(text.split())


def test_with_no_game_the_bundled_ones_are_listed(run):
    printed = run("rules")[1]
    assert [name for name in bundled_rules() if f"\n  {name} " not in printed] == []


@pytest.mark.parametrize("name", ["psr", "fourslot", "threat", "systemrpg", "srd5"])
def test_a_game_gives_every_clause_and_its_sheet_fits_a_page(name):
    book = load_rules(name)
    page = flat(as_text(game_page(book), 10_000))
    for clause in book.rules.clauses.values():
        assert clause.text in page
        assert not clause.house or f"House ruling: {clause.house}" in page
    sheet = as_text(sheet_page(book), 100).splitlines()
    assert len(sheet) <= LINES_ON_A_PAGE
    assert max(map(len, sheet)) <= 100


def test_every_topic_has_a_page():
    book = load_rules("sides")
    assert all(as_text(topic_page(book, name)).strip() for name in set(topics(book).values()))


@pytest.mark.parametrize("topic", ["ready", "Ready", "psr.ready"])
def test_a_clause_comes_with_its_house_ruling_and_its_parts(run, topic):
    printed = flat(run("rules", "psr", topic)[1])
    assert "ready ACTION when TRIGGER Cost: action." in printed
    assert "House ruling: Declining keeps it readied." in printed
    assert "psr.ready.cast A readied Cast must name its spell." in printed


def test_an_entry_as_it_is_written_can_be_pasted_into_a_house_rule(run, write):
    written = run("rules", "psr", "dodge")[1].partition("As it is written\n")[2]
    assert "dodging:" in written
    write("mine.yaml", f"    extends: psr\n{written}")
    assert run("check", "--strict", "mine.yaml")[0] == 0


def test_an_unknown_topic_gets_a_suggestion(run):
    code, printed = run("rules", "psr", "dogde")
    assert code == 1
    assert '"dodge"' in printed


def test_a_comparison_gives_what_differs(run):
    printed = flat(run("rules", "sides", "action-points")[1])
    assert "Who acts one side at a time one creature at a time" in printed
    assert "ap (+4 at the start of own turn, carried over up to 6)" in printed
    assert "attack action 3 ap" in printed
    assert "Only in action-points: aim (1 ap)." in printed


def test_a_comparison_tells_of_other_rules_at_the_same_cost(run, write):
    write("mine.yaml", "extends: d20\nactions: {attack: {do: [{damage: 1}]}}")
    assert "The same cost, with other rules: attack." in run("rules", "d20", "mine.yaml")[1]


def test_an_authors_text_stays_text(run, write):
    write("mine.yaml", 'title: "<b>\\e[2J"\nactions: {x: {text: "a | <i>[b](c) [red]d"}}')
    assert "\x1b" not in run("rules", "mine.yaml")[1]
    assert "[red]d" in run("rules", "mine.yaml")[1]
    assert r"a \| \<i>[b\](c)" in run("rules", "mine.yaml", "--markdown")[1]
    page = run("rules", "mine.yaml", "--sheet", "--html")[1]
    assert "&lt;i&gt;" in page
    assert "<i>" not in page
    assert "<b>" not in page


def test_a_game_with_next_to_nothing_in_it_has_its_pages(run, write):
    write("mine.yaml", "rounds: null\nactions: null\nstats: null\n")
    for extra in ([], ["--sheet"], ["common"]):
        code, printed = run("rules", "mine.yaml", *extra)
        assert code == 0
        assert "who acts" in printed.lower()


def test_a_comparison_tells_of_changes_outside_the_actions(run, write):
    changes = "procedures: {agility: [stop], luck: [stop]}\nreactions: {checked: {gate: luck}}"
    write("mine.yaml", f"extends: threat\n{changes}\nconditions: {{prone: {{text: Flat.}}}}")
    printed = flat(run("rules", "threat", "mine.yaml")[1])
    assert "Written differently: procedures (check-to-react); reactions (checked)." in printed
    assert "Only in mine.yaml: procedures (luck)." in printed
    assert "OTHER RULES" not in run("rules", "threat", "threat")[1]


def test_a_clause_does_not_bring_a_property_of_its_name(run):
    printed = run("rules", "threat", "threat.check")[1]
    assert "check-to-react:" in printed
    assert "properties:" not in printed


def test_when_a_common_way_to_pay_is_open_is_told_once(run, write):
    action = "{cost: [{pay: action}, {pay: reaction, if: self.hp < 4}]}"
    write("mine.yaml", f"extends: d20\nactions: {{a: {action}, b: {action}, c: {action}}}")
    printed = flat(run("rules", "mine.yaml")[1])
    assert printed.count("self.hp < 4") == 1
    assert "reaction can be paid only if self.hp < 4." in printed
    assert "action or reaction if self.hp < 4" in run("rules", "mine.yaml", "a")[1]


@pytest.mark.parametrize("name", ["psr", "threat", "tempo"])
def test_a_house_rule_differs_in_what_it_gives_and_that_is_said_once(run, write, name):
    write("mine.yaml", f"extends: {name}\nbudgets: {{luck: 1}}\n")
    printed = run("rules", name, "mine.yaml")[1]
    assert printed.count("luck") == 1
    assert "other rules" not in printed.lower()


def test_a_game_with_no_hit_points_or_initiative_roll_is_not_said_to_have_them(run, write):
    write(
        "moot.yaml",
        """
        extends: common-ground
        hit points: false
        tracks: {poise: {size: 4, full: speechless}}
        conditions: {speechless: {out: true}}
        stats: {wit: 2}
        counters: {cards: Evidence in hand.}
        rounds: {order: rise}
        procedures: {rise: [{set: {total: self.wit}}]}
        actions: {cite: {form: TARGET, spends: {cards: 1}, do: [{damage: 2}]}}
        """,
    )
    printed = flat(run("rules", "moot.yaml")[1])
    assert "The order by wit, highest first" in printed
    assert "cite TARGET free, spends 1 cards" in printed
    assert "0 hit points" not in printed
    assert "Restore hit points" not in printed
