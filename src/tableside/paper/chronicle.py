"""A table's story, to post for friends: narration first, and the mechanics aside or left out."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from jinja2 import Environment, PackageLoader

from tableside.games import find_game
from tableside.kit.direction import isolated, own_words
from tableside.kit.text import series, tidy
from tableside.table.log import history
from tableside.table.state import AnyTable, Passage, Roster

Format = Literal["markdown", "html"]

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#@]|^[-+=:]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.")
_HEADINGS = {"session": "##", "scene": "###"}


def chronicle(log: history.Log, form: Format, mechanics: bool = True) -> str:
    rosters: list[Roster] = []

    def moments() -> Iterator[AnyTable]:
        for table in history.moments(log):
            if not rosters or table.roster is not rosters[-1]:
                rosters.append(table.roster)
            yield table

    passages, title = history.story(history.told(moments())), rosters[-1].title
    players = series(_players(rosters, passages))
    byline = f"A game of {find_game(log.game_key).title}{players and ', with '}{players}."
    if form == "markdown":
        blocks = [f"# {_plain(title)}", f"*{_plain(byline)}*"]
        return (
            "\n\n".join(blocks + [block for p in passages for block in _markdown(p, mechanics)])
            + "\n"
        )
    pages = Environment(
        loader=PackageLoader("tableside.paper", "chronicle_page"),
        autoescape=True,
        trim_blocks=True,
        finalize=lambda value: isolated(value) if type(value) is str else value,
    )
    pages.filters["own_words"] = own_words
    return pages.get_template("page.html").render(
        title=title, byline=byline, passages=passages, mechanics=mechanics
    )


def _players(rosters: list[Roster], passages: list[Passage]) -> list[str]:
    """Everyone who ever held a seat, and the bots that made a move."""
    movers = {passage.who for passage in passages}
    names = (
        roster.name(seat.holder) or seat.name
        for roster in rosters
        for seat in roster.seats
        if seat.holder or seat.name in movers
    )
    return list(dict.fromkeys(names))


def _plain(text: str, directed: Callable[[str], str] = isolated) -> str:
    """Text that Markdown shows as it was typed."""
    lines = [line for line in directed(tidy(text, lines=True)).splitlines() if line]
    return "\\\n".join(_MARKUP.sub(r"\\\g<0>", line) for line in lines)


def _markdown(passage: Passage, mechanics: bool) -> Iterator[str]:
    for line in passage.lines:
        if line.tone in _HEADINGS:
            yield f"{_HEADINGS[line.tone]} {_plain(' '.join(line.text.split()))}"
    if passage.narration:
        yield f"**{_plain(passage.who)}:** {_plain(passage.narration, own_words)}"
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
