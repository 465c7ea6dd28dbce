"""The command line: one file a command."""

import io
import sys
from importlib.metadata import version

import typer

from tableside.cli import (
    adventures,
    backup,
    character,
    check_game,
    games,
    odds,
    play,
    serve,
    sheet,
    simulate,
    sweep,
    tables,
)
from tableside.kit.refusal import Refusal
from tableside.kit.text import tidy
from tableside.store.database import Unavailable
from tableside.table.core.entries import Damaged

app = typer.Typer(
    help="Play, learn and balance Deeds, Capes and BASTARD! With no command, serve and open a browser.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(play.play)
app.command()(sheet.sheet)
app.command()(games.games)
app.command()(adventures.adventures)
app.command()(character.check)
app.command()(check_game.check_game)
app.add_typer(tables.app, name="tables")
app.add_typer(character.app, name="character")
app.add_typer(odds.app, name="odds")
app.add_typer(simulate.simulate_app, name="simulate")
app.add_typer(simulate.compare_app, name="compare")
app.add_typer(sweep.app, name="sweep")

_TOP_LEVEL = ("-h", "--help", "--install-completion", "--show-completion")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace"
            )
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"tableside {version('tableside')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _TOP_LEVEL):
        arguments = ["serve", "--open", *arguments]
    try:
        sys.exit(app(arguments, prog_name="tableside", standalone_mode=False))
    except (Refusal, Unavailable, Damaged) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except typer.Abort:
        sys.exit(130)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)


def _fail(cause: str, status: int = 1) -> None:
    print(f"tableside: {tidy(cause)}", file=sys.stderr)
    sys.exit(status)
