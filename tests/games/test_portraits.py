import tomllib

import pytest

from tableside.games import find_game
from tableside.games.bastard import events as bastard
from tableside.games.bastard.characters.breeds import BREEDS
from tableside.games.bastard.characters.portraits import foe_look
from tableside.games.bastard.rolls import Enemy, Fight
from tableside.games.bastard.story.heists import Foe
from tableside.games.capes import events as capes
from tableside.games.capes.state import Role, Scene
from tableside.kit import GM, Chance, Refusal, replace
from tableside.kit.portraits import draw
from tableside.kit.portraits.looks import read_look
from tableside.paper.chronicle import chronicle
from tests.support.games import BUNDLED, ROOT
from tests.support.sitting import Sitting, log_of


def figures(sitting):
    game = sitting.table.game
    return {figure.seat: figure for figure in game.figures(game.view(sitting.table.state, None))}


def restyle(sitting, seat):
    scene = getattr(sitting.table.state, "scene", None)
    return {"type": "restyle", "character": scene.roles_of(seat)[0].character if scene else 0}


@pytest.mark.parametrize("key", BUNDLED)
def test_a_player_rolls_another_portrait_for_their_own_character_alone(key):
    sitting = Sitting(key, bots=2).play(4, 0)
    before, offers, log = figures(sitting), sitting.view("Ann").moves, sitting.log()
    sitting.move("Ann", restyle(sitting, 1))
    after = figures(sitting)
    assert [seat for seat in before if before[seat] != after[seat]] == [1]
    assert (sitting.view("Ann").moves, sitting.log()) == (offers, log)
    assert "restyle" not in repr(offers).lower()


@pytest.mark.parametrize("key", BUNDLED)
def test_a_chronicle_holds_each_portrait_once(key):
    sitting = Sitting(key, bots=2).play(4, 0)
    sitting.move("Ann", narration="I leap")
    page, own = chronicle(log_of(sitting.table, sitting.entries), "html"), figures(sitting)[1].look
    assert (page.count(f'href="#{own}"'), page.count(f'<symbol id="{own}"><svg')) == (2, 1)
    assert "/portrait/" not in page


def test_in_capes_another_players_character_keeps_their_face():
    sitting = Sitting("capes", bots=2).play(4, 0)
    with pytest.raises(Refusal, match="Someone else is playing"):
        sitting.move("Ann", restyle(sitting, 2))


def test_editing_a_hero_keeps_their_portrait():
    sitting = Sitting.of_people("deeds", 2)
    name = sitting.table.roster.seat(1).name
    sitting.move(name, {"type": "roll_hero"})
    hero = sitting.table.state.board.hero(1)
    sitting.move(name, {"type": "restyle"})
    sitting.move(name, {"type": "edit_hero", "hero": replace(hero, description="Taller now.")})
    edited = sitting.table.state.board.hero(1)
    assert (edited.description, edited.portrait) == ("Taller now.", 1)


def test_in_capes_the_character_who_acts_is_the_speaker():
    game = find_game("capes")
    cast = {number: game.random_character(Chance(number)) for number in (1, 2)}
    scene = Scene("A roof", 1, roles=(Role(1, 1, ()), Role(2, 1, ())))
    view = game.view(replace(game.start(game.options_type()), cast=cast, scene=scene), None)
    assert game.speaker(view, 1, [capes.TraitUsed(2, "Looms")]).name == cast[2].name
    assert game.speaker(view, 1, []).name == cast[1].name != cast[2].name
    assert game.speaker(view, 2, []) is None


def test_a_foe_who_strikes_is_the_speaker_and_differs_from_their_twin():
    game, rat = find_game("bastard"), Foe("Fat rat")
    state = game.start(game.options_type()).with_board(fight=Fight("Rats", (Enemy(rat, 3),) * 2))
    speaker = game.speaker(game.view(state, None), GM, [bastard.Struck(2, 1, 9, "miss")])
    assert speaker.look == foe_look(rat, 2) != foe_look(rat, 1)
    assert speaker.look.startswith("rat.")


def test_each_breed_has_a_head_of_its_own():
    game = find_game("bastard")
    grinder = game.random_character(Chance(1))
    looks = [game.look_of(replace(grinder, breed=breed)) for breed in BREEDS]
    heads = {game.portrait(*read_look(look)) for look in looks}
    assert len(heads - {draw(*read_look(looks[0]))}) == 8


def test_everyone_in_a_bundled_cast_has_a_chosen_look():
    files = (ROOT / "src/tableside/games").glob("*/story/adventures/*.toml")
    cast = [role for file in files for role in tomllib.loads(file.read_text("utf-8"))["cast"]]
    assert cast
    assert [role["name"] for role in cast if "look" not in role] == []


def test_a_rolled_characters_own_words_show():
    deeds, capes = find_game("deeds"), find_game("capes")
    hero = replace(deeds.random_character(Chance(1)), description="Known for goggles and a grin.")
    assert "goggles" in deeds.look_of(hero)
    tomas = replace(capes.random_character(Chance(1)), name="Tomas Bell", powers=())
    assert capes.look_of(tomas).startswith("person.man.")
