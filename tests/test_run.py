"""run.py's environment. Nothing is installed here: pip's calls are only counted."""

import subprocess
import sys
import venv

import pytest

import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    calls, create = [], venv.create
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", run.VENV / run.PYTHON.relative_to(run.ROOT / ".venv"))
    monkeypatch.setattr(venv, "create", lambda at, **how: create(at, **how | {"with_pip": False}))
    monkeypatch.setattr(subprocess, "call", lambda command, **_: calls.append(command))
    return calls


@pytest.mark.parametrize("platform", ["darwin", "linux", "win32"])
def test_the_interpreter_is_linked_except_on_windows(installs, monkeypatch, platform):
    asked = {}
    run.VENV.mkdir()
    monkeypatch.setattr(venv, "create", lambda _, **how: asked.update(how))
    monkeypatch.setattr(sys, "platform", platform)
    run.make_venv()
    assert asked["symlinks"] == (platform != "win32")


@pytest.mark.parametrize("mishap", ["its Python is gone", "the folder has moved"])
def test_an_environment_is_made_again_only_once_it_no_longer_runs(installs, mishap):
    run.install("[paper]")
    run.install("[paper]")
    assert len(installs) == 1
    if mishap == "its Python is gone":
        run.PYTHON.unlink()
    else:
        (run.VENV / "made-in").write_text("/elsewhere")
    run.install("[paper]")
    assert len(installs) == 2 and run.venv_runs()


def test_without_typst_it_starts_but_builds_no_app(installs, monkeypatch, capsys):
    monkeypatch.setattr(subprocess, "call", lambda command, **_: "[" in command[-1])
    run.install("[paper]")
    assert "everything but print" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="Set-up failed"):
        run.install("[app]")
