"""cort and pronomial beside us, on the same documents."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import conllu
from nltk import Tree

from anaphora_asp import Mention, read
from anaphora_asp.evaluation.scoring import Gold
from benchmarks.corpora import TWO_SENTENCES, Corpora, tokens_in
from benchmarks.measuring import HOME, Command, Failed, Row, best, resolve, run, trees_in
from benchmarks.parts.trees import TWO_ALGORITHMS

PEERS = {
    "cort": ["cort"],
    "pronomial, each sentence with the two before": ["pronomial", "1"],
    "pronomial, three new sentences at a time": ["pronomial", "3"],
}


def for_peers(trees: Path, dependencies: Path) -> str:
    """A document as a line of JSON, with no coreference. cort expects labels without function tags."""
    sentences = []
    for text, rows in zip(trees_in(trees), conllu.parse(dependencies.read_text(encoding="utf-8")), strict=True):
        tree = Tree.fromstring(text, read_node=lambda label: label.split("-")[0] or label)
        words = [row for row in rows if isinstance(row["id"], int)]
        sentences.append(
            {
                "tree": tree.pformat(),
                "words": tree.leaves(),
                "tags": [tag for _, tag in tree.pos()],
                "heads": [word["head"] for word in words],
                "relations": [word["deprel"] for word in words],
                "speaker": rows.metadata.get("speaker", "-"),
            }
        )
    return json.dumps({"id": trees.stem, "sentences": sentences}) + "\n"


def accuracy(links: Path, golds: Mapping[str, Gold]) -> float:
    anaphoric = {(name, token) for name, gold in golds.items() for token in gold.pronouns if gold.antecedent(token)}
    right = 0
    for link in map(json.loads, links.read_bytes().splitlines()):
        name, token, found = link["document"], link["pronoun"]["head"], link["antecedent"]
        if found and (name, token) in anaphoric:
            right += golds[name].is_right(token, Mention(found["start"], found["end"], found["head"], ""))
    return right / len(anaphoric)


def peers(corpora: Corpora) -> Iterator[Row]:
    """On GUM dev, in one process. Start-up is a run on two sentences, and is taken off the rest."""
    environments, trees = corpora.given("peers"), corpora.dev / "const"
    documents = (for_peers(file, corpora.dev / "dep" / f"{file.stem}.conllu") for file in sorted(trees.iterdir()))
    whole = corpora.write("peers/dev.jsonl", "".join(documents))
    short = corpora.write("peers/short.jsonl", for_peers(TWO_SENTENCES["brackets"], TWO_SENTENCES["CoNLL-U"]))
    runs: dict[str, list[Command]] = {}
    for label, (name, *options) in PEERS.items():
        program = environments / name / "bin" / "python", HOME / "peers" / f"run_{name}.py"
        runs[label] = [(*program, file, *options) for file in (short, whole)]
    for name in TWO_ALGORITHMS:
        runs[f"`{name}`"] = [resolve(path, "-a", name) for path in (TWO_SENTENCES["brackets"], trees)]

    golds, links = {document.id: Gold(document) for document in read(corpora.dev)}, corpora.scratch / "links.jsonl"
    seconds: dict[str, float] = {}
    for name, (starting, resolving) in runs.items():
        start = best(starting, corpora.repeats).cpu
        seconds[name] = run(resolving, output=links).cpu - start
        if not (right := accuracy(links, golds)):
            raise Failed(f"{name} linked no pronoun correctly")
        yield {
            "Resolver": name,
            "Accuracy": f"{100 * right:.1f}",
            "Start-up, CPU seconds": f"{start:.2f}",
            "Tokens per CPU second": f"{tokens_in(trees) / seconds[name]:,.0f}",
            "Times cort's speed": f"{seconds['cort'] / seconds[name]:.1f}",
        }
