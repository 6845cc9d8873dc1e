"""Running a process, and what it cost."""

import ctypes
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from nltk import Tree

# A table's cells, by column.
Row = dict[str, str]
Command = Sequence[object]

HOME = Path(__file__).resolve().parent
SECONDS_BETWEEN_SAMPLES = 0.1
JSONL = "--format", "jsonl"
PR_SET_CHILD_SUBREAPER = 36


class Failed(Exception):
    """A run went wrong, so its time means nothing."""


class Cost(NamedTuple):
    """Seconds, with those of child processes. `megabytes` has the largest process's memory at each sample."""

    cpu: float
    clock: float
    megabytes: Sequence[float] = ()


def python(*arguments: object) -> Command:
    return sys.executable, *arguments


def anaphora(*arguments: object) -> Command:
    return python("-m", "anaphora_asp", *arguments)


def resolve(*arguments: object, jobs: int = 1) -> Command:
    return anaphora("resolve", *arguments, *JSONL, "--jobs", jobs)


def driver(name: str, *arguments: object) -> Command:
    return python("-m", f"benchmarks.drivers.{name}", *arguments)


def environment() -> dict[str, str]:
    """In which this checkout is what gets timed, whatever is installed."""
    return os.environ | {"PYTHONPATH": str(HOME.parent)}


def run(command: Command, *, output: Path | None = None, memory: bool = False, cold: bool = False) -> Cost:
    """With `cold`, our cache folder is empty.

    Memory is sampled, since the peak that the system reports for a child counts what its parent held.
    """
    words, samples = [str(word) for word in command], []
    with (
        (output or Path(os.devnull)).open("wb") as stdout,
        tempfile.TemporaryFile() as stderr,
        tempfile.TemporaryDirectory() as cache,
    ):
        settings = environment() | ({"ANAPHORA_CACHE": cache} if cold else {})
        cpu, clock = _cpu_of_children(), time.perf_counter()
        with (
            _awaiting_orphans(),
            subprocess.Popen(words, stdout=stdout, stderr=stderr, env=settings, stdin=subprocess.DEVNULL) as process,
        ):
            while memory and process.poll() is None:
                samples.append(max(across(process.pid, lambda each: each.memory_info().rss / 1e6), default=0))
                time.sleep(SECONDS_BETWEEN_SAMPLES)
            process.wait()
            clock = time.perf_counter() - clock
        cost = Cost(_cpu_of_children() - cpu, clock, samples)
        if process.returncode:
            stderr.seek(0)
            raise Failed(f"status {process.returncode} from {' '.join(words)}\n{stderr.read().decode()}")
    return cost


def best(command: Command, repeats: int, *, cold: bool = False) -> Cost:
    return min(run(command, cold=cold) for _ in range(repeats))


def across(pid: int, measure: Callable[[psutil.Process], float]) -> list[float]:
    """For a process and its descendants, any of which may end meanwhile."""
    found = []
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                found.append(measure(process))
    return found


@contextmanager
def _awaiting_orphans() -> Iterator[None]:
    """A process's time counts only for one that waits for it, so on Linux we adopt those that outlive their parent."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    earlier = set(psutil.Process().children())
    yield
    while orphans := set(psutil.Process().children()) - earlier:
        psutil.wait_procs(orphans)


def _cpu_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def cpu_seconds(work: Callable[..., object], items: Iterable[object]) -> float:
    """Of calls in this process."""
    start = time.process_time()
    for item in items:
        work(item)
    return time.process_time() - start


def trees_in(file: Path) -> list[str]:
    """Of a GUM file, which has a blank line between them."""
    return file.read_text(encoding="utf-8").strip().split("\n\n")


class Yardstick:
    """The CPU time that `nltk.Tree.fromstring` takes merely to read a folder's trees: the best of three readings."""

    def __init__(self, folder: Path) -> None:
        self._trees = [tree for file in sorted(folder.glob("*.ptb")) for tree in trees_in(file)]
        self.tokens = sum(len(Tree.fromstring(tree).leaves()) for tree in self._trees)
        self._latest = self._reading()

    def _reading(self) -> float:
        return min(cpu_seconds(Tree.fromstring, self._trees) for _ in range(3))

    def measure(self, command: Command, tokens: int, *, cold: bool = False) -> Row:
        """Against as many tokens of trees. A machine's speed drifts, so they are read just before and just after."""
        before, seconds = self._latest, run(command, cold=cold).cpu
        self._latest = self._reading()
        unit = (before + self._latest) / 2 * tokens / self.tokens
        return {
            "Tokens": f"{tokens:,}",
            "CPU seconds": f"{seconds:.2f}",
            "Tokens per CPU second": f"{tokens / seconds:,.0f}",
            "Yardsticks": f"{seconds / unit:.1f}",
        }
