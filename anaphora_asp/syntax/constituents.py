"""Finding the clauses and noun phrases of an utterance, and how each hangs in the tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.model.filecard import Clause, Constituent, Filecard
from anaphora_asp.model.tree import Node, phrase_over
from anaphora_asp.syntax import roles
from anaphora_asp.syntax.heads import (
    MENTIONS,
    NOMINALS,
    NOUNS,
    PRONOUNS,
    PROPER_NOUNS,
    bracket_conjuncts,
    conjunction,
    head_child,
    is_possessor,
)
from anaphora_asp.syntax.utterances import CLAUSES

GENITIVES, COMPLEMENTIZERS = word_list("genitive_prepositions"), word_list("complementizers")
HEADINGS = frozenset({"TTL", "HLN", "TITLE", "HEADING"})


@dataclass(slots=True)
class Found:
    """A filecard whose words are yet to be looked up. `core` holds its head word and that word's sisters."""

    card: Filecard
    head: Node
    core: Sequence[Node]


@dataclass(slots=True)
class Setting:
    """What a node inherits from those above it."""

    parent: Constituent
    verb: Node | None
    attachment: str
    preposition: str
    adverbial: bool
    in_title: bool


class Constituents:
    def __init__(self, tree: Node) -> None:
        self.found: list[Found] = []
        self.clauses: list[Clause] = []
        # The root counts as a clause whatever its label, so that every phrase has one above it.
        root = phrase_over("FRAG", [tree]) if tree.label in NOMINALS else tree
        self._clause(root, 0, None)

    def statements(self) -> list[Found]:
        """A filecard for what each clause says. It hangs from that clause, and is headed by its verb."""
        return [
            Found(Filecard(clause.node, clause, clause.depth, type="clause"), clause.verb, ())
            for clause in self.clauses
            if clause.verb
        ]

    def compounds(self) -> list[Found]:
        """A filecard for each noun, or name, that stands before the head of a phrase."""
        heads, found = {each.head.start for each in self.found}, []
        for host in self.found:
            card = host.card
            for run in _modifying_nouns(host) if card.type != "coordination" else ():
                node = head = phrase_over("NP", run)
                while not head.word:
                    core, head, _ = step_to_head(head)
                if head.label in NOUNS and head.start not in heads:
                    part = Filecard(node, card, card.depth + 1, "compound", verb=card.verb, in_title=card.in_title)
                    found.append(Found(part, head, core))
        return found

    def _clause(self, node: Node, depth: int, setting: Setting | None) -> None:
        verb_phrase = roles.main_verb_phrase(node)
        clause = Clause(node, setting.parent if setting else None, depth)
        clause.verb = roles.verb_of(verb_phrase)
        clause.predicate, clause.last_clause = roles.predicate_of(verb_phrase)
        clause.finite = roles.is_finite(node)
        if setting:
            clause.attachment, clause.preposition = setting.attachment, setting.preposition
            clause.role = roles.tagged_role(node) or ("adverbial" if setting.adverbial else "")
        self.clauses.append(clause)
        in_title = bool(setting and setting.in_title) or _is_heading(node)
        self._children(node, depth + 1, Setting(clause, clause.verb, "", "", False, in_title))

    def _children(self, mother: Node, depth: int, setting: Setting) -> None:
        role_of = None
        for child in mother.children:
            if child.label in MENTIONS:
                role_of = role_of or roles.roles_under(mother, setting.verb)
                self._noun_phrase(child, depth, setting, role_of[child])
            elif not child.word:
                self._phrase(child, depth, setting)

    def _phrase(self, node: Node, depth: int, setting: Setting) -> None:
        label = node.label
        if label in CLAUSES:
            self._clause(node, depth, setting)
            return
        verb, preposition, adverbial = setting.verb, setting.preposition, setting.adverbial
        if label == "VP":
            verb = roles.verb_of(node) or verb
        elif label == "PP":
            preposition = roles.preposition_of(node) or preposition
        elif label == "SBAR":
            preposition, adverbial = "", roles.tagged_role(node) == "adverbial"
        in_title = setting.in_title or _is_heading(node)
        setting = Setting(setting.parent, verb, setting.attachment, preposition, adverbial, in_title)
        self._children(node, depth + 1, setting)

    def _noun_phrase(self, node: Node, depth: int, setting: Setting, role: str) -> None:
        preposition = setting.preposition if role == "oblique" else ""
        card = Filecard(node, setting.parent, depth, role, setting.attachment, preposition, setting.verb)
        card.in_title = setting.in_title or _is_heading(node)
        # "(NP (NP the keeper) (PP of the light))" is one mention, so go down through its head phrases.
        core: Sequence[Node] = (node,)
        while not node.word:
            core, node, is_joiner = step_to_head(node)
            depth += 1
            if is_joiner:
                card.type = "coordination"
            for child in core:
                if child is not node and (not child.word or child.label in PRONOUNS):
                    self._dependent(child, depth, card, node)
        self.found.append(Found(card, node, core))

    def _dependent(self, node: Node, depth: int, card: Filecard, head: Node) -> None:
        attachment = _attachment(node, head, card.type == "coordination")
        setting = Setting(card, card.verb, attachment, "", False, card.in_title)
        if node.label == "NP" or node.label in PRONOUNS or attachment in ("conjunct", "possessor"):
            role = attachment if attachment in ("possessor", "conjunct", "appositive") else "other"
            self._noun_phrase(node, depth, setting, role)
        elif node.label in NOMINALS:
            # A compound's modifier is no mention, though it may hold one.
            for child in node.children:
                if not child.word or child.label in PRONOUNS:
                    self._dependent(child, depth + 1, card, head)
        else:
            self._phrase(node, depth, setting)


