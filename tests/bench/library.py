"""The library: its speed on many games, its counts, and what kills and full disks do to it."""

import collections
import lzma
import os
import random
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from lichess import games_in
from speed import Terminal
from tools import HEATMATE, ROOT, peer, seconds_of, side_by_side

SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def shared_games(positions: Path, name: str) -> str:
    return lzma.open(positions.parent / "data" / f"{name}.pgn.xz", "rt").read()


def run_in(home: str, *words: str, text: str = "") -> str:
    return subprocess.run([HEATMATE, *words], input=text, env={"HOME": home}, capture_output=True, text=True).stdout


def found_in(home: str, *words: str) -> int:
    return int(re.findall(r"Found: (\d+) games", run_in(home, "find", *words))[0])


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def many_games(positions: Path) -> Path:
    """The shared games and their openings played on by quick bots. It is kept for the next run."""
    path = Path(os.environ.get("MANY_GAMES", ROOT / "build" / "many-games.pgn"))
    if not path.exists():
        seeds = "\n".join(shared_games(positions, name) for name in ("rapid-games", "more-games", "one-player"))
        with path.with_suffix(".part").open("w") as output:
            subprocess.run([ROOT / "build" / "many-games", "500000"], input=seeds, text=True, stdout=output, check=True)
        path.with_suffix(".part").rename(path)
    return path


def library(positions: Path) -> None:
    games = many_games(positions)
    with tempfile.TemporaryDirectory() as folder:
        large, small = f"{folder}/large", f"{folder}/small"
        peaks = []

        def take_in() -> None:
            shutil.rmtree(large, ignore_errors=True)
            words = [peer("time"), "-f", "%M", HEATMATE, "import", str(games)]
            done = subprocess.run(words, env={"HOME": large}, capture_output=True, text=True, check=True)
            assert "Imported: 500000 games" in done.stdout
            peaks.append(int(done.stderr) / 1024)

        ours, theirs = side_by_side(take_in, lambda: subprocess.run(
            [peer("pgn-extract"), "-s", games, "-o", f"{folder}/out.pgn"], capture_output=True, check=True))
        print(f"library: import takes {ours / theirs:.2f} of pgn-extract's {theirs:.0f} s, in {max(peaks):.0f} MiB;"
              f" the index has {size_of(Path(large, '.cache')) / games.stat().st_size:.2f} of the PGN's size")
        run_in(small, "import", "-", text="\n\n".join(games_in(games.read_text())[::10]))
        for words in (["explore"], ["explore", "--fen", SICILIAN], ["find", "--fen", SICILIAN],
                      ["find", "--player", "learner"], ["find", "--player", "player 4711"], ["find", "--player", "play"]):
            many, few = side_by_side(lambda: run_in(large, *words), lambda: run_in(small, *words), rounds=15)
            print(f"library: {' '.join(words)[:30]}: {1000 * many:.1f} ms, 1/{theirs / many:.0f} of pgn-extract's;"
                  f" {many / few:.1f} times that for a tenth of the games")


def archive(_: Path) -> None:
    """From Enter to the answer, with 10,000 stored games."""
    with tempfile.TemporaryDirectory() as home:
        run_in(home, "play", "--black", "level:1", text="e4\nd4\nresign\n")
        first = next(Path(home).rglob("*.pgn"))
        for number in range(10_000):
            first.with_name(f"game-{number}.pgn").write_text(first.read_text().replace('[Round "', f'[Round "{number}'))
        indexing = seconds_of(lambda: run_in(home, "find"))
        going_on, ending = [], []
        for _ in range(9):
            run_in(home, "play", "--black", "level:1", text="e4\nd4\n")
            terminal = Terminal(home)
            terminal.exchange(b"", b"Your choice")
            going_on.append(seconds_of(lambda: terminal.exchange(b"4\r", b"to move")))
            terminal.rest()
            ending.append(seconds_of(lambda: terminal.exchange(b"resign\r", b"Against level 1")))
            terminal.close()
        print(f"archive: Continue {1000 * sorted(going_on)[4]:.0f} ms, the end of a game {1000 * sorted(ending)[4]:.0f} ms"
              f" (medians of 9); the first index {indexing:.1f} s")


