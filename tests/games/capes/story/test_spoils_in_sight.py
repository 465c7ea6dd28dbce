from tableside.games.capes.events import DicePaired
from tableside.games.capes.story.spoils import paired
from tableside.kit import Player


def test_a_persons_winnings_stay_in_sight_and_a_bots_fold_away():
    players = (Player(1, "Ann"), Player(2, "Bolt", bot=True))
    pairs = [DicePaired(dice=(("blue", 6),), rank=6, seat=seat) for seat in (1, 2)]
    assert [paired(players, pair).stays for pair in pairs] == [True, False]
