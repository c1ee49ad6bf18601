"""The review beside Stockfish, and its speed."""

import re
from pathlib import Path

from lichess import START, win_percent
from tools import Engine, heatmate, peer, seconds_of


def games_of(first: str, second: str, count: int) -> list[list[str]]:
    pgn = heatmate("match", first, second, "--games", str(count), "--seed", "1", "--output", "-").split("Score:")[0]
    return [line.split() for line in heatmate("convert", "-", "--to", "uci", text=pgn).splitlines()]


def notes_by_move(moves: list[str]) -> list[str]:
    """The review's marks and comments for each move. Every move but a mate begins them with its eval."""
    pgn = " ".join(heatmate("review", "-", "--output", "-", text=" ".join(moves)).split())
    return re.findall(r"(?:\$\d )?\{ \[%eval [^}]*\}(?: \{[^}]*\})?", pgn)


def review(_: Path) -> None:
    stockfish = Engine(peer("stockfish"))
    judged: list[tuple[float, str]] = []
    for moves in games_of("level:3", "level:2", 10) + games_of("level:5", "level:4", 10):
        chances = [win_percent(stockfish.search(START, "depth 14", " ".join(moves[:ply])).centipawns) for ply in range(len(moves) + 1)]
        judged += [(chances[ply] - (100 - chances[ply + 1]), note) for ply, note in enumerate(notes_by_move(moves))]
    bad = [note for drop, note in judged if drop >= 20]
    good = [note for drop, note in judged if drop < 3]
    blunders = [note for _drop, note in judged if note.startswith("$4")]
    print(f"drops of 20 or more that are flagged: {sum(note.startswith('$') for note in bad)} of {len(bad)}")
    print(f"drops under 3 that are called blunders: {sum(note.startswith('$4') for note in good)} of {len(good)}")
    print(f"blunders with a proved reason: {sum('. It ' in note for note in blunders)} of {len(blunders)}")


def review_speed(_: Path) -> None:
    moves = next(game for game in games_of("level:7", "level:7", 4) if len(game) >= 80)[:80]
    print(f"a game of 40 moves is reviewed in {seconds_of(lambda: notes_by_move(moves)):.1f} s")
