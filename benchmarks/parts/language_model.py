"""`salience-lm`, against a stock pass of its encoder and against `salience`."""

import json
from collections.abc import Iterator

from anaphora_asp import Resolver, read
from anaphora_asp.writers.layout import laid_out
from benchmarks.corpora import Corpora
from benchmarks.measuring import JSONL, Cost, Row, anaphora, best, driver, run

# Shorter pieces spend less on attention, and bfloat16 is faster on some processors.
PIECES, DTYPES = (512, 256), ("float32", "bfloat16")
TRIAL_CHARACTERS = 10_000


def language_model(corpora: Corpora) -> Iterator[Row]:
    """On GUM dev with all cores, start-up included."""
    model = Resolver("salience-lm").language_model
    texts = [laid_out(document)[0].replace("\n", " ") for document in read(corpora.dev)]
    passages = corpora.write("passages.json", json.dumps(texts))
    plain, command = (anaphora("resolve", corpora.dev, *JSONL, "-a", name) for name in ("salience", "salience-lm"))
    trial = corpora.write("trial.json", json.dumps([" ".join(texts)[:TRIAL_CHARACTERS]]))
    name = model and model.name
    dtype = min(DTYPES, key=lambda each: run(driver("stock", name, trial, each, max(PIECES))).clock)
    stock = {size: run(driver("stock", name, passages, dtype, size)) for size in PIECES}
    fastest = min(stock.values(), key=lambda cost: cost.clock)
    for size, cost in stock.items():
        yield _row(f"stock, {dtype}, {size} pieces at a time", cost, fastest, "the faster stock pass")
    yield _row("`salience-lm`, empty cache", run(command, cold=True), fastest, "the faster stock pass")
    run(command)
    yield _row("`salience-lm`, cached", best(command, corpora.repeats), best(plain, corpora.repeats), "`salience`")


def _row(name: str, cost: Cost, base: Cost, against: str) -> Row:
    ratios = {"Clock": f"{cost.clock / base.clock:.2f}", "CPU": f"{cost.cpu / base.cpu:.2f}"}
    return {"Run": name, "Seconds": f"{cost.clock:.1f}", "Against": against, **ratios}
