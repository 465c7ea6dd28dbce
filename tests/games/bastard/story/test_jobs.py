"""The Brain's jobs, which are generated adventures."""

import re
from itertools import pairwise

import pytest

from tableside.games.bastard import events as e
from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.contacts import RISKS
from tableside.games.bastard.story.jobs import pitches
from tableside.games.bastard.story.slots import LINES
from tableside.kit.packs import PackLoaded
from tableside.kit.refusal import Faults
from tableside.kit.story import Campaign, generate
from tests.games.bastard.playing import Crew, grinder, refused
from tests.games.bastard.test_pack import pack

SCHEME = """
[[parts]]
name = "NAME"
opening = "There is work for {crew}."
endings = [
    { name = "Rich", when = ["won:in"], won = true, text = "{Lead} goes home to {dear}." },
    { name = "Poor", when = ["lost:in"], text = "It is over.", echoes = [{ when = ["lead_died"], text = "There is a wake." }] },
]
scenes = [{ key = "in", title = "In", lead = "Go", xp = 100, challenges = [{ name = "Vault", vital = true, text = "{Dear} is inside." }] }]
"""
NAMES = ("The Mint", "The Bank", "The Toll", "The Mill")
JOBS = pack('replaces = ["parts"]' + "".join(SCHEME.replace("NAME", name) for name in NAMES))


def crew_of(**sheets):
    crew = Crew(**sheets)
    crew.apply(PackLoaded(JOBS))
    return crew


def on_a_job(crew, risk="steady"):
    crew.do("gm", "take_job", risk=risk).do("ann", "follow", lead=0)
    for member in crew.board.members:
        crew.roll_in(member.name.lower())
    return crew.do("gm", "go")


@pytest.mark.parametrize(
    ("risk", "needed", "xp"), [("quiet", 2, 70), ("steady", 3, 100), ("hot", 4, 130)]
)
def test_a_riskier_job_is_harder_and_pays_more(risk, needed, xp):
    crew = on_a_job(crew_of(ann=grinder(ties={"dear": "Tib"})), risk).do("gm", "meet", name="Vault")
    assert (crew.needed, crew.board.roll.posed.question) == (needed, "Tib is inside.")
    crew.do("gm", "settle").do("gm", "end_heist", won=True)
    assert (crew.board.parts, crew.board.award) == (RISKS[risk].pays, xp)


def test_a_job_that_is_pulled_is_not_offered_again_and_a_botched_one_pays_nothing():
    crew, played = crew_of(), []
    for won in (True, False, True):
        on_a_job(crew).do("gm", "end_heist", won=won).do("gm", "close_session")
        played.append(crew.state.plot.title)
    going = {pitch.name for pitch in pitches(crew.state).values()}
    assert going == set(NAMES) - {played[0], played[2]}
    assert crew.board.parts == 2 * RISKS["steady"].pays
    with refused("other jobs going now"):
        crew.do("ann", "take_job", risk="hot", name=played[0])


def test_a_bot_skipper_starts_the_job_that_was_picked():
    crew = crew_of().bots("gm")
    wanted = crew.prompt("ann").choices[-1].text
    move = crew.pick("ann", wanted).advice("gm")
    crew.do("gm", "brief", source=move.source)
    assert (crew.state.plot.title, crew.board.contract.risk) == (wanted, "hot")


def test_a_death_is_a_fact_and_a_memory_and_the_replacement_takes_over_the_story():
    crew = on_a_job(crew_of(ann=grinder(ties={"dear": "Tib"}), bo=grinder()))
    crew.hurt("ann", "20 1").apply(e.SaveDue(1, "death"))
    plot = crew.do("ann", "throw", "1").do("ann", "done").state.plot
    assert {"death", "leaddied"} <= set(plot.facts)
    assert [each.text for each in plot.campaign.memories] == [f"Ann died in “{plot.title}”."]
    star = crew.do("ann", "bring_grinder", grinder=grinder(name="Nib")).state.plot.star
    assert (star.name, star.ties.dear) == ("Nib", "Tib")


def test_a_packs_part_is_checked():
    with pytest.raises(Faults, match=r"parts\[1\].endings\[1\]"):
        pack(SCHEME.replace("won:in", "won:inn"))


def test_our_parts_make_sound_adventures():
    for turn in range(12):
        assert generate(GAME.parts(), Campaign(), turn).faults() == []


def test_ten_running_have_ten_schemes_and_neighbours_share_few_sentences():
    campaign, made = Campaign(), []
    for turn in range(10):
        made.append(generate(GAME.parts(), campaign, turn))
        campaign = Campaign(parts=campaign.parts + made[-1].parts)
    assert len({each.name for each in made}) == 10
    told = [set(re.findall(r"[A-Z{][^.!?=]{12,}[.!?]", repr(each))) for each in made]
    assert all(len(last & this) <= len(this) / 4 for last, this in pairwise(told))


def test_every_piece_of_legwork_names_what_it_is_for():
    situations = [part for part in GAME.parts() if not part.endings]
    for turn, scheme in enumerate(part for part in GAME.parts() if part.endings):
        leg = generate([scheme, *situations], Campaign(), turn).scenes[0]
        assert scheme.scenes[0].thing and scheme.scenes[0].thing in leg.won.text + leg.lost.text


def test_a_stock_end_of_a_foe_claims_no_blow():
    lines = [line.text for line in LINES if {"felled", "falls"} & set(line.when)]
    assert lines and not re.search(r"\b(blow|hits?|strikes?)\b", " ".join(lines))
