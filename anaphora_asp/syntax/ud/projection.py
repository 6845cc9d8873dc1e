"""A sentence of Universal Dependencies as phrase structure, by its own categories.

A word's phrases are layers around it, each of the dependents that stand next to the one within. Leaves are labelled
with their UPOS, and punctuation by its kind.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache

from anaphora_asp.model.document import Word
from anaphora_asp.model.tree import Node, phrase_over
from anaphora_asp.syntax.dependencies import Head, make_contiguous

# Function tags: the leaf that heads a noun phrase or a clause, a coordination, and a verb phrase with tense.
HEAD, COORDINATION, FINITE = "HD", "COORD", "FIN"
# Anything deeper is flattened. A word has up to eight layers, and the tree must stay within the limit on nesting.
MAX_DEPTH = 24
NOMINAL = frozenset({"NOUN", "PROPN", "PRON"})
VERBAL = frozenset({"VERB", "AUX"})
SUBJECTS = frozenset({"nsubj", "csubj"})
ARGUMENTS = frozenset({"nsubj", "obj", "iobj", "obl", "nmod", "appos", "vocative", "dislocated"})
BARE = frozenset({"flat", "fixed", "goeswith", "aux", "cop", "case", "mark", "cc", "punct", "clf"})
OF_THE_CLAUSE = SUBJECTS | {"cop", "aux", "mark", "advcl", "obl", "obj", "iobj", "expl", "parataxis", "discourse"}
OF_THE_CLAUSE |= {"vocative", "dislocated", "csubj", "cc"}
ABOVE_THE_VERB = SUBJECTS | {"mark", "cc", "parataxis", "vocative", "discourse", "dislocated"}
FUNCTIONS = {"nsubj": "SBJ", "csubj": "SBJ", "advcl": "ADV", "vocative": "VOC"}
CATEGORIES = {"ADJ": "ADJP", "ADV": "ADVP", "ADP": "PP", "INTJ": "INTJ"}


@lru_cache(maxsize=4096)
def features_of(written: str) -> tuple[tuple[str, str], ...]:
    """One pair for each value, so two for `Gender=Masc,Neut`."""
    pairs = (each.partition("=") for each in written.split("|"))
    return tuple((name.strip(), value.strip()) for name, _, values in pairs for value in values.split(",") if value)


def general(relation: str) -> str:
    return relation.partition(":")[0].lower()


def project(words: Sequence[Word]) -> Node:
    """One sentence's tree, with a leaf for each word. Positions count from the sentence's start."""
    heads = [Head(at, word.form, word.universal_tag, general(word.relation)) for at, word in enumerate(words)]
    root, *others = (heads[at] for at, word in enumerate(words) if word.head is None)
    for head, word in zip(heads, words, strict=True):
        if word.head is not None:
            heads[word.head].dependents.append(head)
    for other in others:
        other.relation = "punct" if other.tag == "PUNCT" else "parataxis"
    root.relation, root.dependents = "root", [*root.dependents, *others]
    _flatten(root, 0)
    make_contiguous(root, {at: at for at in range(len(words))})
    tree = Projection(words).phrase(root)
    return tree if tree.label in ("S", "SBAR") else phrase_over("FRAG", [tree])


def _flatten(head: Head, depth: int) -> None:
    """Which keeps the tree within the limit on nesting."""
    for each in head.dependents:  # which may grow meanwhile
        if depth == MAX_DEPTH:
            head.dependents += each.dependents
            each.dependents = []
        else:
            _flatten(each, depth + 1)


class Layers:
    """The dependents of a word that no phrase of it has taken in yet, the nearest last on each side."""

    def __init__(self, head: Head, part: Callable[[Head], list[Node]]) -> None:
        self.left = [each for each in head.dependents if each.at < head.at]
        self.right = [each for each in reversed(head.dependents) if each.at > head.at]
        self._part = part

    def around(self, core: Node, belongs: Callable[[Head], bool], *, with_marks: bool = False) -> list[Node]:
        """Punctuation at the outer edges is left for a later layer, unless `with_marks`."""
        sides = []
        for side in (self.left, self.right):
            taken = []
            while side and (side[-1].relation == "punct" or belongs(side[-1])):
                taken.append(side.pop())
            while taken and taken[-1].relation == "punct" and not with_marks:
                side.append(taken.pop())
            sides.append(taken)
        before, after = ([node for each in side for node in self._part(each)] for side in (sides[0][::-1], sides[1]))
        for node in (*before, *after):
            node.is_dependent = True
        return [*before, core, *after]


class Projection:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        self._leaves = [
            Node(word.tag, (), word.form, (), at, at + 1, lemma=word.lemma) for at, word in enumerate(words)
        ]
        self._nominal: set[int] = set()

    def _has(self, head: Head, name: str, value: str) -> bool:
        return (name, value) in features_of(self._words[head.at].features)

    def _is_possessive(self, head: Head) -> bool:
        return self._has(head, "Poss", "Yes") or self._words[head.at].relation.endswith(":poss")

    def _is_clause(self, head: Head) -> bool:
        if head.tag in VERBAL:
            if head.relation in ("aux", "cop"):
                return False
            return head.has(*SUBJECTS) or not (head.has("det") or head.relation in ("compound", "fixed", "flat"))
        return head.has("cop", *SUBJECTS)

    def _is_nominal(self, head: Head) -> bool:
        if head.tag in NOMINAL or self._is_possessive(head) or head.at in self._nominal:
            return True
        return head.has("det") or (head.relation in ARGUMENTS and head.tag not in ("ADV", "ADP"))

    def _is_finite(self, head: Head) -> bool:
        verbs = [head, *(each for each in head.dependents if each.relation in ("aux", "cop"))]
        features = {pair for each in verbs for pair in features_of(self._words[each.at].features)}
        names = {name for name, _ in features}
        is_bare_form = "VerbForm" in names and len(verbs) == 1
        return ("VerbForm", "Fin") in features or "Mood" in names or (head.has(*SUBJECTS) and not is_bare_form)

    def _part(self, head: Head, *, as_verb_phrase: bool = False) -> list[Node]:
        """What a dependent adds to the phrase above it. What opens a conjunct stands beside it."""
        if not head.dependents and (head.relation in BARE or not (self._is_nominal(head) or self._is_clause(head))):
            return [self._leaves[head.at]]
        opening: list[Node] = []
        while (
            head.relation in ("conj", "parataxis")
            and (first := head.dependents[0] if head.dependents else head).at < head.at
        ):
            if first.relation not in ("cc", "punct"):
                break
            opening += self._part(head.dependents.pop(0))
        node = self._clause(head, as_verb_phrase=True) if as_verb_phrase else self.phrase(head)
        if function := FUNCTIONS.get(head.relation):
            node.functions += (function,)
        return [*opening, node]

    def phrase(self, head: Head) -> Node:
        if self._is_clause(head):
            return self._clause(head)
        layers = Layers(head, self._part)
        node = self._non_clause(head, layers, lambda _: True)
        return phrase_over(
            node.label, _opened(layers.around(node, lambda _: True, with_marks=True), node), node.functions
        )

    def _non_clause(self, head: Head, layers: Layers, own: Callable[[Head], bool]) -> Node:
        """The word with its modifiers, then with its conjuncts, then under its adposition."""
        leaf = self._leaves[head.at]
        label = "NP" if self._is_nominal(head) and head.relation not in BARE else CATEGORIES.get(head.tag, "X")
        if label == "NP":
            leaf.functions = (HEAD,)
            conjuncts = (each for each in head.dependents if each.relation == "conj" and each.tag != "ADV")
            self._nominal.update(each.at for each in conjuncts if not self._is_clause(each))
        node = phrase_over(
            label, layers.around(leaf, lambda each: own(each) and each.relation not in ("case", "conj", "cc"))
        )

        def is_conjunct(each: Head) -> bool:
            return own(each) and each.relation == "conj" and not (each.has("case") or self._is_clause(each))

        if len(parts := layers.around(node, is_conjunct)) > 1:
            node = phrase_over(label, parts, (COORDINATION,) * (label == "NP"))
        if any(each.relation == "case" for each in (*layers.left, *layers.right)):
            parts = layers.around(node, lambda each: own(each) and each.relation not in ("conj", "cc"))
            node = phrase_over("PP", parts) if len(parts) > 1 else node
        return node

    def _clause(self, head: Head, *, as_verb_phrase: bool = False) -> Node:
        """The verb phrase, then its conjuncts, then the subject, then conjoined clauses, under any complementizer."""

        def shares_subject(each: Head) -> bool:
            return each.relation == "conj" and self._is_clause(each) and not each.has(*SUBJECTS, "expl", "mark")

        def is_next_clause(each: Head) -> bool:
            return each.relation in ("conj", "parataxis") and each.at > head.at and self._is_clause(each)

        def in_verb_phrase(each: Head) -> bool:
            is_fronted = each.relation == "advcl" and each.at < head.at
            return each.relation not in ABOVE_THE_VERB and not (is_fronted or is_next_clause(each))

        layers = Layers(head, lambda each: self._part(each, as_verb_phrase=shares_subject(each)))
        finite, core = (FINITE,) * self._is_finite(head), self._leaves[head.at]
        if head.tag not in VERBAL:
            core = self._non_clause(head, layers, lambda each: each.relation not in OF_THE_CLAUSE)
            core.functions += ("PRD",)
        self._leaves[head.at].functions = (HEAD,)
        node = phrase_over("VP", layers.around(core, in_verb_phrase), finite)
        if as_verb_phrase:
            return phrase_over("VP", _opened(layers.around(node, lambda _: True, with_marks=True), node), finite)
        if len(parts := layers.around(node, shares_subject)) > 1:
            node = phrase_over("VP", parts, finite)
        is_last = not any(each.relation == "mark" or is_next_clause(each) for each in (*layers.left, *layers.right))
        node = phrase_over(
            "S",
            layers.around(node, lambda each: each.relation != "mark" and not is_next_clause(each), with_marks=is_last),
        )
        if len(parts := layers.around(node, lambda each: each.relation != "mark", with_marks=not layers.left)) > 1:
            has_next = sum(each.label in ("S", "SBAR") for each in parts) > 1
            node = phrase_over("S", parts if has_next else _opened(parts, node))
        parts = layers.around(node, lambda _: True, with_marks=True)
        return phrase_over("SBAR", parts) if len(parts) > 1 else node


def _opened(parts: list[Node], inner: Node) -> list[Node]:
    """With the daughters of one of them in its place."""
    return [each for part in parts for each in (part.children if part is inner else [part])]
