"""A draft is its writer's, whatever becomes of the seat and the game."""

import pytest
from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.games.bastard import events as e
from tableside.games.bastard.story.heists import Challenge, Heist
from tableside.kit import Refusal
from tableside.kit.panels import open_sheet
from tableside.table.core import deciding
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import encode
from tableside.table.core.landing import land
from tableside.table.core.moves import view_for
from tableside.table.core.telling import follow
from tableside.table.features.preparation import drafting
from tableside.web.core.rendering import draw
from tests.support.clock import clock  # noqa: F401
from tests.support.heists import loading
from tests.support.sitting import Sitting
from tests.table.preparation.test_preparing import page

MINT = {"name": "The Mint", "challenges": [{"name": "The zebra door"}]}


def seated(game="bastard", **wish):
    """Gina is the GM, and Ann, who has a character, is the host."""
    sitting = Sitting.of_people(game, 1, **wish)
    sitting.move("Ann")
    sitting.request("Gina", "pass_hosting", person=sitting.person("Ann"))
    return sitting


def writing(**wish):
    sitting = seated(**wish)
    sitting.move("Gina", loading(MINT))
    return sitting


def logged(sitting, name, *events):
    """An entry as the heist editor of entry format 2 wrote it."""
    entry = replace(land(sitting.table, Draft(sitting.person(name), (), events, 0)).entry, format=2)
    sitting.table = follow(sitting.table, [entry])
    sitting.entries.append(entry)


def draft_of(sitting, name):
    return sitting.view(name).view.draft


def sheet(sitting, name, address):
    view = view_for(sitting.table, sitting.person(name), 0)
    return str(draw(sitting.game, open_sheet(sitting.game.sheets, view, address)))


def test_the_log_says_only_that_the_notebook_changed():
    entry = writing().entries[-1]
    assert (entry.game, entry.by) == ((), None)
    assert b"notebook_changed" in encode(entry)


def test_the_next_holder_of_the_seat_sees_only_the_heist_in_play():
    sitting = writing()
    sitting.move("Gina", {"type": "brief", "source": "bundled"})
    sitting.request("Ann", "hand_seat", number=0, to=sitting.person("Ann"))
    view = view_for(sitting.table, sitting.person("Ann"), 0)
    assert view.heist.name == "The Gasworks Job"
    assert "Mint" not in repr(view) + sheet(sitting, "Ann", "running")


def test_it_outlasts_a_bot_in_the_seat():
    sitting = writing()
    sitting.request("Gina", "hand_seat", number=0, to=None)
    while not sitting.table.state.board.job:
        sitting.move("Ann")
    sitting.request("Gina", "hand_seat", number=0, to=sitting.person("Gina"))
    assert draft_of(sitting, "Gina").name == "The Mint"


def test_it_outlasts_a_missed_deadline(clock):  # noqa: F811
    sitting = writing()
    sitting.request("Ann", "set_deadline", minutes=60)
    clock.now += 3600
    sitting.table, _ = deciding.follow_up(sitting.table, sitting.chance)
    assert sitting.table.state.board.job.name == "The Gasworks Job"
    assert draft_of(sitting, "Gina").name == "The Mint"


def test_it_outlasts_a_take_back():
    sitting = seated()
    sitting.move("Gina", {"type": "open_session"})
    sitting.move("Gina", loading(MINT))
    sitting.request("Gina", "take_back")
    assert not sitting.table.state.board.in_session
    sitting.move("Gina", {"type": "brief", "source": "written"})
    assert sitting.table.state.board.job.name == "The Mint"


def test_a_lead_does_not_take_the_draft():
    sitting = writing()
    sitting.request("Gina", "start_adventure", key=next(iter(adventures_of(sitting.game))))
    sitting.move("Ann", {"type": "follow", "lead": 0})
    sitting.move("Gina", {"type": "outline_heist", "name": "The Bank", "into": "draft"})
    assert "The Bank" not in repr(sitting.view("Ann"))
    assert draft_of(sitting, "Gina") == Heist("The Bank", challenges=(Challenge("The zebra door"),))


def test_a_lead_leaves_a_deeds_gm_their_own_scene():
    sitting = seated("deeds")
    sitting.request("Gina", "start_adventure", key=next(iter(adventures_of(sitting.game))))
    assert sitting.game.panels(sitting.view("Gina").view)["move"].sheet == "own_scene"
    form = sheet(sitting, "Gina", "own_scene")
    sitting.move("Ann", {"type": "follow", "lead": 0})
    assert sheet(sitting, "Gina", "own_scene") == form
    assert '<input type="hidden" name="aside" value="true">' in form


def test_a_browser_with_no_proof_neither_reads_nor_replaces_it():
    sitting = writing()
    sitting.table = replace(sitting.table, unproven=sitting.person("Gina"))
    assert "Mint" not in repr(sitting.view("Gina"))
    with pytest.raises(Refusal, match="prove"):
        sitting.move("Gina", {"type": "outline_heist", "name": "Junk"})
    sitting.move("Gina", {"type": "brief", "source": "bundled"})
    sitting.move("Gina", {"type": "outline_heist", "name": "Junk"})
    sitting.table = replace(sitting.table, unproven=None)
    assert draft_of(sitting, "Gina").name == "The Mint"


def test_a_draft_in_an_old_log_is_its_writers_alone():
    sitting = seated()
    logged(sitting, "Gina", e.HeistWritten(Heist("The Mint")))
    logged(sitting, "Gina", e.HeistRevised(notes="Hush"))
    assert sitting.view("Gina").view.heist == Heist("The Mint", notes="Hush")
    sitting.move("Gina", {"type": "outline_heist", "name": "The Bank"})
    assert sitting.view("Gina").view.heist == Heist("The Bank", notes="Hush")
    sitting.request("Ann", "hand_seat", number=0, to=sitting.person("Ann"))
    assert view_for(sitting.table, sitting.person("Ann"), 0).heist is None


def test_a_draft_is_passed_on_only_into_an_empty_editor():
    sitting = writing()
    gina, ann = sitting.person("Gina"), sitting.person("Ann")
    passed = drafting.with_blobs(sitting.table, drafting.passed_on(sitting.table, gina, ann))
    assert [each.owner for each in drafting.writings(passed)] == [ann]
    sitting.request("Ann", "hand_seat", number=0, to=ann)
    sitting.move("Ann", {"type": "outline_heist", "name": "The Bank"}, seat=0)
    assert drafting.passed_on(sitting.table, gina, ann) == []


def test_it_is_there_after_a_restart_and_goes_with_a_former_skipper(server):
    gm = server.table("bastard", "Gil", role="gm", bots=2)
    ann = gm.invite("Ann")
    gm.move(loading(MINT))
    server.restart()
    assert "zebra" in page(gm, "files/heist").text
    gm.request("hand_seat", number=0, to=ann.view()["you"])
    assert "zebra" not in page(ann, "files/heist?seat=0").text
    assert "The Mint" in page(gm, "sheets/prepared").text
    gm.request("prepare", from_editor=True)
    assert "zebra" in page(gm, "prepared").text
