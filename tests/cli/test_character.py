import json
import tomllib

import pytest

from tests.support.server import tableside


def new(seed):
    return tableside("character", "new", "deeds", "--random", "--seed", seed).stdout


@pytest.fixture(scope="module")
def hero():
    return new(3)


@pytest.fixture
def check(tmp_path):
    def run(text, *flags, encoding="utf-8"):
        path = tmp_path / "李's hero.toml"
        path.write_bytes(text.encode(encoding))
        return tableside("character", "check", path, *flags)

    return run


def cause(result):
    assert result.returncode != 0
    (line,) = result.stderr.splitlines()
    return line


def test_the_same_seed_gives_the_same_hero_and_another_seed_another(hero):
    assert new(3) == hero != new(4)


def test_a_new_hero_passes_the_check_and_is_read_as_written(hero, check):
    result = check(hero, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout) == tomllib.loads(hero)


def test_a_file_from_a_windows_editor_is_printed_in_its_standard_form_with_its_name(hero, check):
    renamed = hero.replace(tomllib.loads(hero)["name"], "Ælin Грюк 李 O'Neil 🦸")
    typed = renamed.replace("score", "Score").replace("\n", "\r\n")
    assert check(typed, encoding="utf-8-sig").stdout == renamed


def test_every_fault_is_listed_with_its_place(hero, check):
    spoiled = hero.replace('"origin"', '"orign"').replace("raises = 0", "raises = -1")
    result = check(spoiled, "--json")
    assert json.loads(result.stdout)["faults"] == [
        {"place": "traits[1].category", "cause": "“orign” is unknown; did you mean “origin”?"},
        {"place": "raises", "cause": "must be from 0 to 52"},
    ]
    assert "raises: must be from 0 to 52" in cause(result)


def test_a_hero_who_breaks_the_rules_is_told_how_to_mend_it(hero, check):
    result = check(hero.replace("score = 2", "score = 3", 1))
    assert cause(result).endswith("the scores add up to 21, not 20; take off 1 point")
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["new", "deed"], "did you mean “deeds”?"),
        (["new"], "GAME"),
        (["check", "no such hero.toml"], "no such hero.toml: No such file"),
    ],
)
def test_a_bad_command_fails_with_one_line(arguments, words):
    assert words in cause(tableside("character", *arguments))


def test_a_seed_may_be_any_bytes():
    assert tableside("character", "new", "deeds", "--seed", "\udcff").returncode == 0


def test_a_new_hero_is_written_as_utf_8_and_never_over_another_file(hero, tmp_path):
    command = ("character", "new", "deeds", "-o", file := tmp_path / "李.toml", "--seed")
    assert tableside(*command, 3).stdout == ""
    assert "already exists" in cause(tableside(*command, 4))
    assert file.read_text(encoding="utf-8") == hero
