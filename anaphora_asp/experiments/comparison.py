"""Two resolvers on one corpus: how far they differ, on which pronouns, and why."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.evaluation.chain_scoring import ChainScore, paired_by_conll
from anaphora_asp.evaluation.corpora import GAP_APART, Wording, resolvers_for, to_score, warn_of_copies, wording
from anaphora_asp.evaluation.descriptions import Descriptions
from anaphora_asp.evaluation.gap import F1_SHARE, GapEvaluation
from anaphora_asp.evaluation.judging import Judge, share, total
from anaphora_asp.evaluation.significance import PairedDocuments, Resampling, mcnemar
from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.explain.rivals import why_not_those
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import Link, Mention
from anaphora_asp.model.tree import Node
from anaphora_asp.resolver import Resolver, guard_of
from anaphora_asp.syntax.picking import selector_of
from anaphora_asp.workers.mapping import ErrorHandler, ProgressHandler, map_documents

CONTEXT_WORDS = 5


@dataclass(frozen=True)
class Outcome:
    """What one resolver chose for a pronoun, and why it did not choose as the other did.

    `name` says who is then meant, and `selector` where the antecedent stands.
    """

    antecedent: Mention | None
    reasons: tuple[Reason, ...]
    name: str | None = None
    selector: str | None = None


@dataclass(frozen=True)
class Disagreement:
    """`effect` is fixed if only the second resolver is right, and broken if only the first is.

    `context` has a few words on either side of the pronoun, which is in brackets.
    """

    document: str
    selector: str
    sentence: str
    pronoun: Mention
    effect: str
    a: Outcome
    b: Outcome
    context: str = ""


@dataclass(frozen=True)
class ChainComparison:
    """In CoNLL F1. `p` is from a permutation test over documents."""

    conll_a: float
    conll_b: float
    difference: float
    interval: list[float] | None
    p: float


class Compared(NamedTuple):
    """One document. `counts` has each side's, and so has `chains` if they were scored."""

    counts: list[Counter[str]]
    disagreements: list[Disagreement]
    wording: Wording
    chains: list[ChainScore]


@dataclass(frozen=True)
class Comparison:
    """Scores are in percent, and `difference` is the second's `measure` less the first's.

    That is accuracy, or on GAP its F1. There a pronoun is right if both of its names are.
    If either has a wider scope, their `chains` are compared too.
    """

    a: str
    b: str
    documents: int
    anaphoric: int
    accuracy_a: float
    accuracy_b: float
    difference: float
    confidence: float
    interval: list[float] | None
    p: float
    fixed: int
    broken: int
    disagreements: list[Disagreement]
    measure: str = "accuracy"
    f1_a: float | None = None
    f1_b: float | None = None
    chains: ChainComparison | None = None


