"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import tableside.lab
from tableside.games import find_game, read_character
from tableside.kit.files import read
from tests.support.server import tableside as run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))
        )
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block, server):
    example = doctest.DocTestParser().get_doctest(block, {"http": server.http}, "example", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize(
    "block", [b for b in blocks("console") if b.values[0].startswith(("$ tableside", "$ printf"))]
)
def test_command_examples(block, tmp_path, monkeypatch):
    """The lines under a command are parts of its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLESIDE_DB", "tables.db")
    for command, *expected in map(str.splitlines, re.split(r"(?m)^\$ ", block)[1:]):
        piped, _, command = command.rpartition(" | ")
        command, _, target = command.partition(" > ")
        done = run(
            *shlex.split(command)[1:], stdin=piped and shlex.split(piped)[1].replace("\\n", "\n")
        )
        assert done.returncode == 0, done.stderr
        assert [line for line in expected if line not in done.stdout] == []
        if target:
            Path(target).write_text(done.stdout, encoding="utf-8")


@pytest.mark.parametrize("block", blocks("toml"))
def test_file_examples(block, request):
    if not block.startswith("[[scenes]]"):
        assert read_character(block.encode())[1].name
        return
    game = find_game(request.node.callspec.id.partition("-")[0])
    assert read(game.adventure_type, tomllib.loads(block) | {"name": "A"}).scenes[0].title


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_public_api_is_what_the_manual_names():
    manual = (ROOT / "docs/lab.md").read_text(encoding="utf-8")
    assert tableside.lab.__all__ == ["Grid", "Refusal", "Report", "compare", "odds", "simulate"]
    assert all(f"`{name}`" in manual for name in tableside.lab.__all__)
