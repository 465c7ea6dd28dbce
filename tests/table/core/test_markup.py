import pytest

from tableside.table.core import markup


def test_a_note_takes_lists_headings_and_emphasis():
    html = markup.block("# Clues\n- *wet* boots\n- a **key**")
    assert "<h3" in html and "<em>wet</em>" in html and html.count("<li") == 2


def test_narration_takes_emphasis_and_links_alone():
    html = markup.inline("# *No*\n- [map](https://example.org)")
    assert html.startswith('# <em>No</em>\n- <a href="https://example.org"')
    assert "noreferrer" in html


@pytest.mark.parametrize("form", [markup.block, markup.inline])
@pytest.mark.parametrize(
    "text",
    [
        "<script>x</script><img src=x>",
        "[a](javascript:alert(1)) <javascript:x> [b](JAVASCRIPT&colon;x)",
        "[a](data:text/html,x) [b](/t/x/archive) [c](//example.org)",
        "[[<img src=x>]]",
        "<img src=x>" + "[" * 9000,
    ],
    ids=range(5),
)
def test_markup_that_could_act_stays_text(form, text):
    assert not any(tag in form(text, True) for tag in ("<script", "<img", "<a "))


def test_an_image_is_only_a_link():
    assert "<img" not in markup.block("![a](https://example.org/a.png)")


def test_a_name_opens_the_notebook_only_where_there_is_one():
    assert markup.sheet_named("Грюк") in markup.inline("See [[Грюк]].", True)
    assert markup.inline("See [[Грюк]].") == markup.plain("*See* [[Грюк]].") == "See Грюк."


def test_text_with_too_many_marks_is_shown_as_typed():
    text = "*a* " + "[" * (markup.MOST_BRACKETS + 1)
    assert markup.inline(text) == markup.plain(text) == text
