"""What the suite for all games needs to know about each."""

from tableside.games.capes.options import PRESETS
from tests.games.bastard import secrets as bastard
from tests.games.deeds import secrets as deeds

# The game, its players and its options.
TABLES = [
    *(("deeds", players, {}) for players in (1, 3, 8)),
    ("deeds", 2, {"progress_floor": 0, "turn_order": "seats", "reshuffle": "empty"}),
    *(("capes", players, {"preset": preset}) for players in range(2, 9) for preset in PRESETS),
    *(("bastard", players, {}) for players in range(1, 9)),
    ("bastard", 3, {"saves": "pool", "ones_cost": "pool", "owe_limit": 1, "vitals_die": 10}),
]

# For each game with secrets: from a log, one that differs only in what Ann must not know.
TWINS = {"deeds": deeds.twin, "bastard": bastard.twin}
