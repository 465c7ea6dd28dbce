"""All that a game's author imports.

These names, and those in `tableside.kit.text`, `.notation`, `.story`, `.portraits`, `.backdrops`,
`.editing`, `.files`, `.packs` and `.lab`, keep working in every later release. The other modules are
Tableside's own.
"""

from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.corrections import Correctable, Corrected, OptionsSet
from tableside.kit.game import Game
from tableside.kit.lines import Face, Line, Narrated
from tableside.kit.options import option
from tableside.kit.orders import Order
from tableside.kit.panels import Panel, once_a_board
from tableside.kit.preparing import Plan, Preparation, Use
from tableside.kit.prompts import Choice, Prompt
from tableside.kit.records import Drafted, Event, Record, put, without
from tableside.kit.refusal import Fault, Malformed, Refusal, present, require
from tableside.kit.rules import Move, Rulebook, applies, offered
from tableside.kit.seating import (
    GM,
    MOST_PLAYERS,
    Player,
    Seated,
    SeatNumber,
    Wait,
    bot_gm,
    name_of,
)
from tableside.kit.staging import Staging

__all__ = [
    "GM",
    "MOST_PLAYERS",
    "Chance",
    "Choice",
    "Correctable",
    "Corrected",
    "Drafted",
    "Event",
    "Face",
    "Fault",
    "Game",
    "Line",
    "Malformed",
    "Move",
    "Narrated",
    "OptionsSet",
    "Order",
    "Panel",
    "Plan",
    "Player",
    "Preparation",
    "Prompt",
    "Record",
    "Refusal",
    "Rulebook",
    "SeatNumber",
    "Seated",
    "Staging",
    "Use",
    "Wait",
    "applies",
    "bot_gm",
    "name_of",
    "offered",
    "once_a_board",
    "option",
    "present",
    "put",
    "replace",
    "require",
    "without",
]
