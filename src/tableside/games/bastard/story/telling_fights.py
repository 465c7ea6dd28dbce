"""The log's sentences about a fight."""

from tableside.games.bastard import events as e
from tableside.games.bastard.state import Board
from tableside.kit import Event, Face, Line
from tableside.kit.text import count, series


def about_fight(board: Board, event: Event) -> Line | None:
    if isinstance(event, e.FightBegan):
        enemies = enumerate(event.fight.enemies, 1)
        foes = series(f"{event.fight.name(at)} (Health {each.health})" for at, each in enemies)
        only = f", for {series(map(board.handle, event.fight.seats))}" if event.fight.seats else ""
        return Line(f"{event.fight.title}: a fight with {foes}{only}.", "cue", moment="A fight")
    if not (fight := board.fight):
        return None
    match event:
        case e.Acted(seat, leader) if leader:
            return Line(
                f"{board.handle(seat)} will share {board.handle(leader)}'s action.",
                chip=f"Helps {board.handle(leader)}",
            )
        case e.Gained(_, "counter", ward):
            return Line(
                f"The next hit on {board.handle(ward)} in this round is cancelled.",
                chip=f"{board.handle(ward)} is covered",
            )
        case e.Gained(seat, "cover"):
            return Line(f"{board.handle(seat)} is hidden.", chip="Hidden")
        case e.FoeHurt(seat, number, _, ()):
            return Line(
                f"{board.handle(seat)} drives off {fight.name(number)}.",
                "good",
                chip=f"{fight.name(number)} flees",
            )
        case e.FoeHurt(seat, number, damage, thrown):
            enemy = fight.enemy(number)
            fate = f"has {enemy.health - damage} left" if enemy.health > damage else "drops"
            text = f"{board.handle(seat)} deals {damage} to {fight.name(number)}, who {fate}."
            outcome = f"takes {damage}" if enemy.health > damage else "drops"
            return Line(text, "good", thrown, chip=f"{fight.name(number)} {outcome}")
        case e.Bound(seat, number, held):
            what = f"binds {count(held, 'hit die', 'hit dice')} of" if held else "lets go of"
            return Line(
                f"{board.handle(seat)} {what} {fight.name(number)}.",
                chip=f"Binds {held}" if held else "Lets go",
            )
        case e.StandSet(seat, standing):
            does = "makes a stand" if standing else "gives ground"
            return Line(f"{board.handle(seat)} {does}.", chip=does.capitalize())
        case e.Struck(number, seat, d20, result):
            how = {"miss": "misses", "hit": "hits", "countered": "is countered"}[result]
            text = f"{fight.name(number)} goes for {board.handle(seat)}, and {how}."
            chip = "Countered" if result == "countered" else f"{how.title()} {board.handle(seat)}"
            return Line(text, dice=(Face(d20, 20),), chip=chip)
        case e.RoundEnded():
            return Line(f"Round {fight.round + 1}.", "cue")
        case e.FightEnded(True):
            return Line(f"{fight.title}: the fight is won.", "good", chip="Fight won")
        case e.FightEnded():
            return Line(f"{fight.title}: the fight is lost.", "bad", chip="Fight lost")
    return None
