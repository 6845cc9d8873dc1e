"""Dependencies as phrase structure in the Penn Treebank's style, with function tags."""

from collections.abc import Callable, Iterable, Sequence

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.model.document import Word
from anaphora_asp.model.tree import Node, phrase_over
from anaphora_asp.syntax.dependencies import Head, arranged
from anaphora_asp.syntax.heads import NOUNS, PRONOUNS
from anaphora_asp.syntax.roles import TENSED, THAT_CLAUSE_OPENERS, VERBS

NOMINAL_TAGS = NOUNS | PRONOUNS | {"CD", "DT", "EX", "WP", "WDT", "$", "FW", "ADD"}
ARGUMENTS = frozenset({"subject", "object", "governed", "appos", "possessor", "expl", "vocative"})
FUNCTION_WORDS = frozenset({"aux", "cop", "mark", "case", "cc", "det", "flat", "neg"})
CATEGORIES = {"JJ": "ADJP", "RB": "ADVP", "WR": "ADVP", "IN": "PP", "TO": "PP", "RP": "PRT", "UH": "INTJ"}
FUNCTIONS = {"subject": "SBJ", "predicate": "PRD", "adverbial": "ADV", "advcl": "ADV", "vocative": "VOC"}
CLOSERS = {"-LRB-": "-RRB-", "``": "''"}
PAIRED = frozenset({*CLOSERS, *CLOSERS.values()})
CORRELATIVES, CONJUNCTIONS = word_list("correlatives"), word_list("conjunctions_before_gerunds")
COMPLEMENT_OPENERS = THAT_CLAUSE_OPENERS | word_list("infinitive_markers")

Heads = Sequence[Head]


def project(words: Sequence[Word]) -> Node:
    """One sentence's tree, with a leaf for each word. Positions count from the sentence's start."""
    projection = Projection(words)
    root = arranged(words)
    if root is None:
        return phrase_over("FRAG", projection.leaves)
    tree = projection.phrase(root)
    tree.children = [*projection.leaves[: tree.start], *tree.children, *projection.leaves[tree.end :]]
    return tree


def _split(heads: Heads, begins_rest: Callable[[Head], bool]) -> tuple[Heads, Heads]:
    """Before the first that passes the test, and from it on."""
    for at, each in enumerate(heads):
        if begins_rest(each):
            return heads[:at], heads[at:]
    return heads, ()


def _split_after_last(heads: Heads, ends_start: Callable[[Head], bool]) -> tuple[Heads, Heads]:
    for at in range(len(heads), 0, -1):
        if ends_start(heads[at - 1]):
            return heads[:at], heads[at:]
    return (), heads


def _sides(head: Head) -> tuple[Heads, Heads]:
    return _split(head.dependents, lambda each: each.at > head.at)


def _is_conjunct(head: Head) -> bool:
    return head.relation == "conj"


def _is_verbal(head: Head) -> bool:
    """Not "including the cook" or "the hunting", though they are tagged as verbs."""
    if head.tag not in VERBS:
        return head.has("aux") and not head.has("det")
    return head.has("subject", "aux") or not head.has("governed", "det", "possessor")


def _is_finite(head: Head) -> bool:
    return next((each for each in head.dependents if each.relation == "aux"), head).tag in TENSED


def _is_wh(head: Head) -> bool:
    """Such as "who", "whose boat" and "in which", but not "what she said"."""
    if head.tag.startswith("W"):
        return not head.has("relative")
    within = ("det", "possessor", "governed", "advmod", "amod", "oblique", "nmod")
    return head.tag not in VERBS and any(each.relation in within and _is_wh(each) for each in head.dependents)


def _is_marker(head: Head) -> bool:
    return head.relation == "mark" and head.tag != "TO"


def _category(head: Head) -> str:
    if head.has("governed"):
        return "PP"
    if head.tag in NOMINAL_TAGS or head.has("det", "possessor"):
        return "NP"
    category = CATEGORIES.get(head.tag[:2], "X")
    return "NP" if head.relation in ARGUMENTS and category in ("ADJP", "X") else category


