"""The Syzygy reader on real files, with python-chess as the referee."""

import contextlib
import random
import re
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

from tools import HEATMATE, peer

RESULTS = {2: "win", -2: "loss"}


@contextlib.contextmanager
def real_tables(positions: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, tarfile.open(positions.parent / "data" / "syzygy.tar") as archive:
        archive.extractall(folder, filter="data")
        yield Path(folder) / "syzygy"


def random_board(name: str, chance: random.Random) -> chess.Board:
    """A legal position with a table's pieces, for either colour. With pawns on both sides, some allow en passant."""
    white, black = name.split("v")
    wants_en_passant = "P" in white and "P" in black and chance.random() < 0.3
    while True:
        board = chess.Board(None)
        for letter, square in zip(white + black.lower(), chance.sample(chess.SQUARES, len(name) - 1)):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        board.turn = chance.choice(chess.COLORS)
        board = board.mirror() if chance.random() < 0.5 else board
        if board.is_valid() and wants_en_passant:
            for move in [move for move in board.legal_moves if board.is_zeroing(move) and not board.is_capture(move)]:
                board.push(move)
                if board.has_legal_en_passant():
                    return chess.Board(board.fen())
                board.pop()
        elif board.is_valid() and any(board.legal_moves):
            return board


def syzygy(positions: Path) -> None:
    """All positions go through one analysis board, whose command `tablebase` tells each result."""
    chance = random.Random(1)
    with real_tables(positions) as folder, chess.syzygy.open_tablebase(str(folder)) as referee, tempfile.TemporaryDirectory() as home:
        names = sorted(path.stem for path in folder.glob("*.rtbw"))
        boards = [random_board(names[number % len(names)], chance) for number in range(100_000)]
        script = "".join(f"{board.fen()}\ntablebase\n" for board in boards)
        out = subprocess.run([HEATMATE, "study", "--tablebases", str(folder)], env={"HOME": home}, input=script, capture_output=True, text=True).stdout
        ours = re.findall(r"For (?:White|Black): (\w+)(?: \(DTZ (\d+)\))?", out)
        results = distances = with_distance = 0
        for board, (result, distance) in zip(boards, ours, strict=True):
            wdl = referee.probe_wdl(board)
            results += result == RESULTS.get(wdl, "draw")
            if wdl != 0 and len(board.piece_map()) < 5:
                with_distance += 1
                distances += distance == str(abs(referee.probe_dtz(board)))
        passant = sum(board.ep_square is not None for board in boards)
        print(f"syzygy: {results} of {len(boards)} results agree, {passant} with en passant, and {distances} of {with_distance} distances")


def is_won(board: chess.Board, ours: chess.engine.SimpleEngine, theirs: chess.engine.SimpleEngine, seconds: float) -> bool:
    us = board.turn
    while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
        move = (ours if board.turn == us else theirs).play(board, chess.engine.Limit(time=seconds), game=board).move
        assert move
        board.push(move)
    return board.is_checkmate() and board.turn != us


def syzygy_games(positions: Path) -> None:
    """Won positions of four pieces, the longest of 30 by chance. Every other one has only five plies to spare."""
    chance = random.Random(2)
    with (real_tables(positions) as folder, chess.syzygy.open_tablebase(str(folder)) as referee,
          chess.engine.SimpleEngine.popen_uci([HEATMATE, "uci"]) as ours, chess.engine.SimpleEngine.popen_uci(peer("stockfish")) as theirs):
        for engine in (ours, theirs):
            engine.configure({"SyzygyPath": str(folder)})
        names = sorted(path.stem for path in folder.glob("*.rtbw") if len(path.stem) == 5)
        wins = games = 0
        while games < 200:
            name = chance.choice(names)
            board = max((random_board(name, chance) for _ in range(30)), key=referee.probe_dtz)
            if (distance := referee.probe_dtz(board)) > 0:
                board.halfmove_clock = 95 - distance if games % 2 and board.ep_square is None else 0
                wins += is_won(board, ours, theirs, 0.01)
                games += 1
        print(f"syzygy_games: {wins} of {games} won")


def bishop_and_knight(positions: Path) -> None:
    """Heatmate has no files, and Stockfish has them. Each game has a new process, which must first build its table."""
    chance = random.Random(3)
    with (real_tables(positions) as folder, chess.syzygy.open_tablebase(str(folder)) as referee,
          chess.engine.SimpleEngine.popen_uci(peer("stockfish")) as theirs):
        theirs.configure({"SyzygyPath": str(folder)})
        wins = games = 0
        while games < 30:
            if referee.probe_wdl(board := random_board("KBNvK", chance)) == 2:
                with chess.engine.SimpleEngine.popen_uci([HEATMATE, "uci"]) as ours:
                    wins += is_won(board, ours, theirs, 0.1)
                games += 1
        print(f"bishop_and_knight: {wins} of {games} mated")
