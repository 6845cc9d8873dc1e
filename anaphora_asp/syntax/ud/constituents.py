"""The clauses and noun phrases of an utterance, given what the language's rules say of the words that head them."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from operator import attrgetter

from anaphora_asp.model.document import ZERO, Document, Word, Zero
from anaphora_asp.model.filecard import UNKNOWN, Agreement, Clause, Constituent, Filecard
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.constituents import Constituents, Found, Setting
from anaphora_asp.syntax.roles import is_finite
from anaphora_asp.syntax.ud.projection import COORDINATION, HEAD, VERBAL, general

FUNCTION_WORDS = frozenset({"ADP", "AUX", "PART", "PRON", "SCONJ"})


@dataclass(frozen=True)
class Decided:
    """What the rules say of a word that heads a phrase. With no `type`, the phrase is no mention."""

    type: str = ""
    role: str = "other"
    attachment: str = "modifier"
    determiner: str = ""
    category: str = ""
    agreement: Agreement = UNKNOWN
    natural_genders: tuple[str, ...] = ()
    is_reflexive: bool = False
    is_resolved: bool = False


class Parse:
    """A document's dependencies, with heads counted over the whole of it."""

    def __init__(self, document: Document) -> None:
        self.document, self.words = document, document.dependencies
        self.governors: list[int | None] = []
        self.dependents: list[list[int]] = [[] for _ in self.words]
        for start, end in document.sentence_spans:
            self.governors += [None if word.head is None else start + word.head for word in self.words[start:end]]
        for at, governor in enumerate(self.governors):
            if governor is not None:
                self.dependents[governor].append(at)

    def below(self, token: int, *relations: str) -> list[int]:
        return [at for at in self.dependents[token] if general(self.words[at].relation) in relations]

    def head_of(self, node: Node) -> Node:
        """The leaf that the rest depend on. A run of words that is no phrase may have several, and it is the first."""
        if node.word:
            return node
        if len(own := [child for child in node.children if not child.is_dependent]) == 1:
            return self.head_of(own[0])
        heads = [self.head_of(child) for child in node.children]
        outer = [
            each
            for each in heads
            if (above := self.governors[each.start]) is None or not node.start <= above < node.end
        ]
        return next((each for each in outer if HEAD in each.functions), (outer or heads)[0])


