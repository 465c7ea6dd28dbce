"""The command line: one file a command."""

import io
import sys
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from tableside.cli.per_game import PerGame
from tableside.kit.refusal import Refusal
from tableside.kit.text import tidy
from tableside.store.database import Unavailable
from tableside.table.core.entries import Damaged

# Named here, and imported only when asked for: most of a short command's time goes on imports.
_COMMANDS = {
    "serve": "serve.serve",
    "publish": "publish.publish",
    "backup": "backup.backup",
    "play": "play.play",
    "sheet": "sheet.sheet",
    "games": "games.games",
    "adventures": "adventures.adventures",
    "check": "character.check",
    "check-game": "check_game.check_game",
    "tables": "tables.app",
    "character": "character.app",
    "odds": "odds.app",
    "simulate": "simulate.simulate_app",
    "compare": "simulate.compare_app",
    "sweep": "sweep.app",
}
_TOP_LEVEL = ("-h", "--help", "--version", "--install-completion", "--show-completion")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tableside {version('tableside')}")
        raise typer.Exit


def _tableside(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Play, learn and balance Deeds, Capes and BASTARD! With no command, serve and open a browser."""


def _app(first: str = "", second: str = "", *_: str) -> typer.Typer:
    """The command that the arguments name or, for help and suggestions, all of them."""
    app = typer.Typer(
        callback=_tableside,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [first] if first in _COMMANDS else _COMMANDS:
        module, attribute = _COMMANDS[name].split(".")
        match getattr(import_module(f"{__name__}.{module}"), attribute):
            case PerGame() as commands:
                app.add_typer(commands.app(second), name=name)
            case typer.Typer() as commands:
                app.add_typer(commands, name=name)
            case command:
                app.command(name)(command)
    return app


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace"
            )
    arguments = sys.argv[1:]
    app = _app(*arguments)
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
