from importlib.resources import files

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tableside.games import find_game
from tableside.kit.chance import Chance
from tableside.kit.files import write_document
from tests.support.server import tableside


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def hero_file(folder, name):
    hero = replace(find_game("deeds").random_character(Chance(1)), name=name)
    path = folder / "hero.toml"
    path.write_text(write_document("deeds", hero), encoding="utf-8")
    return path


def test_a_file_prints_and_warnings_go_to_standard_error(tmp_path, out):
    result = tableside("sheet", hero_file(tmp_path, "Ann \U0008ffff"), "-o", out)
    assert (result.returncode, result.stdout) == (0, "")
    assert "U+8FFFF" in result.stderr
    (page,) = PdfReader(out).pages
    assert "Ann" in page.extract_text()


@pytest.mark.parametrize(("flag", "kind"), [("--blank", "sheet"), ("--reference", "reference")])
def test_a_blank_or_a_reference_on_letter(out, flag, kind):
    result = tableside("sheet", flag, "Capes", "--paper", "Letter", "-o", out)
    assert (result.returncode, result.stderr) == (0, "")
    (page,) = PdfReader(out).pages
    assert page.mediabox.width == 612
    assert kind in page.extract_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "just one of"),
        (("--blank", "deeds", "--reference", "deeds"), "just one of"),
        (("--blank", "deads"), "did you mean “deeds”"),
        (("--blank", "deeds", "--paper", "a3"), "a3"),
        (("nowhere.toml",), "nowhere.toml"),
        ((files("tableside.games.bastard.story") / "gasworks.toml",), "is a heist"),
    ],
)
def test_bad_input_gets_a_one_line_cause(out, arguments, cause):
    result = tableside("sheet", *arguments, "-o", out)
    (line,) = result.stderr.splitlines()
    assert result.returncode != 0
    assert cause in line
    assert not out.exists()


def test_the_character_file_is_never_overwritten(tmp_path):
    path = hero_file(tmp_path, "Ann")
    before = path.read_bytes()
    assert "overwrite" in tableside("sheet", path, "-o", path).stderr
    assert path.read_bytes() == before
