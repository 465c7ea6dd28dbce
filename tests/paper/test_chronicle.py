from html import escape, unescape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tableside.kit.text import tidy
from tableside.paper.chronicle import chronicle
from tableside.paper.paragraphs import Heading, Paragraph
from tableside.paper.tale import _titled, tale_of
from tableside.table.core import markup
from tableside.table.core.narration import narration, voice_at
from tableside.table.core.views import has_just_ended, status_line
from tableside.table.features.characters.careers import Careers
from tableside.table.features.chat.commands import after_slash
from tableside.table.features.past import logs
from tests.support.adventures import to_the_ending
from tests.support.clock import clock  # noqa: F401
from tests.support.refusals import refused
from tests.support.sitting import Sitting, log_of


def written(sitting, form, mechanics=True):
    return chronicle(log_of(sitting.table, sitting.entries), form, mechanics)


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_a_chronicle_tells_the_story_by_scene_without_chat_or_undone_moves(form):
    sitting = Sitting("deeds", "Ælin 李", bots=1).play(2, 0)
    sitting.move("Ælin 李", narration="A slip of the thumb")
    sitting.request("Ælin 李", "take_back")
    sitting.request("Ælin 李", "say", text="Who has the pizza?")
    sitting.move("Ælin 李", narration="I leap")
    text = written(sitting, form)
    assert text.index("The aim") < text.index("I leap")
    assert ("Ælin 李" in text, "pizza" in text, "thumb" in text) == (True, False, False)
    assert ("Progress" in text, "Progress" in written(sitting, form, mechanics=False)) == (
        True,
        False,
    )


@given(st.text(st.sampled_from([*"\\`*_[]()<>&|~$#@!-+=:.1 \nab/", "李"]), max_size=30))
@example("<script>alert(1)</script>")
@example("x\n# A heading\n1. a list\n- [link](http://example.org)\n===")
def test_what_people_typed_stays_text_but_for_emphasis_and_links(words):
    if not (typed := tidy(words, lines=True)) or after_slash(typed) is not None:
        return
    sitting = Sitting("deeds", bots=1)
    sitting.request("Ann", "narrate", text=words)
    last = MarkdownIt().enable(["table", "strikethrough"]).parse(written(sitting, "markdown"))[-2]
    after_name = last.children[4:]
    kinds = {token.type.partition("_")[0] for token in after_name}
    assert kinds <= {"text", "hardbreak", "em", "strong", "s", "link"}
    if markup.plain(typed) != typed or "\\" in typed:
        return
    assert "".join(token.content or "\n" for token in after_name) == " " + typed.replace(
        "\n\n", "\n"
    )
    assert escape(typed, quote=False) in written(sitting, "html")


@pytest.fixture(scope="module", params=["deeds", "capes", "bastard"])
def finished(request):
    return to_the_ending(request.param)


def test_an_adventure_reads_as_title_cast_scenes_and_ending(finished):
    plot, text = finished.table.state.plot, written(finished, "markdown", mechanics=False)
    headings = [line for line in text.splitlines() if line.startswith("#")]
    assert headings[:2] == [f"# {plot.title}", "## The cast"]
    assert (len(headings), headings[-1]) == (plot.scenes_played + 3, f"### {plot.ending.name}")
    cast = [line for line in text.splitlines() if line.startswith("- ")]
    assert "** (Ann). " in cast[0]
    assert [sum(f"**{role.name}**" in line for line in cast) for role in plot.met] == [1] * len(
        plot.met
    )


def test_the_cast_have_the_faces_that_the_adventure_gave_them(finished):
    tale = tale_of(log_of(finished.table, finished.entries), mechanics=False)
    drawn = {part.name: part.look for part in tale.cast}
    written = {role.name: role.figure.look for role in finished.table.state.plot.adventure.cast}
    assert len(drawn.keys() & written) > 1
    assert all(drawn[name] == written[name] for name in drawn.keys() & written)


def test_no_two_rolled_heroes_are_known_for_the_same_thing():
    sitting = Sitting("deeds", bots=7)
    sitting.move("Ann")
    cast = tale_of(log_of(sitting.table, sitting.entries), mechanics=False).cast
    assert len({part.about for part in cast}) == 8


def test_the_story_alone_has_all_of_the_fiction_in_order_and_nothing_else(finished):
    tale = tale_of(log := log_of(finished.table, finished.entries), mechanics=False)
    paragraphs = [block for block in tale.blocks if isinstance(block, Paragraph)]
    fiction = [
        text.removesuffix(" What do you do?")
        for passage in logs.told(logs.moments(log))
        for text in (passage.narration, *(x.text for x in passage.lines if x.tone == "story"))
        if text
    ]
    assert " ".join(each.text for each in paragraphs).split() == " ".join(fiction).split()
    assert len(paragraphs) < len(fiction) * 0.8
    assert not any(each.who or each.asides for each in paragraphs)


@pytest.mark.parametrize("mechanics", [True, False])
def test_lessons_and_the_gms_secrets_are_left_out(finished, mechanics):
    adventure, text = finished.table.state.plot.adventure, written(finished, "html", mechanics)
    unsaid = [each.text for each in adventure.lessons] + [each.motive for each in adventure.cast]
    unsaid += [each.notes for each in adventure.scenes]
    assert [each for each in unsaid if each and each[:40] in unescape(text)] == []


def test_the_table_offers_the_chronicle_from_the_ending_until_the_next_scene():
    sitting = to_the_ending("deeds")
    assert has_just_ended(sitting.table)
    waits = sitting.table.game.waiting_on(sitting.table.state)
    assert status_line(sitting.table, waits, waits[0].seat) == ("The adventure is over.", False)
    sitting.play(6, 0)
    assert not has_just_ended(sitting.table)
    assert status_line(sitting.table, waits, waits[0].seat)[0].startswith("Your move")


