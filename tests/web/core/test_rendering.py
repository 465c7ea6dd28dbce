import pytest
from markupsafe import Markup, escape

from tableside.kit import once_a_board
from tableside.web.core.rendering import templates


@pytest.mark.parametrize("value", ["<b a='1'>&\"", "<" * 200, Markup("<b>"), "<b>", 1, True, ["<"]])
def test_templates_escape_as_jinja_does(value):
    form = templates().get_template("ui.html").module.hidden({"a": value})
    assert f'value="{escape(value)}"' in form


def test_what_seats_share_is_worked_out_once_for_each_board():
    seen, first, second = [], [1], [2]
    shared = once_a_board(lambda board: seen.append(board) or board[0])
    assert [shared(board) for board in (first, first, second, second, first)] == [1, 1, 2, 2, 1]
    assert seen == [first, second, first]