def library_counts(positions: Path) -> None:
    """Beside python-chess, in the 200 commonest positions of one player and in 300 others."""
    import io
    import chess.pgn

    text = shared_games(positions, "one-player")
    visits: dict[str, list[tuple[str, str]]] = collections.defaultdict(list)
    stream = io.StringIO(text)
    while game := chess.pgn.read_game(stream):
        board = game.board()
        first: dict[str, str] = {}
        for move in game.mainline_moves():
            first.setdefault(board.epd(), board.san(move))
            board.push(move)
        first.setdefault(board.epd(), "")
        for position, san in first.items():
            visits[position].append((san, game.headers["Result"]))
    ranked = sorted(visits, key=lambda position: -len(visits[position]))
    sample = ranked[:200] + random.Random(1).sample(ranked[200:], 300)
    with tempfile.TemporaryDirectory() as home:
        run_in(home, "import", "-", text=text)

        def agrees(position: str) -> bool:
            seen = visits[position]
            lines = {f"Explore: {san} {sum(move == san for move, _ in seen)} +{seen.count((san, '1-0'))}"
                     f" ={seen.count((san, '1/2-1/2'))} -{seen.count((san, '0-1'))}" for san, _ in seen if san}
            ours = set(re.findall("Explore: .*", run_in(home, "explore", "--fen", position)))
            return ours == lines and found_in(home, "--fen", position) == len(seen)

        print(f"library_counts: find and explore agree in {sum(map(agrees, sample))} of {len(sample)} positions")


def library_kills(positions: Path) -> None:
    games = games_in(shared_games(positions, "one-player"))
    with tempfile.TemporaryDirectory() as folder:
        parts = [Path(folder, f"{number}.pgn") for number in range(3)]
        # They overlap, and the second is large enough to be indexed as it is copied.
        for part, span in zip(parts, (slice(0, 200), slice(100, 1500), slice(1400, None))):
            part.write_text("\n\n".join(games[span]))

        def start(home: str, *files: Path, limit: str = "unlimited") -> subprocess.Popen[bytes]:
            return subprocess.Popen(["sh", "-c", f'trap "" XFSZ; ulimit -f {limit}; exec "$@"', "sh", HEATMATE, "import", *files],
                                    env={"HOME": home}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

        def is_whole(home: str, counts: tuple[int, ...]) -> bool:
            on_disk = sum(path.read_text().count("[Event ") for path in Path(home).rglob("*.pgn"))
            return found_in(home) == on_disk and on_disk in counts

        def ends_whole(home: str) -> bool:
            start(home, *parts).wait()
            whole = is_whole(home, (len(games),))
            shutil.rmtree(home)
            return whole

        home = f"{folder}/home"
        duration = seconds_of(lambda: start(home, *parts).wait())
        shutil.rmtree(home)
        sound = cut = 0
        for number in range(200):
            start(home, parts[0]).wait()
            process = start(home, *parts)
            time.sleep(duration * number / 200)
            process.kill()
            cut += process.wait() < 0
            sound += is_whole(home, (200, 1500, len(games))) & ends_whole(home)
        print(f"library_kills: whole after {sound} of 200 kills, {cut} of them amid an import")
        sound = 0
        for _ in range(20):
            for process in [start(home, *parts[:2]), start(home, *reversed(parts))]:
                process.wait()
            sound += is_whole(home, (len(games),)) & ends_whole(home)
        print(f"library_kills: whole after {sound} of 20 pairs of imports at once")
        sound = sum((start(home, *parts, limit=str(blocks)).wait() == 1) & is_whole(home, (0, 200)) & ends_whole(home)
                    for blocks in range(0, 2000, 100))
        print(f"library_kills: whole after {sound} of 20 imports whose writes fail")
