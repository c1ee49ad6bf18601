"""The full screen: the time from a key to its frame on every screen, and what an idle screen costs."""

import os
import select
import tempfile
import time
from pathlib import Path

from library import many_games, run_in
from speed import Terminal
from study import drain, spread
from tools import seconds_of

FRAME_END = b"\x1b[?25h"
UP, DOWN, RIGHT, LEFT, PAGE_DOWN, ERASE = b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b"\x1b[6~", b"\x7f"
TYPING = [b"x", b"y", ERASE, ERASE]


def frames(screen: Terminal, name: str, keys: list[bytes], pause: float = 0.03) -> None:
    """Each key must change the screen. Frames that come by themselves are taken in before it."""
    seconds = []
    for key in keys:
        drain(screen, pause)
        seconds.append(seconds_of(lambda: screen.exchange(key, FRAME_END)))
    print(f"{name}: {spread(seconds)}")


def settled_after(screen: Terminal, key: bytes) -> float:
    """The time from a key to the last frame that it causes."""
    began = last = time.perf_counter()
    os.write(screen.master, key)
    while select.select([screen.master], [], [], 0.7)[0]:
        os.read(screen.master, 65536)
        last = time.perf_counter()
    return last - began


def idle(screen: Terminal, name: str) -> None:
    drain(screen, 1.5)
    before = screen.cpu_seconds()
    drain(screen, 3)
    print(f"{name}, idle: {(screen.cpu_seconds() - before) / 3:.2%} of a core")


def screens(positions: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        run_in(home, "import", str(many_games(positions)), "--me", "learner")
        screen = Terminal(home, "--fullscreen")
        screen.exchange(b"", b"Import my games")
        frames(screen, "start", [DOWN] * 40 + TYPING * 10)
        idle(screen, "start")
        screen.exchange(b"2\r", b"Opponent")
        frames(screen, "a form", [RIGHT, LEFT] * 30)
        screen.exchange(b"back\rhelp here\r", b"Keys and mouse")
        screen.exchange(b"tab learn\r", b"Endings")
        frames(screen, "learn", [DOWN] * 80)
        idle(screen, "learn")
        screen.exchange(b"train puzzles\r", b"Exercise")
        frames(screen, "an exercise", TYPING * 15)

        screen.exchange(b"tab games\r", b"Opponent")
        frames(screen, "games, scrolling", [DOWN] * 100 + [PAGE_DOWN] * 100)
        words = [bytes([letter]) for letter in b"sicilian losses"]
        frames(screen, "games, filtering", (words + [ERASE] * len(words)) * 3, pause=0.1)
        print(f"  until the list is filtered: {spread([settled_after(screen, key) for key in words + [ERASE] * len(words)])}")
        idle(screen, "games")

        screen.exchange(b"\r", b"Coach")
        steps = ([RIGHT] * 15 + [LEFT] * 15) * 3
        frames(screen, "analyse, with the engine running", steps)
        screen.exchange(b"engine off\r", b"The engine is off")
        idle(screen, "analyse, without the engine")
        screen.exchange(b"mistake\r", b"Reviewing")
        frames(screen, "analyse, while its review runs", steps, pause=0.005)

        screen.exchange(b"tab progress\r", b"What to work on")
        frames(screen, "progress, while its reviews run", TYPING * 15)
        screen.exchange(b"tab games\r", b"Opponent")
        frames(screen, "games, scrolling while those reviews run", [DOWN] * 100)
        screen.exchange(b"tab progress\r", b"What to work on")
        while b"Your latest" not in drain(screen, 1):
            pass
        frames(screen, "progress", [DOWN] * 40)
        idle(screen, "progress")
        screen.close()
