"""Asking for an aid, by a request or by typing."""

import re
from typing import Annotated

from msgspec import Meta

from tableside.kit import Malformed, require
from tableside.kit.chance import RealDice
from tableside.kit.notation import split_narration
from tableside.kit.reading import read
from tableside.kit.text import Phrase
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.moves import read_move, require_in_play, seat_played
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.features.aids.dice import roll
from tableside.table.features.aids.events import DiceRolled, OracleAnswered, Prompted, PromptKind
from tableside.table.features.aids.expressions import looks_like_dice
from tableside.table.features.aids.prompts import prompt
from tableside.table.features.chat.commands import after_slash

ODDS = {"remote": 10, "unlikely": 25, "even": 50, "likely": 75, "sure": 90}
_TYPED = re.compile(r"(roll|ask|name|place|twist)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_ROLL = re.compile(r"r(?:oll)?(?:[\s:]+|(?=\d*d[\d%]))", re.IGNORECASE)
_STATED_ODDS = re.compile(
    rf"(?:({'|'.join(ODDS)})|(\S*\d) ?%)[,:]?(?:\s+|$)", re.IGNORECASE | re.ASCII
)


class RollDice(Request, tag="roll_dice"):
    """Free dice, such as "2d6+1" or "4d6kh3". Any words after them say what the roll is for."""

    dice: Phrase

    def decide(self, asking: Asking) -> Draft:
        _require_asker(asking)
        faces = asking.message.faces
        real = None if faces is None else RealDice(faces, asking.chance)
        thrown = roll(self.dice, real or asking.chance)
        if real:
            real.check_all_used()
        return Draft(asking.by, [thrown], real_dice=bool(real))


class AskOracle(Request, tag="ask_oracle"):
    """Ask for a yes or a no. `odds` is the chance of a yes, in percent."""

    question: Phrase = ""
    odds: Annotated[int, Meta(ge=1, le=99)] = 50

    def decide(self, asking: Asking) -> Draft:
        _require_asker(asking)
        rolled = asking.chance.below(100) + 1
        return Draft(
            asking.by, [OracleAnswered(self.question, self.odds, rolled, rolled <= self.odds)]
        )


class Prompt(Request, tag="prompt"):
    """Ask for a name, a place or a twist."""

    kind: PromptKind

    def decide(self, asking: Asking) -> Draft:
        _require_asker(asking)
        return Draft(
            asking.by, [Prompted(self.kind, prompt(asking.table, self.kind, asking.chance))]
        )


def _require_asker(asking: Asking) -> None:
    is_seated = asking.by in asking.table.roster.holders()
    require(is_seated, "Take a seat to roll or to ask. Watchers can chat.")
    require_in_play(asking.table)


def _command(asking: Asking, text: str) -> Draft | None:
    aid = aid_typed(asking.table, asking.by, after_slash(text) or "")
    return aid.decide(asking) if aid else None


def aid_typed(table: AnyTable, by: int, line: str) -> Request | None:
    """The aid that a line such as “roll d6” asks for. A game's own verbs keep their meaning."""
    if (short := _ROLL.match(line)) and looks_like_dice(line[short.end() :]):
        line = f"roll {line[short.end() :]}"
    if not (found := _TYPED.fullmatch(line)):
        return None
    word, rest = found[1].lower(), found[2] or ""
    if table.game.notation.knows(word) and _is_for_the_game(table, by, word, rest):
        return None
    if word == "roll":
        return read(RollDice, {"type": "roll_dice", "dice": rest})
    if word == "ask":
        return read(AskOracle, {"type": "ask_oracle", **_question(rest)})
    if rest:
        raise Malformed(f"Type /{word} with nothing after it.")
    return read(Prompt, {"type": "prompt", "kind": word})


def _is_for_the_game(table: AnyTable, by: int, word: str, rest: str) -> bool:
    """A line that is a move, or that no aid would take: the game can best say what is wrong."""
    if word == "roll":
        return not looks_like_dice(rest)
    if rest and word != "ask":
        return True
    try:
        if (seat := seat_played(table, by, None)) is not None:
            read_move(table, seat, split_narration(f"{word} {rest}")[0])
    except Malformed:
        return False
    return seat is not None


def _question(text: str) -> dict[str, object]:
    if not (stated := _STATED_ODDS.match(text)):
        return {"question": text}
    return {"odds": stated[2] or ODDS[stated[1].lower()], "question": text[stated.end() :]}


FEATURE = Feature(
    requests=(RollDice, AskOracle, Prompt),
    events=(DiceRolled, OracleAnswered, Prompted),
    command=_command,
    usage=("Or, if you are stuck", "roll 2d6+1; ask ODDS QUESTION; name; place; twist"),
)