def compare(
    a: Resolver | str,
    b: Resolver | str,
    documents: Iterable[Document] | str | Path,
    *,
    unquoted: bool = False,
    reasons: bool = True,
    resampling: Resampling | None = None,
    jobs: int | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> Comparison:
    """With an exact McNemar test over pronouns, and a confidence interval bootstrapped over documents.

    F1 is no sum over pronouns, so on GAP the test is by permutation.
    """
    resolvers = resolvers_for([a, b], documents)
    resampling = resampling or Resampling()
    task = partial(compare_document, resolvers, list(map(Explainer, resolvers)) if reasons else [], unquoted)
    corpus = to_score(documents, resolvers)
    guard = guard_of(*resolvers)
    results = list(map_documents(task, corpus, jobs=jobs, guard=guard, on_error=on_error, on_progress=on_progress))
    warn_of_copies(each.wording for each in results)
    return summed_up(resolvers[0].name, resolvers[1].name, results, resampling)


def summed_up(a: str, b: str, results: Sequence[Compared], resampling: Resampling) -> Comparison:
    before, after = ([each.counts[side] for each in results if each.counts[side]["anaphoric"]] for side in (0, 1))
    if not before:
        raise InputError("there is no anaphoric pronoun to score")
    kinds = {F1_SHARE[1] in counts for counts in before}
    if len(kinds) > 1:
        raise InputError(GAP_APART)
    measure = "f1" if (is_gap := kinds.pop()) else "accuracy"
    first, second = (sum(side, Counter[str]()) for side in (before, after))
    found = [each for document in results for each in document.disagreements]
    fixed = sum(each.effect == "fixed" for each in found)
    paired = PairedDocuments(
        [share(each, measure) for each in before], [share(each, measure) for each in after], resampling
    )
    return Comparison(
        a=a,
        b=b,
        documents=len(before),
        anaphoric=first["anaphoric"],
        accuracy_a=100 * first["right"] / first["anaphoric"],
        accuracy_b=100 * second["right"] / second["anaphoric"],
        difference=paired.difference(),
        confidence=resampling.confidence,
        interval=paired.interval(),
        p=paired.permutation_p() if is_gap else mcnemar(fixed, len(found) - fixed),
        fixed=fixed,
        broken=len(found) - fixed,
        disagreements=found,
        measure=measure,
        f1_a=GapEvaluation(counts=first).f1 if is_gap else None,
        f1_b=GapEvaluation(counts=second).f1 if is_gap else None,
        chains=_compare_chains([each.chains for each in results if each.chains], resampling),
    )


def _compare_chains(documents: list[list[ChainScore]], resampling: Resampling) -> ChainComparison | None:
    if not documents:
        return None
    before, after = zip(*documents, strict=True)
    paired = paired_by_conll(before, after, resampling)
    a, b = (sum(side, ChainScore()).conll for side in (before, after))
    return ChainComparison(a, b, b - a, paired.interval(), paired.permutation_p())


def compare_document(
    resolvers: list[Resolver], explainers: list[Explainer], unquoted: bool, document: Document
) -> Compared:
    judge = Judge(document, unquoted=unquoted)
    texts = list(map(Descriptions(document).seen_by, resolvers))
    resolutions = [resolver.resolve(text) for resolver, text in zip(resolvers, texts, strict=True)]
    judged = list(map(judge, texts, resolutions, strict=True))
    right = [{token for token, counts in each.items() if counts.get("right")} for each in judged]
    tokens = sorted(right[0] ^ right[1])
    links = [{link.pronoun.head: link for link in resolution.links} for resolution in resolutions]
    outcomes = []
    for side in (0, 1):
        rivals = {token: link.antecedent if (link := links[1 - side].get(token)) else None for token in tokens}
        why: dict[int, tuple[Reason, ...]] = {}
        for explainer, text, cards in explainers[side].passes(texts[side]) if explainers else ():
            why |= why_not_those(
                explainer, text, {card.head: rivals[card.head] for card in cards if card.head in rivals}
            )
        outcomes.append({token: _outcome(texts[side], links[side].get(token), why.get(token, ())) for token in tokens})
    pronouns = {link.pronoun.head: link.pronoun for each in reversed(resolutions) for link in each.links}
    found = []
    for token in tokens:
        sentence = document.sentences[texts[0].sentence_at(token)].tree
        effect = "fixed" if token in right[1] else "broken"
        words = document.text(sentence.start, sentence.end)
        a, b = (each[token] for each in outcomes)
        selector, context = selector_of(texts[0], token), _context(document, sentence, pronouns[token])
        found.append(Disagreement(document.id, selector, words, pronouns[token], effect, a, b, context))
    chains = map(judge.chains, texts, resolutions, strict=True) if any(each.first_pass for each in resolvers) else ()
    return Compared(list(map(total, judged)), found, wording(document), list(filter(None, chains)))


def _outcome(text: Described, link: Link | None, reasons: tuple[Reason, ...]) -> Outcome:
    if link is None or link.antecedent is None:
        return Outcome(None, reasons)
    return Outcome(link.antecedent, reasons, link.name, selector_of(text, link.antecedent.head))


def _context(document: Document, sentence: Node, pronoun: Mention) -> str:
    first, last = (pronoun.start, pronoun.end) if pronoun.is_zero else (pronoun.head, pronoun.head + 1)
    start, end = max(first - CONTEXT_WORDS, sentence.start), min(last + CONTEXT_WORDS, sentence.end)
    before, word, after = document.text(start, first), document.head_word(pronoun.head), document.text(last, end)
    parts = "…" * (start > sentence.start), before, f"[{word}]", after, "…" * (end < sentence.end)
    return " ".join(filter(None, parts))
