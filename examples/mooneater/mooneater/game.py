"""The game, as Tableside sees it. Its page, notation, terminal text and lab are the defaults."""

from collections import Counter
from collections.abc import Iterator

from mooneater import rules
from mooneater import state as s
from tableside.kit import Chance, Event, Face, Game, Line, Move, Rulebook, Wait, name_of


class MoonEater(Game[s.State, s.View]):
    key = "mooneater"
    title = "Who Ate the Moon?"
    pitch = "The moon is missing, and one of you is starting to glow. Have your excuses ready."
    state_type = s.State
    rulebook = Rulebook(s, rules)
    fewest_players, most_players = rules.FEWEST_PLAYERS, 6
    advance = staticmethod(rules.advance)

    def view(self, state: s.State, seat: int | None) -> s.View:
        if seat not in state.shames:
            return s.View(seat, state.board)
        moon = "You ate it. It was delicious." if seat == state.eater else "You never touched it."
        return s.View(seat, state.board, moon, f"“I was {state.shames[seat]}.”")

    def waiting_on(self, state: s.State) -> list[Wait]:
        board = state.board
        if state.eater is not None:
            to = "face the ordeal" if board.is_ordeal else "accuse someone"
            return [Wait(seat, to) for seat in board.waiting_for]
        # People, not bots, say when the next night starts.
        starters = [player for player in board.players if not player.bot] or board.players
        enough = len(board.players) >= self.fewest_players
        return [Wait(player.seat, "look up at the sky") for player in starters if enough]

    def in_play(self, state: s.State, seat: int) -> bool:
        return seat in state.shames

    def keeps_secret(self, state: s.State, seats: object) -> bool:
        return state.eater is not None

    def advise(self, view: s.View, chance: Chance) -> tuple[Move, str]:
        if accusations := rules.Accuse.offers(view):
            return accusations[0], "Nobody else has glimmered more."
        if rules.Confess.offers(view) and chance.below(4) == 0:
            return rules.Confess(), "Better to blush than to glow."
        return self.offers(view)[0], "Act natural."

    def tell(self, state: s.State, event: Event) -> Iterator[Line]:
        def name(seat: int | None) -> str:
            return name_of(state.board.players, seat or 0)

        match event:
            case s.NightFell(dusk):
                yield from (Line("Night falls", "scene"), Line(dusk, "story"))
            case s.OrdealSet(ordeal):
                yield Line(ordeal, "cue")
            case s.Tested(seat, die, glimmered, line, excuse):
                said = f" “{excuse}”" if glimmered and excuse else ""
                yield Line(line.format(name(seat)) + said, "story")
                result = "glimmers" if glimmered else "stays dark"
                yield Line(f"{name(seat)} {result}.", "bad" if glimmered else "good", (Face(die),))
            case s.Confessed(seat, shame):
                yield Line(f"{name(seat)} cracks. “All right! I was {shame}!”", "story")
            case s.VoteCalled():
                yield Line("The Constable passes his helmet round for names.", "cue")
            case s.DawnCame(eater, blamed, ending):
                votes = (f"{name(seat)} {n}" for seat, n in Counter(state.accused).most_common())
                yield Line(f"In the helmet: {', '.join(votes)}.")
                yield Line(ending.format(eater=name(eater), blamed=name(blamed)), "story")
                yield Line(f"{name(eater)} ate the moon.", "good" if blamed == eater else "bad")


GAME = MoonEater()
