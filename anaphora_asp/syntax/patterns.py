"""The subject-verb, verb-object and adjective-noun pairs of a tree, in canonical form.

A passive's subject is its verb's object; a relative clause or question gives its gap to the noun it is about; an
infinitive takes its subject from the clause above; and "is going to collect" has one verb, "collect".
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import raising_verbs, word_list
from anaphora_asp.lexicon.endings import is_clitic_s
from anaphora_asp.lexicon.lemmas import adjective_lemma, verb_lemma
from anaphora_asp.lexicon.tables import noun_kinds
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax import roles
from anaphora_asp.syntax.constituents import COMPLEMENTIZERS, step_to_head
from anaphora_asp.syntax.heads import NOMINALS, NOUNS, PRONOUNS, is_possessor
from anaphora_asp.syntax.utterances import CLAUSES

SUBJECT_VERB, VERB_OBJECT, ADJECTIVE_NOUN = RELATIONS = ("subject-verb", "verb-object", "adjective-noun")

ADJECTIVES = frozenset({"JJ", "JJR", "JJS"})
LINKING_VERBS, RAISING_VERBS = word_list("linking_verbs"), raising_verbs("subject")
RAISING_ADJECTIVES, TOUGH_ADJECTIVES = word_list("raising_adjectives"), word_list("tough_adjectives")
ADVERBIAL_NOUNS, PASSIVE_AUXILIARIES = word_list("adverbial_nouns"), word_list("passive_auxiliaries")
PROMISING, INSTRUCTING = word_list("verbs_of_promising"), word_list("verbs_of_instructing")
COPULA, AGENTIVES = word_list("copula"), word_list("agent_prepositions")

# The head words of a phrase: one, or one for each conjunct.
Heads = Sequence[Node]


class Pattern(NamedTuple):
    """`head` is the lemma of the verb or adjective. `word` is the leaf in its slot, of whatever part of speech."""

    relation: str
    head: str
    word: Node


class Above(NamedTuple):
    """What a verb phrase is given: its subject, the words that a gap in it stands for, and the auxiliary before it."""

    subject: Heads = ()
    filler: Heads = ()
    auxiliary: Node | None = None


def patterns(tree: Node) -> list[Pattern]:
    finder = _Finder(tree)
    finder.phrase(tree, Above())
    return list(dict.fromkeys(finder.found))


def _lemma(verb: Node) -> str:
    return verb_lemma(verb.word, verb.label not in ("VB", "VBP"))


def _heads(node: Node) -> Heads:
    while not node.word:
        core, node, is_joiner = step_to_head(node)
        if is_joiner:
            return [head for each in core if each.label in NOMINALS and not is_possessor(each) for head in _heads(each)]
    return [node]


def _adjectives(node: Node) -> list[Node]:
    """The adjectives that head a phrase. In "dark blue" that is the last, and in "dark and cold" both."""
    if node.label in ADJECTIVES:
        return [node]
    if node.label not in ("ADJP", "UCP"):
        return []
    found = [adjective for child in node.children for adjective in _adjectives(child)]
    return found if any(child.label in ("CC", ",") for child in node.children) else found[-1:]


def _is_infinitive(node: Node) -> bool:
    """A clause with neither tense nor a subject of its own."""
    return node.label == "S" and not roles.is_finite(node) and not any(each.label == "NP" for each in node.children)


def _is_stranded(node: Node) -> bool:
    return node.label == "PP" and all(child.word for child in node.children)


class _Finder:
    def __init__(self, tree: Node) -> None:
        self.found: list[Pattern] = []
        self._tree = tree

    def _add(self, relation: str, head: str, fillers: Heads) -> None:
        self.found += [Pattern(relation, head, word) for word in fillers]

    def _qualify(self, adjectives: Heads, nouns: Heads) -> None:
        for adjective in adjectives:
            self._add(ADJECTIVE_NOUN, adjective_lemma(adjective.word), nouns)

    def phrase(self, node: Node, above: Above) -> None:
        if node.word:
            return
        if node.label in NOMINALS:
            self._noun_phrase(node)
        elif node.label in ("SBAR", "SBARQ"):
            self._opened_clause(node, above)
        elif node.label in CLAUSES or node.label == "VP":
            self._predicate(node, self._with_subject(node, above))
        else:
            for child in node.children:
                self.phrase(child, Above(above.subject))

    def _noun_phrase(self, node: Node) -> None:
        core, head, is_joiner = step_to_head(node)
        nouns = _heads(node) if is_joiner else _heads(head)
        for child in core:
            if child is not head and not is_joiner:
                self._qualify(_adjectives(child), nouns)
            if child.word:
                continue
            if child.start <= head.start or child.label not in ("VP", "S", "SBAR"):
                self.phrase(child, Above())
            elif child.label == "VP":
                self.phrase(child, Above(nouns))
            else:
                self.phrase(child, Above((), nouns if _has_gap_for(nouns, child, is_adjoined=not head.word) else ()))

    def _opened_clause(self, node: Node, above: Above) -> None:
        filler = above.filler
        for child in node.children:
            if child.label == "WHNP":
                own = [leaf for leaf in child.leaves() if leaf.label in NOUNS]
                is_bare = child.end - child.start == 1
                filler = own[-1:] or (filler if is_bare and filler else [child.first_leaf()])
            elif child.label.startswith("WH"):
                filler = ()
            else:
                self.phrase(child, Above(above.subject, filler))

    def _with_subject(self, node: Node, above: Above) -> Above:
        """A clause's subject is its own, the one that its trace names, its gap, or the one handed down."""
        if node.label == "VP":
            return above
        for child, role in roles.roles_under(node, None).items():
            if (child.label == "NP" or child.label in PRONOUNS) and role == "subject":
                return Above(_heads(child), above.filler)
        if node.gap and (controller := next(_indexed(self._tree, node.gap), None)):
            return Above(_heads(controller), above.filler)
        if any(child.label in ("S", "SBAR") and "SBJ" in child.functions for child in node.children):
            return Above((), above.filler)
        return Above(above.filler) if roles.is_finite(node) else Above(above.subject, above.filler)

    def _predicate(self, node: Node, above: Above) -> None:
        """A verb phrase, or a clause, which in a question holds a verb itself."""
        verbs = [child for child in node.children if child.label in roles.VERBS and child.word]
        is_auxiliary = any(child.label == "VP" for child in node.children)
        if verbs and not is_auxiliary:
            self._main_verbs(node, verbs, above)
            return
        for child in node.children:
            if child.label == "VP":
                self._predicate(child, above._replace(auxiliary=verbs[-1]) if verbs else above)
            elif child.label == "ADJP" and node.label != "VP":
                self._predicate_adjective(child, above.subject)
            else:
                is_conjunct = child.label in CLAUSES and not is_auxiliary
                self.phrase(child, above if is_conjunct else Above(above.subject))

    def _main_verbs(self, node: Node, verbs: Heads, above: Above) -> None:
        subject, filler, auxiliary = above
        lemma = _lemma(verbs[-1])
        after = [child for child in node.children if child.start > verbs[-1].start and not child.word]
        objects = [
            head
            for child, role in roles.roles_under(node, verbs[-1]).items()
            if child.label == "NP" and role == "object" and child.start > verbs[-1].start
            for head in _heads(child)
        ]
        complement = next((each for each in after if each.label in ("S", "SBAR") and not roles.tagged_role(each)), None)
        adjective = next((child for child in after if _adjectives(child)), None)
        is_passive = _is_passive(verbs[-1], auxiliary, has_object=bool(objects))
        is_raising = complement is not None and lemma in RAISING_VERBS and not objects and _is_infinitive(complement)
        takes_filler = not (objects or adjective or is_passive or any(map(_is_stranded, after)))
        if takes_filler and (complement is None or complement.children[0].label.startswith("WH")):
            objects, filler = list(filler), ()
        for verb in verbs if not (is_raising or (adjective and not objects and not is_passive)) else ():
            if verb.label != "MD" and (own := _lemma(verb)) not in LINKING_VERBS:
                self._add(SUBJECT_VERB, own, _agents(after) if is_passive else subject)
                self._add(VERB_OBJECT, own, objects or (subject if is_passive else ()))
        controller = objects if objects and lemma not in PROMISING else subject
        for child in node.children:
            if child is complement:
                is_unknown = lemma in INSTRUCTING and not is_passive
                self.phrase(child, Above(() if is_unknown else controller, filler if takes_filler else ()))
            elif child.start > verbs[-1].start and not child.word and _adjectives(child):
                self._predicate_adjective(child, controller)
            else:
                self.phrase(child, Above(subject))

    def _predicate_adjective(self, node: Node, nouns: Heads) -> None:
        adjectives = _adjectives(node)
        lemmas = {adjective_lemma(adjective.word) for adjective in adjectives}
        is_tough = not lemmas.isdisjoint(TOUGH_ADJECTIVES)
        if lemmas.isdisjoint(RAISING_ADJECTIVES) or not any(map(_is_infinitive, node.children)):
            self._qualify(adjectives, nouns)
        for child in node.children:
            self.phrase(child, Above((), nouns) if is_tough and child.label != "PP" else Above(nouns))


