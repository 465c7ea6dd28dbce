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
    edition: int | None = None
    picture: int | None = None
    """The note's `edition` and `picture` as you saw them. If either has changed, this is refused."""


class ShareNote(Tagged, tag="share_note"):
    """Change who reads a note. `edition` and `picture` are as for `reveal_note`."""

    number: NoteNumber
    readers: Readers
    edition: int | None = None
    picture: int | None = None


class RestoreEdition(Tagged, tag="restore_edition"):
    """Give a note the words of one of its earlier editions."""

    number: NoteNumber
    edition: int


class EraseEdition(Tagged, tag="erase_edition"):
    """Take an earlier edition of your own out of a note's history."""

    number: NoteNumber
    edition: int


class SettleRescued(Tagged, tag="settle_rescued"):
    """Make a private note of your rescued words or, with `keep` false, discard them."""

    number: NoteNumber
    keep: bool = True


class PassPreparation(Tagged, tag="pass_preparation"):
    """Give the notes that you wrote as the GM, and all that you have prepared, to person `to`."""

    to: int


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
    | ShareNote
    | RestoreEdition
    | EraseEdition
    | SettleRescued
    | PassPreparation
)
