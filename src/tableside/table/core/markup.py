"""People's Markdown as HTML. Raw HTML stays text, and nothing is loaded from outside."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from tableside.kit.direction import own_words

# Each of these can make the parser look ahead, so text with more is shown as it was typed.
MOST_BRACKETS, MOST_MARKS = 300, 1500
_NAME = re.compile(r"\[\[([^\[\]\n]{1,80})\]\]")
_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_INLINE = ["emphasis", "strikethrough", "link", "autolink", "escape", "newline"]
_BLOCK = ["heading", "list", "blockquote", "hr", "backticks", "fence"]
_OPENER = Markup('<button type="button" class="named" data-sheet="{}">{}</button>')


def block(text: str, linked: bool = False) -> Markup:
    """Paragraphs, lists, headings and quotes. With `linked`, a [[Name]] opens the notebook."""
    if _is_too_marked(text):
        return Markup('<p dir="auto">{}</p>').format(Markup("<br>").join(text.splitlines()))
    return Markup(_NOTES.render(text, {"linked": linked}))


@lru_cache(maxsize=512)
def inline(text: str, linked: bool = False) -> Markup:
    """Emphasis and links alone. Line breaks stay as they are, for `white-space` to show."""
    if _is_too_marked(text):
        return escape(own_words(text))
    return Markup(own_words(_NARRATION.renderInline(text, {"linked": linked})))


def plain(text: str) -> str:
    """The words, without their marks of emphasis or the brackets of their names."""
    if _is_too_marked(text) or not any(mark in text for mark in "*_~[\\"):
        return text
    return "".join(map(_words, _NARRATION.parseInline(text)[0].children or ()))


def as_markdown(text: str, escaped: Callable[[str], str]) -> str:
    """Narration for another program's Markdown: its emphasis and links, and the rest `escaped`."""
    if _is_too_marked(text):
        return escaped(text)
    parts, address = [], ""
    for token in _NARRATION.parseInline(text)[0].children or ():
        if token.type == "link_open":
            address = quote(str(token.attrs["href"]), safe="%/:?#&=@+,;")
            parts.append("[")
        elif token.type == "link_close":
            parts.append(f"]({address})")
        else:
            parts.append(token.markup if token.nesting else escaped(_words(token)))
    return "".join(parts)


def sheet_named(name: str) -> str:
    """It says nothing of whether there is such a note, so every reader gets the same one."""
    return f"notebook/named/{name.encode().hex()}"


def _words(token: Token) -> str:
    return "\n" if token.type.endswith("break") else token.content


def _is_too_marked(text: str) -> bool:
    marks = sum(map(text.count, "*_~`<>\\"))
    return text.count("[") > MOST_BRACKETS or marks > MOST_MARKS


def _name(state: StateInline, silent: bool) -> bool:
    found = _NAME.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        state.push("name", "", 0).content = found[1].strip()
    state.pos = found.end()
    return True


def _draw_name(_: Any, tokens: Sequence[Token], at: int, __: Any, env: dict[str, bool]) -> str:
    name = tokens[at].content
    return str(_OPENER.format(sheet_named(name), name) if env["linked"] else escape(name))


def _dress(state: StateCore) -> None:
    for token in state.tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # Under the note's own title.
        if token.nesting == 1:
            token.attrSet("dir", "auto")
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs.update(target="_blank", rel="noopener noreferrer nofollow")


class _Parser(MarkdownIt):
    def __init__(self, rules: list[str], breaks: bool) -> None:
        super().__init__("zero", {"breaks": breaks, "maxNesting": 8})
        self.enable(rules)
        self.inline.ruler.before("link", "name", _name)
        self.core.ruler.push("dress", _dress)
        self.add_render_rule("name", _draw_name)

    def validateLink(self, url: str) -> bool:
        return _SAFE_LINK.match(url) is not None


_NOTES, _NARRATION = _Parser(_INLINE + _BLOCK, breaks=True), _Parser(_INLINE, breaks=False)
