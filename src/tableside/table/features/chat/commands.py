"""Text that starts like a command is carried out or refused. It is never published."""

import re

from msgspec.structs import replace

from tableside.kit import Malformed, require
from tableside.kit.text import closest, quoted
from tableside.table.core.drafts import Draft
from tableside.table.core.moves import person_move
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable

_COMMAND = re.compile(r"\s*[/／]\s*(?=[^\W\d]|\?$|$)")


class Usage(Malformed):
    """The answer to “/help”."""

    def __init__(self, table: AnyTable) -> None:
        parts = {"After a slash, type a move": table.game.notation.usage, **table.features.usage}
        super().__init__(". ".join(f"{when}: {what}" for when, what in parts.items()))
        lines = "\n".join(f"{when}:\n{what}" for when, what in parts.items())
        self.in_lines = lines.replace("; ", " · ")


def after_slash(text: str) -> str | None:
    """None if this is only words."""
    return text[found.end() :] if (found := _COMMAND.match(text)) else None


def carried_out(asking: Asking, text: str) -> Draft | None:
    require(text, "Type something first.")
    for command in asking.table.features.commands:
        if draft := command(asking, text):
            return draft
    if (line := after_slash(text)) is None:
        return None
    if line.lower() in ("", "?", "help"):
        raise Usage(asking.table)
    _refuse_slip(asking.table, line.split()[0])
    return person_move(replace(asking, message=replace(asking.message, move=line)))


def _refuse_slip(table: AnyTable, word: str) -> None:
    """The game would suggest only its own moves."""
    usages = "; ".join(table.features.usage.values()).split("; ")
    ours = [usage.partition(" ")[0] for usage in usages]
    if not table.game.notation.knows(word) and (meant := closest(word, ours, least=0.75)):
        raise Malformed(f"{quoted(word)} is no command; did you mean “/{meant}”?")


def refuse_as_words(text: str) -> None:
    if after_slash(text) is not None:
        raise Malformed(
            "Those words start like a command, so nothing was sent. "
            "Send the command by itself, or take out the slash."
        )
