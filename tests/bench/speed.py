"""Speed and memory, each beside its peer."""

import fcntl
import os
import pty
import select
import signal
import statistics
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

from tools import CORES, HEATMATE, Engine, base_build, epd, heatmate, peak_megabytes, peer, portable_build, seconds_of, side_by_side

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def perft(_: Path) -> None:
    stockfish = Engine(peer("stockfish"))
    cases = [(START, "6"), (KIWIPETE, "5")]
    theirs, pieces, engine = side_by_side(
        lambda: [stockfish.ask(f"position fen {fen}\ngo perft {depth}", "Nodes") for fen, depth in cases],
        lambda: [heatmate("perft", depth, "--fen", fen, "--board", "pieces") for fen, depth in cases],
        lambda: [heatmate("perft", depth, "--fen", fen, "--board", "engine") for fen, depth in cases])
    print(f"perft speed to Stockfish's: pieces {theirs / pieces:.2f}, engine {theirs / engine:.2f}")


def race(positions: Path, *programs: str) -> tuple[list[float], list[float]]:
    """Each program's nodes a second and its seconds, in 40 searches to depth 12 that they take in turns."""
    engines = [Engine(program, Hash=16) for program in programs]
    nodes, seconds = [0] * len(engines), [0.0] * len(engines)
    for fen, _ in epd(positions / "openings.epd")[:40]:
        for index, engine in enumerate(engines):
            engine.new_game()
            began = time.perf_counter()
            nodes[index] += engine.search(fen, "depth 12").nodes
            seconds[index] += time.perf_counter() - began
    return [count / spent for count, spent in zip(nodes, seconds)], seconds


def builds(positions: Path) -> None:
    (native, portable, base), _ = race(positions, HEATMATE, portable_build(), base_build())
    print(f"nodes a second to the base's: {native / base:.2f}; the portable build's to this one's: {portable / native:.2f}")


def search(positions: Path) -> None:
    (ours, theirs), seconds = race(positions, HEATMATE, peer("ethereal-chess"))
    print(f"to Ethereal's: nodes a second {ours / theirs:.2f} ({ours:.0f}), time to depth 12 {seconds[0] / seconds[1]:.2f}")
    fens = [fen for fen, _ in epd(positions / "openings.epd")[:40]]
    glancer = Engine(HEATMATE, Hash=16)
    glancer.search(START, "depth 14")
    # The score after a move is a search of 3,000 nodes.
    glances = [seconds_of(lambda: glancer.search(fen, "nodes 3000")) for fen in fens]
    print(f"the score after a move: {1000 * statistics.median(glances):.1f} ms, at most {1000 * max(glances):.1f}")
    one, two = Engine(HEATMATE), Engine(HEATMATE, Threads=2)
    counts = [[engine.search(fen, "movetime 500").nodes for engine in (one, two)] for fen in fens[:8]]
    print(f"two threads to one: {sum(pair[1] for pair in counts) / sum(pair[0] for pair in counts):.2f}")
    print(f"memory beside Hash: {peak_megabytes(two.process.pid) - 64:.0f} MB with two threads")


def convert(_: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        heatmate("match", "level:2", "level:1", "--games", "300", "--seed", "1", "--concurrency", CORES, "--output", str(small))
        games = small.read_text() * 100
        small.write_text(games)
        large.write_text(games * 10)

        def run(*words: object) -> float:
            """The peak memory in megabytes."""
            command = [peer("time"), "-f", "%M", *map(str, words)]
            done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
            return int(done.stderr.split()[-1]) / 1024

        memory: list[float] = []
        ours, theirs = side_by_side(lambda: memory.append(run(HEATMATE, "convert", small, "--to", "pgn")),
                                    lambda: run(peer("pgn-extract"), "-s", small))
        tenfold = seconds_of(lambda: memory.append(run(HEATMATE, "convert", large, "--to", "pgn")))
    print(f"convert speed to pgn-extract's: {theirs / ours:.2f}; ten times the games: {tenfold / ours:.1f} times"
          f" the time, {memory[-1]:.1f} MB for {memory[0]:.1f} MB")


class Terminal:
    """The program on a pseudo-terminal of 160 by 50."""

    def __init__(self, home: str, *words: str, variables: dict[str, str] | None = None) -> None:
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 50, 160, 0, 0))
        environment = {"HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"} | (variables or {})
        self.process = subprocess.Popen([HEATMATE, *words], stdin=slave, stdout=slave, env=environment)
        os.close(slave)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def exchange(self, keys: bytes, end: bytes) -> None:
        os.write(self.master, keys)
        output = b""
        while end not in output:
            if not select.select([self.master], [], [], 10)[0]:
                raise TimeoutError(f"{keys!r} was not answered by {end!r}, but by {output[-200:]!r}")
            output += os.read(self.master, 65536)

    def rest(self) -> bytes:
        output = b""
        try:
            while select.select([self.master], [], [], 0.05)[0]:
                output += os.read(self.master, 65536)
        except OSError:
            pass
        return output

    def cpu_seconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


