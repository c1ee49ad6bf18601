"""Runs the benchmarks: run.py POSITIONS [NAME...]. docs/performance.md says what POSITIONS holds."""

import importlib
import sys
from collections.abc import Callable
from pathlib import Path

sys.dont_write_bytecode = True

import coach
import library
import online
import people
import pictures
import progress
import screens
import speed
import strength
import study
import training


def lazily(module: str, name: str) -> Callable[[Path], None]:
    """A benchmark that needs python-chess throughout, so that its module is loaded only when it runs."""
    def benchmark(positions: Path) -> None:
        getattr(importlib.import_module(module), name)(positions)

    benchmark.__name__ = name
    return benchmark


BENCHMARKS = {benchmark.__name__: benchmark for benchmark in (
    speed.perft, speed.search, speed.builds, speed.convert, speed.variations, speed.interface, screens.screens, pictures.pictures, speed.kills,
    strength.counts, strength.chess960, strength.tactics, strength.endings, strength.heatmap,
    strength.ladder, strength.base, strength.base_slow, strength.ethereal,
    strength.stockfish, strength.stockfish_slow, strength.stockfish_threads,
    people.guesses, people.errors, people.whole_games, study.study, study.study_kills,
    coach.review, coach.scale, coach.themes,
    library.library, library.archive, library.library_counts, library.library_kills, progress.archive_review, progress.findings,
    lazily("repertoire", "coverage"), lazily("repertoire", "building"), online.sync, online.online,
    lazily("tablebases", "syzygy"), lazily("tablebases", "syzygy_games"), lazily("tablebases", "bishop_and_knight"),
    training.puzzles, training.puzzle_file, training.ten_years, training.ending_drills)}

if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(BENCHMARKS):
    sys.exit(f"Usage: run.py POSITIONS [NAME...]\nThe names: {' '.join(BENCHMARKS)}")
for name in sys.argv[2:] or BENCHMARKS:
    BENCHMARKS[name](Path(sys.argv[1]))
    sys.stdout.flush()
