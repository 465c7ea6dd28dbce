"""However a character or heist file is spoiled, it is refused with a cause, or read."""

import tomllib
from importlib.resources import files

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.games import find_game, read_character
from tableside.kit.chance import Chance
from tableside.kit.files import write_document
from tableside.kit.refusal import Refusal
from tests.support.games import BUNDLED

FILES = {key: write_document(key, find_game(key).random_character(Chance(1))) for key in BUNDLED}
FILES["heist"] = (files("tableside.games.bastard.story") / "gasworks.toml").read_text("utf-8")

values = st.recursive(
    st.booleans() | st.integers(-2, 21) | st.integers() | st.floats() | st.dates() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def places(value):
    """Each container in the file, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def is_refused_or_survives_saving(content):
    try:
        game, document = read_character(content)
    except Refusal as refusal:
        return bool(str(refusal))
    return read_character(write_document(game.key, document).encode())[1] == document


@pytest.mark.parametrize("kind", FILES)
@given(data=st.data())
def test_any_value_may_be_changed_borrowed_or_left_out(kind, data):
    fields = tomllib.loads(FILES[kind])
    container, key = data.draw(st.sampled_from(list(places(fields))))
    others = st.sampled_from([held[at] for held, at in places(tomllib.loads(FILES[kind]))])
    container[key] = data.draw(st.none() | values | others)
    if container[key] is None:
        del container[key]
    assert is_refused_or_survives_saving(msgspec.toml.encode(fields))


@pytest.mark.parametrize("kind", FILES)
@given(data=st.data(), length=st.integers(0, 40), patch=st.binary(max_size=8))
def test_any_bytes_may_be_overwritten(kind, data, length, patch):
    content = FILES[kind].encode()
    start = data.draw(st.integers(0, len(content)))
    assert is_refused_or_survives_saving(content[:start] + patch + content[start + length :])
