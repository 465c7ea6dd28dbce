"""From the lab's forms to work for a job."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import fields

from tableside.games import find_game
from tableside.games.packs import Packs, is_pack, read_pack
from tableside.kit.fields import fields_asked
from tableside.kit.files import Document, FileText, open_document
from tableside.kit.game import AnyGame, question_type_of
from tableside.kit.options import read_options
from tableside.kit.packs import with_pack
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.kit.text import as_text
from tableside.lab import answers
from tableside.lab.material import prepared_kinds, read_with, shared_settings
from tableside.lab.runs import experiment, variant

MOST_RUNS, USUAL_RUNS, MOST_FILES = 1000, 200, 20

_SEVERAL = ("crew", "pack")

Work = Callable[[answers.Progress], answers.Answer]


class Upload(Record):
    name: Annotated[str, Meta(max_length=255)]
    text: FileText


class Asked(Record):
    do: Literal["", "odds", "simulate", "compare"] = ""
    odds: dict[str, Any] = {}
    rules: dict[str, Any] = {}
    """The house rules of exact odds."""
    trial: dict[str, Any] = {}
    a: dict[str, Any] = {}
    b: dict[str, Any] = {}
    players: int | None = None
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = USUAL_RUNS
    seed: Annotated[str, Meta(max_length=40)] = "1"
    csv: bool = False
    files: Annotated[tuple[Upload, ...], Meta(max_length=MOST_FILES)] = ()


def _filled(kind: type[Record], typed: dict[str, Any]) -> dict[str, Any]:
    """The page takes a list as one field, with a semicolon between its items."""
    lists = {field.name for field in fields_asked(kind) if field.kind == "many"}
    return {
        name: str(value).split(";") if name in lists else value
        for name, value in typed.items()
        if value
    }


def work_for(game: AnyGame, asked: Asked) -> Work:
    if asked.do == "odds":
        kind = question_type_of(game)
        question, options = read(kind, _filled(kind, asked.odds)), asked.rules
        return partial(
            answers.work_out, game=game.key, question=question, options=read_options(game, options)
        )
    return partial(_play, game.key, asked)


def kinds_taken(game: AnyGame) -> dict[str, type[Document]]:
    """The kinds of file that a simulation takes, by the setting that each is for."""
    shared = {"crew": game.character_type, "adventure": game.adventure_type, "pack": game.pack_type}
    own = {name: kind for name in shared_settings(game) if (kind := shared.get(name))}
    return own | prepared_kinds(game)


def _is_pack(upload: Upload) -> bool:
    try:
        return is_pack(open_document(upload.text)[1])
    except Refusal:
        return False  # It is refused, by name, when it is read.


def _documents(game: AnyGame, uploads: tuple[Upload, ...]) -> list[tuple[Document, str]]:
    """Packs are read first, in whatever order the files came, since the others may need them."""
    packs: Packs = ()
    kinds = list(kinds_taken(game).values())
    files: list[tuple[Document, str]] = []
    for upload in sorted(uploads, key=lambda each: not _is_pack(each)):
        try:
            if _is_pack(upload):
                pack = read_pack(game, upload.text, packs)
                packs = with_pack(packs, pack)
                files.append((pack, upload.name))
            else:
                files.append((read_with(game, kinds, upload.text, packs), upload.name))
        except Refusal as refusal:
            raise Malformed(f"{upload.name}: {refusal}") from None
    return files


def _play(key: str, asked: Asked, progress: answers.Progress) -> answers.Answer:
    """Files are read in the job, so that its limit covers them too."""
    game = find_game(key)
    files = _documents(game, asked.files)
    setting = _filled(game.trial_type, asked.trial)
    for name, kind in kinds_taken(game).items():
        found = tuple(document for document, _ in files if isinstance(document, kind))
        if name not in _SEVERAL and len(found) > 1:
            raise Malformed(f"Only one {name} can be played at a time. Remove the others.")
        if found:
            setting[name] = found if name in _SEVERAL else found[0]
    base = experiment(key, None if "crew" in setting else asked.players, asked.seed, {}, setting)
    sides = (asked.a, asked.b) if asked.do == "compare" else (asked.a,)
    return answers.play(progress, [variant(base, side) for side in sides], asked.runs, files)


def _defaults(prefix: str, kind: type[Record]) -> dict[str, str]:
    def typed(value: object) -> str:
        return str(value) if type(value) in (int, str) else ""

    return {f"{prefix}.{field.name}": typed(field.default) for field in fields(kind)}


def as_typed(game: AnyGame, asked: Asked) -> dict[str, str]:
    """What a link left unsaid, so that its form shows what was used, and no example in its place."""
    typed = _defaults("trial", game.trial_type)
    if asked.do == "odds":
        typed |= _defaults("odds", question_type_of(game))
        typed |= {f"rules.{name}": as_text(value) for name, value in asked.rules.items()}
    return typed
