"""The table's options."""

from typing import Annotated, Literal

from msgspec import Meta

from tableside.games.bastard.underworld.wares import Die
from tableside.kit import Record, option


class Options(Record):
    vitals_die: Annotated[
        Die,
        option(
            "Vitals die",
            "The die rolled for Health and Affinity at each level.",
            {sides: f"d{sides}" for sides in (4, 6, 8, 10, 12)},
        ),
    ] = 6
    ones_cost: Annotated[
        Literal["all", "pool"],
        option(
            "Which 1s cost a die",
            "Whether a 1 on a bonus, static or modification die shrinks the pool too.",
            {"all": "Every 1", "pool": "Only dice from the pool"},
        ),
    ] = "all"
    owe_limit: Annotated[
        Annotated[int, Meta(ge=0, le=10)] | None,
        option(
            "Limit on owing",
            "How many dice one grinder may owe on one roll.",
            {None: "None"} | {n: str(n) for n in range(11)},
        ),
    ] = None
    saves: Annotated[
        Literal["d20", "pool"],
        option(
            "Saves",
            "What is rolled and added to a save's value.",
            {"d20": "A d20, against 20 or 25", "pool": "The present pool, against 15 or 20"},
        ),
    ] = "d20"
    bots_owe: Annotated[
        Literal["never", "matters", "always"],
        option(
            "Bots' temperament",
            "When bot grinders owe dice.",
            {"never": "Never", "matters": "When it matters", "always": "Always"},
        ),
    ] = "matters"
