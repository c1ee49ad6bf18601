"""Images in the terminal: a move, a whole redraw and the first frame, on a board 800 pixels wide. And a GIF's size."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from screens import FRAME_END
from speed import Terminal
from study import drain, spread
from tools import HEATMATE, heatmate, seconds_of

LAST_QUESTION = b"\x1b[c"
# At 160x50 a square has 10 by 5 cells, and each cell here has 10 by 20 pixels.
REPLIES = {"sixel": b"\x1b[6;20;10t\x1b[?63;4c", "kitty": b"\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62c", "no images": b"\x1b[?62c"}
IMAGE = {"sixel": b"\x1bP", "kitty": b"\x1b_Ga=T", "no images": b""}


def frame_with(screen: Terminal, keys: bytes, content: bytes) -> bytes:
    """The output up to the end of the first frame that has this content."""
    os.write(screen.master, keys)
    output = b""
    while content not in output or not output.endswith(FRAME_END + b"\x1b[?2026l"):
        output += os.read(screen.master, 65536)
    return output


def first_board(home: str, protocol: str) -> tuple[Terminal, float]:
    began = time.perf_counter()
    screen = Terminal(home, "play", "--fullscreen")
    frame_with(screen, b"", LAST_QUESTION)
    if IMAGE[protocol]:
        frame_with(screen, REPLIES[protocol], IMAGE[protocol])
    return screen, time.perf_counter() - began


def pictures(_: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        games = Path(home, "games.pgn")
        heatmate("match", "level:6", "level:6", "--games", "6", "--seed", "1", "--output", str(games))
        lines = subprocess.check_output([HEATMATE, "convert", games, "--to", "uci"]).splitlines()
        moves = next(line.split()[:80] for line in lines if len(line.split()) > 80)
        for protocol, image in IMAGE.items():
            starts = []
            for _ in range(21):
                screen, seconds = first_board(home, protocol)
                starts.append(seconds)
                screen.close()
            screen = first_board(home, protocol)[0]
            redraws = [seconds_of(lambda: frame_with(screen, b"\x0c", image)) for _ in range(30)]
            times, sizes = [], []
            for move in moves:
                os.write(screen.master, move)
                drain(screen, 0.05)
                began = time.perf_counter()
                output = frame_with(screen, b"\r", image)
                times.append(time.perf_counter() - began)
                sizes.append(len(output + drain(screen, 0.25)) / 1000)
            screen.close()
            print(f"{protocol}: first board {1000 * statistics.median(starts):.1f} ms; whole redraw {spread(redraws)}")
            print(f"  a move {spread(times)}; with its glide {statistics.median(sizes):.0f} KB, at most {max(sizes):.0f}")
        began = time.perf_counter()
        gif = subprocess.check_output([HEATMATE, "convert", "-", "--to", "gif"], input=b" ".join(moves))
        print(f"a GIF of 40 moves: {len(gif) / 1000:.0f} KB in {time.perf_counter() - began:.2f} s")
