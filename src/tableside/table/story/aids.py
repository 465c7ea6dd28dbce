"""Aids for anyone who is stuck: free dice, an oracle and prompts. None of them touches the game."""

import re

from tableside.kit.chance import Chance, RealDice
from tableside.kit.notation import split_narration
from tableside.kit.reading import read
from tableside.kit.refusal import Malformed, require
from tableside.table import requests as r
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.moving import read_move, require_unpaused, seat_played
from tableside.table.state import AnyTable
from tableside.table.story import dice
from tableside.table.story.prompts import prompt

ODDS = {"remote": 10, "unlikely": 25, "even": 50, "likely": 75, "sure": 90}
USAGE = "roll 2d6+1; ask ODDS QUESTION; name; place; twist"

_TYPED = re.compile(r"/\s*(roll|ask|name|place|twist)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_STATED_ODDS = re.compile(
    rf"(?:({'|'.join(ODDS)})|(\S*\d) ?%)[,:]?(?:\s+|$)", re.IGNORECASE | re.ASCII
)


def typed(table: AnyTable, by: int, line: str) -> r.Aid | None:
    """The aid that a line such as “/roll d6” asks for. A game's own verbs keep their meaning."""
    if not (found := _TYPED.fullmatch(line)):
        return None
    word, rest = found[1].lower(), found[2] or ""
    if table.game.notation.knows(word) and _is_for_the_game(table, by, word, rest):
        return None
    if word == "roll":
        return read(r.RollDice, {"type": "roll_dice", "dice": rest})
    if word == "ask":
        return read(r.AskOracle, {"type": "ask_oracle", **_question(rest)})
    if rest:
        raise Malformed(f"Type /{word} with nothing after it.")
    return read(r.Prompt, {"type": "prompt", "kind": word})


def _is_for_the_game(table: AnyTable, by: int, word: str, rest: str) -> bool:
    """A line that is a move, or that no aid would take: the game can best say what is wrong."""
    if word == "roll":
        return not dice.looks_like_dice(rest)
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


def give(
    table: AnyTable, by: int, aid: r.Aid, faces: tuple[int, ...] | None, chance: Chance
) -> Draft:
    require(by in table.roster.holders(), "Take a seat to roll or to ask. Watchers can chat.")
    require_unpaused(table)
    match aid:
        case r.AskOracle(question, odds):
            rolled = chance.below(100) + 1
            return Draft(by, [e.OracleAnswered(question, odds, rolled, rolled <= odds)])
        case r.Prompt(kind):
            return Draft(by, [e.Prompted(kind, prompt(table, kind, chance))])
        case r.RollDice(text):
            real = None if faces is None else RealDice(faces, chance)
            thrown = dice.roll(text, real or chance)
            if real:
                real.check_all_used()
            return Draft(by, [thrown], real_dice=bool(real))
