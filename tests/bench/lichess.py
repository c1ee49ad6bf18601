"""Games of Lichess's players, and Stockfish as their judge."""

import functools
import lzma
import math
import re
from pathlib import Path
from typing import Iterator

from tools import Engine, heatmate, peer

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BLUNDER = 15


class Game:
    def __init__(self, pgn: str, moves: str) -> None:
        self.pgn = pgn
        self.moves = moves.split()
        self.ratings = [int(re.findall(rf'\[{side}Elo "(\d+)"', pgn)[0]) for side in ("White", "Black")]


def games_in(pgn: str) -> list[str]:
    return re.split(r"\n+(?=\[Event )", pgn.strip())


@functools.cache
def rapid_games(positions: Path, first: int = 20) -> list[Game]:
    """Every twentieth. No model is trained on any tenth game; fitting uses those from the tenth."""
    texts = games_in(lzma.open(positions.parent / "data" / "rapid-games.pgn.xz", "rt").read())[first - 1::20]
    lines = heatmate("convert", "-", "--to", "uci", text="\n\n".join(texts)).splitlines()
    return [Game(text, line) for text, line in zip(texts, lines, strict=True)]


def turns_at(rating: int, games: list[Game]) -> Iterator[tuple[Game, int]]:
    """The plies, from the sixth move on, of players within 100 points of a rating."""
    for game in games:
        yield from ((game, ply) for ply in range(10, len(game.moves)) if abs(game.ratings[ply % 2] - rating) <= 100)


def win_percent(centipawns: float) -> float:
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, centipawns))))


class Judge:
    def __init__(self, limit: str) -> None:
        self.stockfish = Engine(peer("stockfish"))
        self.limit = limit
        self.verdicts: dict[str, tuple[float, str]] = {}

    def verdict(self, moves: list[str]) -> tuple[float, str]:
        """The Win% of the side to move, and its best move. Lichess's scores are 1.5 times these."""
        line = " ".join(moves)
        if line not in self.verdicts:
            search = self.stockfish.search(START, self.limit, line)
            self.verdicts[line] = win_percent(1.5 * search.centipawns), search.move
        return self.verdicts[line]

    def worth(self, moves: list[str], move: str) -> float:
        return 100 - self.verdict(moves + [move])[0]

    def loss(self, moves: list[str], move: str) -> float:
        """The Win% that a move gives away, beside the best one searched alike."""
        return max(0.0, self.worth(moves, self.verdict(moves)[1]) - self.worth(moves, move))
