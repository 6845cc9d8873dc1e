"""The short form in which a phrase is mentioned again."""

from collections import defaultdict
from collections.abc import Callable

from anaphora_asp.lexicon.replacing import (
    ALWAYS_CAPITAL,
    AMOUNTS,
    BINDERS,
    BOUNDS,
    COMPARER,
    CONJUNCTION,
    DEFINITE_ARTICLE,
    GENITIVE_PREPOSITION,
    INDEFINITES,
    ONE,
    OTHER_CONJUNCTIONS,
    PREDETERMINERS,
)
from anaphora_asp.lexicon.tables import given_name_kind, title_kind
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOUNS, PROPER_NOUNS
from anaphora_asp.syntax.quotation import QUOTE_TAGS
from anaphora_asp.writers.layout import is_spaced, laid_out

# An "of" phrase or a nested referent is spelled out only up to this length.
MAX_NESTED_WORDS = 8


class ShortForms:
    """`replacement` gives what a pronoun inside a phrase is replaced by, or nothing."""

    def __init__(self, text: Described, replacement: Callable[[int], str]) -> None:
        document = text.document
        self._text, self._replacement, self._tags = text, replacement, document.tags
        self._original, self._offsets = laid_out(document)
        # A phrase in capitals may be repeated where there are none, but one with none gains none.
        read = zip(document.words, document.forms(0, len(document.words)), strict=True)
        self._words = [form if word.isupper() else word for word, form in read]
        self._parts: defaultdict[Filecard, list[Filecard]] = defaultdict(list)
        for card in text.cards:
            if isinstance(card.parent, Filecard):
                self._parts[card.parent].append(card)
        self._openings = {self._first_word(start, end) for start, end in text.document.sentence_spans}
        self._capitalized = {word for at, word in enumerate(self._words) if word.istitle() and not self.opens(at)}
        self._forms: dict[tuple[Filecard, bool], str] = {}

    def _first_word(self, start: int, end: int) -> int:
        return next((at for at in range(start, end) if self._words[at][0].isalnum()), start)

    def opens(self, token: int) -> bool:
        """Whether a word here would have a capital whatever it is."""
        return token in self._openings or (
            self._words[token][0].isupper() and self._tags[token - 1] in ("``", ":", ".")
        )

    def ends_in_plural(self, card: Filecard, form: str) -> bool:
        last = form.split()[-1].lower()
        return any(
            self._tags[at] in ("NNS", "NNPS") and last.endswith(self._words[at].lower())
            for at in range(card.start, card.end)
        )

    def of(self, card: Filecard, *, again: bool = True) -> str:
        """As it would be written in the middle of a sentence. Empty for a word such as "nobody" or "that".

        Unless it is mentioned `again`, it keeps its determiner.
        """
        key = card, again
        if key not in self._forms:
            self._forms[key] = ""  # meanwhile, a pronoun inside it that leads back to it stays
            if not (again and self._is_binder(card)):
                self._forms[key] = (self._joined if card.type == "coordination" else self._shortened)(card, again)
        return self._forms[key]

    def _conjuncts(self, card: Filecard) -> list[Filecard]:
        return [part for part in self._parts[card] if part.attachment == "conjunct"]

    def _is_binder(self, card: Filecard) -> bool:
        if card.type == "coordination":
            return any(map(self._is_binder, self._conjuncts(card)))
        return self._words[self._start(card)].lower() in BINDERS

    def _joined(self, card: Filecard, again: bool) -> str:
        conjuncts = self._conjuncts(card)
        if any(part.type == "pronoun" and not self._replacement(part.head) for part in conjuncts):
            return ""  # "she and Tom" does not fit everywhere that "them" does
        forms = [self.of(part, again=again) or self._spelled(part.start, part.head + 1) for part in conjuncts]
        if len(forms) < 2:
            return self._spelled(card.start, card.end)
        comma = "," * (len(forms) > 2 and self._words[card.head - 1] == ",")
        joiner = card.word if card.word in OTHER_CONJUNCTIONS else CONJUNCTION
        return f"{', '.join(forms[:-1])}{comma} {joiner} {forms[-1]}"

    def _shortened(self, card: Filecard, again: bool) -> str:
        """The head with what stands before it, and a short "of" phrase."""
        if again and (name := self._own_name(card)):
            return self.of(name)
        end = self._end_of_name(card)
        inner = next(
            (part for part in self._parts[card] if part.attachment == "of_phrase" and part.start == end + 1), None
        )
        # In "the owner of a boat", only the owner is mentioned again.
        rest = (self.of(inner, again=False) or self._spelled(inner.start, inner.head + 1)) if inner else ""
        if again and inner and card.word in AMOUNTS and card.determiner in ("", "indefinite"):
            if inner.type == "common" and not inner.determiner:
                return f"{DEFINITE_ARTICLE} {rest}"
            again = False  # "a lot of the boats" is not all of them
        if self._tags[card.head].startswith("W"):
            return ""
        if card.type in ("quantifier", "demonstrative", "expletive", "pronoun", "clause") and not rest:
            return ""
        form = self._definite(card, end) if again else self._spelled(self._start(card), end)
        return f"{form} {GENITIVE_PREPOSITION} {rest}" if rest and len(rest.split()) <= MAX_NESTED_WORDS else form

    def _own_name(self, card: Filecard) -> Filecard | None:
        """The name in "my sister, Ida", which anyone may use."""
        names = [part for part in self._parts[card] if part.role == "appositive"]
        is_named = card.type == "common" and card.agreement.numbers == ("singular",) and len(names) == 1
        is_human = is_named and "human" in card.agreement.animacy and names[0].category == "person"
        return names[0] if is_human else None

    def _start(self, card: Filecard) -> int:
        """Past a word such as "even" or "only"."""
        start = card.start
        while start < card.head and (
            self._tags[start] in ("RB", "UH", "CC", ",", "-LRB-") or self._words[start].lower() in PREDETERMINERS
        ):
            start += 1
        return start

    def _definite(self, card: Filecard, end: int) -> str:
        start = self._start(card)
        kept = self._past_quantity(start, card.head)
        if kept == start and not (start < card.head and self._tags[start] == "CD" and card.type != "name"):
            return self._spelled(self._start_of_name(card, start), end)
        if card.type == "name":  # "a certain Mr. Smith" needs no article, though "a Ford" does
            first = next((at for at in range(kept, card.head) if self._tags[at] in PROPER_NOUNS), None)
            if first is not None and (card.title or given_name_kind(self._words[first].lower())):
                return self._spelled(first, end)
        return f"{DEFINITE_ARTICLE} {self._spelled(kept, end)}"

    def _start_of_name(self, card: Filecard, start: int) -> int:
        """Past what is only said of a person: "poor Tom", "painter Ida Berg"."""
        if card.type != "name" or card.determiner or "human" not in card.agreement.animacy:
            return start
        names = [at for at in range(start, card.head + 1) if self._tags[at] in PROPER_NOUNS]
        first = self._words[names[0]].lower() if names else ""
        is_person = card.category == "person" and (card.title or given_name_kind(first) or self._tags[start] == "JJ")
        has_title = names and names[0] > start and title_kind(self._words[names[0] - 1].lower())
        return names[0] - bool(has_title) if names and is_person else start

    def _past_quantity(self, start: int, head: int) -> int:
        """Past the words that "the" takes the place of. An exact number stays."""
        at = start
        while at < head and self._words[at].lower() in BOUNDS:
            at += 1
        if start < at < head and self._tags[at] == "CD":
            return next((after for after in range(at, head) if self._tags[after] != "CD"), head)
        at = start
        while at < head and self._words[at].lower() in INDEFINITES and self._stands_alone(at):
            at += 1
        return at

    def _stands_alone(self, token: int) -> bool:
        """Unlike the first word of "more costly boats", "one hundred boats" or "many-sided dice"."""
        word, tag, following = self._words[token].lower(), self._tags[token], self._tags[token + 1]
        is_in_number = word == ONE and following in ("CD", "CC")
        return not (
            is_in_number or tag in ("RBR", *PROPER_NOUNS) or following == "HYPH" or self._words[token + 1] == COMPARER
        )

    def _end_of_name(self, card: Filecard) -> int:
        """Past the head, and past a number or a letter that follows it: "Apollo 11", "plan A"."""
        node: Node = card.node
        while below := next(
            (each for each in node.children if each.start <= card.head < each.end and not each.word), None
        ):
            node = below
        end = card.head + 1
        for child in node.children:
            if child.start == end and child.label in (*NOUNS, "CD"):
                end += 1
        return end

    def _spelled(self, start: int, end: int) -> str:
        """These tokens on one line, with their own pronouns replaced."""
        has_half_a_quote = sum(tag in QUOTE_TAGS for tag in self._tags[start:end]) % 2
        pieces: list[str] = []
        gap = ""
        for at in range(start, end):
            if at > start and is_spaced(self._original, self._offsets, at - 1):
                gap = " "
            if not (has_half_a_quote and self._tags[at] in QUOTE_TAGS):
                nested = self._replacement(at)
                pieces += [gap, nested if 0 < len(nested.split()) <= MAX_NESTED_WORDS else self._mid_sentence(at)]
                gap = ""
        return "".join(pieces).strip()

    def _mid_sentence(self, token: int) -> str:
        word, tag = self._words[token], self._tags[token]
        is_name = tag in PROPER_NOUNS or word == ALWAYS_CAPITAL or word[1:] != word[1:].lower()
        if tag.startswith(("JJ", "NN")) and not is_name:
            kind = self._text.document.name_kinds.get(token, "")
            is_name = kind in ("NORP", "PERSON", "GPE", "ORG", "LANGUAGE") or word in self._capitalized
        return word.lower() if self.opens(token) and not is_name else word
