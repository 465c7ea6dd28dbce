"""The log's sentences about a task or a save."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Posed, Save, Task
from tableside.games.bastard.state import Board
from tableside.games.bastard.underworld.wares import save_name
from tableside.kit import Event, Line
from tableside.kit.text import count, series


def about_roll(board: Board, event: Event) -> Line | None:
    match event, board.roll:
        case e.Breezed(title, subject), _:
            return Line(
                f"{title}: the crew's statics on {subject} see to it.",
                "good",
                chip="Statics see to it",
            )
        case e.RollOpened(Task(title, retries=int(), posed=Posed(is_open=True))), _:
            return Line(f"{title}: another try.", "cue")
        case e.RollOpened(roll), _ if roll.posed and roll.posed.is_open:
            return None  # What it takes depends on the deed.
        case e.DeedChosen(seat, offer), roll:
            deed = offer.text or offer.does or "something else"
            about = save_name(offer.save) if isinstance(roll, Save) else offer.pool.title()
            about = ", ".join(filter(None, (about, offer.subject)))
            return Line(f"{board.handle(seat)} chooses: {deed} ({about}).", chip=about)
        case e.RollOpened(Task() as task, needed), _ if task.purpose not in ("attack", "counter"):
            about = f"{task.pool.title()}, {task.subject}" if task.subject else task.pool.title()
            return Line(f"{task.title}: {about}. Difficulty {_eased(task.base, needed)}.", "cue")
        case e.RollOpened(Save() as save), _:
            who = series(board.handle(effort.seat) for effort in save.efforts)
            kind = save_name(save.save)
            return Line(f"{save.title}: a {kind} save for {who}, against {save.base}.", "cue")
        case e.Answered(seat, int(bet)), Task() as task if len(task.asked) + len(task.efforts) > 1:
            if not bet and task.efforts:
                return Line(f"{board.handle(seat)} joins in, with no bet.", chip="joins in")
            does = "shares" if task.efforts else "bets"
            text = f"{board.handle(seat)} {does} {count(bet, 'die', 'dice')}."
            return Line(text, chip=f"{does} {bet}")
        case e.Threw(seat, ()), Task():
            return Line(f"{board.handle(seat)} has no dice to roll.", chip="stands by")
        case e.Threw(seat, thrown, score), Task() as task:
            none = "adds nothing" if seat != task.lead else "rolls no success"
            rolls = f"rolls {_successes(score)}" if score else none
            return Line(f"{board.handle(seat)} {rolls}.", dice=thrown, chip=rolls)
        case e.Threw(seat, thrown, score, needed=needed), _:
            needs = "" if needed is None else f", and needs {needed}"
            chip = f"Total {score}" if needed is None else f"{score} of {needed}"
            return Line(f"{board.handle(seat)} totals {score}{needs}.", dice=thrown, chip=chip)
        case e.Bought(seat, owed, score, kept, thrown), _:
            pays = "owes a die" if owed else "spends Luck"
            what = "to keep a die" if kept else f"for {score} more" if thrown else "for a success"
            chip = f"{'Owes' if owed else 'Luck'} {what}"
            return Line(f"{board.handle(seat)} {pays} {what}.", dice=thrown, chip=chip)
        case e.RollSettled(True, needed=0), Task(title):
            return _verdict(
                board, f"{title}: success, with no roll needed.", True, "No roll needed"
            )
        case e.RollSettled(won, needed=needed), Task(title, successes=got) as task:
            tally = f"with {_successes(got)}" if needed is None else f"{got} of {needed}"
            tally = f"with {got - needed} to spare" if needed and got > needed else tally
            verdict = f"{'success' if won else 'failure'}, {tally}"
            shared = ", counting everyone's dice" * (len(task.efforts) > 1)
            return _verdict(board, f"{title}: {verdict}{shared}.", won, verdict.capitalize())
        case e.RollSettled(True), Save(title):
            return _verdict(board, f"{title}: saved.", True, "Saved")
        case e.RollSettled(_, failed), Save(title):
            who = series(map(board.handle, failed))
            return _verdict(board, f"{title}: failure for {who}.", False, f"Failed: {who}")
    return None


def _verdict(board: Board, text: str, won: bool, chip: str) -> Line:
    """Whoever throws last settles a roll. Blows and a bot's own errands are left folded."""
    roll = board.this_roll
    is_crews = roll.purpose in ("task", "salvage", "challenge")
    return Line(text, "good" if won else "bad", chip=chip, stays=is_crews)


def _eased(base: int, needed: int | None) -> str:
    if needed is None:
        return f"{base}, before statics and traits"
    return f"{needed}, down from {base}" if needed < base else str(needed)


def _successes(number: int) -> str:
    return count(number, "success", "successes")
