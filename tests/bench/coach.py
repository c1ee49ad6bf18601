"""The review beside Lichess's own analysis and Stockfish, its themes beside the puzzles', its speed, and the scale of scores."""

import csv
import itertools
import lzma
import random
import re
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from lichess import BLUNDER, START, Game, rapid_games, win_percent
from tools import CORES, HEATMATE, Engine, heatmate, peer

THEMES = "fork pin skewer discoveredAttack hangingPiece trappedPiece backRankMate deflection capturingDefender promotion".split()


class Marked(NamedTuple):
    """A move that the review calls a mistake or a blunder."""
    game: Game
    ply: int
    note: str
    advice: str


def notes_of(pgn: str) -> list[str]:
    """What the review writes behind each move, up to the better move. Every move but a mate begins that with its eval."""
    text = " ".join(heatmate("review", "-", "--output", "-", text=pgn).split())
    return re.findall(r"(?:\$\d )?\{ \[%eval [^}]*\}(?: \{[^}]*\})?(?: \( \S+ \S+)?", text)


def drops_in(game: Game) -> list[float]:
    """By the game's own evals, in which a mate counts as ten pawns."""
    evals = re.findall(r"\[%eval (#?)(-?[\d.]+)", game.pgn)
    chances = [win_percent(20)] + [win_percent(float(value) * (1000 if mate else 100)) for mate, value in evals]
    return [(chances[ply] - chances[ply + 1]) * (-1) ** ply for ply in range(len(evals))]


def gain_of_advice(mark: Marked) -> float:
    stockfish, before = Engine(peer("stockfish")), " ".join(mark.game.moves[:mark.ply])
    advised = heatmate("convert", "-", "--to", "uci", text=f"{before} {mark.advice} *").strip()
    played, best = (win_percent(1.5 * stockfish.search(START, "nodes 400000", line).centipawns)
                    for line in (f"{before} {mark.game.moves[mark.ply]}".strip(), advised))
    return played - best


def share(flags: list[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}, {100 * statistics.mean(flags):.1f}%"


def review(positions: Path) -> None:
    marks, caught, seconds = [], [], []
    for game in [game for game in rapid_games(positions) if game.pgn.count("[%eval") >= len(game.moves) - 1][:100]:
        began = time.perf_counter()
        notes = notes_of(" ".join(game.moves))
        seconds += [(time.perf_counter() - began) * 80 / len(game.moves)] if len(game.moves) >= 60 else []
        for ply, (note, drop) in enumerate(zip(notes, drops_in(game))):
            is_marked = note.startswith(("$2", "$4"))
            caught += [is_marked] if drop >= BLUNDER else []
            marks += [Marked(game, ply, note, note.split()[-1])] if is_marked else []
    with ThreadPoolExecutor(int(CORES)) as pool:
        gains = list(pool.map(gain_of_advice, marks))
    # The rule for mates marks moves in games that are all but decided, where Win% has no room to drop.
    by_drop = [index for index, mark in enumerate(marks) if not re.search(r"(allows|misses) mate in", mark.note)]
    print(f"blunders that are marked: {share(caught)}")
    for name, chosen in (("marks", range(len(marks))), ("marks that are not for a mate", by_drop)):
        print(f"{name} that dropped under 5: {share([drops_in(marks[index].game)[marks[index].ply] < 5 for index in chosen])}; "
              f"whose advice Stockfish finds under 3 better: {share([gains[index] < 3 for index in chosen])}")
    print(f"marks without a reason: {share(['sees no simple reason' in mark.note for mark in marks])}")
    print(f"seconds for 40 moves, in {len(seconds)} long games: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


def scores_of(game: Game) -> list[tuple[float, float]]:
    """Our score and Lichess's after every tenth ply, both for the side that we think ahead. Mates are left out."""
    engine, pairs = Engine(HEATMATE), []
    evals = re.findall(r"\[%eval (#?)(-?[\d.]+)", game.pgn)
    for plies in range(10 + len(game.moves) % 10, len(evals), 10):
        search, (mate, pawns) = engine.search(START, "nodes 50000", " ".join(game.moves[:plies])), evals[plies - 1]
        if not mate and search.mate is None:
            sign = -1 if search.centipawns < 0 else 1
            pairs.append((sign * search.centipawns, sign * (-1) ** plies * 100 * float(pawns)))
    return pairs


def scale(positions: Path) -> None:
    games = [game for game in rapid_games(positions) if game.pgn.count("[%eval") >= len(game.moves) - 1][:400]
    with ThreadPoolExecutor(int(CORES)) as pool:
        pairs = [pair for found in pool.map(scores_of, games) for pair in found]
    for low, high in itertools.pairwise((0, 50, 150, 300, 450, 600, 800, 1200, 10_000)):
        ours, theirs = zip(*(pair for pair in pairs if low <= pair[0] < high))
        print(f"{len(ours)} scores from {low} to {high}: our median {statistics.median(ours):.0f}, Lichess's {statistics.median(theirs):.0f}")
    print(f"mean difference in Win%, in {len(pairs)} positions: "
          f"{statistics.mean(abs(win_percent(ours) - win_percent(theirs)) for ours, theirs in pairs):.2f}")


def themes_named(puzzle: dict[str, str]) -> set[str]:
    notes = notes_of(f'[FEN "{puzzle["FEN"]}"]\n{puzzle["Moves"].split()[0]} *')
    return set(",".join(re.findall(r"\[%theme (\S+)\]", notes[0])).split(",")) & set(THEMES)


def themes(positions: Path) -> None:
    """On every second puzzle: the finder was tuned on the others."""
    rows = list(csv.DictReader(lzma.open(positions.parent / "data" / "puzzles.csv.xz", "rt")))[1::2]
    rows = [row for row in rows if 1000 <= int(row["Rating"]) <= 1800]
    random.Random(1).shuffle(rows)
    recalls, right = [], []
    for theme in THEMES:
        puzzles = [row for row in rows if theme in row["Themes"].split()][:80]
        with ThreadPoolExecutor(int(CORES)) as pool:
            named = list(pool.map(themes_named, puzzles))
        recalls.append(statistics.mean(theme in names for names in named))
        right += [name in puzzle["Themes"].split() for puzzle, names in zip(puzzles, named) for name in names]
        print(f"{theme}: named in {100 * recalls[-1]:.0f}% of {len(puzzles)}", flush=True)
    print(f"on average {100 * statistics.mean(recalls):.1f}%; named themes that the puzzle has: {share(right)}")
