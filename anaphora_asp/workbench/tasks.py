"""The work that is done in other processes. Nothing else of the workbench reads a document or runs a rule."""

import logging
import pickle
import re
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import NamedTuple

from anaphora_asp import Candidate, Centers, Document, Explainer, Explanation, Resolver, RuleError, why_not
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.engine.rulebook.parameters import choices_of
from anaphora_asp.engine.solving.limits import Guard, Limits, watched
from anaphora_asp.evaluation.judging import Judge, total
from anaphora_asp.explain.misses import gold_mention
from anaphora_asp.explain.trees import tree_of
from anaphora_asp.explain.why_not import Question
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import NameQuestion
from anaphora_asp.model.results import Link
from anaphora_asp.readers.corpus import Source
from anaphora_asp.syntax import picking
from anaphora_asp.workbench.files import is_built_in
from anaphora_asp.workbench.reports import Explained, Linked, Parsed, Rules, Setup, Text
from anaphora_asp.writers.colours import chain_numbers
from anaphora_asp.writers.layout import laid_out

KEPT_DOCUMENTS = 256
MAX_WARNINGS = 1_000


def has_gold(document: Document) -> bool:
    return document.gold is not None or document.question is not None


def read_source(key: str, source: Source) -> Text:
    document = source.load()
    text, offsets = laid_out(document)
    words = [text[start:end] for start, end in offsets]
    spaced = [text[end : end + 1].isspace() for _, end in offsets]
    parsed = Parsed(key, pickle.dumps(replace(document, columns=None)))
    return Text(parsed, words, spaced, document.sentence_spans, has_gold(document))


@lru_cache(maxsize=4)
def _prepared(setup: Setup, limits: Limits) -> tuple[Resolver, list[RuleError]]:
    CONFINEMENT.set(Confinement(Path.cwd().resolve(), {Path(name).resolve(): text for name, text in setup.texts}))
    said = BufferingHandler(MAX_WARNINGS)
    logging.getLogger("anaphora_asp").handlers = [said]
    with watched(Guard(limits, advice="while reading the rules")):
        resolver = setup.variant.resolver(Path(), limits)
    return resolver, [_placed(record.getMessage()) for record in said.buffer]


def _placed(warning: str) -> RuleError:
    match = re.fullmatch(r"(.+?):(\d+): (.*)", warning)
    return RuleError(match[3], match[1], int(match[2])) if match else RuleError(warning)


@lru_cache(maxsize=2)
def _explainer(resolver: Resolver) -> Explainer:
    with watched(resolver.guard):
        return Explainer(resolver)


class Opened(NamedTuple):
    document: Document
    judge: Judge
    described: dict[object, Described]


@lru_cache(maxsize=KEPT_DOCUMENTS)
def _opened(parsed: Parsed) -> Opened:
    document = pickle.loads(parsed.pickled)
    return Opened(document, Judge(document), {})


def _ready(setup: Setup, limits: Limits, parsed: Parsed) -> tuple[Resolver, Described, Judge]:
    resolver, _ = _prepared(setup, limits)
    document, judge, described = _opened(parsed)
    if resolver.view not in described:
        described[resolver.view] = resolver.describe(document)
    return resolver, described[resolver.view], judge


def check(setup: Setup, limits: Limits) -> Rules:
    resolver, warnings = _prepared(setup, limits)
    rulebooks = [each.rulebook for each in resolver.passes]
    firsts = {name: first for each in rulebooks for name, first in each.first_naming("#const").items()}
    choices = {name: listed for name, first in firsts.items() if (listed := choices_of(first))}
    files = dict.fromkeys(file.name for each in rulebooks for file in each.files if file.name != "--priority")
    own, built_in = list(filterfalse(is_built_in, files)), list(filter(is_built_in, files))
    earlier = catalogue(resolver.first_pass.rulebook) if resolver.first_pass else []
    earlier = [each for each in earlier if each.kind != "parameter" or each.name not in resolver.rulebook.parameters]
    return Rules(catalogue(resolver.rulebook), choices, own, built_in, warnings, earlier)


