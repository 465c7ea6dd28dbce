"""A pack for each game. All but the last are the docs' examples."""

import re

from tests.support.games import ROOT

DROWNED, GASLIGHT, TIDES = re.findall(
    r"```toml\n(.*?)```", (ROOT / "docs/packs.md").read_text("utf-8"), re.S
)
MUDLARKS = """game = "bastard"
kind = "pack"
name = "Mud"
replaces = ["breeds"]
breeds = [{ name = "Mudlark", brawn = 2, brain = 2 }]
"""
