"""Training: the built-in puzzles and endings beside Stockfish, and a puzzle file of Lichess's size."""

import csv
import lzma
import math
import os
import random
import re
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from speed import Terminal
from tools import CORES, HEATMATE, ROOT, Engine, Search, heatmate, peer, seconds_of

MATERIAL = ROOT / "sources" / "training" / "material"


def chances(search: Search) -> float:
    """Lichess's Win%, whose scores are 1.5 times those of Stockfish 15.1."""
    return 100 / (1 + math.exp(-0.00368208 * 1.5 * search.centipawns))


def is_clear(puzzle: dict[str, str]) -> bool:
    """At each of the solver's moves, ours is Stockfish's first, and its second is 20 points of Win% behind."""
    engine = Engine(peer("stockfish"), MultiPV=2)
    moves = puzzle["Moves"].split()
    for ply in range(1, len(moves), 2):
        position = f"position fen {puzzle['FEN']} moves {' '.join(moves[:ply])}"
        if engine.ask(f"{position} {moves[ply]}\ngo depth 1", "bestmove")[-2].endswith("mate 0"):
            continue
        lines = engine.ask(f"{position}\ngo nodes 400000", "bestmove")
        first, second = ([line for line in lines if f" multipv {rank} " in line][-1:] for rank in (1, 2))
        if lines[-1].split()[1] != moves[ply]:
            return False
        if second and chances(Search(first + lines[-1:])) - chances(Search(second + lines[-1:])) < 20:
            return False
    return True


def puzzles(_: Path) -> None:
    rows = list(csv.DictReader((MATERIAL / "puzzles.csv").open()))
    rows = random.Random(1).sample(rows, int(os.environ.get("PUZZLES", len(rows))))
    with ThreadPoolExecutor(int(CORES)) as pool:
        unclear = [row["PuzzleId"] for row, clear in zip(rows, pool.map(is_clear, rows)) if not clear]
    print(f"puzzles: {len(rows) - len(unclear)} of {len(rows)} have one clear solution; not so {' '.join(unclear)}")


def write_ten_years(home: str, positions: Path) -> Path:
    """A repertoire of 1.5 MB, and a log in which each day has a game, 5 new mistakes and 25 answers."""
    with lzma.open(positions.parent / "data" / "rapid-games.pgn.xz", "rt") as file:
        text = file.read(16_000_000)
    games = [line.split() for line in heatmate("convert", "-", "--to", "uci", text=text[:text.rindex("[Event ")]).splitlines()]
    games = [moves for moves in games if len(moves) > 40]
    repertoire = Path(home, "repertoire.pgn")
    lines = heatmate("convert", "-", "--to", "pgn", text="".join(" ".join(moves[:40]) + " *\n\n" for moves in games))
    repertoire.write_text(lines[:lines.index("[Event ", 1_500_000)])
    log = Path(home, ".local/share/heatmate/progress")
    log.parent.mkdir(parents=True)
    chance, cards, first_day = random.Random(1), [], int(time.time()) - 3651 * 86400
    entries = ["heatmate-progress 1", f"file {first_day} opening white {repertoire} ."]
    for day in range(first_day, first_day + 3650 * 86400, 86400):
        entries.append(f"game {day} 1500 {chance.choice(['0.0', '1.0'])} .")
        for moves in chance.sample(games, 5):
            cards.append(f"mistake {chance.getrandbits(64)} {moves[30]}")
            entries.append(f"card {day} {cards[-1]} standard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR,w,KQkq,-,0,1"
                           f" {','.join(moves[:30])} {','.join(moves[30:38])} fork {moves[30]} .")
        answered = chance.choices(cards, k=19) + ["opening 12889225941997692921 e2e4"]
        entries += [f"answer {day} {card} {chance.choice('1333')} 0 ." for card in answered]
        entries += [f"answer {day} puzzle {chance.getrandbits(64)} e2e4 {chance.choice('13')} 1500 ." for _ in range(5)]
    log.write_text("\n".join(entries) + "\n")
    return log


