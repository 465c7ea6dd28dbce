"""A run of Capes is one scene."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, ClassVar

from tableside.games.capes.characters.character import Character
from tableside.games.capes.events import (
    ConflictEnded,
    DebtMoved,
    DieSplit,
    InspirationMoved,
    PageTurned,
    SceneFramed,
    TokensMoved,
)
from tableside.games.capes.rules.casting import Bring, named
from tableside.games.capes.rules.turns import offers
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Move, require
from tableside.kit.lab import Trial, asked


class SceneTrial(Trial):
    after: Annotated[
        int, asked("Scenes to play first, so that Debt and tokens have built up.", ge=0, le=10)
    ] = 0
    random_players: Annotated[
        int, asked("How many of the last seats play any legal move.", ge=0, le=7)
    ] = 0

    measures: ClassVar[dict[str, str]] = {
        "pages": "Pages",
        "conflicts_won": "Conflicts won",
        "first_seat_wins": "… by the first seat",
        "last_seat_wins": "… by the last seat",
        "debt_taken": "Debt from powers",
        "debt_staked": "Debt staked",
        "debt_doubled": "Debt back from lost stakes",
        "debt_left": "Debt in the cast at the end",
        "tokens_earned": "Story Tokens earned",
        "tokens_spent": "Story Tokens spent",
        "inspirations_gained": "Inspirations gained",
        "splits": "Dice split",
    }

    def check(self, players: int) -> None:
        require(self.random_players < players, "random-players: at least one seat must be a bot's")

    def enter(self, view: View, character: Character) -> Move | None:
        scene, number = view.board.scene, named(view.board, character.name)
        if not scene or scene.roles_of(view.seat):
            return None
        return next((move for move in Bring.offers(view) if move.character == number), None)

    def move(self, view: View, chance: Chance) -> Move | None:
        if (view.seat or 0) > len(view.board.players) - self.random_players:
            return chance.pick(offers(view))
        return None

    def is_over(self, state: State, events: Sequence[Event]) -> bool:
        return not state.scene and state.scenes > self.after

    def measure(self, state: State, events: Sequence[Event]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        debts = {"power": "debt_taken", "staked": "debt_staked", "doubled": "debt_doubled"}
        for event in events:
            match event:
                case SceneFramed():
                    counts = Counter(pages=1)
                case PageTurned():
                    counts["pages"] += 1
                case ConflictEnded(_, "won", seat):
                    counts["conflicts_won"] += 1
                    counts["first_seat_wins"] += seat == 1
                    counts["last_seat_wins"] += seat == len(state.players)
                case DebtMoved(debt=debt, why=why) if why in debts:
                    counts[debts[why]] += abs(debt)
                case TokensMoved(tokens=tokens):
                    counts["tokens_earned" if tokens > 0 else "tokens_spent"] += abs(tokens)
                case InspirationMoved(was=0):
                    counts["inspirations_gained"] += 1
                case DieSplit():
                    counts["splits"] += 1
        counts["debt_left"] = sum(member.total_debt for member in state.cast.values())
        return counts
