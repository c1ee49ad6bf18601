"""What the benchmarks share: the programs, a UCI client, and reading EPD."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parents[2]
HEATMATE = str(ROOT / "build" / "heatmate")
CORES = str(os.cpu_count() or 1)


def peer(name: str) -> str:
    path = shutil.which(name, path=os.environ["PATH"] + ":/usr/games")
    if path is None:
        raise SystemExit(f"this benchmark needs {name}")
    return path


def base_build() -> str:
    """The program of the git revision that the variable BASE names, or else of the last commit."""
    def git(*words: str) -> bytes:
        return subprocess.run(["git", *words], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout

    commit = git("rev-parse", "--short", os.environ.get("BASE", "HEAD")).decode().strip()
    folder = ROOT / "build" / f"base-{commit}"
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x", "-C", folder], input=git("archive", commit), check=True)
    subprocess.run(["make", "-s", "-j", CORES, "-C", folder], stdout=subprocess.DEVNULL, check=True)
    return str(folder / "build" / "heatmate")


def portable_build() -> str:
    program = "build/portable/heatmate"
    subprocess.run(["make", "-s", "-j", CORES, "-C", ROOT, "PORTABLE=1", "OUT=build/portable", program],
                   stdout=subprocess.DEVNULL, check=True)
    return str(ROOT / program)


def heatmate(*words: str, text: str = "") -> str:
    return subprocess.run([HEATMATE, *words], input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def seconds_of(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def side_by_side(*jobs: Callable[[], object], rounds: int = 3) -> list[float]:
    """Each job's least time over rounds in which they take turns, so that noise hits all alike."""
    times = [[seconds_of(job) for job in jobs] for _ in range(rounds)]
    return [min(column) for column in zip(*times)]


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def epd(path: Path) -> list[tuple[str, str]]:
    """Each line's position, and what follows it."""
    lines = [line.replace(";", " ;", 1).split() for line in path.read_text().splitlines() if line.strip()]
    return [(" ".join(words[:4]), " ".join(words[4:])) for words in lines]


def move_in_uci(fen: str, san: str) -> str:
    return heatmate("convert", "-", "--to", "uci", text=f'[FEN "{fen}"]\n{san} *').strip()


class Search:
    """The end of one search."""

    def __init__(self, lines: list[str]) -> None:
        text = "\n".join(lines)
        self.move = lines[-1].split()[1]
        self.nodes = int((["0"] + re.findall(r" nodes (\d+)", text))[-1])
        kind, value = ([("cp", "0")] + re.findall(r" score (cp|mate) (-?\d+)", text))[-1]
        self.mate = int(value) if kind == "mate" else None
        self.centipawns = int(value) if kind == "cp" else 10_000 if int(value) > 0 else -10_000


class Engine:
    def __init__(self, command: str, **options: int | str) -> None:
        self.process = subprocess.Popen([command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("uci", "uciok")
        settings = "".join(f"setoption name {name} value {value}\n" for name, value in options.items())
        self.ask(settings + "isready", "readyok")

    def __del__(self) -> None:
        self.process.kill()
        self.process.wait()

    def ask(self, request: str, answer: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line.strip())
            if line.startswith(answer):
                return lines
        raise SystemExit(f"{self.process.args} ended after {request}")

    def new_game(self) -> None:
        self.ask("ucinewgame\nisready", "readyok")

    def search(self, fen: str, limit: str, moves: str = "") -> Search:
        fen += " 0 1" if len(fen.split()) == 4 else ""
        return Search(self.ask(f"position fen {fen}{' moves ' + moves if moves else ''}\ngo {limit}", "bestmove"))