class Projection:
    def __init__(self, words: Sequence[Word]) -> None:
        self.leaves = [Node(word.tag, (), word.form, (), at, at + 1) for at, word in enumerate(words)]
        self._partners: dict[int, int] = {}
        opened: list[int] = []
        for at, word in enumerate(words):
            if word.tag not in PAIRED or any(map(str.isalnum, word.form)):
                continue
            if word.tag in CLOSERS:
                opened.append(at)
            elif opened and CLOSERS[words[opened[-1]].tag] == word.tag:
                self._partners[at] = opened.pop()
                self._partners[self._partners[at]] = at

    def _over(self, label: str, parts: Iterable[Node]) -> Node:
        """A phrase takes in the punctuation between its parts, and the other half of a pair of brackets or quotes."""
        children: list[Node] = []
        partners: list[int] = []
        for part in parts:
            if children and children[-1].end < part.start:
                between = self.leaves[children[-1].end : part.start]
                partners += [self._partners[mark.start] for mark in between if mark.start in self._partners]
                children += between
            children.append(part)
        if partners and children[-1].end in partners:
            children.append(self.leaves[children[-1].end])
        if partners and children[0].start - 1 in partners:
            children.insert(0, self.leaves[children[0].start - 1])
        return phrase_over(label, children)

    def _extended(self, label: str, node: Node, after: Heads) -> Node:
        return self._over(label, [node, *self._parts(after)]) if after else node

    def _parts(self, heads: Heads) -> list[Node]:
        return [node for head in heads for node in self._part(head)]

    def _words(self, head: Head) -> list[Node]:
        if not head.dependents:
            return [self.leaves[head.at]]
        left, right = _sides(head)
        return [*self._flat(left), self.leaves[head.at], *self._flat(right)]

    def _flat(self, heads: Heads) -> list[Node]:
        return [leaf for head in heads for leaf in self._words(head)]

    def _part(self, head: Head, build: Callable[[Head], Node] | None = None) -> list[Node]:
        """What a dependent adds to the phrase above it: bare words, or a phrase after any conjunction."""
        relation = head.relation
        if relation == "cc" and head.dependents:
            return [self._over("CONJP", self._words(head))]
        if relation in FUNCTION_WORDS and all(each.relation == "flat" for each in head.dependents):
            return self._words(head)
        first = head.dependents[0] if head.dependents else head
        if relation == "conj" and first.relation == "cc" and first.at < head.at:
            return [*self._part(head.dependents.pop(0)), *self._part(head, build)]
        node = (build or self.phrase)(head)
        if relation in FUNCTIONS:
            node.functions += (FUNCTIONS[relation],)
        elif relation == "xcomp" and node.label in ("NP", "ADJP"):
            node.functions += ("PRD",)
        elif relation == "oblique" and node.label == "NP":
            node.functions += ("ADV",)
        elif relation == "governed" and node.label == "S":
            node.functions += ("NOM",)
        elif relation == "reparandum":
            return [self._over("EDITED", [node])]
        elif relation in ("parataxis", "appos") and self._is_bracketed(node.start):
            return [self._over("PRN", [node])]
        return [node]

    def _is_bracketed(self, start: int) -> bool:
        return start > 0 and self.leaves[start - 1].label == "-LRB-"

    def _tag_before(self, head: Head) -> str:
        while head.dependents and head.dependents[0].at < head.at:
            head = head.dependents[0]
        return self.leaves[head.at - 1].label if head.at else ""

    def _is_next_clause(self, head: Head) -> bool:
        if head.relation == "parataxis":
            return self._tag_before(head) != "-LRB-"
        return head.relation == "conj" and head.has("subject", "expl")

    def phrase(self, head: Head) -> Node:
        if not head.dependents and head.tag == "CD" and head.at and self.leaves[head.at - 1].word == "[":
            return self._over("X", [self.leaves[head.at]])  # the number of a footnote
        if not head.dependents and head.tag not in VERBS:
            return self._over(_category(head), [self.leaves[head.at]])
        left, right = _sides(head)
        if _is_verbal(head):
            return self._clause(head, left, right)
        before, left = _split_after_last(left, lambda each: each.relation in ("subject", "mark", "advcl", "cc"))
        right, after = _split(right, lambda each: each.relation == "subject" or self._is_next_clause(each))
        core = self._coordination(head, left, right)
        if not before and not after:
            return core
        core.functions += ("PRD",) * head.has("subject")
        markers, before = _split_after_last(before, _is_marker)
        clause = self._over("S" if head.has("subject") else "FRAG", [*self._parts(before), core, *self._parts(after)])
        return self._over("SBAR", [*self._parts(markers), clause]) if markers else clause

    def _coordination(self, head: Head, left: Heads, right: Heads) -> Node:
        label = _category(head)
        if label != "NP":
            own, rest = _split(right, _is_conjunct)
            first = self._over(label, [*self._parts(left), self.leaves[head.at], *self._parts(own)])
            return self._extended(label, first, rest)
        right, ending = _split(right, lambda each: each.tag == "POS")
        own, rest = _split(right, _is_conjunct)
        conjuncts, shared = _split_after_last(rest, _is_conjunct)
        both, left = (left[:1], left[1:]) if rest and left and left[0].word.lower() in CORRELATIVES else ((), left)
        node = self._noun_phrase(head, left, own)
        if conjuncts and all(each.dependents and each.dependents[0].word == "&" for each in conjuncts):
            node = self._over("NP", [*self._parts(both), *node.children, *self._flat(conjuncts)])
        elif conjuncts:
            node = self._over("NP", [*self._parts(both), node, *self._parts(conjuncts)])
        node = self._extended("NP", node, shared)
        if ending:
            is_simple = not rest and node.children[-1].word
            node = self._over("NP", [*(node.children if is_simple else [node]), *self._words(ending[0])])
        return self._extended("NP", node, ending[1:])

    def _noun_phrase(self, head: Head, left: Heads, right: Heads) -> Node:
        """The noun with what precedes it and its complement clause; other modifiers adjoin to that."""
        name, right = _split(right, lambda each: each.relation not in ("flat", "nummod", "compound"))
        parts = [node for each in left for node in self._premodifier(each)]
        parts += [self.leaves[head.at], *(node for each in name for node in self._premodifier(each))]
        if right and right[0].relation in ("acl", "ccomp") and self._is_complement(right[0]):
            parts, right = parts + self._part(right[0]), right[1:]
        return self._extended("NP", self._over("NP", parts), right)

    def _is_complement(self, clause: Head) -> bool:
        first = clause.dependents[0] if clause.dependents else clause
        return first.word.lower() in COMPLEMENT_OPENERS and self._tag_before(clause) in NOUNS

    def _premodifier(self, head: Head) -> list[Node]:
        if head.relation == "possessor" and head.tag not in ("PRP$", "WP$"):
            return self._part(head)
        words = self._words(head)
        if len(words) == 1 or head.relation == "possessor":
            return words
        is_plain = not any(leaf.label in ("CC", "IN", "POS", "PRP", "PRP$", "UH") for leaf in words)
        if is_plain and not head.has("appos", "conj"):
            return words
        nodes = self._part(head)
        for node in nodes:
            node.label = "NML" if node.label == "NP" else node.label
        return nodes

    def _clause(self, head: Head, left: Heads, right: Heads) -> Node:
        self._settle_expletive(head)
        earlier, left = _split_after_last(left, lambda each: self._is_run_on(each, head, right))
        openers, left = _split_after_last(left, lambda each: _is_marker(each) or _is_wh(each))
        right, later = _split(right, self._is_next_clause)
        clause = self._simple_clause(head, left, right)
        if earlier or (later and not (openers and head.relation == "root")):
            is_opened_alone = bool(earlier and openers)
            if is_opened_alone:
                clause, openers = self._over("SBARQ", [*self._openers(openers), clause]), ()
            clause, later = self._over("S", [*self._parts(earlier), clause, *self._parts(later)]), ()
        if openers:
            return self._extended(
                "S", self._over(self._opened_label(head, openers), [*self._openers(openers), clause]), later
            )
        is_quoted = self._tag_before(head) in ("``", ",", ":")
        if _is_finite(head) and (head.relation in ("relative", "acl") or (head.relation == "ccomp" and not is_quoted)):
            return self._over("SBAR", [clause]) if head.relation != "ccomp" or clause.start else clause
        is_reduced = head.relation == "acl" and len(clause.children) == 1 and not head.has("aux", "mark")
        return clause.children[0] if is_reduced else clause

    @staticmethod
    def _opened_label(head: Head, openers: Heads) -> str:
        if head.relation in ("root", "parataxis") and _is_wh(openers[-1]):
            return "SBARQ"
        is_gerund = head.tag == "VBG" and not head.has("subject") and not _is_finite(head)
        is_preposition = openers[-1].tag == "IN" and openers[-1].word.lower() not in CONJUNCTIONS
        return "PP" if is_gerund and is_preposition else "SBAR"

    def _openers(self, heads: Heads) -> list[Node]:
        nodes = []
        for head in heads:
            is_wh = _is_wh(head)
            nodes += self._part(head)
            if is_wh and not nodes[-1].word:
                _mark_as_wh(nodes[-1])
        return nodes

    def _is_run_on(self, clause: Head, head: Head, right: Heads) -> bool:
        """spaCy makes the first clause of "A; B" a complement of the second, as it does reported speech."""
        if clause.relation != "ccomp" or not _is_finite(clause):
            return False
        following = head.dependents[head.dependents.index(clause) + 1 :][:1]
        gap = self._tag_before(following[0]) if following and following[0].at < head.at else ""
        is_complete = any(each.relation in ("predicate", "ccomp", "xcomp") for each in right)
        return gap == ":" or (gap == "," and is_complete)

    @staticmethod
    def _settle_expletive(head: Head) -> None:
        """The "there" or "it" before a verb is its subject, and what UD calls the subject its complement."""
        subjects = [each for each in head.dependents if each.relation in ("subject", "expl")]
        for each in subjects[1:]:
            if each.at > head.at and each.relation == "expl":  # "makes it hard to row"
                each.relation = "object"
            elif each.at > head.at and subjects[0].relation == "expl":
                each.relation = "ccomp" if _is_verbal(each) else "predicate"

    def _simple_clause(self, head: Head, left: Heads, right: Heads) -> Node:
        subjects = [each for each in (*left, *right) if each.relation in ("subject", "expl")]
        subject = subjects[0] if subjects else None
        if subject and subject.at < head.at:
            front, left = _split_after_last(left, lambda each: each in subjects)
        else:
            front = ()
        adverbs, left = _split(left, lambda each: each.relation == "aux" or each.tag == "TO")
        right, back = _split(right, lambda each: each is subject)
        verbs = self._verb_phrases(head, left, right)
        # In "Is it true?" a treebank has no verb phrase.
        asks = (
            not left
            and all(each.relation == "neg" for each in right)
            and any(each.relation == "predicate" for each in back)
        )
        parts = [*self._parts([*front, *adverbs]), *(verbs.children if asks else [verbs]), *self._parts(back)]
        if subject and subject.relation == "expl":
            extraposes = subject.tag == "PRP" and head.has("ccomp", "relative")
            expletive = next(part for part in parts if part.end > subject.at)
            expletive.functions = ("SBJ", "EXP") if extraposes else ("SBJ",)
        label = "SINV" if back and not asks else "SQ" if asks or any(each.relation == "aux" for each in front) else "S"
        return self._over(label, parts)

    def _verb_phrases(self, head: Head, left: Heads, right: Heads) -> Node:
        """A phrase for each auxiliary. Conjuncts in the verb's own form share the auxiliaries."""
        own, rest = _split(right, _is_conjunct)
        shares = bool(rest) and rest[0].tag == head.tag and not rest[0].has("aux", "mark")
        auxiliaries, left = _split_after_last(left, lambda each: each.relation == "aux" or each.tag == "TO")
        node = self._over("VP", [*self._parts(left), self.leaves[head.at], *self._parts(own)])
        if shares:
            node = self._conjoined_verbs(node, rest)
        between: list[Node] = []
        for at, each in reversed(list(enumerate(auxiliaries))):
            between[:0] = self._part(each)
            if not at or (at < 5 and (each.relation == "aux" or each.tag == "TO")):
                node, between = self._over("VP", [*between, node]), []
        return node if shares or not rest else self._conjoined_verbs(node, rest)

    def _conjoined_verbs(self, first: Node, rest: Heads) -> Node:
        def conjunct(head: Head) -> Node:
            is_verb_phrase = _is_conjunct(head) and _is_verbal(head) and not head.has("subject", "expl")
            return self._verb_phrases(head, *_sides(head)) if is_verb_phrase else self.phrase(head)

        return self._over("VP", [first, *(node for head in rest for node in self._part(head, conjunct))])


def _mark_as_wh(node: Node) -> None:
    """A phrase that holds the question word is no mention, nor is the "some" of "some of which"."""
    if node.label in ("NP", "PP", "ADJP", "ADVP"):
        node.label, node.functions = f"WH{node.label}", ()
        for at, child in enumerate(node.children):
            if not at or any(leaf.label.startswith("W") for leaf in child.leaves()):
                _mark_as_wh(child)