def ten_years(positions: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        log = write_ten_years(home, positions)

        def start(folder: str) -> float:
            began = time.perf_counter()
            menu = Terminal(folder)
            menu.exchange(b"", b"Your choice")
            seconds = time.perf_counter() - began
            menu.close()
            return 1000 * seconds

        first = start(home)
        later, empty = (statistics.median(start(folder) for _ in range(21)) for folder in (home, f"{home}/new"))
        with log.open("a") as file:
            file.write(f"game {int(time.time())} 1500 1.0 .\n")
        print(f"ten_years: with a log of {log.stat().st_size / 1e6:.0f} MB the menu is up in {later:.1f} ms, {later / empty:.1f} times"
              f" a new home's; without the cache in {first:.0f} ms; first after a rated game in {start(home):.0f} ms")


def puzzle_file(positions: Path) -> None:
    heading, *rows = lzma.open(positions.parent / "data" / "puzzles.csv.xz", "rt").readlines()
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "puzzles.csv")
        with file.open("w") as output:
            output.write(heading)
            for _ in range(25):
                output.writelines(rows)
        peaks = []

        def first_puzzle(*words: str) -> None:
            done = subprocess.run([peer("time"), "-f", "%M", HEATMATE, "train", "puzzles", *words],
                                  input="", env={"HOME": home}, capture_output=True, text=True, check=True)
            assert "Exercise: " in done.stdout
            peaks.append(int(done.stderr) / 1024)

        once = seconds_of(lambda: first_puzzle("--file", str(file)))
        later = max(seconds_of(lambda: first_puzzle(*words)) for words in ([], ["--theme", "bodenMate"]) * 5)
        print(f"puzzle_file: of {25 * len(rows)} rows the first comes in {once:.1f} s, and then in {later:.3f} s"
              f" at most; {max(peaks):.0f} MiB")


class Pupil:
    """Types into the first exercise of one ending."""

    def __init__(self, name: str, home: str) -> None:
        self.process = subprocess.Popen([HEATMATE, "train", "endings", "--theme", name], env={"HOME": home},
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.fen = re.findall("Exercise: (.*)", self.type(None))[0]

    def __del__(self) -> None:
        self.process.kill()
        self.process.wait()

    def type(self, line: str | None) -> str:
        assert self.process.stdin and self.process.stdout
        if line:
            print(line, file=self.process.stdin, flush=True)
        text = ""
        while (more := self.process.stdout.readline()) and not more.endswith(">\n"):
            text += more
        return text


def try_ending(name: str, goal: str) -> tuple[bool, list[str], int]:
    """Stockfish plays it out. In its first three positions, up to six other moves are judged by both."""
    import chess

    engine = Engine(peer("stockfish"))
    choose = random.Random(1)

    def go(board: chess.Board) -> Search:
        return engine.search(board.root().fen(), "nodes 1000000", " ".join(move.uci() for move in board.move_stack))

    def keeps_goal(board: chess.Board) -> bool:
        if outcome := board.outcome():
            return outcome.winner is not None or goal == "draw"
        score = go(board).centipawns
        return score < 150 if goal == "draw" else score <= -150

    def is_taken(moves: list[chess.Move]) -> bool:
        with tempfile.TemporaryDirectory() as home:
            pupil = Pupil(name, home)
            return ["No: " not in pupil.type(move.uci()) for move in moves][-1]

    with tempfile.TemporaryDirectory() as home:
        pupil = Pupil(name, home)
        board, text, disputed, judged = chess.Board(pupil.fen), "", [], 0
        while "Verdict: " not in text:
            others = sorted(board.legal_moves, key=str) if board.ply() < 6 else []
            for move in choose.sample(others, min(len(others), 6)):
                board.push(move)
                judged += 1
                if is_taken(board.move_stack[::2]) != keeps_goal(board):
                    disputed.append(f"{name}: {board.root().variation_san(board.move_stack)}")
                board.pop()
            text = pupil.type(go(board).move)
            for san in re.findall(r"(?m)^\w+ plays (\S+)", text):
                board.push_san(san)
        return "Verdict: solved" in text, disputed, judged


def ending_drills(_: Path) -> None:
    endings = re.findall(r'\[Event "(.*)"\]\n\[Goal "(.*)"\]', (MATERIAL / "endings.pgn").read_text())
    with ThreadPoolExecutor(int(CORES)) as pool:
        solved, disputed, judged = zip(*pool.map(lambda ending: try_ending(*ending), endings))
    print(*(f"not solved: {name}" for (name, _), done in zip(endings, solved) if not done), *sum(disputed, []), sep="\n")
    print(f"ending_drills: Stockfish solves {sum(solved)} of {len(endings)}, and agrees with"
          f" {sum(judged) - len(sum(disputed, []))} of {sum(judged)} rulings")
