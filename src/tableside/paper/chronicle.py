"""A table's story, to post for friends: narration first, and the mechanics aside or left out."""

import re
from collections.abc import Iterator
from typing import Literal

from jinja2 import Environment, PackageLoader

from tableside.kit.text import series, tidy
from tableside.table.log import history
from tableside.table.state import AnyTable, Passage

Format = Literal["markdown", "html"]

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#@]|^[-+=:]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.")
_HEADINGS = {"session": "##", "scene": "###"}


def chronicle(log: history.Log, form: Format, mechanics: bool = True) -> str:
    last: list[AnyTable] = []

    def moments() -> Iterator[AnyTable]:
        for table in history.moments(log):
            last[:] = [table]
            yield table

    passages = history.story(moments())
    table = last[0]
    byline = (
        f"A game of {table.game.title}, with {series(seat.name for seat in table.roster.seats)}."
    )
    if form == "markdown":
        blocks = [f"# {_plain(table.roster.title)}", f"*{_plain(byline)}*"]
        return (
            "\n\n".join(blocks + [block for p in passages for block in _markdown(p, mechanics)])
            + "\n"
        )
    pages = Environment(
        loader=PackageLoader("tableside.paper", "chronicle_page"), autoescape=True, trim_blocks=True
    )
    return pages.get_template("page.html").render(
        title=table.roster.title, byline=byline, passages=passages, mechanics=mechanics
    )


def _plain(text: str) -> str:
    """Text that Markdown shows as it was typed."""
    lines = [line for line in tidy(text, lines=True).splitlines() if line]
    return "\\\n".join(_MARKUP.sub(r"\\\g<0>", line) for line in lines)


def _markdown(passage: Passage, mechanics: bool) -> Iterator[str]:
    for line in passage.lines:
        if line.tone in _HEADINGS:
            yield f"{_HEADINGS[line.tone]} {_plain(' '.join(line.text.split()))}"
    if passage.narration:
        yield f"**{_plain(passage.who)}:** {_plain(passage.narration)}"
    yield from (f"*{_plain(line.text)}*" for line in passage.lines if line.tone == "story")
    asides = [
        _plain(
            line.text
            + (f" ({', '.join(str(die.shows) for die in line.dice)})" if line.dice else "")
        )
        for line in passage.lines
        if line.tone not in ("story", "table", *_HEADINGS)
    ]
    if mechanics and asides:
        yield "> " + " ".join(asides)
