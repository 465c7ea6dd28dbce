"""One person's seat, in a terminal."""

from collections.abc import Callable, Coroutine
from typing import Any

from tableside.cli.shared import console
from tableside.kit.chance import Stacked
from tableside.kit.direction import isolated
from tableside.kit.lines import Face
from tableside.kit.reading import read
from tableside.kit.refusal import Ambiguous, Malformed, Refusal
from tableside.kit.text import spaced, tidy
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, markup, tokens
from tableside.table.core.room import Room
from tableside.table.core.views import SeatView, seat_view, waiting_line
from tableside.table.features.advice import hints
from tableside.table.features.aids.feature import aid_typed
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.narrator.state import ModelProse
from tableside.table.features.whispers.feature import hearer_of

MOVES_SHOWN = 9
HELP = """\
A number        that move from the list
MOVE -- WORDS   a move, with narration
moves, look     list every move; show the table again
hint, undo      a good move, and why; take back your last move
tell WORDS      narrate, with no move
roll 2d6+1      free dice
ask ODDS WORDS  a yes or a no, at odds such as likely, even or 30%
name, place     a prompt, for when you are stuck; so is twist
dice 6 4 1      set the next dice
cards 9D calm   set the next cards and moods
terms, quit     explain the game's words; stop (the game is saved)"""
_STYLES = {
    "good": "green",
    "bad": "red",
    "scene": "bold",
    "session": "bold",
    "cue": "bold",
    "story": "italic",
    "aid": "magenta",
    "title": "bold underline",
    "ending": "bold underline",
    "lesson": "yellow",
}


def _face(die: Face) -> str:
    return f"({die.in_words})" if " " in die.in_words else die.in_words


class Terminal:
    def __init__(
        self, room: Room, chance: Stacked, run: Callable[[Coroutine[Any, Any, Any]], Any]
    ) -> None:
        self._room, self._chance, self._run = room, chance, run
        self._game, self._person = room.table.game, room.table.roster.host
        self._seen = max(0, room.table.version - 20)
        self.is_open = True

    def say(self, text: str, style: str = "") -> None:
        # `tidy` strips escape codes from what people typed, which may have come from anywhere.
        for line in text.splitlines():
            console.print(
                " " * (len(line) - len(line.lstrip(" "))) + isolated(tidy(line)),
                style=style,
                soft_wrap=True,
            )

    def explain(self, refusal: Refusal) -> str:
        if isinstance(refusal, Malformed):
            return (
                f"{'Ambiguous' if isinstance(refusal, Ambiguous) else 'Not understood'}: {refusal}"
            )
        return f"Not allowed: {refusal}"

    def catch_up(self) -> None:
        self._run(self._room.refresh())
        view = seat_view(self._room.table, self._person, since=self._seen)
        self._seen = view.version
        for passage in view.story:
            if words := markup.plain(passage.narration) or passage.chat:
                to = f", whispering to {hearer_of(passage)}" if passage.between else ""
                self.say(f"{passage.teller}{to}: “{' '.join(words.split())}”", "italic")
            if told := ModelProse.of(passage):
                self.say(f"A language model, {told.model}: “{told.prose}”", "italic")
            if handout := handout_in(passage):
                self.say(f"┌ A handout from {passage.who}: {handout.title}", "bold")
                for words in markup.block_as_text(spaced(handout.text)).splitlines():
                    console.print(f"│ {isolated(words)}", style="italic", soft_wrap=True)
                self.say("└")
            for line in passage.lines:
                faces = f" [{' '.join(map(_face, line.dice))}]" if line.dice else ""
                self.say(line.text + faces, _STYLES.get(line.tone, ""))
        self._look(view, MOVES_SHOWN)

    def do(self, line: str) -> None:
        word, _, rest = line.replace("\N{NO-BREAK SPACE}", " ").partition(" ")
        view = seat_view(self._room.table, self._person)
        slashed = "/" + line.removeprefix("/")
        match word.lower():
            case "quit" | "exit":
                self.is_open = False
            case "help" | "?":
                console.print(f"Moves: {self._game.notation.usage}\n\n{HELP}")
            case "terms":
                self.say(
                    "\n".join(f"{term}: {meaning}" for term, meaning in self._game.terms.items())
                )
            case "look" | "moves":
                self._look(view, len(view.moves) if word.lower() == "moves" else MOVES_SHOWN)
            case "hint":
                hint = hints.hint(self._room.table, self._person)
                self.say(f"Try “{hint.notation}”. {hint.reason}")
            case "dice":
                self._chance.stack_dice(rest)
            case "cards":
                self._chance.stack_cards(rest)
            case "undo":
                self._send(request={"type": "take_back"})
            case "tell":
                self._send(request={"type": "narrate", "text": rest})
            case number if number.isdecimal():
                if not 1 <= read(int, number) <= len(view.moves):
                    raise Malformed(f"the moves are numbered 1 to {len(view.moves)}")
                self._send(
                    move=f"{self._game.notation.write(view.view, view.moves[int(number) - 1])} {rest}"
                )
            case _ if aid_typed(self._room.table, self._person, slashed[1:]):
                self._send(request={"type": "say", "text": slashed})
            case _:
                self._send(move=line)

    def _send(self, **fields: object) -> None:
        message = read(FEATURES.message_type, {"id": tokens.new_token(), **fields})
        self._run(
            self._room.commit(
                message.id,
                lambda table, chance: deciding.decide(table, self._person, message, chance),
            )
        )
        self.catch_up()

    def _look(self, view: SeatView, most: int) -> None:
        console.print()
        self.say("\n".join(self._game.describe(view.view)), "cyan")
        self.say(waiting_line(view.table, view.waiting_on, view.seat)[0], "bold")
        for number, move in enumerate(view.moves[:most], 1):
            self.say(f"  {number}. {self._game.notation.write(view.view, move)}")
        if len(view.moves) > most:
            self.say(f"  …and {len(view.moves) - most} more: type “moves”.")
