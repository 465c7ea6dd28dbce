"""Cards, and the four moods that their suits stand for."""

from typing import Literal, get_args

from tableside.kit import Record

# fmt: off
Card = Literal[
    "AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC",
    "AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS",
    "AD", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD",
    "AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "QH", "KH",
]
# fmt: on
Mood = Literal["calm", "suspenseful", "dastardly", "heroic"]

DECK: tuple[Card, ...] = get_args(Card)
ROUNDS = 5


class MoodRule(Record):
    letter: str
    symbol: str
    suit: str
    success: int
    failure: int
    extras: tuple[Mood, Mood]
    """The suggested last two cards of a deck in which this mood dominates."""
    then: Mood


MOODS: dict[Mood, MoodRule] = {
    "calm": MoodRule("C", "♣", "clubs", 1, 0, ("suspenseful", "suspenseful"), "suspenseful"),
    "suspenseful": MoodRule("S", "♠", "spades", 1, -1, ("dastardly", "calm"), "dastardly"),
    "dastardly": MoodRule("D", "♦", "diamonds", 1, -2, ("calm", "heroic"), "heroic"),
    "heroic": MoodRule("H", "♥", "hearts", 2, -1, ("suspenseful", "suspenseful"), "calm"),
}
MOOD_OF_LETTER: dict[str, Mood] = {rule.letter: mood for mood, rule in MOODS.items()}
MOOD_OF: dict[Card, Mood] = {card: MOOD_OF_LETTER[card[-1]] for card in DECK}
VALUE: dict[Card, int] = {card: int(card[:-1]) if card[0].isdigit() else 1 for card in DECK}


def show(card: Card) -> str:
    return card[:-1] + MOODS[MOOD_OF[card]].symbol


def mood_deck(dominant: Mood, extras: tuple[Mood, ...] = ()) -> tuple[Mood, ...]:
    return (dominant, dominant, dominant, *sorted(extras or MOODS[dominant].extras))
