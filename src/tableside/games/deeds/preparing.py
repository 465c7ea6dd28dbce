"""The scenes that a GM keeps ready."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tableside.games.deeds.cards import MOODS, ROUNDS, Mood
from tableside.games.deeds.events import SceneFramed
from tableside.games.deeds.rules.framing import Frame
from tableside.games.deeds.state import Stakes, State, View
from tableside.games.deeds.story.adventure import Adventure, Problem, Scene, Target
from tableside.kit import Chance, Event, Plan, Preparation, Record, Use, replace, require
from tableside.kit.story import SLOT, Ending, Outcome
from tableside.kit.text import Phrase, Prose, count, quoted


class Trouble(Record, omit_defaults=True):
    """The problem for one card of the mood deck. The first three are of the main mood."""

    card: Annotated[int, Meta(ge=1, le=ROUNDS)]
    text: Prose = ""
    success: Prose = ""
    failure: Prose = ""


class FramePrepared(Frame, tag="frame_prepared"):
    problems: tuple[Problem, ...] = ()
    stakes: Stakes = Stakes()

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        framed, *dealt = super().decide(state, seat, chance)
        assert isinstance(framed, SceneFramed)
        return [replace(framed, problems=self.problems, stakes=self.stakes), *dealt]


class ScenePlan(Plan, tag="scene"):
    goal: Phrase
    success: Phrase = ""
    failure: Phrase = ""
    mood: Mood = "calm"
    extras: Annotated[tuple[Mood, ...], Meta(max_length=2)] = ()
    target: Target | None = None
    problems: Annotated[tuple[Trouble, ...], Meta(max_length=ROUNDS)] = ()

    @property
    def title(self) -> str:
        return self.goal

    @property
    def summary(self) -> str:
        parts = [f"{self.mood.title()} {''.join(MOODS[mood].symbol for mood in self.deck)}"]
        parts += [] if self.target is None else [f"needs {self.target} Progress"]
        parts += [count(len(self.written), "problem")] if self.written else []
        return " · ".join(parts)

    @property
    def deck(self) -> tuple[Mood, ...]:
        return (self.mood,) * 3 + (self.extras or MOODS[self.mood].extras)

    @property
    def written(self) -> tuple[Problem, ...]:
        troubles = sorted((each for each in self.problems if each.text), key=lambda t: t.card)
        return tuple(
            Problem(mood=self.deck[t.card - 1], text=t.text, success=t.success, failure=t.failure)
            for t in troubles
        )

    def check(self) -> None:
        require(self.goal, "Say what the heroes must do: a scene needs a goal.")
        require(len(self.extras) != 1, "A mood deck has two more cards besides the dominant three.")
        cards = {each.card for each in self.problems}
        require(len(cards) == len(self.problems), "Each card has one problem.")
        for each in self.problems:
            words = each.text + each.success + each.failure
            require(each.text or not words, f"Say what problem {each.card} is.")
            for slot in SLOT.finditer(words):
                require(
                    slot[1].lower() in ("hero", "party"),
                    f"Problem {each.card} has {quoted(slot[0])}. Use {{hero}} or {{party}}.",
                )

    def uses(self, view: View) -> list[Use]:
        move = FramePrepared(
            self.goal, mood=self.mood, extras=self.extras, target=self.target, aside=True,
            problems=self.written, stakes=Stakes(self.success, self.failure),
        )  # fmt: skip
        return [Use("Deal this scene", move)]

    def in_order(self) -> tuple[Problem, ...]:
        """Problems wait for their moods only if every card has one."""
        is_whole = len(self.written) == len(self.deck)
        return self.written if is_whole else tuple(replace(x, mood=None) for x in self.written)


class Scenes(Preparation):
    plan_types = (ScenePlan,)

    def adventure(self, name: str, plans: Sequence[ScenePlan]) -> Adventure:
        scenes = tuple(
            Scene(
                key="", title=self.headline(plan.goal), lead=plan.goal,
                won=Outcome(plan.success), lost=Outcome(plan.failure),
                mood=plan.mood, extras=plan.extras, target=plan.target,
                problems=plan.in_order(),
            )
            for plan in plans
        )  # fmt: skip
        endings = {
            "won": Ending("The day is saved", (), "The heroes come through when it counts.", True),
            "lost": Ending("A dark day", (), "At the last, it is not enough."),
        }
        return self.in_order(Adventure(name, scenes=scenes), endings)
