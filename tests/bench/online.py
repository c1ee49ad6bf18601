"""Sync and online play, against the tests' mock of the sites."""

import contextlib
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from speed import Terminal
from study import drain
from tools import HEATMATE, ROOT

GAMES = 10_000


@contextlib.contextmanager
def mock_sites(games: int) -> Iterator[tuple[subprocess.Popen[str], dict[str, str]]]:
    """The mock, and the environment of a new user whose sites it is."""
    command = [str(ROOT / "build" / "check" / "run-tests"), "--stand-in", "sites", str(games)]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as mock:
        assert mock.stdout
        address = mock.stdout.readline().strip()
        yield mock, {"HOME": home, "PATH": os.environ["PATH"], "HEATMATE_LICHESS_URL": address, "HEATMATE_CHESSCOM_URL": address}


def run(environment: dict[str, str], *words: str, text: str = "") -> str:
    return subprocess.run([HEATMATE, *words], env=environment, input=text, capture_output=True, text=True, check=True).stdout


def sync(_: Path) -> None:
    with mock_sites(GAMES) as (_mock, environment):
        start = time.monotonic()
        process = subprocess.Popen([HEATMATE, "sync", "lichess:ann"], env=environment, stdout=subprocess.DEVNULL)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
        print(f"sync: {GAMES} games in {time.monotonic() - start:.1f} s and {peak:.0f} MiB; again: {run(environment, 'sync').splitlines()[1]}")
    whole, halfway = 0, 0
    with mock_sites(1500) as (_mock, environment):
        for attempt in range(40):
            with tempfile.TemporaryDirectory() as home:
                user = environment | {"HOME": home}
                source = "lichess:ann" if attempt % 2 else "chesscom:ann"
                for kill in range(5):
                    with subprocess.Popen([HEATMATE, "sync", source], env=user, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
                        time.sleep((5 * attempt + kill) * 7919 % 1000 / 1500)
                        halfway += process.poll() is None
                        process.kill()
                run(user, "sync", source)
                stored = "".join(path.read_text() for path in Path(home).rglob("library/*.pgn"))
                sites = re.findall(r'\[Site "(.*)"', stored)
                whole += len(sites) == len(set(sites)) == 1500 and run(user, "find", "--output", "-").count("[Site ") == 1500
    print(f"sync: 200 kills, {halfway} of them before the end: {whole} of 40 libraries then have each game once")


def online(_: Path) -> None:
    """From telling the mock of the opponent's move until the full screen shows that it is my turn."""
    with mock_sites(0) as (mock, environment):
        assert mock.stdin and mock.stdout
        run(environment, "login", text="lip_ann\n")
        print("start", file=mock.stdin, flush=True)
        mock.stdout.readline()
        screen = Terminal(environment["HOME"], "online", "--continue", "--fullscreen", variables=environment)
        screen.exchange(b"", b"to move")
        delays = []
        for mine, theirs in [(b"g1f3\r", "g8f6"), (b"f3g1\r", "f6g8")] * 25:
            screen.exchange(mine, b"thinking")
            drain(screen, 0.3)
            start = time.monotonic()
            print(f"bob /api/board/game/game1000/move/{theirs}", file=mock.stdin, flush=True)
            screen.exchange(b"", b"move")
            delays.append(1000 * (time.monotonic() - start))
            drain(screen, 0.3)
        screen.close()
        print(f"online: a move is shown after {statistics.median(delays):.1f} ms, at worst {max(delays):.1f} ms")
