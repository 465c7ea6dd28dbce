"""The game's own words, explained."""

TERMS = {
    "GM": "The game master sets each scene and turns up its moods. The GM holds no cards.",
    "Mood": "Each round has one. A card of its suit succeeds, and it sets what success and failure are worth.",
    "Mood deck": "Five cards: three of the scene's main mood and two more. One is turned up each round.",
    "Progress": "The party's shared score. Reach the goal by the end of round five to win the scene.",
    "Trait": "Makes a card of the wrong suit succeed, if its score is at least the card's value. Each works once a scene.",
    "Value": "A card is worth its number. Aces, kings, queens and jacks are worth 1. Low is good.",
    "Session": "An evening's play. When it ends, each hero who finished a scene may make one change.",
    "Paragon": "A hero whose power is their Physical, Intellectual or Personality trait, grown superhuman.",
}