class UniversalConstituents(Constituents):
    """`decided` has the words by their tokens, and the zero pronouns."""

    def __init__(self, tree: Node, parse: Parse, decided: Mapping[int | Zero, Decided]) -> None:
        self.found, self.clauses = [], []
        self._parse, self._decided = parse, decided
        self._headed: dict[int, tuple[Constituent, Node | None]] = {}
        self._heads: dict[Node, Node] = {}
        self._clause(tree, 0, None)
        zeros = parse.document.zeros
        first, after = (bisect_left(zeros, token, key=attrgetter("stand_in")) for token in (tree.start, tree.end))
        for zero in zeros[first:after]:
            self._zero(zero)

    def statements(self) -> list[Found]:
        """Not of a clause whose verb another mention goes by."""
        heads = {each.head.start for each in self.found}
        return [*{each.head.start: each for each in super().statements() if each.head.start not in heads}.values()]

    def compounds(self) -> list[Found]:
        return []

    def _verb(self, head: Node, phrase: Node) -> Node | None:
        """The head itself, or else its copula."""
        if head.label in VERBAL:
            return head
        copulas = self._parse.below(head.start, "cop")
        return next((leaf for leaf in phrase.leaves() if leaf.start in copulas), None) if copulas else None

    def _predicate(self, head: Node) -> str:
        """The lemma of a head that is no verb, or of the first adjective, or else adverb, that follows the verb."""
        words = self._parse.words
        if head.label not in VERBAL:
            return words[head.start].lemma.lower()
        later = [words[at] for at in self._parse.dependents[head.start] if at > head.start]
        return next((each.lemma.lower() for tag in ("ADJ", "ADV") for each in later if each.universal_tag == tag), "")

    def _clause(self, node: Node, depth: int, setting: Setting | None) -> None:
        head = self._parse.head_of(node)
        word, clause = self._parse.words[head.start], Clause(node, setting.parent if setting else None, depth)
        has_verb_phrase = any(child.label == "VP" for child in node.children)
        clause.verb, clause.finite = self._verb(head, node) if has_verb_phrase else None, is_finite(node)
        clause.annotation, clause.predicate = word, self._predicate(head)
        bare = (self._parse.words[at] for at in self._parse.dependents[head.start])
        clause.function_words = tuple(each.lemma.lower() for each in bare if each.universal_tag in FUNCTION_WORDS)
        if setting:
            decided = self._decided.get(head.start, Decided())
            is_conjunct = self._is_inner(head, setting)
            clause.role = "" if is_conjunct or decided.role == "other" else decided.role
            clause.attachment = setting.attachment and (setting.attachment if is_conjunct else decided.attachment)
        self.clauses.append(clause)
        self._headed[head.start] = clause, clause.verb
        in_title = "HLN" in node.functions or bool(setting and setting.in_title)
        self._children(node, depth + 1, Setting(clause, clause.verb, "", "", False, in_title))

    def _is_inner(self, head: Node, setting: Setting) -> bool:
        """Whether it is the first conjunct of the clause above, and so has the same head."""
        return head.start in self._headed and self._headed[head.start][0] is setting.parent

    def _children(self, mother: Node, depth: int, setting: Setting) -> None:
        for child in mother.children:
            if child.label == "S":
                self._clause(child, depth, setting)
            elif child.label == "NP":
                is_predicate = "PRD" in child.functions
                self._mention(child, depth, setting, "predicate" if is_predicate else "")
            elif child.label == "VP":
                head = self._parse.head_of(child)
                verb = self._verb(head, child) or setting.verb
                self._headed.setdefault(head.start, (setting.parent, verb))
                self._children(child, depth + 1, replace(setting, verb=verb))
            elif not child.word:
                self._children(child, depth + 1, setting)

    def _mention(self, node: Node, depth: int, setting: Setting, role: str) -> None:
        """With a `role`, it has that by its place in the tree. Otherwise the rules say."""
        head = self._parse.head_of(node)
        decided = self._decided.get(head.start, Decided())
        joiner = _joiner(node, self._parse) if COORDINATION in node.functions else None
        if not (joiner or (decided.type and COORDINATION not in node.functions)):
            self._children(node, depth + 1, setting)
            return
        attachment = setting.attachment and ("conjunct" if role == "conjunct" else decided.attachment)
        cases = self._parse.below(head.start, "case") if role != "conjunct" else ()
        preposition = self._parse.words[cases[0]].lemma.lower() if cases else ""
        card = Filecard(node, setting.parent, depth, role or decided.role, attachment, preposition, setting.verb)
        card.in_title = setting.in_title
        self._headed.setdefault(head.start, (card, setting.verb))
        inner = Setting(card, setting.verb, "modifier", "", False, setting.in_title)
        if joiner:
            card.type, conjuncts = "coordination", set(_conjuncts(node, self._parse))
            for child in node.children:
                if child in conjuncts:
                    self._mention(child, depth + 1, inner, "conjunct")
                elif not child.word:
                    self._children(Node("", [child]), depth + 1, inner)
        else:
            _describe(card, self._parse.words[head.start], decided)
            self._children(node, depth + 1, inner)
        self.found.append(Found(card, joiner or head, node.children))

    def _zero(self, zero: Zero) -> None:
        decided = self._decided[zero]
        parent, verb = self._headed.get(zero.word.head or 0, (self.clauses[0], None))
        if decided.type:
            attachment = decided.attachment if isinstance(parent, Filecard) else ""
            depth = parent.depth + (1 if decided.role == "subject" or attachment else 2)
            card = Filecard(Node("NP", start=zero.at, end=zero.at), parent, depth, decided.role, attachment, "", verb)
            _describe(card, zero.word, decided)
            self.found.append(Found(card, Node("PRON", (), ZERO, (), zero.stand_in, zero.stand_in + 1), ()))


def marked_phrase(parse: Parse, words: Mapping[int | Zero, Decided], node: Node, _mother: Node) -> Found:
    """A filecard for a run of words that a corpus marks, which may be no phrase of the tree."""
    head = parse.head_of(node)
    decided = words.get(head.start, Decided())
    card = Filecard(node, None, 0, decided.role)
    if joiner := _joiner(node, parse) if len(node.children) > 2 else None:
        card.type = "coordination"
        return Found(card, joiner, node.children)
    _describe(card, parse.words[head.start], replace(decided, type=decided.type or "other", is_resolved=False))
    return Found(card, head, node.children)


def _conjuncts(coordination: Node, parse: Parse) -> list[Node]:
    """Its other noun phrases modify the whole, as an appositive does."""
    first = parse.head_of(coordination)
    heads = ((child, parse.head_of(child)) for child in coordination.children if child.label == "NP")
    return [child for child, head in heads if head is first or general(parse.words[head.start].relation) == "conj"]


def _joiner(coordination: Node, parse: Parse) -> Node | None:
    """Its last conjunction between two conjuncts, or failing that its last comma there."""
    conjuncts = _conjuncts(coordination, parse)
    between = range(conjuncts[0].end, conjuncts[-1].start) if conjuncts else ()
    leaves = [child for child in reversed(coordination.children) if child.word and child.start in between]
    conjunctions = (each for each in leaves if general(parse.words[each.start].relation) == "cc")
    return next(conjunctions, leaves[0] if leaves else None)


def _describe(card: Filecard, word: Word, decided: Decided) -> None:
    card.annotation, card.type, card.determiner = word, decided.type, decided.determiner
    card.agreement, card.natural_genders, card.category = decided.agreement, decided.natural_genders, decided.category
    card.reflexive, card.is_pro_form = decided.is_reflexive, decided.is_resolved
