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
CARET = re.compile(rb"\x1b\[\d+;\d+H\x1b\[\?25h")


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


def drain(terminal: Terminal, seconds: float) -> bytes:
    """Takes in the engine's frames for a while."""
    output, end = b"", time.perf_counter() + seconds
    while select.select([terminal.master], [], [], max(end - time.perf_counter(), 0))[0]:
        output += os.read(terminal.master, 65536)
    return output


def step_seconds(terminal: Terminal, key: bytes) -> float:
    """The engine's frames come too. That of a step is the one that shows a move in reverse."""
    drain(terminal, 0.1)
    return seconds_of(lambda: terminal.exchange(key, b"\x1b[0;7m"))


def line_seconds(terminal: Terminal, line: bytes) -> float:
    """From Enter to the end of the first frame in which the caret has left the end of the line."""
    os.write(terminal.master, line)
    caret = CARET.findall(drain(terminal, 0.15))[-1]
    began, output = time.perf_counter(), b""
    os.write(terminal.master, b"\r")
    while set(CARET.findall(output)) <= {caret}:
        output += os.read(terminal.master, 65536)
    return time.perf_counter() - began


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
            starts, agains = [], []
            for _round in range(11):
                began = time.perf_counter()
                screen = Terminal(home, "study", f"{home}/large.pgn", "--fullscreen", "--engine", engine)
                screen.exchange(b"", b"depth")
                starts.append(time.perf_counter() - began)
                screen.exchange(b"engine off\rnode 60\r~", b"~")
                screen.rest()
                agains.append(seconds_of(lambda: screen.exchange(b"\x7fengine on\r", b"depth")))
                screen.close()
            print(f"{Path(engine).name}: the first line after the program's start: {spread(starts)};"
                  f" once the engine is up: {spread(agains)}")

        screen = Terminal(home, "study", f"{home}/large.pgn", "--fullscreen")
        line_seconds(screen, b"node 60")
        steps = [step_seconds(screen, key) for key in ([b"\x1b[C"] * 20 + [b"\x1b[D"] * 20) * 5]
        edits, disk = [], []
        for index in range(25):
            line_seconds(screen, f"node {60 + 197 * index}".encode())
            for line in (b"note Mine", b"mark !", b"delete", b"undo", b"a3", b"a6", b"promote", b"undo"):
                edits.append(line_seconds(screen, line))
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
