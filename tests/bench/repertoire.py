"""The opening workshop: its forecasts against real games, and the repertoires that it builds."""

import collections
import io
import random
import re
import statistics
import tempfile
from pathlib import Path

import chess
import chess.pgn

from library import run_in, shared_games
from lichess import Judge, games_in
from tools import heatmate, seconds_of

MOVES = 6
# The side, and the lines that set each repertoire apart.
OPENINGS = [(chess.WHITE, "e4 e5 Nf3 Nc6 Bc4"), (chess.WHITE, "d4 d5 c4, d4 Nf6 c4"), (chess.WHITE, "d4 d5 Bf4, d4 Nf6 Bf4"),
            (chess.WHITE, "e4 e5 Nc3, e4 c5 Nc3"), (chess.WHITE, "e4 e5 Nf3 Nc6 d4, e4 c5 c3"), (chess.BLACK, "e4 e5, d4 d5"),
            (chess.BLACK, "e4 c5, d4 Nf6"), (chess.BLACK, "e4 e6, d4 d5 c4 e6"), (chess.BLACK, "e4 c6, d4 d5 c4 c6"),
            (chess.BLACK, "e4 d5, d4 d5")]

Repertoire = dict[str, str]


class Opening:
    """A game's ratings, and its first positions with the move that was played in each."""

    def __init__(self, pgn: str, moves: str) -> None:
        self.ratings = {side: int((re.findall(rf'\[{name}Elo "(\d+)"', pgn) + ["0"])[0])
                        for side, name in ((chess.WHITE, "White"), (chess.BLACK, "Black"))}
        self.moves = moves.split()[:2 * MOVES + 2]
        board = chess.Board()
        self.positions = []
        for move in self.moves:
            self.positions.append(board.epd())
            board.push_uci(move)
        self.positions.append(board.epd())


def openings_of(texts: list[str]) -> list[Opening]:
    texts = [text for text in texts if "[FEN " not in text]
    lines = heatmate("convert", "-", "--to", "uci", text="\n\n".join(texts)).splitlines()
    return [Opening(text, line) for text, line in zip(texts, lines, strict=True)]


def move_counts(games: list[Opening], rating: int | None = None) -> dict[str, collections.Counter[str]]:
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for game in games:
        for ply, move in enumerate(game.moves):
            if rating is None or abs(game.ratings[ply % 2 == 0] - rating) <= 200:
                counts[game.positions[ply]][move] += 1
    return counts


def in_uci(line: str) -> list[str]:
    board = chess.Board()
    return [board.push_san(san).uci() for san in re.sub(r"\d+\.+ ", "", line).split()]


def grown(side: chess.Color, first: str, counts: dict[str, collections.Counter[str]], size: int) -> list[list[str]]:
    """The lines of a repertoire that has the commonest move in its likeliest positions, with some left out."""
    dice = random.Random(size)
    liked = answers_in([in_uci(line) for line in first.split(",")], side)
    lines, known = [], set()
    waiting = [(1.0, [] if side else [move]) for move in ([""] if side else ["e2e4", "d2d4"])]
    while waiting and len(lines) < size:
        waiting.sort()
        chance, line = waiting.pop()
        board = chess.Board()
        for move in line:
            board.push_uci(move)
        played = [move for move, _ in counts[board.epd()].most_common()]
        if not played or board.epd() in known or len(line) > 2 * MOVES or (len(line) > 3 and dice.random() < 0.05):
            continue
        known.add(board.epd())
        lines.append(line + [liked.get(board.epd(), played[0])])
        board.push_uci(lines[-1][-1])
        replies = counts[board.epd()]
        waiting += [(chance * count / (replies.total() + 2), lines[-1] + [move]) for move, count in replies.items()]
    return lines


def answers_in(lines: list[list[str]], side: chess.Color) -> Repertoire:
    answers: Repertoire = {}
    for line in lines:
        board = chess.Board()
        for move in line:
            if board.turn == side:
                answers.setdefault(board.epd(), move)
            board.push_uci(move)
    return answers


def real_coverage(answers: Repertoire, side: chess.Color, counts: dict[str, collections.Counter[str]],
                  moves: int) -> tuple[float, list[str]]:
    """The coverage, and the gaps' positions, when opponents reply as often as in real games.
    A position that no game has is taken to fare as the others of its move do."""
    gaps: dict[str, float] = collections.defaultdict(float)
    share, layer = 1.0, {chess.Board().epd(): 1.0}
    for ply in range(2 * moves + (side == chess.WHITE)):
        after: dict[str, float] = collections.defaultdict(float)
        total = sum(layer.values())
        for position, chance in layer.items():
            board = chess.Board(position)
            ways = counts[position] if board.turn != side else {answers[position]: 1} if position in answers else {}
            if board.turn == side and not ways:
                gaps[position] += share * chance / total
            for move, count in ways.items():
                board.push_uci(move)
                after[board.epd()] += chance * count / sum(ways.values())
                board.pop()
        if (ply % 2 == 0) == side and total:
            share *= sum(after.values()) / total
        layer = after
    return 100 * share, sorted(gaps, key=gaps.__getitem__, reverse=True)[:5]


