"""Right answers and playing strength."""

import collections
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

from lichess import START, games_in
from tools import CORES, HEATMATE, Engine, base_build, epd, heatmate, move_in_uci, peer, seconds_of

GAMES = os.environ.get("GAMES", "200")


def forfeit_in(game: str) -> str | None:
    """Who lost a game off the board, and how."""
    tags = dict(re.findall(r'^\[(\w+) "(.*)"\]', game, re.MULTILINE))
    if tags["Termination"] == "normal":
        return None
    loser = {"0-1": tags["White"], "1-0": tags["Black"]}.get(tags["Result"], "in a draw")
    return f"{loser}, {tags['Termination']}"


def match(first: str, second: str, *more: str, threads: int = 1) -> None:
    at_once = str(max(int(CORES) // threads, 1))
    with tempfile.TemporaryDirectory() as folder:
        games = Path(folder) / "games.pgn"
        lines = heatmate("match", first, second, "--games", GAMES, "--concurrency", at_once, "--seed", "1",
                         "--output", str(games), *more).splitlines()
        forfeits = collections.Counter(filter(None, map(forfeit_in, games_in(games.read_text()))))
    print(f"{first} against {Path(second).name}: {'; '.join(lines[-2:])}; forfeits: {dict(forfeits) or 'none'}", flush=True)


def counts(positions: Path) -> None:
    for board, most in (("pieces", 10_000_000), ("engine", 200_000_000)):
        cases = [(fen, depth, count) for fen, rest in epd(positions / "perft.epd")
                 for depth, count in re.findall(r"D(\d+) (\d+)", rest) if int(count) <= most]
        right = sum(heatmate("perft", depth, "--fen", fen, "--board", board) == f"Nodes: {count}\n" for fen, depth, count in cases)
        print(f"perft on the {board} board: {right} of {len(cases)} counts", flush=True)


def castling_at_hand(chance: random.Random) -> str:
    """Kings and rooks on random files of their back ranks, among a few other men."""
    squares = [["1"] * 8 for _ in range(8)]
    rights = ""
    for row, letters in ((7, "RKR"), (0, "rkr")):
        files = sorted(chance.sample(range(8), 3))
        for file, letter in zip(files, letters):
            squares[row][file] = letter
        rights += "".join(("ABCDEFGH" if row else "abcdefgh")[file] for file in (files[2], files[0]))
    for letter in chance.choices("PPPPPPpppppNnBbRrQq", k=chance.randint(2, 14)):
        row = chance.randint(1, 6) if letter in "Pp" else chance.choice((0, 7, chance.randint(0, 7)))
        file = chance.randrange(8)
        if squares[row][file] == "1":
            squares[row][file] = letter
    board = re.sub("1+", lambda run: str(len(run[0])), "/".join("".join(row) for row in squares))
    return f"{board} {chance.choice('wb')} {rights} - 0 1"


def chess960(_: Path) -> None:
    stockfish = Engine(peer("stockfish"))
    stockfish.ask("setoption name UCI_Chess960 value true\nisready", "readyok")
    chance = random.Random(960)
    cases, right = 0, {"pieces": 0, "engine": 0}
    while cases < 1000:
        fen = castling_at_hand(chance)
        if subprocess.run([HEATMATE, "perft", "0", "--chess960", "--fen", fen], capture_output=True).returncode:
            continue
        cases += 1
        count = stockfish.ask(f"position fen {fen}\ngo perft 4", "Nodes")[-1].split()[-1]
        for board in right:
            right[board] += heatmate("perft", "4", "--chess960", "--fen", fen, "--board", board) == f"Nodes: {count}\n"
    print(f"perft 4 of Chess960 agrees with Stockfish's in {cases} positions: {right}")


def tactics(positions: Path) -> None:
    engine = Engine(HEATMATE)
    cases = epd(positions / "tactics.epd")
    solved, short_mates, found_mates = 0, 0, 0
    for fen, rest in cases:
        engine.new_game()
        result = engine.search(fen, "movetime 300")
        solved += result.move in [move_in_uci(fen, san) for san in rest.split("bm ")[1].split(";")[0].split()]
        # "go mate" prunes nothing, so it knows every short mate.
        mate = engine.search(fen, "mate 3").mate
        if mate is not None and 0 < mate <= 3:
            short_mates += 1
            found_mates += result.mate is not None and 0 < result.mate <= mate
    print(f"tactics at 0.3 s: {solved} of {len(cases)}; mates in three or fewer: {found_mates} of {short_mates}")


def endings(positions: Path) -> None:
    engine, stockfish = Engine(HEATMATE), Engine(peer("stockfish"))
    first_need = seconds_of(lambda: engine.search("8/8/8/4k3/8/8/P7/K7 w - -", "depth 1"))
    print(f"the first search that needs the mate tables: {1000 * first_need:.0f} ms")
    cases = epd(positions / "krk-mates.epd")
    exact = sum(engine.search(fen, "depth 2").mate == int(re.findall(r"#(-?\d+)", rest)[0]) for fen, rest in cases)
    print(f"king and rook: {exact} of {len(cases)} distances exact", flush=True)
    for fen in ["8/8/8/4k3/8/8/8/KBN5 w - -", "7k/8/8/8/8/8/8/KBN5 w - -", "N7/8/8/3k4/8/8/8/B6K w - -",
                "k7/8/8/8/8/8/8/5NBK w - -", "8/8/8/4k3/8/8/8/KBB5 w - -", "B7/8/8/8/3k4/8/8/2B4K w - -"]:
        moves: list[str] = []
        while len(moves) < 100:
            result = (stockfish if len(moves) % 2 else engine).search(fen, "movetime 100", " ".join(moves))
            if result.move in ("0000", "(none)"):
                break
            moves.append(result.move)
        is_mate = "(checkmate)" in heatmate("play", "--pgn", "-", text=f'[FEN "{fen}"]\n{" ".join(moves)} *')
        print(f"{fen} against Stockfish: {'mate' if is_mate else 'NO MATE'} after {(len(moves) + 1) // 2} moves", flush=True)


def against(positions: Path, command: str, clock: str = "2s+0.02", threads: int = 1) -> None:
    options = f"Hash=16,Threads={threads}"
    match(f"uci:{HEATMATE},{options}", f"uci:{command},{options}", "--clock", clock,
          "--openings", str(positions / "openings.epd"), threads=threads)


def base(positions: Path) -> None:
    against(positions, base_build())


def base_slow(positions: Path) -> None:
    against(positions, base_build(), clock="10s+0.1")


def ethereal(positions: Path) -> None:
    against(positions, peer("ethereal-chess") + ",MoveOverhead=10")


def stockfish(positions: Path) -> None:
    against(positions, peer("stockfish"))


def stockfish_slow(positions: Path) -> None:
    against(positions, peer("stockfish"), clock="10s+0.1")


def stockfish_threads(positions: Path) -> None:
    against(positions, peer("stockfish"), threads=2)


def heatmap(_: Path) -> None:
    for opponent in ("random", "level:2", "level:3", "level:4", "level:5"):
        match("heatmap", opponent, "--fen", START)


def ladder(_: Path) -> None:
    match("level:1", "random", "--fen", START)
    for level in range(2, 12):
        match(f"level:{level}", f"level:{level - 1}", "--fen", START)
