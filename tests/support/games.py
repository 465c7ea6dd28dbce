"""Which games a test is for, and how to install one more for a moment."""

import os
from pathlib import Path

BUNDLED = ("bastard", "capes", "deeds")
"""The games that have everything: odds, character files and print."""
EXAMPLE = "mooneater"
ROOT = Path(__file__).parents[2]


def install(monkeypatch, folder, **entry_points):
    """A real distribution in `folder`, which only the processes that this test starts can see."""
    info = folder / "throwaway-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: throwaway\nVersion: 1\n")
    lines = (f"{key} = {value}\n" for key, value in entry_points.items())
    (info / "entry_points.txt").write_text("[tableside.games]\n" + "".join(lines))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [folder, ROOT, ROOT / "src"])))
