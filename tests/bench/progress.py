"""The review of an archive: its speed and its marks, the habits that it finds, and how soon the page opens."""

import collections
import io
import re
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coach import drops_in, share
from library import run_in, shared_games
from lichess import BLUNDER, START, Game, Judge, games_in, rapid_games, win_percent
from tools import CORES, Engine, base_build, peer, seconds_of

MISTAKE = 10


def as_mine(game: Game, number: int) -> str:
    """A game without its scores, in which I have the two colours in turn. A lower number is a later game."""
    names = ("me", "other") if number % 2 == 0 else ("other", "me")
    return f'[White "{names[0]}"]\n[Black "{names[1]}"]\n[Date "{2100 - number}.01.01"]\n\n{" ".join(game.moves)} *\n\n'


def marks_in(entry: Path) -> list[bool]:
    """Which moves a cached review calls a mistake or worse, by the scores of the best and of the played move."""
    rows = [line.split(";") for line in entry.read_text().splitlines()[3:]]
    return [row[1] == "judged" and win_percent(int(row[2])) - win_percent(-int(row[4])) >= MISTAKE for row in rows]


def stockfish_marks(game: Game, milliseconds: int) -> list[bool]:
    stockfish = Engine(peer("stockfish"))
    chances = [win_percent(1.5 * stockfish.search(START, f"movetime {milliseconds}", " ".join(game.moves[:ply])).centipawns)
               for ply in range(len(game.moves) + 1)]
    return [chances[ply] - (100 - chances[ply + 1]) >= MISTAKE for ply in range(len(game.moves))]


def report(name: str, games: list[Game], marks: list[list[bool]]) -> None:
    mine = [pair for number, game in enumerate(games) for pair in list(zip(marks[number], drops_in(game)))[number % 2::2]]
    print(f"{name}: blunders that are marked: {share([marked for marked, drop in mine if drop >= BLUNDER])}; "
          f"marks on a drop under 5: {share([drop < 5 for marked, drop in mine if marked])}")


def archive_review(positions: Path) -> None:
    games = [game for game in rapid_games(positions) if game.pgn.count("[%eval") >= len(game.moves) - 1 > 10][:200]
    text = "".join(as_mine(game, number) for number, game in enumerate(games))
    base = base_build()
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as base_home:
        for folder in (home, base_home):
            run_in(folder, "import", "-", "--me", "me", text=text)
        first = seconds_of(lambda: run_in(home, "insights", "--games", "30"))
        theirs = seconds_of(lambda: subprocess.run([base, "insights", "--games", "30"], env={"HOME": base_home},
                                                   stdin=subprocess.DEVNULL, capture_output=True))
        seconds = first + seconds_of(lambda: run_in(home, "insights", "--games", "all"))
        accuracy = re.findall(r"accuracy ([\d.]+)", run_in(home, "insights", "--games", "all"))[0]
        entries = sorted((Path(home) / ".cache/heatmate/reviews").iterdir(), key=lambda entry: entry.stat().st_mtime_ns)
        marks = [found for found in map(marks_in, entries) if len(found) > 1]
    assert [len(found) for found in marks] == [len(game.moves) for game in games]
    print(f"archive_review: {seconds / len(games):.2f} s a game; the first 30 go {theirs / first:.1f} times as fast as the base's")
    report(f"Heatmate, mean accuracy {accuracy}", games, marks)
    milliseconds = round(1000 * seconds * int(CORES) / sum(len(game.moves) + 1 for game in games))
    with ThreadPoolExecutor(int(CORES)) as pool:
        report(f"Stockfish, {milliseconds} ms a position", games, list(pool.map(lambda game: stockfish_marks(game, milliseconds), games)))


def counts_by_python_chess(games: list[str]) -> tuple[collections.Counter[tuple[str, str]], dict[tuple[str, str], list[str]]]:
    """In how many games the learner made each early move in each position, and a line that ends with it."""
    import chess.pgn
    counts: collections.Counter[tuple[str, str]] = collections.Counter()
    lines = {}
    for text in games:
        game = chess.pgn.read_game(io.StringIO(text))
        board, seen = game.board(), set()
        for move in list(game.mainline_moves())[:40]:
            key = board.epd(), board.san(move)
            if board.turn == (game.headers["White"] == "learner"):
                seen.add(key)
                lines[key] = [earlier.uci() for earlier in board.move_stack + [move]]
            board.push(move)
        if game.end().ply() >= (5 if game.headers["White"] == "learner" else 6) or board.is_checkmate():
            counts.update(seen)
    return counts, lines


def findings(positions: Path) -> None:
    """One player's archive: its habits, its halves, and five copies of it as ten thousand games."""
    games = games_in(shared_games(positions, "one-player"))
    with tempfile.TemporaryDirectory() as home:
        def page_of(some: list[str], name: str) -> str:
            run_in(home, "import", "-", text="\n\n".join(some).replace('"learner"', f'"{name}"'))
            return run_in(home, "insights", "--games", "all", "--as", name)

        habits = re.findall(r"Habit: (\S+) (\d+) (\S+ \S+ \S+ \S+)", page_of(games, "learner"))
        counts, lines = counts_by_python_chess(games)
        judge = Judge("nodes 1000000")
        losses = [judge.loss(lines[epd, move][:-1], lines[epd, move][-1]) for move, _, epd in habits]
        print(f"habits that lose 5 or more by Stockfish: {share([loss >= 5 for loss in losses])}; "
              f"counted as python-chess does: {share([counts[epd, move] == int(count) for move, count, epd in habits])}")
        for half, name in enumerate(("even", "odd")):
            print(f"the {name} games:", "; ".join(re.findall(r"Weakness: ([^,]*)", page_of(games[half::2], name))) or "no weakness")
        for copy in range(5):
            run_in(home, "import", "-", "--me", "me",
                   text="\n\n".join(games).replace('"learner"', '"me"').replace('"player ', f'"copy {copy} '))
        count = re.findall(r"Insights: (\d+)", run_in(home, "insights", "--games", "all"))[0]
        for words in ((), ("--games", "all")):
            times = [seconds_of(lambda: run_in(home, "insights", *words)) for _ in range(9)]
            print(f"with {count} games, insights {' '.join(words)} takes {1000 * statistics.median(times):.0f} ms")
