"""Resolving GUM's trees: by each algorithm, in two processes, and with counts."""

from collections.abc import Callable, Iterator

from anaphora_asp import Document, Resolver, read
from anaphora_asp.evidence.counts.acquisition import count_patterns
from benchmarks.corpora import Corpora
from benchmarks.measuring import Row, Yardstick, cpu_seconds, resolve, run

MAIN_ALGORITHMS = "hobbs", "lrc", "bfp", "s-list", "salience"
# The cheapest and the default.
TWO_ALGORITHMS = "hobbs", "salience"


def yardsticks(corpora: Corpora) -> Iterator[Row]:
    """`resolve` on GUM's trees: one process, start-up included, with an empty cache folder."""
    yardstick = Yardstick(trees := corpora.gum / "const")
    for name in MAIN_ALGORITHMS:
        yield {"Algorithm": f"`{name}`", **yardstick.measure(resolve(trees, "-a", name), yardstick.tokens, cold=True)}


def processes(corpora: Corpora) -> Iterator[Row]:
    """`resolve` on GUM's trees with `--jobs 1` and `--jobs 2`, by the clock."""
    for name in TWO_ALGORITHMS:
        one, two = (run(resolve(corpora.gum / "const", "-a", name, jobs=jobs)) for jobs in (1, 2))
        yield {
            "Algorithm": f"`{name}`",
            "One, seconds": f"{one.clock:.2f}",
            "Two, seconds": f"{two.clock:.2f}",
            "Times as fast": f"{one.clock / two.clock:.2f}",
            "Times the CPU": f"{two.cpu / one.cpu:.2f}",
        }


def counts(corpora: Corpora) -> Iterator[Row]:
    """Co-occurrence counts on GUM dev, in CPU time on documents already read."""
    documents = list(read(corpora.dev))
    # The first pass loads the lexicon.
    plain = min(cpu_seconds(Resolver("hobbs").resolve, documents) for _ in range(corpora.repeats + 1))
    runs: dict[str, Callable[[Document], object]] = {
        "counting the patterns": count_patterns,
        "`hobbs` with counts": Resolver("hobbs", counts="built-in").resolve,
        "`rap`": Resolver("rap").resolve,
        "`rap` with RAPSTAT": Resolver("rap", counts="built-in", parameters={"rapstat": "on"}).resolve,
    }
    for name, work in runs.items():
        yield {"Work": name, "Times `hobbs`": f"{cpu_seconds(work, documents) / plain:.2f}"}
