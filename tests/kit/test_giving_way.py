import pytest

from tableside.checks.sitting import Sitting
from tableside.table.core.bots import waiting_bot
from tests.kit.pebbles.faulty import FreeForAll


@pytest.mark.parametrize("bots", [1, 7])
def test_bots_who_may_always_move_give_way_to_a_person(monkeypatch, bots):
    game = FreeForAll()
    for user in ("checks.sitting", "table.core.state"):
        monkeypatch.setattr(f"tableside.{user}.find_game", lambda _: game)
    sitting = Sitting("pebbles", bots=bots)
    for moves in range(12):
        assert sitting.table.state.board.found == moves + 4 * bots * (moves + 1)
        assert waiting_bot(sitting.table) is None
        sitting.move("Ann")
