"""The frozen records that all state, moves and events are made of."""

from typing import ClassVar, TypeVar, dataclass_transform

from msgspec import Struct, field

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Records never form cycles, so the garbage collector can skip them."""


class Tagged(Record, tag_field="type", omit_defaults=True):
    """Something sent or stored under a tag. Each subclass writes its own out: `tag="play"`."""

    @classmethod
    def tag_name(cls) -> str:
        return str(cls.__struct_config__.tag)


class Event(Tagged):
    """Something that happened. Its tag and fields are stored: add to them, but never rename."""

    reveals: ClassVar[bool] = False
    """Whether it shows players something hidden, so that taking it back needs their consent."""
    ends_session: ClassVar[bool] = False
    """After it, deadlines rest until a person plays on."""
    opens_scene: ClassVar[bool] = False
    """Whether a GM's secrets come into play with it, in place of the last scene's."""


class Drafted(Event):
    """What a person is writing, whole. It is never logged, and no take-back or bot changes it.

    The table keeps each person's latest, and applies it to the state for that person alone.
    """


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], unwanted: T) -> tuple[T, ...]:
    return tuple([item for item in items if item != unwanted])
