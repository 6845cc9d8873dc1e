"""A document as utterances, each with a filecard for every noun phrase and possessive pronoun."""

import logging
from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import THIRD_PERSON_PRONOUNS
from anaphora_asp.lexicon.user import UserLexicon
from anaphora_asp.model.document import Document, Zero
from anaphora_asp.model.filecard import Clause, Filecard, Utterance
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.annotation import Annotation
from anaphora_asp.syntax.constituents import Constituents, Found, trimmed_span
from anaphora_asp.syntax.features import Lookups
from anaphora_asp.syntax.heads import NOMINALS, is_possessor
from anaphora_asp.syntax.language import warn_if_foreign
from anaphora_asp.syntax.names import Name
from anaphora_asp.syntax.quotation import quoted_tokens
from anaphora_asp.syntax.splitting import Cuts
from anaphora_asp.syntax.utterances import conjoined_at
lazy from anaphora_asp.syntax.ud.constituents import Decided, Parse, UniversalConstituents, marked_phrase
lazy from anaphora_asp.syntax.ud.features import UniversalLookups


class Draft(NamedTuple):
    """Filecards on which no rule has decided yet. `parts` are those that hang from a phrase, innermost first."""

    utterances: list[Utterance]
    names: dict[Name, list[Filecard]]
    parts: list[Filecard]


def draft(
    document: Document,
    lexicon: UserLexicon,
    cuts: Cuts,
    heads: tuple[Parse, Mapping[int | Zero, Decided]] | None,
    *,
    annotated: bool,
    of_clauses: bool,
    of_compounds: bool,
) -> Draft:
    """With `annotated`, each span that the corpus marks has a filecard, with `of_clauses` each clause with a verb,
    and with `of_compounds` each noun that modifies another. `heads` is for any language but English.
    """
    annotation = Annotation(document) if annotated else None
    utterances: list[Utterance] = []
    parts: list[Filecard] = []
    lookups = (UniversalLookups if heads else Lookups)(lexicon, document.name_kinds)
    tags, quoted = document.tags, quoted_tokens(document)
    mention_ids, clause_ids = count(), count()
    part_start = paragraph_start = 0
    for number, sentence in enumerate(document.sentences):
        if number in document.part_starts:
            part_start = len(utterances)
        if number in document.part_starts or sentence.opens_paragraph:
            paragraph_start = len(utterances)
        is_conjoined = bool(conjoined_at(sentence.tree))
        for tree in cuts.utterances(sentence.tree):
            constituents = UniversalConstituents(tree, *heads) if heads else Constituents(tree)
            marked = annotation.complete(constituents, heads and partial(marked_phrase, *heads)) if annotation else {}
            cards, clauses = [], constituents.clauses
            for clause in clauses:
                clause.id = next(clause_ids)
            stated = constituents.statements() if of_clauses else []
            stated += constituents.compounds() if of_compounds else []
            for found in sorted([*constituents.found, *stated], key=_order_of_mention):
                card, head = found.card, found.head
                card.id, card.head, card.word = next(mention_ids), head.start, head.word.lower()
                card.annotated = card in marked
                card.start, card.end = marked[card] if card.annotated else trimmed_span(card.node, card.head, tags)
                card.quoted = quoted[card.head]
                lookups.fill_in(card, head, found.core)
                cards.append(card)
            parts += [found.card for found in constituents.found if found.card.attachment]
            _mark_prepended(cards)
            _find_controllers(clauses, cards)
            place = len(utterances), number, tree, sentence.speaker, is_conjoined, part_start, paragraph_start
            utterances.append(Utterance(*place, cards, clauses))
    _find_speakers(document, lookups.names)
    if not (heads or warn_if_foreign(document)):
        _warn_of_other_tags(document)
    return Draft(utterances, lookups.names, parts)


def _find_speakers(document: Document, names: Mapping[Name, list[Filecard]]) -> None:
    """A name that is a speaker's label, or its first word."""
    labels = dict.fromkeys(sentence.speaker for sentence in document.sentences if sentence.speaker.strip())
    speakers = {key: label for label in labels for key in (label.lower().split()[0], label.lower())}
    for name, cards in names.items() if speakers else ():
        for card in cards:
            card.speaker_named = speakers.get(name.written, "")


def _warn_of_other_tags(document: Document) -> None:
    if "PRP" not in document.tags and "PRP$" not in document.tags:
        for word, tag in zip(document.words, document.tags, strict=True):
            if word.lower() in THIRD_PERSON_PRONOUNS and not tag.startswith("NN"):
                cause = '%s: "%s" is tagged %s; only the Penn Treebank\'s PRP and PRP$ are read as pronouns'
                logging.getLogger(__name__).warning(cause, document.file or document.id, word, tag)
                return


def _order_of_mention(found: Found) -> tuple[int, int]:
    """By head word, so a possessor comes before what it possesses; "A and B" comes before A and B."""
    card, head = found.card, found.head
    if card.type == "coordination":
        head = next(node for node in found.core if node.end > head.start or _is_conjunct(node))
    return head.start, card.depth


def _is_conjunct(node: Node) -> bool:
    return node.label in NOMINALS and not is_possessor(node)


def _mark_prepended(cards: list[Filecard]) -> None:
    first_subject = min([card.start for card in cards if card.role == "subject"] or [0])
    for card in cards:
        card.prepended = card.end <= first_subject


def _find_controllers(clauses: list[Clause], cards: list[Filecard]) -> None:
    """For a clause whose subject is a trace, the first phrase with that index."""
    indexed = None
    for clause in clauses:
        if clause.node.gap:
            indexed = indexed or {card.node.index: card for card in reversed(cards)}
            clause.controller = indexed.get(clause.node.gap)