def variations(_: Path) -> None:
    """What one huge game costs: to convert it, to go on with it, and to go on with another."""
    for moves in (200_000, 1_000_000):
        with tempfile.TemporaryDirectory() as home:
            environment = {"HOME": home}
            subprocess.run([HEATMATE, "play"], input=b"e4\ne5\n", env=environment, stdout=subprocess.DEVNULL, check=True)
            huge = next(Path(home).rglob("*.pgn"))
            huge.write_text(huge.read_text().replace("1. e4", "1. e4 " + "(1. d4 d5) " * (moves // 2)))

            def cost(*words: str, text: bytes = b"") -> str:
                run = subprocess.run([peer("time"), "-f", "%e s, %M", HEATMATE, *words], input=text, env=environment,
                                     stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
                seconds, kilobytes = run.stderr.decode().splitlines()[-1].rsplit(" ", 1)
                return f"{seconds} {int(kilobytes) // 1024} MiB"

            print(f"{moves} moves: convert {cost('convert', str(huge), '--to', 'pgn')}; go on {cost('play', '--continue', text=b'Nf3')}")
            cost("play", text=b"d4")
            print(f"  go on with another game {cost('play', '--continue')}")


def interface(_: Path) -> None:
    frame_end = b"\x1b[?25h"
    with tempfile.TemporaryDirectory() as home:
        starts = []
        for _round in range(21):
            began = time.perf_counter()
            menu = Terminal(home)
            menu.exchange(b"", b"Your choice")
            starts.append(time.perf_counter() - began)
            memory = peak_megabytes(menu.process.pid)
            menu.close()
        print(f"menu: up in {1000 * statistics.median(starts):.1f} ms, {memory:.1f} MB")
        game = Terminal(home, "play", "--fullscreen", "--clock", "5")
        game.exchange(b"", frame_end)
        keys, moves = [], []
        for move in b"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7".split():
            keys += [seconds_of(lambda: game.exchange(bytes([key]), frame_end)) for key in move]
            moves.append(seconds_of(lambda: game.exchange(b"\r", frame_end)))
            game.rest()
        before = game.cpu_seconds()
        time.sleep(5)
        print(f"key to frame: {1000 * statistics.median(keys):.1f} ms; with a move saved and scored"
              f" {1000 * statistics.median(moves):.1f} ms, at most {1000 * max(moves):.1f};"
              f" waiting on a running clock: {(game.cpu_seconds() - before) / 5:.2%} of a core")
        game.close()


def kills(_: Path) -> None:
    moves = heatmate("convert", "-", "--to", "uci", text=heatmate(
        "match", "random", "random", "--games", "1", "--seed", "2", "--output", "-").split("Score:")[0]).split()[:60]
    lost, in_play = 0, 0
    for attempt in range(200):
        with tempfile.TemporaryDirectory() as home:
            command = [HEATMATE, "play", "--style", "letters"]
            game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={"HOME": home})
            assert game.stdin and game.stdout
            game.stdin.write("\n".join(moves).encode() + b"\n")
            game.stdin.flush()
            time.sleep(0.01 + attempt * 7919 % 1000 / 5000)
            game.send_signal(signal.SIGKILL)
            shown = game.communicate()[0].count(b" plays ")
            stored = "".join(heatmate("convert", str(path), "--to", "uci") for path in Path(home).rglob("*.pgn")).split()
            lost += stored[:shown] != moves[:shown]
            in_play += 0 < shown < len(moves)
    print(f"200 kills, {in_play} of them in mid-game: {lost} lost a move that was shown")
