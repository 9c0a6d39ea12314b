"""A name that nothing defines is a mistake, unless a stat block or a save gave it."""

import pytest
from tabletop import Table, fighter

import turnwright
from turnwright.encounters.sheets.vetting import Vetter

SLIPS = [
    ("attacks", "[zweihander]", "bonus: 4, damage"),
    ("attacks", "{axe: {bonus: 5}}", "bonus: 4, damage"),
    ("attacks", "[fire-bolt]", 'under "spells"'),
    ("attacks", "{axe: {damage: 1d6, type: slashng}}", '"slashing"'),
    ("attacks", "{axe: {damage: 1, extra: [{damage: 1, type: fier}]}}", '"fire"'),
    ("attacks", "{axe: {damage: 1, then: {damage: 1, type: posion}}}", '"poison"'),
    ("attacks", "{axe: {damage: 1, tags: [finese]}}", '"finesse"'),
    ("spells", "[firebolt]", '"fire-bolt"'),
    ("spells", "{firebal: {cost: {slot-4: 1}}}", '"fireball"'),
    ("spells", "{zap: {damage: 1, only: enemys}}", '"enemies"'),
    ("abilities", "[roar]", "ruling"),
    ("abilities", "{peer: {check: {stat: wis, skill: percepton}}}", '"perception"'),
    ("items", "[potion-of-heeling]", '"potion-of-healing"'),
    ("items", "{healing potion: {count: 2}}", '"potion-of-healing"'),
    ("resistances", "[frie]", '"fire"'),
    ("resistances", "[slashing unless magic]", '"magical"'),
    ("vulnerabilities", "[sonic]", "damage types"),
    ("immunities", "[poisoned]", "condition-immunities"),
    ("condition-immunities", "[poison]", '"poisoned"'),
    ("conditions", "[prnoe]", '"prone"'),
    ("skills", "{stelth: 4}", '"stealth"'),
    ("features", "[flybye]", '"flyby"'),
    ("resources", "{slot1: 2}", '"slot-1"'),
    ("reactions", "{oportunity-attack: never}", '"opportunity-attack"'),
]
ZED = "  zed: {side: party, hp: 9, spells: [shield]}\n"


@pytest.mark.parametrize(("key", "value", "hint"), SLIPS)
def test_in_a_file_an_edit_and_a_spawn(tmp_path, key, value, hint):
    path = tmp_path / "e.yaml"
    path.write_text(f"rules: srd5\ncreatures:\n  orc:\n    hp: 5\n    {key}: {value}\n{ZED}")
    with pytest.raises(turnwright.InvalidFile) as caught:
        turnwright.open(path)
    (mistake,) = caught.value.mistakes
    assert mistake.line == 5 and mistake.column > len(key) + 6 and hint in mistake.hint
    table = Table()
    table.start("srd5", {"zed": fighter("party", spells=["shield"]), "orc": fighter("foes")})
    assert hint in table.refused(f"gm set orc {key} {value}").message
    assert hint in table.refused(f"gm spawn imp {{hp: 5, {key}: {value}}}").message


def test_a_gift_or_one_key_is_vetted_too():
    table = Table()
    table.start(
        "srd5", {"ana": fighter("party", items={"elixir": {"heal": 3}}), "orc": fighter("foes")}
    )
    assert "potion-of-healing" in table.refused("gm give orc potion-of-healin").message
    assert "elixir" in table.refused("gm give orc elixer").message
    assert "slashing" in table.refused("gm set orc attacks.sword.type slashin").message
    assert "sword" in table.refused("gm set orc attacks.swrod.damage 4").message
    table.play("gm give orc rope", "gm give orc elixer {text: A fake.}")


def test_props_open_lists_and_a_games_own_types_are_legal():
    ana = fighter(
        "party",
        items=["rope", "shield"],
        skills=["smiths-tools"],
        attacks={"horn": {"damage": 8, "type": "sonic"}, "unarmed": None},
        condition_immunities=["deafened"],
        next_to="orc",
    )
    orc = fighter("foes", resistances=["sonic", "fire"])
    table = Table()
    table.start({"extends": "psr", "damage types": ["sonic"]}, {"ana": ana, "orc": orc})
    table.play("ana attack orc", "roll 15", "ana end", "orc end")
    table.play("ana attack orc with unarmed", "roll 15")
    assert table.orc.hp == 20 - 4 - 1


def test_a_game_with_no_list_of_types_catches_a_slip_of_those_in_use():
    torch = fighter("party", attacks={"torch": {"damage": 2, "type": "flame"}})
    with pytest.raises(turnwright.InvalidFile, match='mean "flame"'):
        Table().start("threat", {"ana": torch, "orc": fighter("foes", immunities=["flames"])})


def test_an_area_leads_only_to_areas():
    areas = {"hall": {"leads-to": ["tomv"]}, "tomb": {}}
    with pytest.raises(turnwright.InvalidFile, match='mean "tomb"'):
        Table().start("psr", {"ana": fighter("party")}, areas=areas)


def test_a_save_with_such_names_opens_and_plays_on(tmp_path, monkeypatch):
    orc = fighter("foes", attacks={"axe": {"type": "slashng"}}, spells=["firebolt"], immunities="x")
    with monkeypatch.context() as earlier:
        earlier.setattr(Vetter, "mistake", lambda *_: None)
        earlier.setattr(Vetter, "thing_name", lambda *_: None)
        Table().start("srd5", {"ana": fighter("party"), "orc": orc}).save(tmp_path / "old")
    with turnwright.resume(tmp_path / "old") as game:
        for line in (
            "set orc ac 3",
            "set orc attacks.axe.bonus 2",
            "spawn o2 like orc",
            "give ana axe",
        ):
            game.do(f"gm {line}")
        assert "axe" in game.state["creatures"]["o2"]["items"]
