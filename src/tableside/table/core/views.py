"""What one person may know of a table. Pages and the API read nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, get_type_hints

from msgspec.structs import asdict, astuple, fields, replace

from tableside.kit import GM, Choice, Line, Prompt, Record, Wait
from tableside.kit.packs import packs_of
from tableside.kit.text import series
from tableside.table.core.feature import Features, extended
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.state import AnyTable, Passage, Roster, plot_of


class SeatView(Record):
    id: str
    game: str
    version: int
    you: int | None
    proven: bool
    """False if this token is you only by someone else's say-so. It then opens nothing private."""
    seat: int | None
    table: Any
    waiting_on: Sequence[Wait]
    view: Any
    moves: Sequence[Any]
    question: str
    """The problem that this seat is asked just now, if there is one."""
    choices: Sequence[Choice]
    story: Sequence[Any]
    stuck: int | None
    """The seat of a bot that failed to move. The request `retry_bot` has it try again."""


class Shapes(Record):
    """The records of a view, each with the fields that features add to it."""

    table: type[Roster]
    passage: type[Passage]
    view: type[SeatView]


@cache
def shapes_of(features: Features) -> Shapes:
    table = extended(Roster, _fields(features.public_slices))
    passage = extended(Passage, _fields(features.parts))
    more = [(fill.__name__, get_type_hints(fill)["return"]) for fill in features.in_views]
    story = ("story", Sequence[passage])  # type: ignore[valid-type]
    return Shapes(table, passage, extended(SeatView, [("table", table), story, *more]))


def _fields(kinds: Iterable[type[Record]]) -> list[tuple[str, Any, Any]]:
    return [(each.name, each.type, each.default) for kind in kinds for each in fields(kind)]


def public_facts(table: AnyTable) -> Any:
    """The roster, with every public slice."""
    slices = (kind.of(table) for kind in table.features.public_slices)
    values = [value for each in (table.roster, *slices) for value in astuple(each)]
    return shapes_of(table.features).table(*values)


def flattened(features: Features, passage: Passage) -> Any:
    """A passage with its parts' fields beside its own."""
    values: dict[str, Any] = asdict(passage) | {"parts": ()}
    for part in passage.parts:
        values |= asdict(part)
    return shapes_of(features).passage(**values)


def seat_view(
    table: AnyTable, person: int | None, wanted: int | None = None, since: int = 0
) -> Any:
    game, features, seat = table.game, table.features, seat_played(table, person, wanted)
    view = view_for(table, person, seat)
    moves = () if seat is None or table.stopped else game.offers(view)
    prompt = prompt_for(table, view)
    story = [flattened(features, passage) for passage in story_since(table, since, person)]
    return shapes_of(features).view(
        table.id, game.key, table.version, person, table.unproven is None, seat,
        public_facts(table), game.waiting_on(table.state), _packs_by_name(view), moves,
        prompt.question, prompt.choices, story,
        table.stuck, *[fill(table, person, since) for fill in features.in_views],
    )  # fmt: skip


def prompt_for(table: AnyTable, view: Any) -> Prompt:
    prompt = Prompt() if view.seat is None or table.stopped else table.game.prompt(view)
    for rewords in table.features.prompts if prompt.choices else ():
        prompt = rewords(table, prompt)
    return prompt


def _packs_by_name(view: Any) -> Any:
    """A view with only the names of its packs, whose contents would swamp every answer."""
    if not (packs := packs_of(view)):
        return view
    if "packs" not in view.__struct_fields__:
        return replace(view, board=_packs_by_name(view.board))
    return replace(view, packs=tuple(type(pack)(pack.name) for pack in packs))


def story_since(table: AnyTable, since: int, reader: int | None = None) -> Sequence[Passage]:
    """The story as one person reads it. With no reader, it is what the whole table may read."""
    start, reader = len(table.story), table.proven(reader)
    while start and table.story[start - 1].seq > since:
        start -= 1
    public = table.story[start:]
    asides = [each for each in table.asides if each.seq > since and reader in each.between]
    return sorted([*public, *asides], key=lambda each: each.seq) if asides else public


def clearable(table: AnyTable, person: int | None) -> tuple[int, ...]:
    if not table.is_host(person):
        return ()
    free = (seat.number for seat in table.roster.seats if not seat.owner and seat.number != GM)
    return tuple(number for number in free if not table.game.in_play(table.state, number))


def waits_for(table: AnyTable, person: int | None) -> list[Wait]:
    held = {seat.number for seat in table.roster.held_by(person)}
    waits = () if table.stopped else table.game.waiting_on(table.state)
    return [wait for wait in waits if wait.seat in held]


def status_line(table: AnyTable, waits: Sequence[Wait], seat: int | None) -> tuple[str, bool]:
    """The waiting line, but an ending asks nothing of anyone until the story goes on."""
    if why := table.stopped:
        return why, False
    if ending_is_news(table):
        return "The adventure is over.", False
    return waiting_line(table.roster, waits, seat)


def status_on_return(table: AnyTable, seat: int | None) -> tuple[str, bool]:
    """For someone who is not at the table. Between adventures, no move is overdue."""
    if has_just_ended(table) and not table.stopped:
        return "The adventure is over.", False
    return status_line(table, table.game.waiting_on(table.state), seat)


def lines_backwards(table: AnyTable) -> Iterator[tuple[int, Line]]:
    """The latest first, each with its entry, leaving out what was taken back."""
    undone = set[int]()
    for told in reversed(table.story):
        undone.update(told.undoes)
        if told.seq not in undone:
            yield from ((told.seq, line) for line in reversed(told.lines))


def has_just_ended(table: AnyTable) -> bool:
    """Whether an adventure is over, and the table has started no scene since."""
    if not plot_of(table.state).ending:
        return False
    tones = (line.tone for _, line in lines_backwards(table))
    return next((tone for tone in tones if tone in ("scene", "ending")), "") == "ending"


def ending_is_news(table: AnyTable) -> bool:
    """Bots may have tidied up since an adventure ended, but no person has moved."""
    if not plot_of(table.state).ending:
        return False
    moved = next((step.seq for step in reversed(table.steps) if step.by), 0)
    since = story_since(table, moved - 1)
    return any(line.tone == "ending" for told in since for line in told.lines)


def waiting_line(roster: Roster, waits: Sequence[Wait], seat: int | None) -> tuple[str, bool]:
    """Who the table is waiting for, and to do what; and whether that includes this seat."""
    for wait in waits:
        if wait.seat == seat:
            return f"Your move: {wait.to.replace('their ', 'your ')}.", True
    if not roster.holders():
        return "Waiting for a person to take a seat.", False
    if not waits:
        return "Waiting for more players. Invite friends, or add a bot.", False
    names: dict[str, list[str]] = {}
    for wait in waits:
        if held := roster.seat(wait.seat):
            who = roster.name(held.holder) or held.name
            is_lent = held.holder and held.owner not in (None, held.holder)
            names.setdefault(wait.to, []).append(f"{who} (for {held.name})" if is_lent else who)
    wanted = (f"{series(dict.fromkeys(who))} to {do}" for do, who in names.items())
    return f"Waiting for {', and '.join(wanted)}.", False
