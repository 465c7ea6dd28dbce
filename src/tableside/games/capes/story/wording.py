"""A card's written words: all of them for the rules, and those that are on offer for a view."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tableside.games.capes.conflicts import WRITTEN, Cause, Colour, Conflict, Offer, Prize, Wording
from tableside.games.capes.state import State, View
from tableside.games.capes.story.goals import Deed, Goal, Way
from tableside.games.capes.story.names import number_of, recast, recasting
from tableside.kit import Event, Narrated, replace, story


def written(state: State, card: Conflict) -> Goal | None:
    """The adventure's conflict, or grudge, that a card stands for."""
    adventure, scene = state.plot.adventure, state.plot.scene
    if not (adventure and card.script):
        return None
    if card.script.at is None:
        return next(
            (r.grudge for r in adventure.cast if r.grudge and r.grudge.text == card.text), None
        )
    return None if scene is None else adventure.scenes[scene].conflicts[card.script.at]


def deeds_of(state: State, card: Conflict) -> list[tuple[Colour, Deed]]:
    """Both sides' deeds. Moves count them from 1."""
    goal, script = written(state, card), card.script
    ways: Sequence[Cause] = (
        (goal.blue, goal.red) if goal else (script.blue, script.red) if script else ()
    )
    return [
        (colour, deed)
        for colour, way in zip(WRITTEN, ways, strict=False)
        for deed in (*(way.deeds if isinstance(way, Way) else ()), *_tries(state, way.tries))
    ]


def _tries(state: State, tries: Iterable[str]) -> Iterator[Deed]:
    """A try is a deed with no label. One that starts with a name is that character's."""
    cast = state.plot.adventure.cast if state.plot.adventure else ()
    for text in tries:
        owner = next((role for role in cast if text.startswith(f"{role.name} ")), None)
        yield (
            Deed(does=text.removeprefix(f"{owner.name} "), by=owner.key)
            if owner
            else Deed(does=text)
        )


def wording_for(view: View, card: Conflict) -> Wording:
    return view.cards.get(card.id) or wording(view.board, card)


def wording(state: State, card: Conflict) -> Wording:
    renamed = recasting(state)
    offers = tuple(_offers(state, card, renamed))
    if not (goal := written(state, card)):
        return Wording(deeds=offers)
    prizes = tuple(
        Prize(at, colour, renamed(each.choice), renamed(each.risks))
        for colour in (WRITTEN if state.this_scene.phase == "resolution" else ())
        for at, each in enumerate(goal.way(colour).outcomes, 1)
        if story.holds(each.when, state.plot.facts)
    )
    aims = renamed(goal.blue.aim), renamed(goal.red.aim)
    return Wording(renamed(goal.question), aims, offers, prizes)


def _offers(state: State, card: Conflict, renamed: Callable[[str], str]) -> Iterator[Offer]:
    adventure, facts = state.plot.adventure, state.plot.facts
    playing = [role.character for role in state.this_scene.roles]
    is_true = adventure.truth(facts) if adventure and card.script else None
    for number, (colour, deed) in enumerate(deeds_of(state, card), 1):
        words = f"{deed.text}\n{deed.does}"
        if number in card.done or not story.holds(deed.when, facts):
            continue
        if is_true and not (deed.recalls or is_true(words)):
            continue
        if adventure and deed.by:
            owner = number_of(state, adventure.role(deed.by))
            who = [n for n in playing if n == owner]
        else:  # Nobody does to themselves what was written for others to do to them.
            keys = adventure.named_in(words) if adventure else ()
            meant = (
                [number_of(state, r) for r in adventure.cast if r.is_among(keys)]
                if adventure and keys
                else []
            )
            who = [n for n in playing if n not in meant and state.cast[n].name not in words]
        if who:
            text, does, risks = map(renamed, (deed.text, deed.does, deed.risks))
            yield Offer(
                number, colour, tuple(who), bool(deed.by), text, does, risks, deed.move, deed.trait
            )


def happen(state: State, steps: Iterable[story.Step], **slots: str) -> list[Event]:
    return [
        replace(event, text=recast(state, event.text)) if isinstance(event, Narrated) else event
        for event in story.happen(state.plot, steps, slots)
    ]


def slots(state: State, card: Conflict, character: int | None) -> dict[str, str]:
    name = state.cast[character].name if character else "somebody"
    return state.plot.slots | {"actor": name, "goal": card.text.rstrip(".")}


def champion(state: State, card: Conflict, colour: Colour) -> int | None:
    """The claimant's character on this side or, with no claim, its first ally."""
    scene = state.this_scene
    own = [role.character for role in scene.roles_of(card.side(colour).claimant)]
    allied = [who for who, side in card.allies if side == colour and not scene.role(who).has_left]
    return next(iter([who for who in own if who in allied] + own + allied), None)


def plainly(card: Conflict, winner: Colour | None) -> str:
    if card.kind == "event":
        return f"{card.text.rstrip('.')}."
    return (
        f"“{card.text}”: it {'happens' if card.told_as(winner) == 'blue' else 'does not happen'}."
    )
