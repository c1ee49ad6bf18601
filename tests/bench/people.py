"""The model of people, and the bots that play by it, beside real players."""

import itertools
import math
import random
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Iterator

from lichess import BLUNDER, START, Game, Judge, rapid_games, turns_at
from tools import CORES, HEATMATE, Engine, heatmate

RATINGS = (1000, 1500, 2000)


def guesses_in(game: Game, plies: set[int], rating: int) -> Iterator[tuple[bool, float]]:
    """Whether the first move of `people` was played, and the seconds until it was told."""
    with subprocess.Popen([HEATMATE, "study"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True, env={}) as study:
        def answer(typed: str, key: str) -> str:
            assert study.stdin and study.stdout
            print(typed, file=study.stdin, flush=True)
            return next(line for line in study.stdout if key in line).split(key)[1].split()[0]

        for ply, move in enumerate(game.moves):
            began = time.perf_counter()
            guess = answer(f"people {rating}", "Likely: ") if ply in plies else None
            seconds = time.perf_counter() - began
            played = answer(move, " plays ")
            if guess:
                yield guess == played, seconds


def guesses(positions: Path) -> None:
    times: list[float] = []
    for rating in RATINGS:
        found = [guess for game, turns in itertools.groupby(turns_at(rating, rapid_games(positions)), lambda turn: turn[0])
                 for guess in guesses_in(game, {ply for _, ply in turns}, rating)]
        print(f"at {rating}: {100 * statistics.mean(right for right, _ in found):.1f}% of {len(found)} moves guessed", flush=True)
        times += [seconds for _, seconds in found]
    cuts = statistics.quantiles(times, n=100)
    print(f"an answer, with its board: {1000 * cuts[49]:.1f} ms; 99% within {1000 * cuts[98]:.1f} ms")


def errors_text(losses: list[float]) -> str:
    return f"{statistics.mean(losses):.2f} a move and {100 * statistics.mean(loss >= BLUNDER for loss in losses):.1f}% blunders"


def errors_at(rating: int, positions: Path) -> str:
    judge, bot = Judge("depth 10"), Engine(HEATMATE, UCI_LimitStrength="true", UCI_Elo=rating)
    turns = list(turns_at(rating, rapid_games(positions)))
    theirs, ours = [], []
    for game, ply in (turns[index] for index in sorted(random.Random(1).sample(range(len(turns)), 5000))):
        before = game.moves[:ply]
        theirs.append(judge.loss(before, game.moves[ply]))
        ours.append(judge.loss(before, bot.search(START, "movetime 10000", " ".join(before)).move))
    return f"at {rating}, in {len(ours)} positions: people give away {errors_text(theirs)}, the bot {errors_text(ours)}"


def errors(positions: Path) -> None:
    with ThreadPoolExecutor() as pool:
        print(*pool.map(errors_at, RATINGS, [positions] * len(RATINGS)), sep="\n")


def accuracy_of(games: list[list[str]]) -> str:
    """The mean of Lichess's accuracy over moves 1 to 40, while a game is open: bots play on when people resign."""
    judge = Judge("depth 10")
    drops = []
    for moves in games:
        chances = [judge.verdict(moves[:ply])[0] for ply in range(min(len(moves), 80) + 1)]
        drops += [max(0.0, before + after - 100) for before, after in itertools.pairwise(chances) if 5 < before < 95]
    accuracy = statistics.mean(max(0.0, 103.1668 * math.exp(-0.04354 * drop) - 3.1669) for drop in drops)
    return f"{accuracy:.1f}% accuracy, {errors_text(drops)} in {len(games)} games"


def whole_games(positions: Path) -> None:
    for rating in RATINGS:
        theirs = [game.moves for game in rapid_games(positions) if all(abs(own - rating) <= 100 for own in game.ratings)][:60]
        pgn = heatmate("match", f"rated:{rating}", f"rated:{rating}", "--fen", START, "--games", "60", "--concurrency", CORES, "--seed", "1", "--output", "-")
        ours = [line.split() for line in heatmate("convert", "-", "--to", "uci", text=pgn.split("Score:")[0]).splitlines()]
        with ThreadPoolExecutor() as pool:
            print("at {}: people {}; bots {}".format(rating, *pool.map(accuracy_of, (theirs, ours))), flush=True)
