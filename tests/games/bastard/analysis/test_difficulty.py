"""Easy, Fair and Hard."""

import pytest
from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.games.bastard.game import GAME
from tableside.games.bastard.options import Options
from tableside.games.bastard.rules.challenges import Meet
from tableside.games.bastard.rules.heists import Brief
from tableside.kit import Chance
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Player, Seated
from tableside.kit.story.events import DifficultySet
from tableside.lab import simulate
from tests.games.bastard.playing import Crew, grinder

VAULT = {"name": "The vault", "pool": "brawn", "difficulty": 3, "vital": True}
GUARDS = {"name": "Guards", "kind": "fight", "foes": [{"name": "Guard", "hit_dice": 4}] * 3}


def meeting(challenge, level, size=1, *later, bot=True):
    """The board once the Skipper has sprung the first challenge on a crew of Brawn 3 humans."""
    crew = Crew(**dict.fromkeys(("ann", "bo", "cy", "di")[:size], grinder())).go(challenge, *later)
    seated = Seated((Player(0, "Gina", bot=bot), *crew.board.players[1:]))
    before = GAME.evolve(GAME.evolve(crew.state, seated), DifficultySet(level))
    move = GAME.bot(GAME.view(before, 0), Chance(1))
    return play(GAME, before, 0, move, Chance(1))[0].board


def heist(size, level, seed):
    """The first state, the last, and the events between, for bots on one random heist."""
    chance, history = Chance(seed), []
    stage = [Seated(GAME.bots(size)), DifficultySet(level)]
    first = state = unfold(GAME, GAME.start(Options()), stage, chance)[0]
    while state.board.won_last is None:
        seat = GAME.waiting_on(state)[0].seat
        move = GAME.bot(GAME.view(state, seat), chance)
        move = Brief("generated") if isinstance(move, Brief) else move
        state, events = play(GAME, state, seat, move, chance)
        history += events
    return first, state, history


def test_the_written_numbers_stand_with_no_level_or_a_human_skipper():
    assert meeting(VAULT, "written", 4).roll.base == 3
    assert meeting(VAULT, "hard", 4, bot=False).roll.base == 3


def test_the_vault_is_fitted_both_ways():
    assert meeting(VAULT | {"difficulty": 9}, "fair").roll.base <= 4
    assert meeting(VAULT, "fair", 4).roll.base >= 7


def test_hard_asks_more_than_easy():
    assert meeting(VAULT, "easy", 4).roll.base < meeting(VAULT, "hard", 4).roll.base


def test_a_lone_grinder_meets_one_guard_who_can_be_beaten():
    assert len(meeting(GUARDS, "written").fight.enemies) == 3
    (guard,) = meeting(GUARDS, "fair").fight.enemies
    assert (guard.foe.damage, guard.health <= 4) == (4, True)


def test_a_fall_cannot_fell_the_whole_crew():
    assert meeting({"name": "The drop", "kind": "save", "harm": 20}, "hard").roll.harm == 5


def test_the_numbers_tell_nothing_of_what_is_to_come():
    later = [VAULT | {"name": f"Vault {number}"} for number in range(3)]
    assert meeting(VAULT, "fair", 2, *later).roll == meeting(VAULT, "fair", 2).roll


def test_a_leg_asks_less_after_a_vital_challenge_but_not_after_a_minor_one():
    door, gate = VAULT | {"name": "Door", "vital": False}, VAULT | {"name": "Gate"}
    crew = Crew(**dict.fromkeys(("ann", "bo", "cy", "di"), grinder())).go(door, gate, VAULT)
    state = GAME.evolve(crew.state, Seated((Player(0, "Gina", bot=True), *crew.board.players[1:])))
    leg = replace(state, plot=replace(state.plot, difficulty="fair", scene=0))

    def vault_after(*met):
        return play(GAME, replace(leg, met=met), 0, Meet("The vault"), Chance(1))[0].board.roll.base

    assert vault_after("Gate") < vault_after("Door") == vault_after()


def test_loading_works_nothing_out_again(monkeypatch):
    state, last, history = heist(3, "fair", 1)
    monkeypatch.delattr("tableside.games.bastard.rules.meeting.Scales")
    for event in history:
        state = GAME.evolve(state, event)
    assert state == last


@pytest.mark.parametrize("size", [1, 3, 8])
def test_careful_bots_win_about_seven_heists_in_ten_on_fair(size):
    won = sum(heist(size, "fair", seed)[1].board.won_last for seed in range(60))
    assert 33 <= won <= 51


@pytest.mark.parametrize(("level", "aim"), [("fair", 0.7), ("hard", 0.5)])
def test_a_lone_careful_bot_wins_as_many_legs_as_the_level_aims_at(level, aim):
    plays = (
        simulate("bastard", players=1, runs=20, seed=key, adventure=key, difficulty=level)
        for key in adventures_of(GAME)
    )
    legs = [leg for each in plays for leg in each.figures["scenes"]]
    won = sum(leg["won"] for leg in legs) / sum(leg["played"] for leg in legs)
    assert won == pytest.approx(aim, abs=0.07)


def fair(crew):
    state = GAME.evolve(crew.bots("gm").state, DifficultySet("fair"))
    return play(GAME, state, 0, Meet("The vault"), Chance(1))[0].board.roll


def test_gear_and_heat_come_after_the_level():
    vault = VAULT | {"subject": "traps", "deeds": [{"text": "Bribe it", "difficulty": 2}]}
    pole = {"name": "Pole", "effects": [{"kind": "dice", "subject": "traps", "amount": 3}]}
    bare = fair(Crew(ann=grinder(), bo=grinder()).go(vault))
    assert fair(Crew(ann=grinder(items=[pole]), bo=grinder()).go(vault)).base == bare.base
    assert bare.posed.deeds[0].harder == -1
    hot = Crew(ann=grinder(), bo=grinder()).go(vault)
    hot.state = hot.state.with_job(heat=1)
    assert fair(hot).base == bare.base + 1


def test_an_easier_deed_is_allowed_for_but_earning_one_pays_in_full():
    def vault(deed, trait="Lucky"):
        deeds = [{"text": "Pick it"}, {"text": "Bribe it", "difficulty": 1} | deed]
        return fair(Crew(ann=grinder(trait)).go(VAULT | {"deeds": deeds}))

    assert vault({}).base > vault({"difficulty": 3}).base
    earned, unearned = (vault({"when": ["trait:Tough"]}, x) for x in ("Tough", "Powerful"))
    assert (earned.base, len(earned.posed.deeds)) == (unearned.base, len(unearned.posed.deeds) + 1)


def test_foes_that_a_level_holds_back_are_beaten_too():
    crew = Crew().go(GUARDS | {"success": "Three coats lie there."}).bots("gm")
    crew.apply(DifficultySet("fair"))
    crew.do("gm", "meet", "8 " * 12, name="Guards").pick("ann", "Attack the guard", "5 2 2 5")
    assert crew.story == [
        "The rest hang back for now.",
        "After that, you make short work of the rest. Three coats lie there.",
    ]
