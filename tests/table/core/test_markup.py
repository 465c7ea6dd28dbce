import re

import pytest
from markdown_it import MarkdownIt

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


def shape(html):
    return re.sub(r' (dir|tabindex)="\w+"|\n', "", str(html))


@pytest.mark.parametrize("indent", ["  ", "   ", "    ", "\t"])
def test_an_indented_list_is_nested(indent):
    html = markup.block(f"1. Gate\n{indent}1. Guard\n{indent * 2}- Dog\n2. Yard")
    assert shape(html) == (
        "<ol><li>Gate<ol><li>Guard<ul><li>Dog</li></ul></li></ol></li><li>Yard</li></ol>"
    )


@pytest.mark.parametrize("depth", [6, 40])
def test_no_depth_of_list_loses_words(depth):
    html = markup.block("\n".join(f"{'  ' * at}- w{at}." for at in range(depth)))
    assert all(f"w{at}." in html for at in range(depth))


def test_code_is_left_as_it_was_typed():
    code = "1. a   b\n  c | [[d|e]]\n\n\n\tf\n"
    assert f">{code}</code>" in markup.block(f"```\n{code}```")


def test_a_link_shows_its_own_words_even_in_a_table():
    html = markup.block("| Where | Cost |\n|---|--:|\n| [[Old Mill|the mill]] | 3 |", True)
    assert f'{markup.sheet_named("Old Mill", "the mill")}">the mill</button>' in html
    assert '<td class="right">3</td>' in shape(html)
    assert markup.plain("See [[Old Mill | the mill]].") == "See the mill."


def test_a_table_of_endless_cells_is_shown_as_typed():
    assert "<td" not in markup.block("|a" * 900 + "\n" + "|-" * 900 + "\nb" * 3000)


def test_a_note_keeps_its_shape_in_another_programs_markdown():
    text = "3. *Gate*\n  - `a  b`\n4. Yard\n\n> Go\n\n|a|b|\n|-|-|\n|c|d|\n\n~~~\n```\n x\n~~~"
    written = markup.block_as_markdown(text, str)
    assert shape(MarkdownIt("js-default").render(written)) == shape(markup.block(text))
    assert "3. Gate\n   - a  b\n4. Yard" in markup.block_as_text(text)
    assert markup.block_words(text).split()[:8] == ["Gate", "a", "b", "Yard", "Go", "a", "b", "c"]
