"""People's Markdown as HTML. Raw HTML stays text, and nothing is loaded from outside."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from tableside.kit.direction import own_words
from tableside.table.core.outlines import outline

# Each of these can make the parser look ahead, so text with more is shown as it was typed.
MOST_BRACKETS, MOST_MARKS = 300, 1500
MOST_CELLS, _DEEPEST = 3000, 24
_NAME = re.compile(r"\[\[([^\[\]\n|]{1,80}?)(?:\\?\|([^\[\]\n]{0,200}))?\]\]")
_ITEM = re.compile(r"(?:[-+*]|\d{1,9}[.)]) +")
_FENCE = re.compile(r"`{3,}(?!.*`)|~{3,}")
_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)
_INLINE = ["emphasis", "strikethrough", "link", "autolink", "escape", "newline"]
_BLOCK = ["heading", "list", "blockquote", "hr", "backticks", "fence", "code", "table"]
_OPENER = Markup('<button type="button" class="named" data-sheet="{}">{}</button>')


def block(text: str, linked: bool = False) -> Markup:
    """Paragraphs, lists, tables and the like. With `linked`, a [[Name]] opens the notebook."""
    if (tokens := _blocks(text)) is None:
        lines = Markup("<br>").join(text.splitlines())
        return Markup('<p class="as-typed" dir="auto">{}</p>').format(lines)
    return Markup(_NOTES.renderer.render(tokens, _NOTES.options, {"linked": linked}))


def block_as_text(text: str) -> str:
    tokens = _blocks(text)
    return text if tokens is None else outline(tokens, lambda t: "".join(map(_words, t)), "\n")


def block_words(text: str) -> str:
    """Only the words, with no bullets or bars between them."""
    if (tokens := _blocks(text)) is None:
        return text
    parts = ("".join(map(_words, each.children or [each])) for each in tokens)
    return "\n".join(filter(None, parts))


def block_as_markdown(text: str, escaped: Callable[[str], str]) -> str:
    """A note for another program's Markdown, where it has the same shape and cannot act."""
    if (tokens := _blocks(text)) is None:
        return "\\\n".join(escaped(line.strip()) for line in text.splitlines() if line.strip())
    return outline(tokens, lambda within: own_words(_written(within, escaped)), "\\\n")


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
    return _written(_NARRATION.parseInline(text)[0].children or [], escaped)


def names_in(text: str) -> list[str]:
    """The notes that it links to, whatever words the links show."""
    return [found[1].strip() for found in _NAME.finditer(text)]


def _written(tokens: list[Token], escaped: Callable[[str], str]) -> str:
    parts, address = [], ""
    for token in tokens:
        if token.type == "link_open":
            address = quote(str(token.attrs["href"]), safe="%/:?#&=@+,;")
            parts.append("[")
        elif token.type == "link_close":
            parts.append(f"]({address})")
        elif token.type == "code_inline" and not {"|", "`"} & set(token.content):
            parts.append(f"`{token.content}`")
        else:
            parts.append(token.markup if token.nesting else escaped(_words(token)))
    # A “!” just before a link would make it a picture, which loads from outside.
    return "".join(parts).replace("![", "\\![")


def sheet_named(name: str, words: str = "") -> str:
    """It says nothing of whether there is such a note, so every reader gets the same one."""
    shown = f"-{words[:80].encode().hex()}" if words not in ("", name) else ""
    return f"notebook/named/{name.encode().hex()}{shown}"


def _words(token: Token) -> str:
    return "\n" if token.type.endswith("break") else token.content


def _is_too_marked(text: str) -> bool:
    marks = sum(map(text.count, "*_~`<>\\"))
    return text.count("[") > MOST_BRACKETS or marks > MOST_MARKS


def _blocks(text: str) -> list[Token] | None:
    """None for text that would be slow to read, or so deep that the parser would drop some."""
    stretches = (stretch.split("\n") for stretch in text.split("\n\n"))
    cells = sum(len(lines) * max(line.count("|") for line in lines) for lines in stretches)
    if _is_too_marked(text) or cells > MOST_CELLS:
        return None
    tokens = _NOTES.parse("\n".join(_as_meant(text)))
    return None if any(token.level >= _DEEPEST - 1 for token in tokens) else tokens


def _as_meant(text: str) -> Iterator[str]:
    """Two spaces nest a list under “1.”, though CommonMark wants three. A link's bar ends no cell."""
    # For each open item: its indent, its marker's width, and how far what it holds is moved.
    items: list[tuple[int, int, int | None]] = []
    fence = ""
    for line in text.split("\n"):
        if not (words := line.lstrip()):
            yield line
            continue
        indent = len(line[: -len(words)].expandtabs(4))
        while items and indent < items[-1][0] + 2:
            items.pop()
        if items and items[-1][2] is None:
            start, width, _ = items[-1]
            items[-1] = start, width, max(0, start + width - indent)
        moved = sum(each[2] or 0 for each in items)
        if fence:
            fence = "" if words.startswith(fence) and not words.strip(fence[0]) else fence
        elif items or indent < 4:
            if item := _ITEM.match(words):
                items.append((indent, item.end(), None))
            if opened := _FENCE.match(words, item.end() if item else 0):
                fence = opened[0]
            elif "|" in _NAME.sub("", words):
                line = _NAME.sub(lambda name: re.sub(r"\\?\|", r"\\|", name[0]), line)
        yield " " * (indent + moved) + line.lstrip() if moved else line


def _name(state: StateInline, silent: bool) -> bool:
    found = _NAME.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        token = state.push("name", "", 0)
        token.info = found[1].strip()
        token.content = (found[2] or "").strip() or token.info
    state.pos = found.end()
    return True


def _draw_name(_: Any, tokens: Sequence[Token], at: int, __: Any, env: dict[str, bool]) -> str:
    name, words = tokens[at].info, tokens[at].content
    return str(_OPENER.format(sheet_named(name, words), words) if env["linked"] else escape(words))


def _dress(state: StateCore) -> None:
    for token in state.tokens:
        if token.type.startswith("heading"):
            token.tag = "h3"  # Under the note's own title.
        if token.nesting == 1:
            token.attrSet("dir", "auto")
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # A wide one scrolls.
        if style := token.attrs.pop("style", None):  # Pages allow no inline styles.
            token.attrSet("class", str(style).removeprefix("text-align:"))
        for child in token.children or ():
            if child.type == "link_open":
                child.attrs.update(target="_blank", rel="noopener noreferrer nofollow")


class _Parser(MarkdownIt):
    def __init__(self, rules: list[str], breaks: bool) -> None:
        super().__init__("zero", {"breaks": breaks, "maxNesting": _DEEPEST})
        self.enable(rules)
        self.inline.ruler.before("link", "name", _name)
        self.core.ruler.push("dress", _dress)
        self.add_render_rule("name", _draw_name)

    def validateLink(self, url: str) -> bool:
        return _SAFE_LINK.match(url) is not None


_NOTES, _NARRATION = _Parser(_INLINE + _BLOCK, breaks=True), _Parser(_INLINE, breaks=False)
