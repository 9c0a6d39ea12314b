"""The lab's commands, their files, and the examples in their manual."""

import csv
import io
import json
import re
import shlex
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from lab.fights import duel

from turnwright import lab
from turnwright.cli.main import main
from turnwright.lab import runs
from turnwright.lab.questions import days, tuning, verdicts, worths

MANUAL = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("duel.json").write_text(json.dumps(duel()))

    def run(line, status=0):
        with pytest.raises(SystemExit) as caught:
            sys.exit(main(shlex.split(line)) or 0)  # As the installed script does.
        printed = capsys.readouterr()
        assert caught.value.code == status, printed.err
        return printed.err if status == 1 else printed.out

    return run


def test_simulate_prints_the_contract_s_object(run):
    data = json.loads(run("simulate duel.json --fights 20 --seed 1 --workers 1 --json"))
    assert data["fights"] == 20
    assert data["build"] in ("compiled", "pure")
    assert {"share", "low", "high"} <= data["wins"]["red"].keys()
    assert data["draws"] == 0
    assert data["attacks_per_fight"] > data["rounds_per_fight"] > 1


def test_the_printed_command_replays_a_changed_fight(run):
    printed = run("simulate duel.json -n 5 --seed 1 --set bo.hp=1 --set 'ana.name=Ana B' ")
    log = run(printed.splitlines()[-1].strip().removeprefix("turnwright "))
    assert "Ana B attacks Bo" in log
    assert "and has 0 hp" in log


def test_the_printed_command_opens_the_same_fight_at_the_table(run, monkeypatch, capsys):
    line = "simulate duel.json --seed 4 --fights"
    words = shlex.split(run(f"{line} 30").splitlines()[-1])[1:]
    number = int(words[words.index("--fight") + 1])
    assert number > 0
    before, after = (json.loads(run(f"{line} {n} --json")) for n in (number, number + 1))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))
    main([*words, "--json", "--no-save"])
    state = json.loads(capsys.readouterr().out)["state"]
    rounds = after["rounds_per_fight"] * (number + 1) - before["rounds_per_fight"] * number
    assert state["round"] == round(rounds)
    winner = next(c["side"] for c in state["creatures"].values() if c["hp"])
    assert after["wins"][winner]["count"] == before["wins"][winner]["count"] + 1


def test_csv_goes_to_a_file_or_is_printed(run):
    printed = run("simulate duel.json -n 5 --seed 1 --csv -")
    assert "won by red" in run("simulate duel.json -n 5 --seed 1 --csv out.csv")
    assert Path("out.csv").read_text() == printed
    wins = [row for row in csv.DictReader(printed.splitlines()) if row["measure"] == "wins"]
    assert sum(float(row["value"]) for row in wins) == 1


@pytest.mark.parametrize("flags", ["--csv duel.json", "--report nowhere/out.html", "--report ."])
def test_a_bad_place_to_write_is_refused_before_any_fight(run, flags):
    assert run(f"simulate duel.json -n 1000000000 {flags}", 1).startswith("error:")
    assert json.loads(Path("duel.json").read_text()) == duel()


def test_ctrl_c_prints_what_is_known(run, monkeypatch):
    play = runs.Workers.play

    def one_batch(workers, orders):
        yield next(play(workers, orders))
        raise KeyboardInterrupt

    monkeypatch.setattr(runs.Workers, "play", one_batch)
    for line in ("simulate duel.json", "compare duel.json psr", "sweep duel.json bo.hp=1..3"):
        assert "Stopped early" in run(line, 130)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def test_a_report_has_charts_needs_nothing_else_and_keeps_text_as_text(tmp_path):
    marked = "<script>alert(1)</script>"
    quick = {"fights": 3, "workers": 1}
    for result in (
        lab.simulate(duel() | {"title": marked}, **quick),
        lab.compare(duel(), {"ana.name": marked}, **quick),
        lab.sweep(duel() | {"title": marked}, "bo.hp=5,10", **quick),
        lab.sweep(duel(), {"ana.name": [marked, "Ana"], "bo.hp": [5, 10]}, **quick),
    ):
        result.report(path := tmp_path / f"{result.maker}.html")
        page = Page(path.read_text(encoding="utf-8"))
        assert page.tags.count("svg") >= 2
        assert not {"script", "link", "img"} & set(page.tags)
        assert not {"src", "href"} & page.attributes
        assert marked in page.text
        assert "red: default" in page.text


@pytest.mark.skipif(sys.platform != "linux", reason="others do not enforce the limit")
def test_a_report_is_written_under_a_limit_on_address_space(tmp_path):
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))\n"
        "from turnwright import lab\n"
        "lab.verdict('duel', changes={'title': '<b>x'}, fights=2).report('page.html')"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    page = Page((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert page.tags.count("svg") == 2 and "wins, careless" in page.text and "b" not in page.tags


@pytest.mark.parametrize(
    "line", re.findall(r"^turnwright ((?!play)(?!.*--cluster).*)", MANUAL, re.M)
)
def test_the_manual_s_commands_run(run, line):
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.S):
        Path(name).write_text(text)
    line = line.partition(" #")[0]
    assert run(line if line.startswith("odds") else f"{line} --fights 1")


def test_the_manual_s_python_runs(run, monkeypatch):
    for module in (runs, tuning, verdicts, worths):
        monkeypatch.setattr(module, "FIGHTS", 1)
    monkeypatch.setattr(days, "DAYS", 1)
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1], names)
    assert sum(names["chances"].damage("hound").values()) == 1
