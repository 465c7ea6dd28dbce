"""What is for sale at a table."""

import tomllib
from pathlib import Path

from tableside.games.bastard.state import State, View
from tableside.games.bastard.underworld.wares import Wares
from tableside.kit.files import read

_PACK = tomllib.loads(Path(__file__).with_name("underworld.toml").read_text("utf-8"))
BUNDLED = read(Wares, {name: _PACK.get(name, []) for name in Wares.__struct_fields__})


def wares(at: View | State) -> Wares:
    return BUNDLED