def _is_passive(verb: Node, auxiliary: Node | None, *, has_object: bool) -> bool:
    if auxiliary is None or is_clitic_s(auxiliary.word):  # "'s" is "is" or "has"
        return verb.label == "VBN" and not has_object and _lemma(verb) not in COPULA
    return verb.label in ("VBN", "VBD") and _lemma(auxiliary) in PASSIVE_AUXILIARIES


def _agents(phrases: Sequence[Node]) -> Heads:
    by_phrases = [phrase for phrase in phrases if phrase.label == "PP" and roles.preposition_of(phrase) in AGENTIVES]
    return [head for phrase in by_phrases for child in phrase.children if child.label == "NP" for head in _heads(child)]


def _has_gap_for(nouns: Heads, clause: Node, *, is_adjoined: bool) -> bool:
    """Whether a clause after a noun is a relative, with a subject or object missing: not "the fact that she left"."""
    opening = clause.children[0]
    if opening.label == "WHNP" and opening.first_leaf().word.lower() not in COMPLEMENTIZERS:
        return True
    lacks_subject = any(
        roles.is_finite(each) and not any(child.label == "NP" for child in each.children) for each in clause.children
    )
    is_adverbial = any(
        noun.word.lower() in ADVERBIAL_NOUNS or noun_kinds(noun.word.lower(), noun.label == "NNS") == "time"
        for noun in nouns
    )
    is_relative = opening.label == "WHNP" or (is_adjoined and opening.word.lower() in ("", *COMPLEMENTIZERS))
    return is_relative and (lacks_subject or not is_adverbial)


def _indexed(node: Node, index: str) -> Iterator[Node]:
    if node.index == index and node.label == "NP":
        yield node
    for child in node.children:
        yield from _indexed(child, index)
