"""A card succeeds if it matches the mood, or if a fresh trait covers it. The GM may send it back."""

from collections.abc import Iterable

from msgspec.structs import replace

from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Card, show
from tableside.games.deeds.characters.heroes import Trait
from tableside.games.deeds.characters.traits import Category
from tableside.games.deeds.events import CardPlayed, SentBack
from tableside.games.deeds.rules.checks import gm_scene
from tableside.games.deeds.state import Options, Played, Scene, State, View
from tableside.games.deeds.story.settling import settled
from tableside.kit import (
    GM,
    Chance,
    Event,
    Move,
    Refusal,
    applies,
    name_of,
    present,
    put,
    require,
    without,
)
from tableside.kit.story import facts_becoming


def covering(traits: Iterable[Trait], card: Card) -> list[Trait]:
    value = VALUE[card]
    return [trait for trait in traits if trait.score >= value]


class Play(Move, tag="play"):
    """`round`, if given, guards against playing under a mood that the sender has not seen."""

    card: Card
    trait: Category | None = None
    round: int | None = None
    deed: int | None = None
    """Its number in the round's problem. With none, any trait may suit."""

    def in_own_words(self) -> "Play":
        return replace(self, deed=None)

    @classmethod
    def check_moment(cls, view: View) -> None:
        if view.seat not in view.board.to_play():
            scene = present(view.board.live, "No scene is in play.")
            require(view.seat != GM, "The GM holds no cards.")
            require(view.seat in scene.framing.seats, "You start in the next scene.")
            require(scene.moods, "Wait for the GM to turn up a mood.")
            require(view.seat in scene.due, "You have already played in this round.")
            raise Refusal(f"{name_of(view.board.players, scene.due[0])} plays before you.")

    def check(self, view: View) -> None:
        scene, card = view.board.this_scene, self.card
        require(self.round in (None, scene.round), "The mood has changed since you chose that.")
        if card not in view.hand:
            raise Refusal(f"{show(card)} is not in your hand.")
        require(self.deed is None or self.deed in view.deeds, "That deed is not open to you.")
        if self.trait and MOOD_OF[card] != scene.mood:
            trait = view.board.hero(view.seat).trait(self.trait)
            if self.trait in scene.spent(view.seat):
                raise Refusal(f"{trait.name} is spent until this scene ends.")
            if not covering([trait], card):
                worth = f"{show(card)} is worth {VALUE[card]}"
                raise Refusal(f"{trait.name} scores {trait.score}, and {worth}.")
            if self.deed and self.trait not in view.deeds[self.deed].categories:
                raise Refusal(f"{trait.name} does not suit that deed. Say how you use it instead.")

    @classmethod
    def offers(cls, view: View) -> list["Play"]:
        """Failing on purpose comes last. The lab calls this most, so it builds only legal plays."""
        if not cls.is_open(view):
            return []
        scene = view.board.this_scene
        mood, now, fresh = scene.mood, scene.round, view.board.fresh_traits(view.seat)
        matching, covered, failing = [], [], []
        for card in view.hand:
            if MOOD_OF[card] == mood:
                matching.append(cls(card, None, now))
            else:
                for trait in covering(fresh, card):
                    covered.append(cls(card, trait.category, now))
                failing.append(cls(card, None, now))
        return matching + covered + failing

    def played(self, scene: Scene, seat: int) -> Played:
        rule, matches = MOODS[scene.mood], MOOD_OF[self.card] == scene.mood
        if matches or self.trait:
            trait = None if matches else self.trait
            return Played(seat, self.card, trait, True, rule.success, self.deed)
        return Played(seat, self.card, None, False, rule.failure, self.deed)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene = state.board.this_scene
        play = self.played(scene, seat)
        played = CardPlayed(play, _progress(state.board.options, scene.progress, [play]))
        return [played, *(settled(state, play) if len(scene.due) == 1 else ())]


class SendBack(Move, tag="send_back"):
    seat: int
    card: Card | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = gm_scene(view, "sends a card back")
        require(scene.plays, "Only a card from this round can be sent back.")

    def check(self, view: View) -> None:
        card = self._play(view.board.this_scene).card
        require(self.card in (None, card), "That card is no longer on the table.")

    def _play(self, scene: Scene) -> Played:
        play = next((play for play in scene.plays if play.seat == self.seat), None)
        return present(play, "Only a card from this round can be sent back.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene = state.board.this_scene
        play = self._play(scene)
        progress = _progress(state.board.options, scene.opening, without(scene.plays, play))
        return [SentBack(play, progress), *facts_becoming(state.plot, state.round_facts)]


def _progress(options: Options, progress: int, plays: Iterable[Played]) -> int:
    floor = options.progress_floor
    # The 0 puts the floor under the starting point too, which a correction may have moved.
    for change in (0, *[play.change for play in plays]):
        progress = progress + change if floor is None else max(progress + change, floor)
    return progress


@applies(CardPlayed)
def _card_played(state: State, event: CardPlayed) -> State:
    scene, play = state.board.this_scene, event.play
    due = without(scene.due, play.seat)
    scene = replace(scene, plays=(*scene.plays, play), progress=event.progress, due=due)
    hands = put(state.hands, play.seat, without(state.hands[play.seat], play.card))
    return replace(state, board=replace(state.board, scene=scene), hands=hands)


@applies(SentBack)
def _sent_back(state: State, event: SentBack) -> State:
    scene, play = state.board.this_scene, event.play
    due = tuple(sorted((*scene.due, play.seat)))
    scene = replace(scene, plays=without(scene.plays, play), progress=event.progress, due=due)
    scene = replace(scene, sent_back=(*without(scene.sent_back, play), play))
    hands = put(state.hands, play.seat, (*state.hands[play.seat], play.card))
    return replace(state, board=replace(state.board, scene=scene), hands=hands)
