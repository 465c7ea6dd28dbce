"""Check an installed Tableside: it has every file of the source, and it serves each game."""

import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import httpx
from websockets.sync.client import connect

import tableside

SOURCE = Path(__file__).resolve().parents[1] / "src/tableside"
COMMAND = str(Path(sys.executable).with_name("tableside"))


def files_in(folder: Path) -> set[Path]:
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {file for file in found if not re.search(r"__pycache__|(^|/)\.", file.as_posix())}


def run(*arguments: str) -> bytes:
    return subprocess.check_output([COMMAND, *arguments], timeout=300)


def play(http: httpx.Client, game: str) -> None:
    made = http.post("/api/tables", json={"game": game, "name": "Ann", "bots": 2})
    ann = made.raise_for_status().json()
    api, page = f"/api/tables/{ann['id']}", f"/t/{ann['id']}"
    bearer = {"Authorization": f"Bearer {ann['token']}"}
    assets = re.findall(r'"(/static/[^"]+)"', http.get(ann["url"]).raise_for_status().text)
    assert assets
    for path in assets:
        http.get(path).raise_for_status()
    live = f"ws://{http.base_url.netloc.decode()}{page}/live"
    cookie = {"Cookie": f"seat_{ann['id']}={ann['token']}"}
    with connect(live, additional_headers=cookie, proxy=None) as socket:
        assert "update" in json.loads(socket.recv(60))
        move = http.get(api, headers=bearer).json()["moves"][0]
        http.post(f"{api}/moves", json={"id": "1", "move": move}, headers=bearer).raise_for_status()
        assert "update" in json.loads(socket.recv(60))


def main() -> None:
    installed = Path(tableside.__file__).parent
    assert installed != SOURCE
    missing = files_in(SOURCE) - files_in(installed)
    assert not missing, f"Not installed: {sorted(missing)}"
    for extra in ("distributed", "tableside.store.postgres"):
        import_module(extra)
    run("character", "new", "deeds", "-o", "hero.toml")
    run("sheet", "hero.toml", "-o", "hero.pdf")
    assert Path("hero.pdf").read_bytes().startswith(b"%PDF")
    command = [COMMAND, "serve", "--port", "0", "--db", "tables.db", "--no-verbose"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(
                base_url=url, timeout=120, trust_env=False, follow_redirects=True
            ) as http:
                for path in ("/healthz", "/"):
                    http.get(path).raise_for_status()
                for game in ("bastard", "capes", "deeds"):
                    play(http, game)
        finally:
            server.terminate()
    assert server.returncode == 0
    print(f"The installed package has all {len(files_in(SOURCE))} files, and plays each game.")


if __name__ == "__main__":
    main()