def pgn_of(lines: list[list[str]]) -> str:
    return "".join(f'[Event "?"]\n\n{" ".join(line)} *\n\n' for line in lines)


def told(home: str, text: str, side: chess.Color, *flags: str) -> tuple[float, list[str]]:
    output = run_in(home, "repertoire", "check", "-", "--side", chess.COLOR_NAMES[side], *flags, text=text)
    gaps = []
    for line in re.findall(r"Gap: \S+ (.*)", output)[:5]:
        board = chess.Board()
        for move in in_uci(line):
            board.push_uci(move)
        gaps.append(board.epd())
    return float(re.findall(r"Coverage: (\d+)%", output)[0]), gaps


def coverage(positions: Path) -> None:
    """The model learned from the first 50,000 rapid games, but for every tenth. The others are the real games here."""
    texts = games_in(shared_games(positions, "rapid-games"))
    seen = openings_of(texts[:50_000:2])
    popular = move_counts(seen)
    unseen = openings_of(texts[9:50_000:10] + texts[50_000:])
    repertoires = [(side, grown(side, first, popular, 30 + 25 * number)) for number, (side, first) in enumerate(OPENINGS)]
    with tempfile.TemporaryDirectory() as home:
        for rating in (1000, 1500, 2000):
            counts, other_counts = move_counts(unseen, rating), move_counts(seen, rating)
            for moves in (3, MOVES):
                errors, shared, by_chance = [], [], []
                for side, lines in repertoires:
                    ours = told(home, pgn_of(lines), side, "--rating", str(rating), "--moves", str(moves))
                    real = real_coverage(answers_in(lines, side), side, counts, moves)
                    errors.append(ours[0] - real[0])
                    shared.append(len(set(ours[1]) & set(real[1])))
                    by_chance.append(len(set(real_coverage(answers_in(lines, side), side, other_counts, moves)[1]) & set(real[1])))
                print(f"coverage: at {rating}, {moves} moves: told minus real {' '.join(f'{error:+.0f}' for error in errors)};"
                      f" {statistics.mean(shared):.1f} of the five first gaps are real ones"
                      f" (of those in 25,000 other games, {statistics.mean(by_chance):.1f})", flush=True)
        large = grown(chess.BLACK, "", popular, 1000)
        seconds = seconds_of(lambda: told(home, pgn_of(large), chess.BLACK))
        print(f"coverage: checking {2 * len(large)} moves takes {seconds:.2f} s")


def lines_in(pgn: str) -> list[list[str]]:
    """The lines of a repertoire, without those that end in a move marked as bad."""
    lines, stream = [], io.StringIO(pgn)
    while game := chess.pgn.read_game(stream):
        waiting: list[tuple[chess.pgn.GameNode, list[str]]] = [(game, [])]
        while waiting:
            node, line = waiting.pop()
            good = [child for child in node.variations if not child.nags]
            lines += [] if good else [line]
            waiting += [(child, line + [child.move.uci()]) for child in reversed(good)]
    return lines


def building(positions: Path) -> None:
    def time_of(text: str) -> list[str]:
        return re.findall(r'\[UTC(?:Date|Time) "([^"]*)"', text)

    texts = sorted(games_in(shared_games(positions, "one-player")), key=time_of)
    earlier, later = texts[:len(texts) * 7 // 10], texts[len(texts) * 7 // 10:]
    glance, judge = Judge("depth 10"), Judge("depth 17")
    with tempfile.TemporaryDirectory() as home:
        run_in(home, "import", "-", "--me", "learner", text="\n\n".join(earlier))
        for side in chess.COLORS:
            name, file = chess.COLOR_NAMES[side], Path(home, "built.pgn")
            seconds = seconds_of(lambda: print(run_in(home, "repertoire", "build", "--side", name, "--output", str(file)).splitlines()[0]))
            lines = lines_in(file.read_text())
            own = {tuple(line[:ply + 1]) for line in lines for ply in range(0 if side else 1, len(line), 2)}
            suspects = [line for line in own if glance.loss(list(line[:-1]), line[-1]) >= 4]
            losses = [judge.loss(list(line[:-1]), line[-1]) for line in suspects]
            print(*(f"  {loss:.1f}: {' '.join(line)}" for loss, line in zip(losses, suspects) if loss >= 8), sep="\n")
            games = openings_of([text for text in later if f'[{name.title()} "learner"]' in text])
            figures = [(told(home, file.read_text(), side, "--moves", str(moves))[0],
                        real_coverage(answers_in(lines, side), side, move_counts(games), moves)[0]) for moves in (3, MOVES)]
            print(f"building: {name}: {seconds:.0f} s; {sum(loss >= 10 for loss in losses)} mistakes in {len(own)} moves, the worst"
                  f" loses {max(losses):.1f}; coverage told and real in {len(games)} later games: "
                  + ", ".join(f"{ours:.0f} and {real:.0f}" for ours, real in figures) + f" through moves 3 and {MOVES}", flush=True)
