"""Deeds in a line of text, such as `play 7h nimble`."""

import re

from tableside.core.notation import Notation, Slot, Verb
from tableside.games.deeds import moves as m
from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.state import View

_SUITS = str.maketrans({rule.symbol: rule.letter for rule in MOODS.values()} | {"\ufe0f": ""})
_SPACED_CARD = re.compile(
    r"^(\s*pl?a?y?\s+(?:10|[2-9ajqk]))\s*([cdhs♣♦♥♠]\ufe0f?)(?!\S)", re.IGNORECASE
)


def _traits(view: View) -> list[tuple[str, dict[str, object]]]:
    member = view.board.member(view.seat)
    traits = member.hero.traits if member else ()
    return [(name, {"trait": t.category}) for t in traits for name in (t.name, t.category)]


def _heroes(view: View) -> list[tuple[str, dict[str, object]]]:
    return [(member.hero.name, {"seat": member.seat}) for member in view.board.members]


NOTATION = Notation(
    m.Move,
    (
        Verb("play", m.Play, (Slot("card"), Slot("trait", _traits, "rest"))),
        Verb("hero", m.RollHero),
        Verb("ready", m.Ready),
        Verb("raise", m.RaiseScore, (Slot("trait", _traits, "rest"),)),
        Verb("replace", m.ReplaceTrait, (Slot("trait", _traits), Slot("name", takes="rest"))),
        Verb("retell", m.Retell, (Slot("name", takes="rest"),)),
        Verb("frame", m.Frame, (Slot("goal", takes="rest"),)),
        Verb("mood", m.TurnMood),
        Verb("back", m.SendBack, (Slot("hero", _heroes, "rest"),)),
        Verb("tally", m.Tally),
        Verb("abandon", m.Abandon),
        Verb("end", m.EndSession),
    ),
    guards=("round",),
    prepare=lambda text: _SPACED_CARD.sub(
        lambda found: found[1] + found[2].translate(_SUITS), text
    ),
)
