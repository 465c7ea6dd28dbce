"""Deeds in a line of text, such as `play 7h nimble`."""

import re

from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.rules.advancing import RaiseScore, ReplaceTrait, Retell
from tableside.games.deeds.rules.casting import RollHero
from tableside.games.deeds.rules.framing import Frame, Ready
from tableside.games.deeds.rules.leads import Follow, Improvise
from tableside.games.deeds.rules.playing import Play, SendBack
from tableside.games.deeds.rules.rounds import Abandon, Tally, TurnMood
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import View
from tableside.kit import Rulebook
from tableside.kit.notation import Notation, Slot, Verb

_SUITS = str.maketrans({rule.symbol: rule.letter for rule in MOODS.values()} | {"\ufe0f": ""})
_SPACED_CARD = re.compile(
    r"^(\s*pl?a?y?\s+(?:10|[2-9ajqk]))\s*([cdhs♣♦♥♠]\ufe0f?)(?!\S)", re.IGNORECASE
)


def _traits(view: View) -> list[tuple[str, dict[str, object]]]:
    member = view.board.member(view.seat)
    traits = member.hero.traits if member else ()
    return [(name, {"trait": t.category}) for t in traits for name in (t.name, t.category)]


def _heroes(view: View) -> list[tuple[str, dict[str, object]]]:
    return [(view.board.hero_name(m.seat), {"seat": m.seat}) for m in view.board.members]


def _joined(text: str) -> str:
    return _SPACED_CARD.sub(lambda found: found[1] + found[2].translate(_SUITS), text)


_VERBS = (
    Verb("play", Play, (Slot("card"), Slot("trait", _traits, "rest"))),
    Verb("hero", RollHero),
    Verb("ready", Ready),
    Verb("raise", RaiseScore, (Slot("trait", _traits, "rest"),)),
    Verb("replace", ReplaceTrait, (Slot("trait", _traits), Slot("name", takes="rest"))),
    Verb("retell", Retell, (Slot("name", takes="rest"),)),
    Verb("frame", Frame, (Slot("goal", takes="rest"),)),
    Verb("follow", Follow, (Slot("lead"),)),
    Verb("improvise", Improvise),
    Verb("mood", TurnMood),
    Verb("back", SendBack, (Slot("hero", _heroes, "rest"),)),
    Verb("tally", Tally),
    Verb("abandon", Abandon),
    Verb("end", EndSession),
)


def notation_for(rulebook: Rulebook) -> Notation:
    return Notation(rulebook.moves, _VERBS, guards=("round",), prepare=_joined)
