"""What one person may know of a table. Pages and the API read nothing else."""

from collections.abc import Sequence
from typing import Any

from tableside.kit.corrections import Correctable
from tableside.kit.records import Record
from tableside.kit.refusal import Refusal
from tableside.kit.seating import GM, Wait
from tableside.kit.text import series
from tableside.table.knowing import view_for
from tableside.table.moving import seat_played
from tableside.table.packs import by_name
from tableside.table.people.proof import LetIn, let_in_as
from tableside.table.people.returning import Returner, returners
from tableside.table.state import AnyTable, Clocks, Passage, Rewording, Roster, plot_of
from tableside.table.story.adventures import awaited


class AdventureView(Record):
    key: str
    title: str
    ending: dict[str, Any] | None
    """Its `name` and, in a game with a GM, whether it was `won`."""


class SeatView(Record):
    id: str
    game: str
    version: int
    you: int | None
    seat: int | None
    table: Roster
    waiting_on: Sequence[Wait]
    view: Any
    moves: Sequence[Any]
    story: Sequence[Passage]
    stuck: int | None
    """The seat of a bot that failed to move. The request `retry_bot` has it try again."""
    adventure: AdventureView | None
    clocks: Clocks
    returning: Sequence[Returner] = ()
    """Those who ask to get back in, and whom you can let in."""
    reworded: Sequence[Rewording] = ()
    """Changes to the words of passages, in a view of what is new."""
    narrator_trouble: str = ""
    """For the host: why the narrator has fallen silent."""
    proven: bool = True
    """False if this token is you only by someone else's say-so. It then opens nothing private."""
    let_in: Sequence[LetIn] = ()


def seat_view(
    table: AnyTable, person: int | None, wanted: int | None = None, since: int = 0
) -> SeatView:
    game, seat = table.game, seat_played(table, person, wanted)
    view = view_for(table, person, seat)
    moves = () if table.roster.paused or seat is None or awaited(table) else game.offers(view)
    return SeatView(
        table.id, game.key, table.version, person, seat, table.roster,
        game.waiting_on(table.state), by_name(view), moves, story_since(table, since, person),
        table.stuck, _adventure(table), table.clocks,
        reworded=reworded_since(table, since, person) if since else (),
        returning=returners(table, person),
        narrator_trouble=narrator_trouble(table, person),
        proven=table.unproven is None, let_in=let_in_as(table, person),
    )  # fmt: skip


def narrator_trouble(table: AnyTable, person: int | None) -> str:
    return table.narrating.trouble if table.is_host(person) else ""


def _adventure(table: AnyTable) -> AdventureView | None:
    plot = plot_of(table.state)
    ending: dict[str, Any] | None = None
    if plot.ending:
        ending = (
            {"name": plot.ending.name, "won": plot.ending.won}
            if table.game.gm_title
            else {"name": plot.ending.name}
        )
    return AdventureView(plot.key, plot.title, ending) if plot.title else None


def has_just_ended(table: AnyTable) -> bool:
    """Whether an adventure is over, and the table has started no scene since."""
    if not plot_of(table.state).ending:
        return False
    tones = (line.tone for told in reversed(table.story) for line in reversed(told.lines))
    return next((tone for tone in tones if tone in ("scene", "ending")), "") == "ending"


def story_since(table: AnyTable, since: int, reader: int | None = None) -> Sequence[Passage]:
    """The story as one person reads it. With no reader, it is what the whole table may read."""
    start, reader = len(table.story), table.proven(reader)
    while start and table.story[start - 1].seq > since:
        start -= 1
    public = table.story[start:]
    whispers = [each for each in table.whispers if each.seq > since and reader in each.between]
    return sorted([*public, *whispers], key=lambda each: each.seq) if whispers else public


def reworded_since(table: AnyTable, since: int, reader: int | None) -> list[Rewording]:
    return [
        each
        for each in table.rewordings
        if each.seq > since and (not each.between or table.proven(reader) in each.between)
    ]


def correctable_at(table: AnyTable) -> list[Correctable]:
    return list(table.game.correctable(table.game.view(table.state, None)))


def has_moved(table: AnyTable, person: int | None) -> bool:
    """Whether they have a move that is near enough to take back."""
    return any(step.by == person for step in reversed(table.steps))


def why_rules_are_fixed(table: AnyTable) -> str:
    try:
        table.game.check_options(table.state, table.game.options(table.state))
    except Refusal as refusal:
        return str(refusal)
    return ""


def clearable(table: AnyTable, person: int | None) -> tuple[int, ...]:
    if not table.is_host(person):
        return ()
    free = (seat.number for seat in table.roster.seats if not seat.owner and seat.number != GM)
    return tuple(number for number in free if not table.game.in_play(table.state, number))


def waits_for(table: AnyTable, person: int | None) -> list[Wait]:
    held = {seat.number for seat in table.roster.held_by(person)}
    waits = () if table.roster.paused or awaited(table) else table.game.waiting_on(table.state)
    return [wait for wait in waits if wait.seat in held]


def status_line(table: AnyTable, waits: Sequence[Wait], seat: int | None) -> tuple[str, bool]:
    """The waiting line, but an ending asks nothing of anyone until the story goes on."""
    if sealed := awaited(table):
        return sealed, False
    if ending_is_news(table) and not table.roster.paused:
        return "The adventure is over.", False
    return waiting_line(table.roster, waits, seat)


def ending_is_news(table: AnyTable) -> bool:
    """Bots may have tidied up since an adventure ended, but no person has moved."""
    if not plot_of(table.state).ending:
        return False
    moved = next((step.seq for step in reversed(table.steps) if step.by), 0)
    since = story_since(table, moved - 1)
    return any(line.tone == "ending" for told in since for line in told.lines)


def waiting_line(roster: Roster, waits: Sequence[Wait], seat: int | None) -> tuple[str, bool]:
    """Who the table is waiting for, and to do what; and whether that includes this seat."""
    if roster.paused:
        return "Play is paused.", False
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
            names.setdefault(wait.to, []).append(roster.name(held.holder) or held.name)
    wanted = (f"{series(dict.fromkeys(who))} to {do}" for do, who in names.items())
    return f"Waiting for {', and '.join(wanted)}.", False
