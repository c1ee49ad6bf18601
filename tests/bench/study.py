"""The study: how quickly a large one answers, and what a kill costs."""

import os
import random
import re
import select
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from speed import Terminal
from tools import HEATMATE, heatmate, peer, seconds_of

KNIGHTS = (("Nf3", "Nf6", "Ng1", "Ng8"), ("Nc3", "Nc6", "Nb1", "Nb8"))


def nested(depth: int) -> str:
    """Five variations a level, of which one goes deeper. The knights go out and come home."""
    rounds = []
    for index in range(25):
        first, *others = KNIGHTS[depth % 2]
        variation = ""
        if depth < 10 and 1 <= index <= 5:
            variation = f"({nested(depth + 1) if index == 1 else ' '.join(KNIGHTS[(depth + 1) % 2] * 25)})"
        rounds.append(f"{first} {{A remark on round {index}.}} {variation} {' '.join(others)}")
    return " ".join(rounds)


def drain(terminal: Terminal, seconds: float) -> None:
    """Takes in the engine's frames for a while."""
    end = time.perf_counter() + seconds
    while select.select([terminal.master], [], [], max(end - time.perf_counter(), 0))[0]:
        os.read(terminal.master, 65536)


def bare_save(folder: str, text: bytes) -> None:
    """What the disk alone takes for an atomic save."""
    with open(f"{folder}/draft", "wb") as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    os.rename(f"{folder}/draft", f"{folder}/saved")
    entry = os.open(folder, os.O_RDONLY)
    os.fsync(entry)
    os.close(entry)


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    return (f"median {1000 * statistics.median(ordered):.1f} ms, 95% {1000 * ordered[len(ordered) * 95 // 100]:.1f},"
            f" at most {1000 * ordered[-1]:.1f}")


def study(_: Path) -> None:
    pgn = heatmate("convert", "-", "--to", "pgn", text=nested(0) + " *")
    print(f"{len(re.findall(r'N[a-h][1-8]', pgn))} moves, nested ten deep, {len(pgn) // 1024} KiB")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "large.pgn").write_text(pgn)
        for engine in ("engine", peer("stockfish")):
            starts = []
            for _round in range(11):
                began = time.perf_counter()
                screen = Terminal(home, "study", f"{home}/large.pgn", "--fullscreen", "--engine", engine)
                screen.exchange(b"", b"depth")
                starts.append(time.perf_counter() - began)
                screen.close()
            print(f"{Path(engine).name}: from the program's start to the first line: {spread(starts)}")

        screen = Terminal(home, "study", f"{home}/large.pgn", "--fullscreen")
        screen.exchange(b"node 60\r", b"Study")

        def timed(typed: bytes, key: bytes) -> float:
            # The engine's frames come too. The key's own is the one that the next letter follows.
            os.write(screen.master, typed)
            drain(screen, 0.03)
            seconds = seconds_of(lambda: screen.exchange(key + b"~", b"~"))
            os.write(screen.master, b"\x7f")
            return seconds

        steps = [timed(b"", key) for key in ([b"\x1b[C"] * 20 + [b"\x1b[D"] * 20) * 5]
        edits, disk = [], []
        for index in range(25):
            timed(f"node {60 + 197 * index}".encode(), b"\r")
            for line in (b"note Mine", b"mark !", b"delete", b"undo", b"a3", b"a6", b"promote", b"undo"):
                edits.append(timed(line, b"\r"))
                disk.append(seconds_of(lambda: bare_save(home, pgn.encode())))
        screen.close()
        print(f"key to frame, with the engine running. A step: {spread(steps)}\n  an edit: {spread(edits)}"
              f"\n  the disk alone for such a file: {spread(disk)}")


def study_kills(_: Path) -> None:
    lines = "".join(f"note + n{index}\n" for index in range(400))
    lost, in_play = 0, 0
    for attempt in range(200):
        with tempfile.TemporaryDirectory() as home:
            run = subprocess.Popen([HEATMATE, "study", "--style", "speech"], stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE, env={"HOME": home})
            assert run.stdin
            run.stdin.write(f"e4\n{lines}".encode())
            run.stdin.flush()
            time.sleep(random.Random(attempt).uniform(0.005, 0.1))
            run.send_signal(signal.SIGKILL)
            shown = set(re.findall(r"n\d+\b", run.communicate()[0].decode()))
            stored = "".join(heatmate("convert", str(path), "--to", "pgn") for path in Path(home).rglob("*.pgn"))
            lost += not shown <= set(stored.split())
            in_play += 0 < len(shown) < 400
    print(f"200 kills, {in_play} of them amid the edits: {lost} lost an edit that was shown")
