"""Tableside, on a computer whose only network is the loopback address in the file TABLESIDE_TEST_NETWORK."""

import os
from pathlib import Path

from tableside.cli import main
from tableside.web.server import network


def lan_addresses():
    return dict.fromkeys(Path(os.environ["TABLESIDE_TEST_NETWORK"]).read_text().split(), "Wi-Fi")


if __name__ == "__main__":
    network.lan_addresses = lan_addresses
    main()
