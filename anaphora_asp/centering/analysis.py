"""The centers of each utterance, from resolved links or from gold coreference."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.routing import weighs
from anaphora_asp.engine.solving.blocks import DocumentSolver, Pair
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.links import links_of
from anaphora_asp.engine.solving.solver import Atoms, label
from anaphora_asp.model.centers import Centers
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.model.names import Names
from anaphora_asp.resources import RULES
from anaphora_asp.syntax.annotation import bridges, gold_entities

LISTED, CB, TRANSITION, COUNTED, BREAKS = ("listed", 3), ("cb", 2), ("transition", 2), ("counted", 1), ("breaks", 2)
MOVE, NAMES, EVOKED = ("move", 2), ("names_entity", 3), ("evoked_center", 2)
# Only under these can our transitions be set beside those that a corpus gives its sentences.
COMPARABLE = {"utterance_unit": "sentence", "transition_set": "extended"}
GUMS_NAMES = {"establishment": "establish"}


def resolved_centers(solver: DocumentSolver, min_confidence: float) -> list[Centers]:
    # Weighing leaves so many links open that grounding the centers of every reading is far slower.
    if weighs(solver.rulebook.statements):
        found = links_of(solver, keep=True)
        found.weigh(solver.rulebook.parameters, min_confidence)
        solver.treat_as_settled(found.chosen)
        solver.rulebook = _without_search(solver.rulebook)
    return _centers(solver)


@lru_cache(maxsize=256)
def _without_search(rulebook: Rulebook) -> Rulebook:
    return rulebook.variant(dropping=[each for each in rulebook.statements if ("seeking", 1) in each.defines])


def _centers(solver: DocumentSolver) -> list[Centers]:
    answers = list(solver.answers({LISTED, CB, TRANSITION, COUNTED, BREAKS, MOVE, NAMES, EVOKED}))
    meant = Names.grouped(solver.text, (each for answer in answers for each in answer.atoms.get(NAMES, ())))
    rows = [row for answer in answers for row in centers_of(answer.atoms, answer.utterances, meant)]
    if not COMPARABLE.items() <= solver.rulebook.parameters.items():
        return rows
    names = [sentence.transition.strip().lower() for sentence in solver.text.document.sentences]
    parts = Counter(row.sentence for row in rows)  # a rule may split a sentence all the same
    whole = {at: GUMS_NAMES.get(name, name) for at, name in enumerate(names) if name and parts[at] == 1}
    return [replace(row, annotated=whole.get(row.sentence)) for row in rows]


def gold_centers(rulebook: Rulebook, text: Described, block_size: int, guard: Guard) -> list[Centers]:
    """Only the rulebook's centering applies, since there is nothing left to resolve."""
    is_indirect = rulebook.parameters.get("realization") == "indirect"
    pairs = [Pair("bridge", *pair) for pair in bridges(text, to_pronouns=True)] if is_indirect else []
    solver = DocumentSolver(_on_gold(rulebook), text, pairs, block_size, guard=guard)
    solver.about_cards = {card: f"gold({card},{quote(entity)})." for card, entity in gold_entities(text).items()}
    return _centers(solver)


@lru_cache(maxsize=256)
def _on_gold(rulebook: Rulebook) -> Rulebook:
    guesses = [
        statement
        for statement in rulebook.statements
        if Path(statement.file) == RULES / "core" / "entities.lp" or "non_referring" in statement.named("skip")
    ]
    return rulebook.with_measures.variant(parts=["support/gold.lp"], dropping=guesses)


def centers_of(atoms: Atoms, utterances: Iterable[Utterance], names: Names) -> list[Centers]:
    text = names.text
    cf: defaultdict[int, list[int]] = defaultdict(list)
    for index, mention, _ in sorted(atoms.get(LISTED, ()), key=lambda atom: atom[2]):
        cf[index].append(mention)
    cb = {index: text.mention(mention) for index, mention in atoms.get(CB, ())}
    cb_names = {index: names.of(mention) for kind in (CB, EVOKED) for index, mention in atoms.get(kind, ())}
    transitions, moves = (
        {index: label(name).replace("_", "-") for index, name in atoms.get(kind, ())} for kind in (TRANSITION, MOVE)
    )
    counted = {index for (index,) in atoms.get(COUNTED, ())}
    breaks: defaultdict[int, list[str]] = defaultdict(list)
    for index, claim in atoms.get(BREAKS, ()):
        breaks[index].append(label(claim))
    return [
        Centers(
            text.document.id,
            utterance.sentence,
            utterance.index,
            _words(text, utterance),
            cb.get(utterance.index),
            tuple(map(text.mention, cf[utterance.index])),
            transitions.get(utterance.index),
            utterance.index in counted,
            tuple(sorted(breaks[utterance.index])),
            moves.get(utterance.index),
            cb_name=cb_names.get(utterance.index),
            cf_names=tuple(map(names.of, cf[utterance.index])),
            label=text.label_of(utterance.index),
        )
        for utterance in utterances
    ]


def _words(text: Described, utterance: Utterance) -> str:
    """Plain text as it was typed, on one line."""
    start, end = utterance.tree.start, utterance.tree.end
    return " ".join(text.phrase(start, end, start).text.split()) if start < end else ""
