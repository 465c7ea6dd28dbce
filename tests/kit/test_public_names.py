"""The public kit is kept working for good, so it grows only on purpose."""

import ast
import re
from importlib import import_module

import pytest

from tests.support.games import BUNDLED, EXAMPLE, ROOT

PUBLIC = {
    "tableside.kit": """GM MOST_PLAYERS Chance Correctable Corrected Drafted Event Face Fault Game Line
        Malformed Move OptionsSet Order Panel Player Record Refusal Rulebook SeatNumber Seated Wait
        applies bot_gm name_of offered once_a_board option present put replace require without
        Plan Preparation Use Choice Prompt Narrated Staging""",
    "tableside.kit.text": "Name Phrase Prose as_sentence count fold percent quoted series signed "
    "suggestion",
    "tableside.kit.story": """Adventure Conditions Difficulty Ending Facts FactsSet Follow Leads
        SceneClosed AdventureUpdated MemoriesSet
        Outcome Plot Role Scene Storyline Storyteller Voice close_scene holds plotting read_lines
        MOST_SCENES SLOT alternatives facts_in unknown
        OVERRULED SceneProblems TIE_SLOTS Memory schemes_due Campaign Star StarChosen Pronouns Ties GENERATED generate
        MOST_DEEDS Deed Problem Step Thing companion_line fill happen plot_after
        Echoes Keys changed changes_of count_of facts_becoming facts_set_by joint_attempt kind_and_key
        mid_sentence placed""",
    "tableside.kit.portraits": """Figure Restyle Restyled Rolls Sitter cue draw framed look
        restyled suggested""",
    "tableside.kit.portraits.pen": "GOLD INK WHITE both disc flat line mix scaled shape",
    "tableside.kit.backdrops": "LIGHTS VOCABULARY backdrop changed fitting",
    "tableside.kit.editing": "PORTRAITS Editing Field Form Mark",
    "tableside.kit.notation": "Notation Slot Verb",
    "tableside.kit.files": "Document FileText read read_document size_faults sound write_document",
    "tableside.kit.packs": "Pack",
    "tableside.kit.lab": "Breakdown Case Cell Grid Question Report StandIn Trial asked",
}
EXAMPLE_FOLDER = ROOT / "examples" / EXAMPLE
PACKAGES = {
    **{f"tableside.games.{key}": ROOT / "src/tableside/games" / key for key in BUNDLED},
    EXAMPLE: EXAMPLE_FOLDER,
}


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from ((node.module, each.name) for each in node.names)
            elif isinstance(node, ast.Import):
                yield from ((each.name, "") for each in node.names)


@pytest.mark.parametrize("module", PUBLIC)
def test_the_public_names_are_these_and_the_manual_has_them(module):
    manual = (ROOT / "docs/kit.md").read_text("utf-8")
    assert sorted(import_module(module).__all__) == sorted(PUBLIC[module].split())
    assert [name for name in PUBLIC[module].split() if f"`{name}" not in manual] == []


@pytest.mark.parametrize("package", PACKAGES)
def test_a_game_imports_only_the_public_kit(package):
    private = {
        (module, name)
        for module, name in imports(PACKAGES[package])
        if module.startswith("tableside")
        and not module.startswith(package)
        and f"{module}.{name}" not in PUBLIC
        and name not in PUBLIC.get(module, "").split()
    }
    assert private == set()


def test_the_manual_has_the_signature_of_each_macro_that_a_game_uses():
    manual = (ROOT / "docs/kit.md").read_text("utf-8")
    documented = dict(re.findall(r"(?m)^\| `ui\.(\w+)(\(.*?\))`", manual))
    macros = next((ROOT / "src/tableside/web").rglob("ui.html")).read_text("utf-8")
    assert documented.items() <= set(re.findall(r"macro (\w+)(\(.*?\)) -?%}", macros))
    templates = (file for folder in PACKAGES.values() for file in folder.rglob("*.html"))
    used = {name for f in templates for name in re.findall(r"\bui\.(\w+)", f.read_text("utf-8"))}
    assert used <= documented.keys()


def test_the_example_is_small_and_the_product_never_names_it():
    assert sum(len(f.read_bytes().splitlines()) for f in EXAMPLE_FOLDER.rglob("*.py")) <= 400
    sources = [file for file in (ROOT / "src").rglob("*.*") if file.is_file()]
    assert [file for file in sources if EXAMPLE.encode() in file.read_bytes()] == []
