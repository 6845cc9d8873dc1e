"""The formats that spaCy parses, against spaCy alone."""

import csv
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path

from benchmarks.corpora import TWO_SENTENCES, Corpora
from benchmarks.measuring import Command, Row, anaphora, best, driver, run

EXCERPT_CHARACTERS = 50_000
RESOLVE = "resolve --format jsonl"
# Each one's extension, and what its paragraphs are set in, by turns.
FORMS = {
    "plain text": ("txt", ["{}"]),
    "Markdown": ("md", ["{}", "- [{}](page.md)", "```\nrun(it)\n```\n\n{}", "> {}", "| {} |\n|--|"]),
    "chat": ("txt", ["[10:32] Ida: {}", "[10:33] Tom: {} 😀"]),
}


def paragraphs_of(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]


def on(file: Path, *lines: str) -> dict[str, Command]:
    return {f"`{line}`, {file.suffix}": anaphora(*line.split(), file, "--jobs", 1) for line in lines}


def against_spacy(corpora: Corpora, name: str, paragraphs: Sequence[str], runs: Mapping[str, Command]) -> Iterator[Row]:
    alone = run(driver("pipeline", corpora.write("paragraphs.json", json.dumps(paragraphs))), memory=True)
    words = sum(len(paragraph.split()) for paragraph in paragraphs)
    for label, command in {"spaCy alone": None, **runs}.items():
        cost = run(command, memory=True) if command else alone
        yield {
            "Input": f"{name}, {words:,} words",
            "Run": label,
            "CPU seconds": f"{cost.cpu:.1f}",
            "Times spaCy alone": f"{cost.cpu / alone.cpu:.2f}",
            "Peak MB": f"{max(cost.megabytes):,.0f}",
        }


def text(corpora: Corpora) -> Iterator[Row]:
    """By `salience` unless stated. "spaCy alone" loads the model and parses the same paragraphs, keeping nothing."""
    plain = TWO_SENTENCES["text"]
    runs = on(plain, "resolve", "explain") | on(TWO_SENTENCES["JSON Lines"], "resolve")
    runs |= on(TWO_SENTENCES["GAP"], "resolve")
    yield from against_spacy(corpora, "two sentences", paragraphs_of(plain.read_text(encoding="utf-8")), runs)

    excerpt = corpora.novel[:EXCERPT_CHARACTERS]
    paragraphs = paragraphs_of(excerpt)
    forms = [f"resolve --format {name}" for name in ("jsonl", "terminal", "text", "csv", "conll", "conllu")]
    runs = on(corpora.write("excerpt.txt", excerpt), *forms, "centers --format jsonl")
    records = "".join(json.dumps({"text": paragraph}) + "\n" for paragraph in paragraphs)
    runs |= on(corpora.write("excerpt.jsonl", records), RESOLVE)
    runs["the spaCy component"] = driver("pipeline", corpora.write("excerpt.json", json.dumps(paragraphs)), "anaphora")
    yield from against_spacy(corpora, "an excerpt", paragraphs, runs)

    runs = on(corpora.write("novel.txt", corpora.novel), RESOLVE, f"{RESOLVE} -a hobbs")
    yield from against_spacy(corpora, "the novel", paragraphs_of(corpora.novel), runs)

    with corpora.gap.open(encoding="utf-8", newline="") as table:
        passages = [row["Text"] for row in csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)]
    yield from against_spacy(corpora, "GAP", passages, on(corpora.gap, "evaluate -a salience"))


def prose(corpora: Corpora) -> Iterator[Row]:
    """The same paragraphs of a novel in each form, rewritten by `salience`."""
    paragraphs = [each.replace("_", "") for each in paragraphs_of(corpora.novel[:EXCERPT_CHARACTERS])]
    plain = None
    for name, (suffix, frames) in FORMS.items():
        framed = (frame.format(each) for frame, each in zip(cycle(frames), paragraphs))
        file = corpora.write(f"prose.{suffix}", "\n\n".join(framed))
        seconds = best(anaphora("resolve", file, "--format", "text"), corpora.repeats).cpu
        plain = plain or seconds
        yield {"Form": name, "CPU seconds": f"{seconds:.1f}", "Times plain text": f"{seconds / plain:.2f}"}
