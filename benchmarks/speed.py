"""Time the command and the library, as ratios within one run.

usage: python benchmarks/speed.py TREE_FOLDER

A yardstick is the CPU time that `nltk.Tree.fromstring` takes merely to read the folder's `*.ptb` files.
"""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from nltk import Tree

from anaphora_asp import Document, Resolver, read
from anaphora_asp.resources import EXAMPLES

ALGORITHMS = ("salience", "hobbs", "lrc", "bfp", "s-list")


def cpu_seconds() -> float:
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def best_time(work: Callable[[], object], clock: Callable[[], float] = cpu_seconds, repeats: int = 2) -> float:
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def python(*arguments: object) -> Callable[[], object]:
    command = [sys.executable, *map(str, arguments)]
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def anaphora(*arguments: object) -> Callable[[], object]:
    return python("-m", "anaphora_asp", *arguments)


def main(folder: Path) -> None:
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.ptb"))]
    trees = [tree for text in texts for tree in text.strip().split("\n\n")]
    resolve = "resolve", "--format", "jsonl", "--jobs"

    def yardsticks(work: Callable[[], object], clock: Callable[[], float] = cpu_seconds) -> float:
        """A machine's speed drifts, so the yardstick is taken just before and just after."""
        before = best_time(lambda: all(map(Tree.fromstring, trees)))
        seconds = best_time(work, clock, repeats=1)
        return 2 * seconds / (before + best_time(lambda: all(map(Tree.fromstring, trees))))

    costs = {f"resolve -a {name}": yardsticks(anaphora(*resolve, 1, folder, "-a", name)) for name in ALGORITHMS}
    costs["resolve, terminal output"] = yardsticks(anaphora("resolve", folder, "--jobs", 1))
    costs["centers"] = yardsticks(anaphora("centers", folder, "--jobs", 1, "--format", "jsonl"))
    costs["Resolver.resolve"] = yardsticks(lambda: all(map(Resolver().resolve, read(folder))))
    with tempfile.TemporaryDirectory() as scratch:
        joined = Path(scratch, "joined.ptb")
        joined.write_text("\n".join(texts), encoding="utf-8")
        costs["resolve, all as one document"] = yardsticks(anaphora(*resolve, 1, joined))
    costs["resolve, two processes, by the clock"] = yardsticks(anaphora(*resolve, 2, folder), time.perf_counter)
    for label, cost in costs.items():
        print(f"{label}: {cost:.1f} yardsticks")

    start_up = best_time(anaphora("resolve", EXAMPLES / "lighthouse.mrg"))
    print(
        f"the example: {start_up / best_time(python('-c', 'import clingo, lark, rich.console')):.1f} times the imports"
    )

    by_length = sorted(read(folder), key=lambda document: abs(len(document.words) - 1_000))
    for name in ALGORITHMS:
        slowest = max(explaining_time(document, name) for document in by_length[:3])
        print(f"explain one pronoun of 1,000 tokens, -a {name}: {slowest:.2f} s, {slowest / start_up:.1f} start-ups")


def explaining_time(document: Document, algorithm: str) -> float:
    """For its last pronoun, on top of a command that resolves the example."""
    last = [link.pronoun.head for link in Resolver().resolve(document).links][-1:]
    if not last:
        return 0.0
    start_up = best_time(anaphora("resolve", EXAMPLES / "lighthouse.mrg", "-a", algorithm))
    return best_time(anaphora("explain", document.file, "-a", algorithm, "--pronoun", *last)) - start_up


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
