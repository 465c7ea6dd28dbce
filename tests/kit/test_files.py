import pytest

from tableside.kit.files import LARGEST_FILE, Document, read_document, write_document
from tableside.kit.refusal import Fault, Faults
from tableside.kit.text import Prose


class Pet(Document):
    legs: int = 4
    story: Prose = ""

    def faults(self):
        return [Fault("legs", "come in pairs")] if self.legs % 2 else []


FILE = 'format = 1\ngame = "pets"\nname = "Zoë"\nlegs = 2\n'


def pet(content):
    return read_document("pets", Pet, content if isinstance(content, bytes) else content.encode())


@pytest.mark.parametrize("name", ["Ælin", "Грюк", "李", "O'Neil", "🦸", 'A "B" \\ C'])
def test_a_document_survives_its_file(name):
    document = Pet(name, 6, "One.\n\nTwo.")
    assert pet(write_document("pets", document)) == document


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + FILE,
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        "# My pet\n\n" + FILE.rstrip(),
        FILE.replace("format = 1\n", ""),
        FILE.replace("ë", "e\u0308"),
        'Format = "1"\nGAME = " Pets "\nName = "Zoë"\nLegs = "2"',
    ],
    ids=["a BOM", "CRLF", "CR", "a comment", "no format", "a combining accent", "loose spelling"],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(content):
    assert pet(content) == Pet("Zoë", 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "the file is empty$"),
        ("\ufeff \r\n".encode(), "the file is empty$"),
        (b"# Nothing yet", "empty, apart from comments"),
        (b'name = "Ann"', "game: is missing"),
        (FILE.encode("cp1252"), "save it again as UTF-8"),
        (FILE.encode("utf-16"), "save it again as UTF-8"),
        (FILE.replace('"Zoë"', "Zoë"), "not valid TOML.*line 3"),
        (FILE.replace("format = 1", "format = 2"), "reads format 1, not “2”"),
        (FILE.replace("pets", "cars"), "this file is for “cars”"),
        (FILE.replace("legs = 2", "legs = 3"), "legs: come in pairs"),
        (FILE.replace("legs = 2", "legs = " + "9" * 5000), "not valid TOML"),
        (FILE + "story = " + "[" * 5000, "nested too deeply"),
        (FILE + "#" * LARGEST_FILE, "limit of 1024 KiB"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_a_file_that_cannot_be_read_names_the_cause(content, cause):
    with pytest.raises(Faults, match=cause):
        pet(content)
