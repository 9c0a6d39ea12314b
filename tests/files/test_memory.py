"""The cache of what takes long to parse."""

from turnwright.language.files import memory


def test_what_is_remembered_serves_only_the_code_that_worked_it_out(tmp_path, monkeypatch):
    monkeypatch.setenv("TURNWRIGHT_HOME", str(tmp_path))
    assert memory.Memory("sums").recall("two and two", lambda: 5) == 5
    memory.remember()
    assert memory.Memory("sums").recall("two and two", lambda: 4) == 5
    monkeypatch.setattr(memory, "_edition", lambda: "a later release")
    assert memory.Memory("sums").recall("two and two", lambda: 4) == 4
