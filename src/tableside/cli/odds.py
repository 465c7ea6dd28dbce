"""tableside odds"""

from tableside import lab
from tableside.cli.per_game import AsCsv, Chart, PerGame, show
from tableside.cli.shared import AsJson, Options, pairs
from tableside.kit.game import AnyGame, question_type_of


def odds(
    game: AnyGame,
    question: dict[str, object],
    option: Options = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    chart: Chart = None,
) -> None:
    """Exact odds, from the real rules."""
    show(lab.odds(game.key, options=pairs(option), **question), as_json, as_csv, chart)


app = PerGame(odds, question_type_of)
