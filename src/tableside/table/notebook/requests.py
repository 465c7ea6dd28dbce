"""What a person can ask of the notebook: notes, pictures and sessions."""

from tableside.kit.records import Tagged
from tableside.table.notebook.notes import NoteKind, NoteNumber, NoteText, NoteTitle, Readers


class WriteNote(Tagged, tag="write_note"):
    """A new note or, with its `number` and the `edition` that you started from, a change to one."""

    title: NoteTitle
    text: NoteText = ""
    readers: Readers | None = None
    """A new note is for the table, unless this says otherwise."""
    kind: NoteKind | None = None
    number: NoteNumber | None = None
    edition: int = 0


class RevealNote(Tagged, tag="reveal_note"):
    """Open a note to the table, and put it in the story as a handout."""

    number: NoteNumber


class CloseThread(Tagged, tag="close_thread"):
    """Leave a thread out of “Previously…” or, with `closed` false, open it again."""

    number: NoteNumber
    closed: bool = True


class StartSession(Tagged, tag="start_session"):
    """End this session here, and show everyone “Previously…”."""


class EditPreviously(Tagged, tag="edit_previously"):
    """Your own words for a session. With none, the table's come back."""

    session: NoteNumber
    text: NoteText = ""


class DeleteNote(Tagged, tag="delete_note"):
    number: NoteNumber


class RemovePicture(Tagged, tag="remove_picture"):
    """A note's picture has the note's `number`. Any other has the version that added it."""

    number: NoteNumber


NotebookRequest = (
    RemovePicture
    | CloseThread
    | StartSession
    | EditPreviously
    | WriteNote
    | RevealNote
    | DeleteNote
)
