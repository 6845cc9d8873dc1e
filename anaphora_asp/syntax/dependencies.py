"""A dependency parse, Universal Dependencies' or spaCy's, brought into the one shape that is projected.

As in a treebank, prepositions and copulas are heads. Conjuncts hang from the first, each with its conjunction.
Every subtree covers consecutive words. Punctuation is left out, for the projection to put back.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from operator import attrgetter, itemgetter

from anaphora_asp.lexicon.closed_classes import raising_verbs, word_list
from anaphora_asp.lexicon.lemmas import verb_lemma
from anaphora_asp.model.document import Word
from anaphora_asp.syntax.heads import PUNCTUATION
from anaphora_asp.syntax.roles import VERBS

# Anything deeper is flattened, which keeps the tree within the limit on nesting.
MAX_DEPTH = 30
RELATIONS = {
    label: relation
    for relation, labels in {
        "subject": "nsubj nsubjpass csubj csubjpass",
        "object": "obj dobj iobj dative",
        "predicate": "attr acomp oprd",
        "governed": "pobj pcomp",
        "oblique": "obl prep agent",
        "adverbial": "npadvmod tmod npmod obl:tmod obl:npmod obl:unmarked nmod:tmod nmod:npmod nmod:unmarked",
        "possessor": "poss nmod:poss det:poss",
        "relative": "relcl rcmod acl:relcl advcl:relcl",
        "aux": "auxpass",
        "particle": "prt compound:prt",
        "flat": "fixed mwe name goeswith",
        "compound": "nn nmod:desc",
        "det": "predet preconj cc:preconj",
        "discourse": "intj",
        "parataxis": "list",
    }.items()
    for label in labels.split()
}
RAISING_VERBS, NEGATIONS = raising_verbs("object"), word_list("negations")
OF_THE_CLAUSE = frozenset({"subject", "expl", "aux", "cop", "mark", "advcl", "parataxis", "discourse", "vocative"})
_position = attrgetter("at")


@dataclass(slots=True, eq=False)
class Head:
    """A word and what depends on it, in the order of the text."""

    at: int
    word: str
    tag: str
    relation: str
    dependents: list[Head] = field(default_factory=list)

    def has(self, *relations: str) -> bool:
        for each in self.dependents:  # noqa: SIM110, since a generator takes three times as long
            if each.relation in relations:
                return True
        return False


@cache
def _relation(label: str) -> str:
    label = label.lower()
    general = label.partition(":")[0]
    return RELATIONS.get(label) or RELATIONS.get(general, general)


def arranged(words: Sequence[Word]) -> Head | None:
    """The sentence's root, or None if it is all punctuation. The words' heads must form no cycle."""
    heads = {
        at: Head(at, word.form, word.tag, _relation(word.relation))
        for at, word in enumerate(words)
        if not ((word.tag in PUNCTUATION or word.relation == "punct") and not any(map(str.isalnum, word.form)))
        or word.tag == "POS"
    }
    roots: list[Head] = []
    for at, head in heads.items():
        above = words[at].head
        while above is not None and above not in heads:
            above = words[above].head
        (roots if above is None else heads[above].dependents).append(head)
    if not roots:
        return None
    root, *others = roots
    root.relation = "root"
    for other in others:
        other.relation = "parataxis"
    root.dependents += others
    root = _reshaped(root, 0)
    make_contiguous(root, {at: place for place, at in enumerate(heads)})
    return root


def _reshaped(head: Head, depth: int) -> Head:
    if depth == MAX_DEPTH:
        for each in head.dependents:  # which grows meanwhile
            head.dependents += each.dependents
            each.dependents = []
    if head.has("conj"):
        _gather_conjuncts(head)
    head.dependents = [_reshaped(each, depth + 1) if each.dependents else each for each in head.dependents]
    head.dependents.sort(key=_position)
    if head.tag.startswith("W"):
        head = _free_relative(head)
    if head.has("xcomp") and verb_lemma(head.word, head.tag not in ("VB", "VBP")) in RAISING_VERBS:
        _lower_object(head)
    return _under_copula(head) if head.has("cop") else _under_preposition(head)


def _under_copula(head: Head) -> Head:
    copula = next(each for each in reversed(head.dependents) if each.relation == "cop")
    if head.tag in VERBS:
        return _under_outer_copula(head, copula)
    _promote(copula, head, "predicate", lambda each: _belongs_to_copula(each, head, copula))
    copula.dependents[copula.dependents.index(head)] = _under_preposition(head)
    copula.dependents.sort(key=_position)
    return copula


def _free_relative(word: Head) -> Head:
    """UD makes "what" the head of "what she said", where a treebank has a clause."""
    clause = next((each for each in word.dependents if each.relation == "relative" and each.tag in VERBS), None)
    if clause is None:
        return word
    return _promote(clause, word, "object", lambda each: each.relation not in ("det", "advmod", "flat"))


def _lower_object(verb: Head) -> None:
    """In "wants him to go", a treebank makes "him" the subject of the infinitive."""
    for first, second in pairwise(verb.dependents):
        if first.at > verb.at and (first.relation, second.relation) == ("object", "xcomp") and second.tag in VERBS:
            first.relation = "subject"
            second.dependents.insert(0, first)
            verb.dependents.remove(first)
            return


def _gather_conjuncts(first: Head) -> None:
    """spaCy hangs each conjunct, and the conjunction before it, from the conjunct before."""
    for conjunct in first.dependents:  # which grows meanwhile
        if conjunct.relation != "conj":
            continue
        later = [each for each in conjunct.dependents if each.relation == "conj"]
        shares_its_subject = conjunct.has("subject") and not any(each.has("subject") for each in later)
        stays = conjunct.has("case", "cop") or (later and shares_its_subject)
        rising = [
            each
            for each in conjunct.dependents
            if each.at > conjunct.at
            and (
                (each.relation in ("conj", "cc") and not stays) or (each.tag == "POS" and first.relation == "possessor")
            )
        ]
        conjunct.dependents = [each for each in conjunct.dependents if each not in rising]
        first.dependents += rising
    kept: list[Head] = []
    for each in sorted(first.dependents, key=_position):
        if each.relation == "conj" and kept and kept[-1].relation == "cc" and kept[-1].at > first.at:
            each.dependents.insert(0, kept.pop())
        kept.append(each)
    first.dependents = kept


def _promote(function_word: Head, head: Head, relation: str, rises: Callable[[Head], bool]) -> Head:
    """Put the function word in its head's place, with those of the head's dependents that rise."""
    others = [each for each in head.dependents if each is not function_word]
    head.dependents = []
    for each in others:
        (function_word if rises(each) else head).dependents.append(each)
    function_word.relation, head.relation = head.relation, relation
    function_word.dependents = sorted([*function_word.dependents, head], key=_position)
    return function_word


def _belongs_to_copula(dependent: Head, predicate: Head, copula: Head) -> bool:
    if dependent.relation == "conj":
        return dependent.tag in VERBS or dependent.has("subject")
    if dependent.relation in ("oblique", "adverbial"):
        return dependent.at < predicate.at or not predicate.tag.startswith("JJ")
    is_beyond_copula = (dependent.at < copula.at) == (copula.at < predicate.at)
    return is_beyond_copula or dependent.relation in OF_THE_CLAUSE or dependent.word.lower() in NEGATIONS


def _under_outer_copula(clause: Head, copula: Head) -> Head:
    """In "the trouble is that we left" or "the plan is to leave", the predicate is a clause."""
    return _promote(copula, clause, "ccomp", lambda each: each.at < copula.at)


def _under_preposition(head: Head) -> Head:
    cases = [each for each in head.dependents if each.relation == "case" and each.at < head.at and each.tag != "POS"]
    if not cases:
        return head

    def rises(each: Head) -> bool:
        return each.at <= cases[-1].at or (each.relation == "conj" and each.has("governed"))

    return _promote(cases[0], head, "governed", rises)


Reach = tuple[int, int, Head]
_start = itemgetter(0)


def make_contiguous(head: Head, places: dict[int, int]) -> tuple[Reach, list[Reach]]:
    """The places that the head covers, and the subtrees cut off from it, which a higher head takes in."""
    start = end = places[head.at]
    if not head.dependents:
        return (start, end, head), []
    waiting: list[Reach] = []
    for each in head.dependents:
        reach, cut_off = make_contiguous(each, places)
        waiting.append(reach)
        waiting += cut_off
    waiting.sort(key=_start)
    first = last = bisect_left(waiting, start, key=_start)
    while first and waiting[first - 1][1] == start - 1:
        first -= 1
        start = waiting[first][0]
    while last < len(waiting) and waiting[last][0] == end + 1:
        end = waiting[last][1]
        last += 1
    head.dependents = [reach[2] for reach in waiting[first:last]]
    return (start, end, head), waiting[:first] + waiting[last:]
