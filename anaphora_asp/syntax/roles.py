"""Grammatical roles: from function tags where a tree has them, else from its shape."""

from collections.abc import Sequence

from anaphora_asp.lexicon.closed_classes import COPULAS
from anaphora_asp.lexicon.tables import noun_kinds, proper_kinds
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOMINALS, head_child
from anaphora_asp.syntax.utterances import CLAUSES

VERBS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD"})
PREPOSITIONS = frozenset({"IN", "TO", "VBG", "VBN", "RP"})
TAGGED_ROLES = {"SBJ": "subject", "PRD": "predicate", "VOC": "vocative"} | dict.fromkeys(
    ("TMP", "ADV", "LOC", "MNR", "EXT", "DIR", "PRP"), "adverbial"
)


def tagged_role(node: Node) -> str:
    return next((TAGGED_ROLES[function] for function in node.functions if function in TAGGED_ROLES), "")


def role_under(node: Node, mother: Node, verb: Node | None) -> str:
    """The role of a noun phrase whose mother is not a noun phrase."""
    if mother.label == "PP":
        return "oblique"
    if node.functions and (role := tagged_role(node)):
        return role
    if mother.label in CLAUSES and node is _subject_by_shape(mother):
        return "subject"
    if mother.label not in CLAUSES and mother.label != "VP":
        return "other"
    follows_copula = mother.label == "VP" and verb is not None and verb.word.lower() in COPULAS
    if _names_a_time(node) and not follows_copula and not _is_sole_object(node, mother):
        return "adverbial"
    before = mother.children[: mother.children.index(node)]
    if mother.label in CLAUSES:
        is_small_clause = any(child.label == "NP" for child in before) and not _has(mother.children, "VP")
        return "predicate" if is_small_clause else "other"
    if follows_copula:
        return "predicate"
    after = mother.children[len(before) + 1 : len(before) + 2]
    is_first_of_two = any(
        next_.label == "NP" and not tagged_role(next_) and not _names_a_time(next_) for next_ in after
    )
    return "indirect_object" if is_first_of_two else "object"


def _is_sole_object(node: Node, mother: Node) -> bool:
    """As in "enjoyed the morning", where "left this morning" has an adverbial."""
    opening = next(node.leaves()).word.lower()
    is_only = mother.label == "VP" and sum(child.label == "NP" for child in mother.children) == 1
    return is_only and opening in ("the", "a", "an")


def _has(nodes: Sequence[Node], label: str) -> bool:
    return any(node.label == label for node in nodes)


def _subject_by_shape(clause: Node) -> Node | None:
    children = clause.children
    if any("SBJ" in child.functions and child.label != "VP" for child in children):
        return None
    phrases = [child for child in children if child.label == "NP" and not tagged_role(child)]
    verb = next((child for child in children if child.label == "VP" or child.label in VERBS), None)
    if verb is None:
        return phrases[0] if phrases else None
    before = [phrase for phrase in phrases if phrase.start < verb.start]
    after = [phrase for phrase in phrases if phrase.start > verb.start]
    if clause.label != "S" and after:
        return after[0]
    return next((phrase for phrase in reversed(before) if not _names_a_time(phrase)), before[0] if before else None)


def _names_a_time(node: Node) -> bool:
    while node.label in NOMINALS and node.children:
        node = head_child(node.children)
    word = node.word.lower()
    return node.label.startswith("NN") and "time" in (noun_kinds(word, node.label == "NNS"), proper_kinds(word))


def main_verb_phrase(node: Node) -> Node:
    """Under any auxiliaries, the phrase that holds the main verb; of conjoined ones, the first."""
    while below := next((child for child in node.children if child.label == "VP"), None):
        node = below
    return node


def is_finite(clause: Node) -> bool:
    """Whether its first verb has tense."""
    node: Node | None = clause
    while node and not node.word:
        node = next((child for child in node.children if child.label in ("VP", "TO") or child.label in VERBS), None)
    return node is not None and node.label in ("VBD", "VBP", "VBZ", "MD")


def verb_of(phrase: Node) -> Node | None:
    return next((child for child in phrase.children if child.label in VERBS and child.word), None)


def preposition_of(phrase: Node) -> str:
    return next((child.word.lower() for child in reversed(phrase.children) if child.label in PREPOSITIONS), "")


def predicate_of(verb_phrase: Node) -> tuple[str, str]:
    """The adjective that the verb takes, and the kind of clause that closes its phrase, if any."""
    children = list(verb_phrase.children)
    adjective = ""
    for child in verb_phrase.children:
        if child.label == "ADJP" and not adjective:
            adjective = next((leaf.word.lower() for leaf in child.leaves() if leaf.label.startswith("JJ")), "")
            children += child.children
    clause = next((child for child in children if child.label in ("S", "SBAR") and not tagged_role(child)), None)
    if clause is None:
        return adjective, ""
    first = next(clause.leaves())
    if first.word.lower() in ("to", "for"):
        return adjective, "infinitive"
    is_content = first.word.lower() in ("that", "whether") or clause.children[0].label == "S"
    return adjective, "that_clause" if clause.label == "SBAR" and is_content else ""
