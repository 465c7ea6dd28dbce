"""A note's lists, tables and code, written out again as lines: for a file, or for a terminal."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

_RULES = {"left": ":{}-", "right": "-{}:", "center": ":{}:"}


def outline(tokens: list[Token], words: Callable[[list[Token]], str], line_break: str) -> str:
    """`words` writes the tokens within one paragraph, heading or cell."""

    def within(node: SyntaxTreeNode) -> str:
        inline = node.children[0].token
        return words(inline.children or []) if inline else ""

    def blocks(parent: SyntaxTreeNode) -> str:
        is_tight = any(each.type == "paragraph" and each.hidden for each in parent.children)
        return ("\n" if is_tight else "\n\n").join(map(block, parent.children))

    def block(node: SyntaxTreeNode) -> str:
        match node.type:
            case "paragraph":
                return within(node).replace("\n", line_break)
            case "heading":
                return f"#### {within(node)}"
            case "blockquote":
                return _hung(blocks(node), "> ", "> ")
            case "bullet_list" | "ordered_list":
                return "\n".join(items(node))
            case "table":
                rows = [row.children for part in node.children for row in part.children]
                sides = [str(cell.attrs.get("class", "")) for cell in rows[0]]
                return "\n".join(_table([list(map(within, row)) for row in rows], sides))
            case "fence" | "code_block":
                fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", node.content))])
                return "\n".join([fence, *node.content.splitlines(), fence])
        return "___"

    def items(node: SyntaxTreeNode) -> Iterator[str]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number if node.type == 'ordered_list' else ''}{item.markup} "
            yield _hung(blocks(item), marker, " " * len(marker))

    return blocks(SyntaxTreeNode(tokens))


def _hung(text: str, first: str, rest: str) -> str:
    lines = enumerate(text.split("\n"))
    return "\n".join(((rest if at else first) + line).rstrip() for at, line in lines)


def _table(rows: list[list[str]], sides: list[str]) -> Iterator[str]:
    widths = [min(40, max(3, *map(len, column))) for column in zip_longest(*rows, fillvalue="")]

    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(map(str.ljust, cells, widths))} |"

    yield line(rows[0])
    columns = zip(sides, widths, strict=True)
    yield line(_RULES.get(side, "-{}-").format("-" * (width - 2)) for side, width in columns)
    yield from map(line, rows[1:])
