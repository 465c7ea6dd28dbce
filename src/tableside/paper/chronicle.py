"""A table's story, to read or to post for friends, with the mechanics aside or left out."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from tableside.kit.direction import isolated, own_words
from tableside.kit.text import spaced, tidy
from tableside.paper.paragraphs import Heading, Plate
from tableside.paper.tale import Part, Tale, tale_of
from tableside.table.core import markup
from tableside.table.features.handouts.feature import Handout
from tableside.table.features.past.logs import Log

Format = Literal["markdown", "html"]

_MARKUP = re.compile(r"[\\`*_\[\]<>|~$#@]|&(?! )|^[-+=:]|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^\s*\d+(?=[.)](?:\s|$))")
_HEADINGS = {"title": "##", "session": "##", "scene": "###", "ending": "###"}


def chronicle(log: Log, form: Format, mechanics: bool = True, chapter: int | None = None) -> str:
    """A file, which has no links."""
    tale = tale_of(log, mechanics, chapter)
    if form == "markdown":
        return "\n\n".join(_markdown(tale)) + "\n"
    return _html(tale=tale, mechanics=mechanics)


def reading_page(
    log: Log, mechanics: bool, table: str, icon: str, chapter: int | None = None
) -> str:
    """The same page with a switch, downloads and a way back. `table` and `icon` are addresses."""
    tale = tale_of(log, mechanics, chapter)
    return _html(tale=tale, mechanics=mechanics, table=table, icon=icon, chapter=chapter)


def _html(**values: object) -> str:
    pages = Environment(
        loader=PackageLoader("tableside.paper", "chronicle_page"),
        autoescape=True,
        trim_blocks=True,
        finalize=lambda value: isolated(value) if type(value) is str else value,
    )
    pages.filters["emphasis"] = markup.inline
    pages.filters["markdown"] = markup.block
    pages.filters["inline"] = _inline
    return pages.get_template("page.html").render(values)


def _inline(svg: str) -> Markup:
    """A game's own drawing, which holds nothing that anyone typed. HTML implies its namespace."""
    return Markup(svg.replace(' xmlns="http://www.w3.org/2000/svg"', ""))


def _plain(text: str) -> str:
    """Text that Markdown shows as it was typed."""
    lines = [line for line in isolated(tidy(text, lines=True)).splitlines() if line]
    return "\\\n".join(map(_escaped, lines))


def _narration(text: str) -> str:
    """The same, but for its emphasis and links."""
    written = markup.as_markdown(tidy(text, lines=True), _escaped)
    lines = own_words(written).splitlines()
    return "\\\n".join(line for line in lines if line)


def _escaped(text: str) -> str:
    lines = (_MARKUP.sub(r"\\\g<0>", line) for line in text.split("\n"))
    return "\n".join(_NUMBERED.sub(r"\g<0>\\", line) for line in lines)


def _markdown(tale: Tale) -> Iterator[str]:
    yield f"# {_plain(tale.title)}"
    yield f"*{_plain(tale.byline)}*"
    if tale.contents:
        yield "## Contents"
        yield "\n".join(f"{at}. {_plain(title)}" for at, title in enumerate(tale.contents, 1))
    chapters = count(1)
    if tale.cast:
        yield "## The cast"
        yield "\n".join(map(_listed, tale.cast))
        yield "---"
    for block in tale.blocks:
        if isinstance(block, Plate):
            yield f"*A picture{block.caption and ': '}{_plain(block.caption)}*"
            continue
        if isinstance(block, Heading):
            number = (
                f"Chapter {next(chapters)}: " if tale.contents and block.tone == "title" else ""
            )
            yield f"{_HEADINGS[block.tone]} {number}{_plain(block.text)}"
            continue
        if isinstance(block, Handout):
            text = markup.block_as_markdown(spaced(block.text), _escaped)
            lines = f"**Handout: {_plain(block.title)}**\n\n{text}"
            yield "\n".join(f"> {line}".rstrip() for line in lines.strip().split("\n"))
            continue
        if block.who:
            yield f"**{_plain(block.who)}:** {_narration(block.text)}"
        elif block.text:
            yield _plain(block.text)
        if block.asides:
            yield "> " + " ".join(map(_plain, block.asides))


def _listed(part: Part) -> str:
    players = f" ({_plain(part.players)})" if part.players else ""
    return f"- **{_plain(part.name)}**{players}{part.about and '. '}{_plain(part.about)}"
