"""Matching the spans that a corpus annotates to filecards, for the parameters and studies that ask for them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.filecard import Constituent, Filecard
from anaphora_asp.model.tree import Node, phrase_over
from anaphora_asp.syntax import roles
from anaphora_asp.syntax.constituents import Constituents, Found, step_to_head
from anaphora_asp.syntax.heads import NOMINALS
lazy from anaphora_asp.syntax.ud.constituents import Parse, marked_phrase

# Makes a filecard over a run of words, given the phrase that holds it.
type Phrasing = Callable[[Node, Node], Found]


def gold_spans(document: Document) -> dict[Span, str]:
    if document.gold is None:
        sources = "marked text, JSON Lines with clusters, CoNLL-2012, CorefUD, or a GUM checkout's top folder"
        cause, line = document.gold_fault or (f"{document.id} has no gold coreference; give {sources}", None)
        raise InputError(cause, document.file, line)
    return document.gold


class Annotation:
    """Only the spans, never their entities. A span is the phrase of the tree that has its head word."""

    def __init__(self, document: Document) -> None:
        self._spans = sorted(gold_spans(document))

    def heads(self, tree: Node, exact: dict[Span, int], phrase: Phrasing) -> dict[int, tuple[Span, Found]]:
        """By head token, the spans that begin in the tree. `exact` has the head of each phrase that it holds."""
        first, last = (bisect_left(self._spans, (token, 0)) for token in (tree.start, tree.end))
        by_head: dict[int, tuple[Span, Found]] = {}
        for span in sorted(self._spans[first:last], key=lambda span: (span not in exact, span[1] - span[0])):
            found = phrase(*_run_of(tree, span[0], min(span[1], tree.end)))
            by_head.setdefault(exact.get(span, found.head.start), (span, found))
        return by_head

    def complete(self, constituents: Constituents, phrase: Phrasing | None = None) -> dict[Filecard, Span]:
        """Add a filecard for each span that is no noun phrase of the tree, and give each annotated card's span."""
        cards = {found.head.start: found.card for found in constituents.found}
        nodes: list[Constituent] = [*constituents.clauses, *cards.values()]
        exact = {(card.node.start, card.node.end): head for head, card in cards.items()}
        marked = {}
        for head, (span, found) in self.heads(constituents.clauses[0].node, exact, phrase or _phrase).items():
            if head not in cards:
                card = cards[head] = found.card
                card.parent = _smallest_around(card.node, nodes)
                card.depth, card.verb = card.parent.depth + 1, card.parent.verb
                card.attachment = "complement" if isinstance(card.parent, Filecard) else ""
                constituents.found.append(found)
            marked[cards[head]] = span
        return marked


def _smallest_around(node: Node, others: Iterable[Constituent]) -> Constituent:
    around = (other for other in others if other.node.start <= node.start and node.end <= other.node.end)
    return max(around, key=lambda other: other.depth)


def _pieces(node: Node, start: int, end: int) -> list[Node]:
    if start <= node.start and node.end <= end:
        return [node]
    inside = (child for child in node.children if child.start < end and start < child.end)
    return [piece for child in inside for piece in _pieces(child, start, end)]


def _run_of(tree: Node, start: int, end: int) -> tuple[Node, Node]:
    """A node over any run of words, and the smallest phrase of the tree that holds it."""
    mother = tree
    while inner := next((each for each in mother.children if each.start <= start and end <= each.end), None):
        if inner.word:
            break
        mother = inner
    is_whole = (mother.start, mother.end) == (start, end)
    return mother if is_whole else phrase_over("NP", _pieces(mother, start, end)), mother


def _phrase(node: Node, mother: Node) -> Found:
    """A clause or verb phrase is headed by its verb."""
    card, head = Filecard(node, None, 0, "other"), node
    core: Sequence[Node] = ()
    if mother.label not in NOMINALS and (verb := roles.verb_of(roles.main_verb_phrase(node))):
        head, core = verb, (verb,)
    while not head.word:
        core, head, is_joiner = step_to_head(head)
        card.type = "coordination" if is_joiner else card.type
    return Found(card, head, core)


def annotated_cards(text: Described) -> dict[Span, Filecard]:
    annotation = Annotation(text.document)
    phrase = partial(marked_phrase, Parse(text.document), {}) if text.document.is_universal else _phrase
    matched: dict[Span, Filecard] = {}
    for utterance in text.utterances:
        cards = {card.head: card for card in utterance.cards}
        exact = {(card.start, card.end): card.head for card in utterance.cards}
        heads = annotation.heads(utterance.tree, exact, phrase)
        matched |= {span: cards[head] for head, (span, _) in heads.items() if head in cards}
    return matched


def gold_entities(text: Described) -> dict[int, str]:
    gold = gold_spans(text.document)
    return {card.id: gold[span] for span, card in annotated_cards(text).items()}


def bridges(text: Described, *, to_pronouns: bool = False) -> list[tuple[int, int]]:
    """Each bridging phrase with the latest earlier mention of what it evokes.

    Unless `to_pronouns`, neither is a pronoun, so the pairs tell a resolver nothing of what it must find out.
    """
    gold, cards = gold_spans(text.document), annotated_cards(text)
    cards = {span: card for span, card in cards.items() if to_pronouns or card.type != "pronoun"}
    mentions: defaultdict[str, list[int]] = defaultdict(list)
    for span, card in sorted(cards.items(), key=lambda pair: pair[1].id):
        mentions[gold[span]].append(card.id)
    return [
        (cards[span].id, mentions[entity][earlier - 1])
        for span, entity in text.document.bridges
        if span in cards and (earlier := bisect_left(mentions[entity], cards[span].id))
    ]
