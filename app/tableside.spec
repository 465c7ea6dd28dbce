# PyInstaller's recipe for dist/Tableside. `python run.py app` runs it.

import shutil
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

here = Path(SPECPATH)
source = here.parent / "src"

# Commands, features and games are imported by name, which PyInstaller cannot follow.
files = (file.relative_to(source).with_suffix("") for file in source.rglob("*.py"))
modules = [".".join(file.parts).removesuffix(".__init__") for file in files]

analysis = Analysis(
    [str(here / "start.py")],
    hiddenimports=modules,
    datas=[
        # With the source, whose hash tells a snapshot from another release's.
        *collect_data_files("tableside", include_py_files=True),
        *collect_data_files("anyascii"),
        # The games' entry points, and each library's version and licence.
        *copy_metadata("tableside", recursive=True),
        *copy_metadata("typst"),
    ],
    # Whatever else is in .venv, the app is the same.
    excludes=[
        *("dask", "distributed", "psycopg", "hypothesis", "mypy", "numpy", "pytest", "_pytest"),
        *("setuptools", "tkinter", "trio"),
    ],
)
# Its window shows that it is running, and closing the window stops it.
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="Tableside")
COLLECT(program, analysis.binaries, analysis.datas, name="Tableside")
shutil.copy(here.parent / "LICENSE", Path(DISTPATH, "Tableside", "LICENSE.txt"))
