"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import tableside.lab
from tableside.cli.packs import read_with_packs
from tableside.games import find_game
from tableside.games.bastard.underworld.wares import Gear
from tableside.kit.files import read
from tests.support.server import tableside as run

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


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
def test_file_examples(block, request, tmp_path):
    """Each is a whole file, or a scene of an adventure, or an item on a grinder's sheet."""
    fields = tomllib.loads(block)
    if block.startswith("[[scenes]]"):
        game = find_game(request.node.callspec.id.partition("-")[0])
        assert read(game.adventure_type, fields | {"name": "A"}).scenes[0].title
    elif block.startswith("[[items]]"):
        assert read(Gear, fields["items"][0]).effects
    else:
        (tmp_path / "example.toml").write_text(block, encoding="utf-8")
        assert read_with_packs(tmp_path / "example.toml", None)[1].name == fields["name"]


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
    assert {"Grid", "Refusal", "Report", "compare", "odds", "simulate"} <= {*tableside.lab.__all__}
    assert all(f"`{name}`" in manual for name in tableside.lab.__all__)
