"""Tableside, with the same luck at every table in every run. The product has no such setting."""

import os
from functools import partial

from tableside.cli import main
from tableside.kit import Chance
from tableside.table.core import room


def seed_tables():
    room.Chance = partial(Chance, os.environ.get("TABLESIDE_TEST_SEED", "1"))


if __name__ == "__main__":
    seed_tables()
    main()
