"""The comparisons that guard format 1 notice a break, and let an addition through."""

from typing import Annotated, Literal

import msgspec
import pytest

from tests.format1.release import losses
from tests.format1.schemas import inlined, narrowings

DICE = ("dice", Annotated[int, msgspec.Meta(le=6)])
POOL = ("pool", Literal["brawn", "brain"], "brawn")


def schema_of(tag, *fields):
    schema = msgspec.json.schema(msgspec.defstruct("Move", fields, tag=tag, kw_only=True))
    return inlined(schema, schema)


@pytest.mark.parametrize(
    ("now", "found"),
    [
        (schema_of("bet", ("dice", int | None, None), POOL, ("luck", int, 0)), []),
        (schema_of("wager", DICE, POOL), ["<bet> no longer takes object"]),
        (schema_of("bet", DICE), ["<bet>.pool has gone"]),
        (schema_of("bet", DICE, POOL, ("luck", int)), ["<bet>.luck is now required"]),
        (schema_of("bet", ("dice", str), POOL), ["<bet>.dice no longer takes integer"]),
        (
            schema_of("bet", DICE, ("pool", Literal["brawn"], "brawn")),
            ["<bet>.pool no longer takes brain"],
        ),
        (
            schema_of("bet", ("dice", Annotated[int, msgspec.Meta(le=5)]), POOL),
            ["<bet>.dice has a stricter maximum"],
        ),
    ],
)
def test_a_schema_may_only_widen(now, found):
    assert narrowings(now, schema_of("bet", DICE, POOL)) == found


def test_data_may_only_gain_keys():
    then = {"hand": [{"card": "9D"}], "ready": True}
    assert losses({"hand": [{"card": "9D", "new": 1}], "ready": True, "more": 2}, then) == []
    assert losses({"hand": [{}], "ready": 1}, then) == [
        ".hand[0].card has gone",
        ".ready was True, and is 1",
    ]
