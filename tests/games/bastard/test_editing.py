"""What is written in the editor reaches the heist in play."""

import pytest

from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.adventure import Adventure, Leg
from tableside.games.bastard.story.scene_problems import SceneProblems
from tableside.kit import GM, replace
from tableside.kit.story import Ending, Outcome
from tests.games.bastard.playing import alone, refused


def corrected(crew, leg=None, **changes):
    view = GAME.view(crew.state, GM)
    opened = GAME.editing.in_play(view)
    written = replace(opened, scenes=(replace(opened.scenes[0], **leg or {}),), **changes)
    move = GAME.editing.correction(view, GAME.editing.completed(written))
    return crew.do("gm", "load_heist", text=move.text, into=move.into)


@pytest.mark.parametrize(("won", "told"), [(True, "Ann is rich."), (False, "You are poor.")])
def test_a_corrected_heist_tells_what_was_written_for_its_end(won, told):
    ends = {"won": Outcome("{crew} is rich."), "lost": Outcome("You are poor.")}
    crew = corrected(corrected(alone(), ends), name="The Bank")
    assert crew.board.job.name == "The Bank"
    assert crew.do("gm", "end_heist", won=won).story == [told]


def test_a_leg_that_is_renamed_in_play_is_renamed_for_the_crew():
    crew = alone()
    leg = GAME.editing.in_play(GAME.view(crew.state, GM)).scenes[0]
    crew.apply(*SceneProblems().refit(crew.state, replace(leg, title="The Ferry"), ()))
    assert crew.board.job.name == "The Ferry"


def test_what_a_single_heist_cannot_hold_is_refused_by_name():
    with refused("no place for “Endings” and “Changes to the backdrop”"):
        corrected(alone(), {"look": "night"}, endings=(Ending("Rich", (), "You retire.", True),))


def test_every_part_that_could_be_left_out_has_a_label():
    for kind in (Adventure, Leg):
        assert {*kind.__struct_fields__} - {"key"} <= {*GAME.editing.form_of(kind).fields}
