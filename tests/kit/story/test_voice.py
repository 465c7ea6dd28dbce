import pytest

from tableside.kit.story import Storyline, Voice, read_lines
from tableside.kit.story.voice import identity

ANY = Storyline("{Hero} has a go at the problem.", ("tries",))
FALLS = Storyline("{Hero} goes off the edge of the gantry.", ("tries", "fails"))
SOAKED = Storyline("{Hero} lands in the canal again.", ("tries", "fails", "lost:canal"))
PLENTY = [Storyline(f"This is line number {n} of the twelve.") for n in range(12)]


def test_the_most_specific_line_that_fits_is_said():
    def said(*facts, plot=()):
        voice = Voice()
        voice.attend(plot, dict)
        return voice.say([ANY, SOAKED, FALLS], facts, hero="Gale")

    assert said("tries") == "Gale has a go at the problem."
    assert said("tries", "fails") == "Gale goes off the edge of the gantry."
    assert said("tries", "fails", plot=["lost:canal"]) == "Gale lands in the canal again."
    assert said("sleeps") == ""


def test_a_line_heard_about_someone_else_gives_way_to_a_plainer_one_and_then_to_silence():
    voice = Voice([identity(FALLS.text)])
    said = [voice.say([ANY, FALLS], ["tries", "fails"], hero=name) for name in ("Gale", "Rook")]
    assert said == ["Gale has a go at the problem.", ""]


def test_every_line_is_said_once_before_silence():
    voice = Voice()
    assert sorted(voice.say(PLENTY) for _ in PLENTY) == sorted(line.text for line in PLENTY)
    assert voice.say(PLENTY) == ""


def test_the_line_heard_longest_ago_comes_back_once_the_table_has_forgotten_it():
    heard = [identity(line.text) for line in PLENTY]
    assert (Voice(heard).say(PLENTY), Voice(heard[1:]).say(PLENTY)) == ("", PLENTY[0].text)


def test_a_moment_always_gets_the_same_line_and_tables_differ():
    assert Voice(seed="one").say(PLENTY) == Voice(seed="one").say(PLENTY[::-1])
    assert len({Voice(seed=str(table)).say(PLENTY) for table in range(20)}) > 4


def test_an_adventures_line_comes_before_the_games_unless_it_is_picked_from_the_games():
    voice = Voice()
    voice.own_lines = [Storyline("The stair ticks under {hero}.", ("tries",))]
    assert voice.pick([ANY], ["tries"], hero="Gale") == "Gale has a go at the problem."
    assert voice.say([FALLS], ["tries", "fails"], hero="Gale") == "The stair ticks under Gale."


@pytest.mark.parametrize("slots", [{}, {"hero": ""}])
def test_a_line_with_a_slot_that_cannot_be_filled_is_passed_over(slots):
    assert Voice().say([ANY], ["tries"], **slots) == ""


def test_a_capital_slot_starts_a_sentence_and_leaves_the_rest_of_the_name_alone():
    assert Voice().fill("{Hero}, {hero}", hero="the McCoy") == "The McCoy, the McCoy"


@pytest.mark.parametrize(
    "text", ["{0.__class__}", "{7*7}", "{hero.__class__}", "{hero!r}", "%(hero)s ${x} {", r"\1"]
)
def test_text_is_never_run_whether_it_is_a_line_or_a_name(text):
    assert Voice().fill(text, hero="Gale") == text
    assert Voice().fill("{hero} waves.", hero=text) == f"{text} waves."


def test_a_name_that_looks_like_a_slot_is_not_filled_in():
    assert Voice().fill("{hero} meets {foe}.", hero="{foe}", foe="Tock") == "{foe} meets Tock."


def test_a_lesson_is_taught_once():
    voice = Voice()
    voice.lessons = [Storyline("Cards of the mood's suit always succeed.", ("dealt",))]
    early, first, again = voice.teach("sat"), voice.teach("dealt"), voice.teach("dealt")
    assert (early.text, first.text, again.text) == ("", voice.lessons[0].text, "")
    assert first.tone == "lesson"


def test_a_games_lines_are_grouped_by_their_conditions(tmp_path):
    (path := tmp_path / "lines.toml").write_text('"tries, not fails" = ["Up.", "Over."]')
    when = ("tries", "not fails")
    assert read_lines(path) == (Storyline("Up.", when), Storyline("Over.", when))


def test_doubled_braces_are_braces():
    assert Voice().fill("{{hero}} is {{{hero}}}", hero="Gale") == "{hero} is {Gale}"