def test_an_ending_asks_for_no_move_although_bots_have_tidied_up(finished):
    waits = finished.table.game.waiting_on(finished.table.state)
    assert status_line(finished.table, waits, 1) == ("The adventure is over.", False)


def test_an_offered_line_is_prose_and_an_edited_one_is_its_writers(monkeypatch):
    sitting = Sitting("deeds", bots=1).play(2, 0)
    monkeypatch.setattr(type(sitting.game.storyteller), "narrate", lambda *_: "Up it goes.")

    def deed():
        return sitting.view("Ann").choices[0].move

    def offer():
        return narration(sitting.table, 1, deed(), voice_at(sitting.table))

    sitting.move("Ann", deed(), narration=(taken := offer()))
    sitting.move("Ann", deed(), narration=f"{offer()} Ha!")
    text = written(sitting, "markdown", mechanics=False)
    assert taken and taken in text
    heading = f"**{sitting.table.state.board.hero_name(1)} (Ann):**"
    assert [line[-3:] for line in text.splitlines() if line.startswith(heading)] == ["Ha!"]


def test_a_number_is_escaped_only_where_it_would_start_a_list():
    sitting = Sitting("deeds", bots=1).play(2, 0)
    sitting.move("Ann", sitting.view("Ann").choices[0].move, narration="In 1998. Or\n2. later")
    assert "In 1998. Or\\\n2\\. later" in written(sitting, "markdown")


def test_free_dice_count_as_mechanics():
    sitting = Sitting("deeds", bots=1).play(2, 0)
    sitting.request("Ann", "roll_dice", dice="2d6")
    assert "Ann rolls 2d6" in written(sitting, "markdown")
    assert "Ann rolls 2d6" not in written(sitting, "markdown", mechanics=False)


def test_a_campaign_is_one_book_and_a_chapter_can_be_had_alone():
    sitting = to_the_ending("deeds")
    sitting.request("Ann", "start_adventure", key="low-water")
    log = log_of(sitting.table, sitting.entries)
    book, second = chronicle(log, "markdown"), chronicle(log, "markdown", chapter=2)
    assert book.startswith("# The Chronicle of ")
    assert "## Contents\n\n1. Final Demand\n2. Low Water" in book
    assert "## Chapter 2: Low Water" in book
    assert 'id="chapter-2"' in chronicle(log, "html")
    assert second.startswith("# Low Water")
    assert ("Bailiff" in book, "Bailiff" in second, "Contents" in second) == (True, False, False)
    with refused("has 2 chapters"):
        chronicle(log, "markdown", chapter=3)


def test_a_session_starts_within_a_scene_only_by_hand(clock):  # noqa: F811
    sitting = Sitting("deeds", role="player", bots=2, adventure="low-water").play(12, 0)
    clock.now += 7 * 24 * 60 * 60
    sitting.request("Ann", "narrate", text="Good night")
    assert "new session" not in written(sitting, "markdown", mechanics=False)
    sitting.request("Ann", "start_session")
    sitting.request("Ann", "narrate", text="Where were we?")
    text = written(sitting.play(2, 0), "markdown", mechanics=False)
    assert "Good night\n\n## A new session\n\n**" in text
    assert text.count("new session") == 1


def test_a_session_that_was_ended_within_an_adventure_is_followed_by_a_new_one():
    sitting = Sitting("deeds", role="player", bots=2, adventure="low-water")
    while not sitting.table.state.plot.scenes_played:
        sitting.play(1, 0)
    sitting.move("Ann", {"type": "end_session"})
    while not sitting.table.state.plot.ending:
        sitting.play(1, 0)
    text = written(sitting, "markdown", mechanics=False)
    assert text.count("## A new session\n\n### ") == 1


def test_a_break_between_scenes_starts_a_session(clock):  # noqa: F811
    sitting = Sitting.of_people("capes", 3, 1)
    while not sitting.table.state.scenes or sitting.table.state.scene:
        sitting.play(1, 0)
    clock.now += 7 * 24 * 60 * 60
    while not sitting.table.state.scene:
        sitting.play(1, 0)
    assert "## A new session\n\n### Scene 2" in written(sitting, "markdown")


def test_a_chapter_played_again_has_its_own_title_and_no_session_under_it():
    sitting = to_the_ending("bastard")
    sitting.request("Ann", "start_adventure", again=True)
    tale = tale_of(log_of(sitting.table, sitting.entries), True)
    assert tale.contents[1:] == [f"{tale.contents[0]}, take 2"]
    assert "## Session" not in written(sitting.play(4, 0), "markdown")


def test_a_chapter_of_two_sessions_numbers_both():
    told = [Heading("title", "Loot"), *(Heading("session", f"Session {n}") for n in (1, 2))]
    assert _titled("Table", told, mechanics=False) == ("Loot", told[1:])
    assert _titled("Table", told[:2], mechanics=False) == ("Loot", [])


def test_a_hero_who_spends_a_change_on_a_new_name_is_still_one_of_the_cast():
    sitting = to_the_ending("deeds")
    before = tale_of(log_of(sitting.table, sitting.entries), False).cast
    careers = Careers.of(sitting.table)
    sitting.move("Ann", {"type": "retell", "name": "Lady Ballast"})
    after = tale_of(log_of(sitting.table, sitting.entries), False).cast
    assert [part.name for part in after] == ["Lady Ballast", *(part.name for part in before[1:])]
    assert after[0].about.startswith(f"Once called {before[0].name}.")
    assert Careers.of(sitting.table) == careers