def _modifying_nouns(host: Found) -> Iterator[Sequence[Node]]:
    """The words of a name go together, and are none if the head is its last."""
    before = [node for node in host.core if node.end <= host.head.start]
    for is_name, nodes in groupby(before, lambda node: node.label in PROPER_NOUNS):
        run = list(nodes)
        if not is_name:
            yield from ([node] for node in run if node.label in (*NOUNS, "NML") and not is_possessor(node))
        elif host.head.label not in PROPER_NOUNS or run[-1] is not before[-1]:
            yield run


def step_to_head(phrase: Node) -> tuple[Sequence[Node], Node, bool]:
    """A noun phrase's daughters, the one that heads it, and whether that is a conjunction."""
    core = phrase.children
    if len(core) < 3:
        return core, head_child(core), False
    core = bracket_conjuncts(core)
    joiner = conjunction(core)
    return core, joiner or head_child(core), joiner is not None


def _is_heading(node: Node) -> bool:
    return node.label in HEADINGS or (bool(node.functions) and not HEADINGS.isdisjoint(node.functions))


def _attachment(node: Node, head: Node, conjoined: bool) -> str:
    """How a daughter of a noun phrase relates to its head."""
    if node.start < head.start and is_possessor(node):
        return "possessor"
    if conjoined and node.label in NOMINALS:
        return "conjunct"
    if node.start < head.start:
        return "complement"
    if node.label == "NP" or node.label in PRONOUNS:
        return "modifier" if roles.tagged_role(node) else "appositive"
    if node.label == "PP":
        return "of_phrase" if roles.preposition_of(node) in GENITIVES else "modifier"
    if node.label in ("S", "SBAR"):
        opening = node.children[0]
        is_conjunction = opening.label == "IN" and opening.word.lower() not in COMPLEMENTIZERS
        if opening.label == "WHADVP" or (is_conjunction and not head.word):
            return "modifier"
        is_relative = not head.word or opening.label.startswith("WH")
        return "relative" if is_relative else "complement"
    return "modifier"


def trimmed_span(node: Node, head: int, tags: Sequence[str]) -> tuple[int, int]:
    """Without the commas and stops at its edges."""
    start, end = node.start, node.end
    while end - 1 > head and tags[end - 1] in (",", ".", ":"):
        end -= 1
    while start < head and tags[start] in (",", ".", ":"):
        start += 1
    return start, end
