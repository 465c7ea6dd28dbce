"""What a person can ask about the things that they keep ready."""

from typing import Any

from tableside.kit.files import FileText
from tableside.kit.records import Tagged
from tableside.kit.text import Phrase
from tableside.table.notebook.notes import NoteNumber


class Prepare(Tagged, tag="prepare"):
    """Keep a `plan`, the `text` of a file, or what is in the game's editor. `number` replaces one."""

    plan: dict[str, Any] | None = None
    text: FileText | None = None
    from_editor: bool = False
    number: NoteNumber | None = None


class StartPrepared(Tagged, tag="start_prepared"):
    """`use` is the label of one of its buttons. By default, the first. It stays prepared."""

    number: NoteNumber
    use: Phrase = ""


class MovePrepared(Tagged, tag="move_prepared"):
    number: NoteNumber
    before: NoteNumber


class DeletePrepared(Tagged, tag="delete_prepared"):
    number: NoteNumber


PreparingRequest = Prepare | StartPrepared | MovePrepared | DeletePrepared
