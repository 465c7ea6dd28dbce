from msgspec import to_builtins

from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.game import GAME
from tableside.kit import replace
from tests.games.capes.playing import HERO, VILLAIN, Comic, acting, character
from tests.support.refusals import refused

LOVE = {"character": 1, "drive": "Love", "exemplar": "Bane", "conflict": "Bane comes home"}


def test_an_edit_keeps_debt_and_exemplars():
    comic = Comic().give("ann", Love=2).do("ann", "name_exemplar", **LOVE)
    comic.do("bo", "edit", number=1, character=character("Arc", {"Love": 1}))
    (love,) = comic.state.cast[1].drives
    assert (love.rank, love.debt, love.exemplar) == (1, 2, "Bane")
    assert comic.log[-1] == "Arc's sheet is changed."


def test_an_edit_cannot_shed_debt():
    comic = Comic(3).give("ann", Love=2).give("cy", pile=1)
    with refused("must keep Love"):
        comic.do("ann", "edit", number=1, character=character("Arc", {"Hope": 1}))
    with refused("must keep their Powers"):
        comic.do("cy", "edit", number=3, character=character("Comet", mundane=True))


def test_a_renamed_exemplar_is_still_the_exemplar():
    comic = Comic().do("ann", "name_exemplar", **LOVE)
    comic.do("bo", "edit", number=2, character=character("Blight", VILLAIN["summary"]))
    assert comic.state.cast[1].drives[-1].exemplar == "Blight"
    assert comic.log[-2:] == ["Bane is now called Blight.", "Blight is Arc's Exemplar of Love."]


def test_an_edit_never_gives_two_characters_one_name():
    with refused("already has"):
        Comic().do("ann", "edit", number=3, character=character(" BANE "))


def test_in_a_scene_only_their_player_edits_them_and_only_until_they_join_in():
    comic, new = acting("1 v 1"), character("Arc", HERO["summary"], attitudes=list("abcd"))
    with refused("Ann is playing Arc"):
        comic.do("bo", "edit", number=1, character=new)
    comic.do("ann", "edit", number=1, character=new).throw("ann", "blue", "a", 4)
    with refused("when the scene is over"):
        comic.do("ann", "edit", number=1, character=new)


def test_naming_an_exemplar_again_tells_only_what_changed():
    comic = Comic().do("ann", "name_exemplar", **LOVE).do("ann", "name_exemplar", **LOVE)
    comic.do("ann", "name_exemplar", **LOVE | {"drive": "Truth"})
    assert [line for line in comic.log if "Exemplar" in line] == [
        "Bane is Arc's Exemplar of Love.",
        "Bane is Arc's Exemplar of Truth.",
    ]


def test_a_file_saved_during_a_conflict_keeps_the_staked_debt():
    comic = acting("1 v 1", ann={"Love": 3}).stake("ann", "blue", 2)
    assert comic.debt("ann") == {"Love": 1}
    assert GAME.documents(GAME.view(comic.state, 1))[0].drives[-1].debt == 3


def test_the_builders_faults_speak_of_what_was_chosen():
    with refused("3 to 5 Powers, or 3 to 5 Skills"):
        Comic().do("ann", "create", character=character("New", powers=[]))
    with refused("At this table, a character with Drives needs Drives ranked"):
        Comic().do("ann", "create", character=character("New", {"Love": 2}))


def test_a_new_name_keeps_the_face():
    comic = Comic()
    old = comic.state.cast[1]
    for name in ("Lady Flame", "Lady Flame", "Nova"):
        comic.do("ann", "edit", number=1, character=to_builtins(replace(old, name=name)))
        assert look_of(comic.state.cast[1]) == look_of(old)
