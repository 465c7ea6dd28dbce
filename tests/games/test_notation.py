import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.kit.chance import Chance
from tableside.kit.refusal import Ambiguous, Malformed, Refusal
from tests.games.deeds.playing import hero
from tests.support.games import BUNDLED
from tests.support.sitting import Sitting


def effect(sitting, seat, move):
    return sitting.game.decide(sitting.table.state, seat, move, Chance(0))


@pytest.mark.parametrize("key", BUNDLED)
def test_every_move_round_trips_in_any_case_and_spacing(key):
    sitting, verbs = Sitting.of_people(key, 3, seed=6), set()
    notation = sitting.game.notation
    for _ in sitting.play_on(250, 0.3):
        seen = sitting.view(sitting.due()[0])
        for move in seen.moves[:6] + seen.moves[-6:]:
            line = notation.write(seen.view, move)
            verb, _, rest = line.partition(" ")
            verbs.add(verb)
            for typed in (line, f"  {verb.upper()}   {rest} "):
                again = notation.read(seen.view, typed)
                assert notation.write(seen.view, again) == line
                assert effect(sitting, seen.seat, again) == effect(sitting, seen.seat, move), line
    assert len(verbs) >= 5


@pytest.mark.parametrize("key", BUNDLED)
def test_even_a_whole_character_round_trips(key):
    sitting = Sitting.of_people(key, 2)
    game, view = sitting.game, sitting.view("Ann").view
    character = msgspec.structs.replace(
        game.random_character(sitting.chance), name='O\'Neil "李" = \\', description="a\nb"
    )
    assert game.notation.read(view, game.notation.write(view, game.bring(character))) == game.bring(
        character
    )


def test_malformed_illegal_and_ambiguous_moves_are_told_apart():
    sitting = Sitting.of_people("deeds", 1)
    sitting.move("Ann", {"type": "bring_hero", "hero": hero()})
    notation, view = sitting.game.notation, sitting.view("Ann").view
    for typed in ("play 7h nimble", "PLAY 7 ♥ Nim", "pl 7H physical"):
        assert notation.write(view, notation.read(view, typed)) == "play 7H Nimble"
    with pytest.raises(Ambiguous, match="Nimble or Ninja"):
        sitting.move("Ann", "play 7h ni")
    with pytest.raises(Malformed, match="did you mean “play”"):
        sitting.move("Ann", "paly 7h")
    with pytest.raises(Refusal, match="No scene is in play") as illegal:
        sitting.move("Ann", "play 7h")
    assert not isinstance(illegal.value, Malformed)


TABLES = {key: Sitting.of_people(key, 2, seed=1).play(25, 0) for key in BUNDLED}


@pytest.mark.parametrize("key", BUNDLED)
@given(data=st.data())
def test_any_line_is_a_move_or_a_refusal(key, data):
    sitting = TABLES[key]
    game, seen = sitting.game, sitting.view(sitting.due()[0])
    words = st.sampled_from(
        ["0", "1", "-1", "99", "blue", "7h", "a=b", "a.b=1", "a[]=", '"', "seat=9", "9" * 30]
    ) | st.text(max_size=6)
    line = " ".join(
        [
            data.draw(st.sampled_from([v.word for v in game.notation.verbs])),
            *data.draw(st.lists(words, max_size=4)),
        ]
    )
    try:
        assert game.decide(
            sitting.table.state, seen.seat, game.notation.read(seen.view, line), sitting.chance
        )
    except Refusal as refusal:
        assert str(refusal)


def test_the_skipper_can_list_tags_after_a_difficulty():
    sitting = Sitting.of_people("bastard", 1)
    sitting.move("Ann", "grinder human grunt Moll")
    move = sitting.game.notation.read(sitting.view("Ann").view, "allow moll 2 Magic stone")
    assert (move.difficulty, move.tags) == (2, ("magic", "stone"))
