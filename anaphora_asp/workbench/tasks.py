"""Reading documents and running rules, which is done only in other processes."""

import logging
import pickle
import re
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import filterfalse
from logging.handlers import BufferingHandler
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

from anaphora_asp import Document, Resolver, RuleError
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.engine.rulebook.parameters import choices_of
from anaphora_asp.engine.rulebook.syntax import variables
from anaphora_asp.engine.solving.limits import Guard, Limits, watched
from anaphora_asp.engine.solving.solver import Solver, label, plain
from anaphora_asp.evaluation.judging import Judge, total
from anaphora_asp.explain.points import WORTH
from anaphora_asp.model.chains import chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import ZERO
from anaphora_asp.model.results import Link
from anaphora_asp.readers.corpus import Source
from anaphora_asp.workbench.files import is_built_in
from anaphora_asp.workbench.reports import Linked, Parsed, Phrase, Rules, Setup, Text, Weight
from anaphora_asp.writers.colours import chain_numbers
from anaphora_asp.writers.layout import laid_out

KEPT_DOCUMENTS = 256
MAX_WARNINGS = 1_000
SHORT_DOCUMENT, ROOMIER = 2_500, 4


def has_gold(document: Document) -> bool:
    return document.gold is not None or document.question is not None


def read_source(source: Source) -> Text:
    document = source.load()
    text, offsets = laid_out(document)
    words = [text[start:end] for start, end in offsets]
    spaced = [text[end : end + 1].isspace() for _, end in offsets]
    for zero in document.zeros:  # it shares the word that it goes by
        words[zero.stand_in] = f"{ZERO} {words[zero.stand_in]}"
    parsed = Parsed(token_hex(8), pickle.dumps(replace(document, columns=None)))
    return Text(parsed, words, spaced, document.sentence_spans, has_gold(document), document.gold or {})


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


class Opened(NamedTuple):
    document: Document
    judge: Judge
    described: dict[object, Described]


@lru_cache(maxsize=KEPT_DOCUMENTS)
def _opened(parsed: Parsed) -> Opened:
    document = pickle.loads(parsed.pickled)
    return Opened(document, Judge(document), {})


@lru_cache(maxsize=4)
def _roomy(resolver: Resolver) -> Resolver:
    """For one short document, finding out how new rules may be solved in blocks takes longer than solving it whole."""
    other = copy(resolver)
    other.block_size *= ROOMIER
    return other


def ready(setup: Setup, limits: Limits, parsed: Parsed, *, is_alone: bool = True) -> tuple[Resolver, Described, Judge]:
    resolver, _ = _prepared(setup, limits)
    document, judge, described = _opened(parsed)
    if is_alone and len(document.words) <= SHORT_DOCUMENT:
        resolver = _roomy(resolver)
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
    ranks = (head.parts for each in resolver.rulebook.live for head in each.heads(("criterion", 2)))
    usual = {term.label or "": resolver.rulebook.parameters.get(str(rank), str(rank)) for term, rank in ranks}
    return Rules(catalogue(resolver.rulebook), choices, own, built_in, warnings, earlier, usual)


def weights(setup: Setup, limits: Limits) -> list[dict[str, list[Weight]]]:
    """By feature: the algorithm's, and then the first pass's."""
    resolver, _ = _prepared(setup, limits)
    return [_weights(each.rulebook, each.guard) for each in reversed(resolver.passes)]


def _weights(rulebook: Rulebook, guard: Guard) -> dict[str, list[Weight]]:
    if not rulebook.features:
        return {}
    own = {
        str(head.parts[0]): each.place
        for each in rulebook.added
        for head in each.heads(core.WEIGHT, core.LEARNED_WEIGHT)
        if head.signature == core.WEIGHT or each in rulebook.renamed
    }
    features = (head.parts[2] for each in rulebook.added for head in each.heads(*core.FEATURES))
    worth = {(term.label, str(term)): 0 for term in features if not variables([term])}
    answer = Solver(rulebook.deriving({WORTH}), (), "", guard).ground().optimize()
    for feature, value in answer.arguments(WORTH) if answer else ():
        if isinstance(points := plain(value), int):
            worth[label(plain(feature)), str(feature)] = points
    found: dict[str, list[Weight]] = {}
    for (name, term), points in sorted(worth.items(), key=lambda pair: pair[0][1]):
        found.setdefault(name or "", []).append(Weight(term, points, own.get(term, "")))
    return found


def link(setup: Setup, limits: Limits, parsed: Parsed, is_alone: bool = True) -> Linked:
    resolver, text, judge = ready(setup, limits, parsed, is_alone=is_alone)
    resolution = resolver.resolve(text)
    judged = judge(text, resolution) if has_gold(text.document) else {}
    links = {each.pronoun.head: each for each in resolution.links}
    first = resolver.first_outcome(text)
    cards = [*text.cards, *(first.text.cards if first else ())]
    new = (card for card in cards if card.resolvable and card.head not in links)
    entities = [] if has_gold(text.document) else chains(text, resolution)
    return Linked(
        links,
        {token: bool(counts["right"]) for token, counts in judged.items() if "anaphoric" in counts},
        total(judged),
        {
            card.head: Phrase.of(text.mention(card.id))
            if card.start == card.end
            else Phrase(card.start, card.end, card.head)
            for card in reversed(cards)
        },
        {each.head: number for number, chain in enumerate(entities) for each in chain.mentions},
        {card.head: Link(first.text.mention(card.id), None, None) for card in new} if first else {},
        chain_numbers(resolution),
        judge.chains(text, resolution) if resolver.first_pass and has_gold(text.document) else None,
    )
