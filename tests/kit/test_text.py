import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.kit.text import count, fold, percent, quoted, series, signed, suggestion, tidy


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\u00a0Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\x1b[31mred\x07", "[31mred"),
        ("\u202eevil\u202c", "evil"),
        ("half\ud800", "half"),
        ("\u200b\u3164\u0301", ""),
    ],
    ids=ascii,
)
def test_tidying_drops_what_could_act_or_mislead(typed, kept):
    assert tidy(typed) == kept


@pytest.mark.parametrize("text", ["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا", "<b>&</b>"], ids=ascii)
def test_tidying_keeps_what_people_meant(text):
    assert tidy(text) == text


def test_prose_keeps_its_paragraphs_but_not_a_page_of_blank_lines():
    assert tidy("\nOne  \r\n\r\n \r\n\r\nTwo\rThree\n", lines=True) == "One\n\nTwo\nThree"


@given(st.text(), st.booleans())
def test_tidy_text_stays_as_it_is_and_can_be_stored(text, lines):
    once = tidy(text, lines=lines)
    assert tidy(once, lines=lines) == once == once.encode().decode()


def test_names_fold_together_across_case_width_and_spacing_but_not_accents():
    assert {fold(name) for name in ("Mary Jo", "MARY_JO", "mary-jo", "Ｍａｒｙ Ｊｏ")} == {"maryjo"}
    assert fold("Straße") == fold("STRASSE")
    assert fold("Zoë") != fold("Zoe")


def test_input_is_echoed_briefly_and_on_one_line():
    assert quoted("a\nb\x1b") == "“a b”"
    assert quoted("x" * 5000) == f"“{'x' * 40}…”"


def test_a_suggestion_is_the_near_miss_or_else_the_choices():
    assert suggestion("Heroik", ["calm", "heroic"]) == "did you mean “heroic”?"
    assert suggestion("zzz", ["calm", "heroic"]) == "choose from calm or heroic"
    assert suggestion("zzz", []) == "there are none"


def test_lists_counts_and_signs_read_as_english():
    assert [series("abc"[:length]) for length in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [count(1, "card"), count(0, "card"), count(2, "die", "dice")] == [
        "1 card", "0 cards", "2 dice",
    ]  # fmt: skip
    assert [signed(number) for number in (2, 0, -2)] == ["+2", "0", "−2"]


def test_a_percentage_never_rounds_to_certain_or_impossible():
    assert [percent(chance) for chance in (0, 0.005, 0.5, 0.995, 1)] == [
        "0%", "under 1%", "50%", "over 99%", "100%",
    ]  # fmt: skip


def test_a_long_run_of_accents_is_normalised_in_short_stretches(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, part: lengths.append(len(part)) or normalize(form, part),
    )
    typed = "a" + "\u0301" * 15000 + "\u0316" * 15000
    assert tidy(typed)[0] == fold(typed)[0] == "á"
    assert max(lengths) < 300
