"""Grammatical roles: from function tags where a tree has them, else from its shape."""

from itertools import pairwise

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.tables import noun_kinds, proper_kinds
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import MENTIONS, NOMINALS, head_child
from anaphora_asp.syntax.utterances import CLAUSES

VERBS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "VERB"})
TENSED = frozenset({"VBD", "VBP", "VBZ", "MD"})
VERBAL = VERBS | {"VP", "TO"}
PREPOSITIONS = frozenset({"IN", "TO", "VBG", "VBN", "RP"})
COPULAS = word_list("copulas")
ARTICLES = word_list("articles")
INFINITIVE_OPENERS, THAT_CLAUSE_OPENERS = word_list("infinitive_openers"), word_list("that_clause_openers")
TAGGED_ROLES = {"SBJ": "subject", "PRD": "predicate", "VOC": "vocative"} | dict.fromkeys(
    ("TMP", "ADV", "LOC", "MNR", "EXT", "DIR", "PRP"), "adverbial"
)


def tagged_role(node: Node) -> str:
    for function in node.functions:
        if function in TAGGED_ROLES:
            return TAGGED_ROLES[function]
    return ""


def roles_under(mother: Node, verb: Node | None) -> dict[Node, str]:
    """The role of each noun phrase or pronoun among the daughters of something that is not a noun phrase."""
    roles = {}
    for child in mother.children:
        if child.label in MENTIONS:
            roles[child] = "oblique" if mother.label == "PP" else tagged_role(child)
    if all(roles.values()):
        return roles
    untagged = [child for child, role in roles.items() if not role]
    if mother.label == "VP":
        return roles | _roles_in_verb_phrase(untagged, mother, verb)
    return roles | (_roles_in_clause(untagged, mother) if mother.label in CLAUSES else dict.fromkeys(untagged, "other"))


def _roles_in_clause(phrases: list[Node], clause: Node) -> dict[Node, str]:
    subject = _subject_by_shape(clause)
    labels = [child.label for child in clause.children]
    # A small clause has no verb phrase, and its predicate follows its first noun phrase.
    first = clause.children[labels.index("NP")] if "NP" in labels and "VP" not in labels else None
    roles = {}
    for phrase in phrases:
        if phrase is subject:
            roles[phrase] = "subject"
        elif _names_a_time(phrase):
            roles[phrase] = "adverbial"
        else:
            roles[phrase] = "predicate" if first and first.start < phrase.start else "other"
    return roles


def _roles_in_verb_phrase(phrases: list[Node], mother: Node, verb: Node | None) -> dict[Node, str]:
    if verb and verb.word.lower() in COPULAS:
        return dict.fromkeys(phrases, "predicate")
    roles = dict.fromkeys(phrases, "object")
    times = [phrase for phrase in phrases if _names_a_time(phrase)]
    if len(phrases) > 1:
        objects = roles.keys() - times
        for phrase, following in pairwise(mother.children):
            if phrase in roles and following in objects and following.label == "NP":
                roles[phrase] = "indirect_object"
    is_alone = bool(times) and sum(child.label == "NP" for child in mother.children) == 1
    for time in times:
        # "enjoyed the morning" has an object, where "left this morning" has an adverbial.
        if not (is_alone and time.first_leaf().word.lower() in ARTICLES):
            roles[time] = "adverbial"
    return roles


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
    for child in node.children:
        if child.label == "VP":
            return main_verb_phrase(child)
    return node


def is_finite(node: Node) -> bool:
    """Whether its first verb has tense, or its verb phrase is marked so."""
    if "FIN" in node.functions:
        return True
    for child in node.children:
        if child.label in VERBAL:
            return is_finite(child)
    return bool(node.word) and node.label in TENSED


def verb_of(phrase: Node) -> Node | None:
    for child in phrase.children:
        if child.label in VERBS and child.word:
            return child
    return None


def preposition_of(phrase: Node) -> str:
    for child in reversed(phrase.children):
        if child.label in PREPOSITIONS:
            return child.word.lower()
    return ""


def predicate_of(verb_phrase: Node) -> tuple[str, str]:
    """The adjective that the verb takes, and the kind of clause that closes its phrase, if any."""
    children = list(verb_phrase.children)
    adjective = ""
    for child in verb_phrase.children:
        if child.label == "ADJP" and not adjective:
            adjective = next((leaf.word.lower() for leaf in child.leaves() if leaf.label.startswith("JJ")), "")
            children += child.children
    for child in children:
        if child.label in ("S", "SBAR") and not tagged_role(child):
            return adjective, _kind_of_clause(child)
    return adjective, ""


def _kind_of_clause(clause: Node) -> str:
    first = clause.first_leaf().word.lower()
    if first in INFINITIVE_OPENERS:
        return "infinitive"
    is_content = first in THAT_CLAUSE_OPENERS or clause.children[0].label == "S"
    return "that_clause" if clause.label == "SBAR" and is_content else ""