def link(setup: Setup, limits: Limits, parsed: Parsed) -> Linked:
    resolver, text, judge = _ready(setup, limits, parsed)
    resolution = resolver.resolve(text)
    judged = judge(text, resolution) if has_gold(text.document) else {}
    links = {each.pronoun.head: each for each in resolution.links}
    first = resolver.first_outcome(text)
    cards = [*text.cards, *(first.text.cards if first else ())]
    new = (card for card in cards if card.resolvable and card.head not in links)
    return Linked(
        links,
        {token: bool(counts["right"]) for token, counts in judged.items() if "anaphoric" in counts},
        total(judged),
        frozenset(card.head for card in cards),
        frozenset(token for card in cards for token in range(card.start, card.end)),
        {card.head: Link(first.text.mention(card.id), None, None) for card in new} if first else {},
        chain_numbers(resolution),
        judge.chains(text, resolution) if resolver.first_pass and has_gold(text.document) else None,
    )


def explain(setup: Setup, limits: Limits, parsed: Parsed, token: int) -> Explained:
    resolver, text, judge = _ready(setup, limits, parsed)
    resolution = resolver.resolve(text)
    explainer, text, pronoun = _explainer(resolver).asker(text, token)
    (explanation,) = explainer.explain_cards(text, [pronoun], resolution)
    explanation = replace(explanation, trees=explanation.trees or (tree_of(text, text.utterance_of(pronoun.id)),))
    if question := text.document.question:
        return _with_names(explanation, text, question)
    gold = None if text.document.gold is None else judge.gold
    if not (gold and (span := gold.before(own := gold.counterpart(explanation.link.pronoun)))):
        return Explained(explanation, None, False, frozenset())
    right = frozenset(each.mention for each in explanation.candidates if gold.corefers(own, each.mention))
    if own == (token, token + 1):
        return Explained(explanation, *gold_mention(text, gold, token, span), right)
    phrases = (text.mention(card.id) for card in text.cards if card.head in range(*span))
    phrase = next((each for each in phrases if gold.span_of(each) == span), None)
    return Explained(explanation, phrase or text.phrase(*span, span[0]), phrase is not None, right)


def _with_names(explanation: Explanation, text: Described, question: NameQuestion) -> Explained:
    """GAP's gold is the largest phrase whose head is in a name that the pronoun stands for."""
    is_asked = explanation.link.pronoun.head_char == question.pronoun
    names = [range(*span) for span, is_meant in question.names if is_meant and is_asked]
    offsets = text.document.offsets
    right = [text.mention(card.id) for card in text.cards if any(offsets[card.head][0] in name for name in names)]
    return Explained(explanation, max(right, key=lambda each: len(each.text), default=None), True, frozenset(right))


@lru_cache(maxsize=2)
def _all_centers(resolver: Resolver, text: Described) -> list[Centers]:
    return resolver.centers(text)


def centers(setup: Setup, limits: Limits, parsed: Parsed, token: int) -> list[Centers]:
    """Of the pronoun's utterance and the one before."""
    resolver, text, _ = _ready(setup, limits, parsed)
    own = next(each.index for each in text.utterances if token < each.tree.end)
    return [each for each in _all_centers(resolver, text) if own - 1 <= each.utterance <= own]


def stand(setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int) -> Candidate:
    """The quick half of a why-not question: what stands against the phrase."""
    resolver, text, _ = _ready(setup, limits, parsed)
    explainer, text, pronoun = _explainer(resolver).asker(text, token)
    question = Question(explainer, text, pronoun, picking.one_mention(text, phrase))
    return question.standing(explainer)[0]


def ask(setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int) -> Explanation:
    resolver, text, _ = _ready(setup, limits, parsed)
    return why_not(_explainer(resolver), text, token, phrase)
