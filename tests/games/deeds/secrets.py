from msgspec.structs import replace

from tableside.games.deeds import events as e
from tableside.games.deeds.cards import DECK, MOODS, mood_deck


def twin(sitting):
    """Bo holds other unplayed cards, and a GM's own mood deck has another unturned card."""
    state, entries = sitting.table.state, list(sitting.entries)
    if not (scene := state.board.live):
        return entries
    at = max(
        i
        for i, entry in enumerate(entries)
        if any(isinstance(x, e.SceneFramed) for x in entry.game)
    )

    def other(event):
        if isinstance(event, e.Dealt) and event.seat == 2:
            spare = iter(c for c in DECK if c not in event.hand + state.board.member(2).out)
            return replace(
                event, hand=tuple(next(spare) if c in state.hands[2] else c for c in event.hand)
            )
        if isinstance(event, e.SceneFramed) and not scene.framing.suggested_deck:
            dominant, extras = scene.framing.mood, event.mood_deck[3:]
            if extras[1] not in scene.moods:
                decks = (mood_deck(dominant, (extras[0], mood)) for mood in MOODS)
                deck = next(d for d in decks if d not in (event.mood_deck, mood_deck(dominant)))
                return replace(event, mood_deck=deck)
        return event

    entries[at] = replace(entries[at], game=tuple(map(other, entries[at].game)))
    return entries
