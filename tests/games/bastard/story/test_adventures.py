import msgspec
import pytest

from tableside.games.adventures import adventures_of, read_adventure
from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.heists import Heist
from tableside.kit.chance import Chance
from tableside.kit.files import read_document, write_document
from tableside.kit.reading import read
from tableside.kit.refusal import Faults
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Player, Seated
from tableside.kit.story import plotting
from tests.games.bastard.playing import Crew, refused
from tests.games.bastard.story.evenings import evening, fiction, repeats, to_the_end
from tests.support.sitting import Sitting

ADVENTURES = adventures_of(GAME)


def begun(key="ninth-ward"):
    crew = Crew()
    crew.apply(plotting.begin(key, ADVENTURES[key]))
    return crew


def ending_by_bots(key, grinders, seed):
    chance = Chance(seed)
    players = tuple(Player(seat, f"Bot {seat}", bot=True) for seat in range(grinders + 1))
    start = [Seated(players), plotting.begin(key, ADVENTURES[key])]
    state, _ = unfold(GAME, GAME.start(GAME.options_type()), start, chance)
    while not state.plot.ending:
        seat = GAME.waiting_on(state)[0].seat
        state, _ = play(GAME, state, seat, GAME.bot(GAME.view(state, seat), chance), chance)
    assert 3 <= state.plot.scenes_played <= 6
    assert key != "ninth-ward" or "played:hall" in state.plot.facts
    return state.plot.ending.name


def test_the_one_that_teaches_comes_first():
    assert list(ADVENTURES) == ["ninth-ward", "late-lord-mayor", "tithe-train"]
    lessons = fiction(to_the_end(evening("ninth-ward")), ["lesson"])
    assert lessons[0].startswith("Plan first.")
    assert len(set(lessons)) == len(lessons) > 6


@pytest.mark.parametrize("key", ADVENTURES)
@pytest.mark.parametrize("bots", [0, 2, 5])
def test_hints_lead_to_an_ending_and_little_is_said_twice(key, bots):
    sitting = evening(key, bots, seed=bots, difficulty="fair", standing_orders=bots == 2)
    to_the_end(sitting, offered_line=True)
    assert repeats(sitting) <= 5
    assert not [line for line in fiction(sitting) if "{" in line]


@pytest.mark.parametrize("key", ADVENTURES)
def test_every_ending_comes(key):
    unseen = {ending.name for ending in ADVENTURES[key].endings}
    for seed in range(90):
        unseen.discard(ending_by_bots(key, 1 + seed % 3, seed))
        if not unseen:
            break
    assert unseen == set()


def test_a_crew_that_is_wiped_out_comes_round_for_the_next_leg():
    crew = begun().do("ann", "follow", lead=0).roll_in("ann")
    crew.hurt("ann", "9 1").do("ann", "throw", "1").do("ann", "done")
    assert crew["ann"].condition == "out"
    crew.do("gm", "end_heist", won=False)
    assert crew.waiting() == {"ann": "choose a lead"}
    crew.do("ann", "follow", lead=1)
    assert (crew.board.job.name, crew["ann"].health, crew["ann"].able) == (
        "The meter room",
        6,
        True,
    )


def test_a_skipper_runs_another_heist_between_legs_and_the_leads_wait():
    crew = begun().do("gm", "brief", source="bundled")
    assert crew.state.plot.facts == ()
    with refused("End this heist first"):
        crew.do("ann", "follow", lead=0)
    crew.do("gm", "end_heist", won=True).do("gm", "follow", lead=0)
    assert (crew.board.job.name, crew.state.plot.scenes_played) == ("The coke yard", 0)
    assert crew.state.plot.facts == ("has:pail",)


@pytest.mark.parametrize("key", ADVENTURES)
def test_a_table_of_people_gets_to_an_ending(key):
    to_the_end(Sitting.of_people("bastard", 3, adventure=key))


def test_a_leg_is_a_heist_that_can_be_saved_with_what_earlier_legs_decided():
    gallery = next(leg for leg in ADVENTURES["ninth-ward"].scenes if leg.key == "gallery")
    heist = gallery.heist({"has:ledger"})
    assert "has:ledger = 1" in heist.sets
    assert "has:ledger = 0" in gallery.heist(()).sets
    assert read_document("bastard", Heist, write_document("bastard", heist).encode()) == heist


def test_the_checker_follows_a_first_try_into_the_second():
    deeds = [
        {"text": "Throw it", "bad": {"text": "Splash.", "sets": ["gone:key"]}},
        {"text": "Pry"},
    ]
    door = {"name": "Door", "text": "Will the key do?", "deeds": deeds, "vital": True}
    leg = {"key": "a", "title": "A", "lead": "Go", "challenges": [door]}
    written = {"name": "Keys", "things": [{"key": "key", "name": "the key"}], "scenes": [leg]}
    written["endings"] = [{"name": "End", "when": ["played:a"], "text": "Over."}]
    assert "can be gone by then" in str(*read(GAME.adventure_type, written).faults())
    door["vital"] = False
    assert read(GAME.adventure_type, written).faults() == []


@pytest.mark.parametrize("when", [["won:a", "failed:Door"], ["lost:a", "passed:Door"]])
def test_an_ending_that_only_a_skippers_call_reaches_is_no_fault(when):
    leg = {"key": "a", "title": "A", "lead": "Go", "challenges": [{"name": "Door", "vital": True}]}
    endings = [{"name": "End", "when": x, "text": "Over."} for x in (when, ["played:a"])]
    written = {"name": "Keys", "scenes": [leg], "endings": endings}
    assert read(GAME.adventure_type, written).faults() == []
    endings[0]["when"] = ["won:a", "lost:a"]
    assert "can never be reached" in str(*read(GAME.adventure_type, written).faults())


def test_players_see_nothing_of_the_legs_to_come():
    crew = begun().do("ann", "follow", lead=0)
    seen = msgspec.json.encode(GAME.view(crew.state, 1)).decode()
    assert not [word for word in ("ledger", "lamp-imp", "sells", "chimney") if word in seen]
    assert GAME.keeps_secret(crew.state, [1])


def test_a_faulty_leg_is_named_with_its_place():
    text = write_document("bastard", ADVENTURES["ninth-ward"]).replace('"not by_stair"', '"stiar"')
    with pytest.raises(Faults, match=r"scenes\[1\].challenges\[6\].when.*stiar"):
        read_adventure(GAME, text.encode())


@pytest.mark.parametrize("key", ADVENTURES)
def test_random_moves_never_leave_an_adventure_stuck(key):
    Sitting.of_people("bastard", 2, adventure=key).play(300, boldness=0.7)


def test_nobody_comes_round_in_the_story_after_its_epilogue():
    for seed in range(100):
        sitting = Sitting("bastard", seed=seed, bots=2, adventure="tithe-train")
        while not sitting.table.state.plot.ending:
            sitting.play(1, 1)
        lines = [line for told in sitting.play(4, 0).table.story for line in told.lines]
        ending = next(at for at, line in enumerate(lines) if line.tone == "ending")
        if woke := [
            at for at, line in enumerate(lines) if at > ending and line.chip.endswith(" wakes")
        ]:
            assert "story" not in [line.tone for line in lines[woke[0] - 1 : woke[0] + 2]]
            return
    pytest.fail("Nobody was out cold at an ending.")
