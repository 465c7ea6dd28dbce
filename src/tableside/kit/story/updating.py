"""Putting a rewritten adventure in the place of the one in play."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from tableside.kit.records import Event
from tableside.kit.story import plotting
from tableside.kit.story.adventures import Adventure, Scene
from tableside.kit.story.changes import HAS, changed
from tableside.kit.story.conditions import holds, tests_of
from tableside.kit.story.events import AdventureUpdated
from tableside.kit.story.matching import facts_renamed, keys_renamed, paired, paired_in_order
from tableside.kit.story.plot import Plot
from tableside.kit.story.scene_problems import SceneProblems, name_of_problem
from tableside.kit.story.steps import facts_set_by
from tableside.kit.text import fold

_NOT_ON_OFFER = frozenset(
    {"sets", "good", "bad", "instead", "success", "failure", "repelled", "echoes"}
    | {"meanwhile", "notes", "recalls", "later"}
)
"""A player who is choosing has seen none of these, so they may still change."""
_NAMES_A_ROLE = ("speaker", "against", "by", "cast")


class Update:
    """It is worked out once, for both the dry run and the change. It names only what was played."""

    def __init__(
        self, scene_problems: SceneProblems, state: Any, new: Adventure, renames: Mapping[str, str]
    ) -> None:
        self._scene_problems, self._state, self._new = scene_problems, state, new
        self._plot: Plot[Any] = state.plot
        self._old: Adventure = state.plot.adventure
        self._renames = {fold(was): fold(now) for was, now in renames.items()}
        old, plot = self._old, self._plot
        self._scenes = paired(old.scenes, new.scenes, self._renames)
        self._roles = keys_renamed(old.cast, new.cast, self._renames)
        self._renamed = facts_renamed(old, new, self._scenes, self._renames, self._marks)
        kept = keys_renamed(old.things, new.things, self._renames).values()
        gained = [HAS + each.key for each in new.things if each.had and each.key not in kept]
        self._facts = changed(plotting.renamed(plot.facts, self._renamed), gained)
        self._played = [
            at for at, scene in enumerate(old.scenes) if fold(f"played:{scene.key}") in plot.facts
        ]
        self._opened = [at for at in (*self._played, plot.scene) if at is not None]
        self._at = None if plot.scene is None else self._scenes.get(plot.scene)

    def _problems(self, was: Scene, now: Scene) -> dict[int, tuple[int, Any, Any]]:
        old, new = self._scene_problems.problems(was), self._scene_problems.problems(now)
        pairs = paired_in_order(old, new, self._renames)
        return {at: (to, old[at], new[to]) for at, to in pairs.items()}

    def _marks(self, was: Scene, now: Scene) -> dict[str, str]:
        marks = self._scene_problems.marks
        return {
            fold(a): fold(b)
            for _, old, new in self._problems(was, now).values()
            for a, b in zip(marks(old), marks(new), strict=False)
        }

    def _in_play(self) -> tuple[Scene, Scene] | None:
        if self._plot.scene is None or self._at is None:
            return None
        return self._old.scenes[self._plot.scene], self._new.scenes[self._at]

    def obstacles(self) -> list[str]:
        plot, new, scenes = self._plot, self._new, self._in_play()
        found = [
            f"“{self._old.scenes[at].title}” has been played, so it cannot be removed."
            for at in self._played
            if at not in self._scenes
        ]
        if plot.scene is not None and not scenes:
            found.append(f"“{plot.scene_title}” is being played, so it cannot be removed.")
        has_new_cast = False
        if scenes:
            found += self._within(*scenes)
            cast = {fold(self._roles.get(fold(key), "")) for key in scenes[0].cast}
            has_new_cast = cast != set(map(fold, scenes[1].cast))
        if own := list(self._scene_problems.obstacles(self._state, has_new_cast)):
            return found + own
        is_between = plot.under_way and plot.scene is None
        if is_between and not (found or self._ends() or new.leads_after(self._facts)):
            found.append("No scene and no ending would follow from what has happened so far.")
        return found

    def _within(self, was: Scene, now: Scene) -> Iterator[str]:
        game, pairs = self._scene_problems, self._problems(was, now)
        old, new, in_hand = game.problems(was), game.problems(now), set(game.in_hand(self._state))
        come_up, alike = {*game.reached(self._state), *in_hand}, paired(old, new, self._renames)
        for at in sorted(come_up):
            name = f"“{name_of_problem(old[at])}”"
            if at in in_hand and not (at in pairs and self._is_as_offered(*pairs[at][1:])):
                yield f"{name} is being answered. Move past it first, or leave it as it was."
            elif at not in alike:
                yield f"{name} has been played in this scene, so it cannot be removed yet."
        behind = {pairs[at][0] for at in (*come_up, *game.passed(old, come_up)) if at in pairs}
        for to in game.passed(new, [pairs[at][0] for at in come_up if at in pairs]):
            if to not in behind:
                name = f"“{name_of_problem(new[to])}”"
                yield f"Play has passed the place of {name}, so it would not come up. Put it later."
        for won in (True, False):
            went_on = _may_go_on(self._old, was, self._plot.facts, won)
            if went_on and not _may_go_on(self._new, now, self._facts, won):
                result = "won" if won else "lost"
                yield f"No scene and no ending would follow if “{was.title}” were {result}."

    def _is_as_offered(self, old: Any, new: Any) -> bool:
        was = _offered(to_builtins(old), self._renamed, self._roles)
        return bool(was == _offered(to_builtins(new), {}, {}))

    def _ends(self) -> bool:
        plot = self._plot
        is_between = plot.under_way and plot.scene is None and plot.scenes_played
        return bool(is_between and self._new.ending_after(self._facts))

    def _visited(self) -> Iterator[tuple[str, str]]:
        """The old and the new name of each place that has been seen."""
        old, new = self._old, self._new
        seen = [old.place_of(old.scenes[at]) for at in self._opened]
        for at, to in paired(old.places, new.places, self._renames).items():
            if old.places[at] in seen:
                yield old.places[at].name, new.places[to].name

    def events(self) -> list[Event]:
        """Only if there are no `obstacles`."""
        plot, new, facts, scenes = self._plot, self._new, self._facts, self._in_play()
        pairs = self._problems(*scenes) if scenes else {}
        reached = [pairs[at] for at in self._scene_problems.reached(self._state)] if scenes else []
        ending, memories = None, list[Event]()
        if self._ends():
            ending, memories = plotting.finale(replace(plot, adventure=new), facts, None)
        is_between = plot.under_way and plot.scene is None and not ending
        held = {fact.partition(">=")[0] for fact in plot.facts}
        roles = {role.key: role for role in new.cast}
        met = [(each, roles.get(self._roles.get(fold(each.key), ""))) for each in plot.met]
        names = [*((was.name, now.name) for was, now in met if now), *self._visited()]
        event = AdventureUpdated(
            new,
            plotting.leads_of(new, facts) if is_between else (),
            facts,
            new.things_had(facts),
            tuple(now.known if now else was for was, now in met),
            tuple(self._scenes[at] for at in self._opened),
            self._at,
            ending,
            {was: now for was, now in self._renamed.items() if was in held},
            {fold(was.key): now.key for was, now in met if now and now.key != was.key},
            {at: to for at, (to, _, _) in pairs.items()},
            {old.name: now.name for _, old, now in reached if hasattr(old, "name")},
            {was: now for was, now in names if was != now},
        )
        is_changed = scenes and scenes[0] != scenes[1]
        own = (
            self._scene_problems.refit(self._state, scenes[1], facts)
            if scenes and is_changed
            else ()
        )
        return [*memories, event, *own]


def _offered(
    value: Any, facts: Mapping[str, str], roles: Mapping[str, str], field: str = ""
) -> Any:
    if isinstance(value, dict):
        return {k: _offered(v, facts, roles, k) for k, v in value.items() if k not in _NOT_ON_OFFER}
    if isinstance(value, list | tuple):
        return [_offered(each, facts, roles, field) for each in value]
    if field == "when":
        return [(facts.get(t.fact, t.fact), t.wanted, t.least, t.most) for t in tests_of(value)]
    return fold(roles.get(fold(value), value)) if field in _NAMES_A_ROLE and value else value


def _may_go_on(adventure: Adventure, scene: Scene, facts: Sequence[str], won: bool) -> bool:
    """Any fact that the scene's problems can still set is given the benefit of the doubt."""
    known = changed(facts, (*scene.marks(won), *(scene.won if won else scene.lost).sets))
    step = adventure.steps()[1][adventure.scenes.index(scene)]
    unsettled = set(map(fold, facts_set_by(step.then[1:-1])))
    ways = [each.when for each in adventure.endings]
    ways += [each.when for each in adventure.scenes if fold(f"played:{each.key}") not in known]
    return any(
        all(holds([c], known) or any(t.fact in unsettled for t in tests_of(c)) for c in when)
        for when in ways
    )
