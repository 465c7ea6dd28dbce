from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, to_builtins

from tableside.kit.reading import MOST_FAULTS, read
from tableside.kit.records import Record, Tagged
from tableside.kit.refusal import Faults
from tableside.kit.text import Name, Prose


class Tool(Record):
    name: Name
    uses: Annotated[int, Meta(ge=0, le=9)] = 1


class Kit(Record):
    owner_name: Name
    size: Literal["small", "extra_large"] = "small"
    packed: bool = False
    weight: int | None = 5
    notes: Prose = ""
    tools: tuple[Tool, ...] = ()
    tags: Annotated[tuple[Name, ...], Meta(max_length=3)] = ()


class Wait(Tagged, tag="wait"):
    pass


class RunAway(Tagged, tag="run_away"):
    steps: int


def kit(**fields):
    return read(Kit, {"owner_name": "Ann"} | fields)


def faults(kind, raw):
    with pytest.raises(Faults) as caught:
        read(kind, raw)
    return [str(fault) for fault in caught.value.faults]


def test_case_spaces_and_dashes_in_fields_and_choices_do_not_matter():
    assert read(Kit, {"Owner Name": " Ann ", "SIZE": "Extra-Large"}) == Kit("Ann", "extra_large")


@pytest.mark.parametrize(("raw", "number"), [(3, 3), (3.0, 3), (" +3 ", 3), ("−3", -3), ("３", 3)])
def test_a_whole_number_is_read_however_it_is_written(raw, number):
    assert read(int, raw) == number


@pytest.mark.parametrize("raw", [True, 2.5, "2.5", "1,000", "three", "²", float("nan"), [3]])
def test_nothing_else_is_guessed_to_be_a_number(raw):
    assert faults(int, raw)[0].startswith("must be a whole number")


def test_a_huge_number_is_out_of_range():
    assert faults(Tool, {"name": "Saw", "uses": "9" * 5000}) == ["uses: must be from 0 to 9"]


def test_yes_and_no_have_their_usual_spellings():
    assert [read(bool, raw) for raw in (True, "Yes", "on", 1)] == [True] * 4
    assert [read(bool, raw) for raw in (False, "NO", "off", "0")] == [False] * 4
    assert faults(bool, "maybe") == ["must be true or false"]


def test_a_blank_field_is_the_default_unless_nothing_is_itself_an_answer():
    assert kit(size="", packed=" ") == kit()
    assert (kit().weight, kit(weight="").weight, kit(weight="None").weight) == (5, None, None)


def test_only_prose_keeps_its_lines():
    assert kit(owner_name="Ann\nLee", notes="One\r\nTwo") == Kit("Ann Lee", notes="One\nTwo")


def test_a_list_may_be_one_item_or_a_forms_numbered_rows_and_skips_blanks():
    assert kit(tags="red").tags == ("red",)
    assert kit(tags={"10": "c", "2": "b", "0": "a"}).tags == ("a", "b", "c")
    assert kit(tags=["", "red", "\u200b"]).tags == ("red",)


def test_every_fault_is_reported_with_its_place():
    raw = {"size": "smal", "tools": [{"name": "Saw"}, {"name": 7, "uses": 10}], "tags": ["a"] * 4}
    assert faults(Kit, raw | {"wieght": 1}) == [
        "owner_name: is missing",
        "size: “smal” is unknown; did you mean “small”?",
        "tools[2].name: must be text, in quotes",
        "tools[2].uses: must be from 0 to 9",
        "tags: has 4 entries; the limit is 3",
        "“wieght” is not a field here; did you mean “weight”?",
    ]


def test_a_field_given_in_two_spellings_is_a_fault():
    assert faults(Tool, {"name": "Saw", "Name": "Axe"}) == ["“name” is given twice"]


def test_the_list_of_faults_has_an_end():
    assert len(faults(Tool, {f"field {number}": 1 for number in range(500)})) == MOST_FAULTS


def test_a_type_field_picks_the_record():
    assert read(Wait | RunAway, {"type": "Run away", "steps": "2"}) == RunAway(2)
    assert faults(Wait | RunAway, {"type": "fly"}) == [
        "type: “fly” is unknown; choose from wait or run_away"
    ]


keys = st.sampled_from([*Kit.__struct_fields__, "name", "uses", "0"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)


@given(keys, anything)
def test_any_data_is_either_refused_or_read_to_a_record_that_reads_back_the_same(key, value):
    try:
        record = kit(**{key: value})
    except Faults as error:
        assert all(fault.cause for fault in error.faults)
    else:
        plain = {k: "" if v is None else v for k, v in to_builtins(record).items()}
        assert read(Kit, plain) == record
