"""Every command, the Python API, and the formats that need no parser."""

from collections.abc import Iterator

from anaphora_asp.engine.rulebook.book import algorithm_names
from benchmarks.corpora import Corpora, tokens_in
from benchmarks.drivers.library import CALLS
from benchmarks.measuring import Row, Yardstick, anaphora, driver, resolve, run

RULE = "reject(P, M, looks_forward) :- candidate(P, M), M > P, not prepended(P).\n"
COMMANDS = [
    *(f"resolve --format {name}" for name in ("jsonl", "terminal", "text", "csv", "conll", "conllu")),
    *(f"resolve --format jsonl -a {name}" for name in algorithm_names(with_model=False) if name != "salience"),
    "resolve --format jsonl --rules RULE",
    "explain --format jsonl",
    "explain --format html -a hobbs",
    "explain --errors -a hobbs",
    "centers --format jsonl",
    "centers --gold --report statistics",
    "evaluate -a salience",
    "compare lrc lrc-f",
    "learn",
    "counts",
    "facts",
    "rules check RULE -a hobbs",
]


def commands(corpora: Corpora) -> Iterator[Row]:
    """On GUM dev, in one process, start-up included; by `salience` unless stated. RULE is a user's filter."""
    yardstick, rule = Yardstick(corpora.dev / "const"), corpora.write("rule.lp", RULE)
    for line in COMMANDS:
        words = [rule if word == "RULE" else word for word in line.split()]
        yield {"Run": f"`{line}`", **yardstick.measure(anaphora(*words, corpora.dev, "--jobs", 1), yardstick.tokens)}
    for name in CALLS:
        yield {"Run": f"Python: `{name}`", **yardstick.measure(driver("library", name, corpora.dev), yardstick.tokens)}


def formats(corpora: Corpora) -> Iterator[Row]:
    """`resolve` in one process. Reading counts for most under `hobbs`. The CoNLL-2012 is `resolve`'s own output."""
    yardstick, tokens = Yardstick(corpora.dev / "const"), tokens_in(corpora.gum / "const")
    conll = corpora.scratch / "gum.conll"
    run(anaphora("resolve", corpora.gum, "-a", "hobbs", "--format", "conll"), output=conll)
    for name, path in {
        "brackets": corpora.gum / "const",
        "a checkout": corpora.gum,
        "CoNLL-2012": conll,
        "CoNLL-U": corpora.gum / "dep",
    }.items():
        yield {"Run": f"GUM as {name}, `hobbs`", **yardstick.measure(resolve(path, "-a", "hobbs"), tokens)}
    for name in ("hobbs", "salience"):
        command = resolve(corpora.wsj, "-a", name)
        yield {"Run": f"the WSJ sample, `{name}`", **yardstick.measure(command, tokens_in(corpora.wsj))}
