"""The text with each pronoun replaced by a short form of its referent."""

from collections.abc import Iterable, Iterator

from anaphora_asp.lexicon.closed_classes import words
from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Resolution
from anaphora_asp.writers.kept_pronouns import KeptPronouns
from anaphora_asp.writers.layout import laid_out
from anaphora_asp.writers.short_forms import ShortForms
from anaphora_asp.writers.verbs import in_the_singular, needs_singular, uncontracted

# The characters that are replaced, and by what.
type Edit = tuple[int, int, str]

POSSESSIVES = words("his hers its their theirs")
# Unless asked otherwise, a pronoun stays if its referent is less sure. A wrong phrase does more harm than a pronoun.
MIN_CONFIDENCE = 0.6


def rewritten(text: Described, resolution: Resolution) -> str:
    return Rewriter(text, resolution).whole()


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits are in order. One that overlaps the last is left out."""
    pieces, at = [], 0
    for start, end, replacement in edits:
        if start >= at:
            pieces += [text[at:start], replacement]
            at = end
    return "".join([*pieces, text[at:]])


class Rewriter:
    def __init__(self, text: Described, resolution: Resolution) -> None:
        self._text, self._document = text, text.document
        self._words, self._tags = text.document.words, text.document.tags
        self._original, self._offsets = laid_out(text.document)
        is_curly = self._original.count("’") + self._original.count("“") > self._original.count("'")
        self._apostrophe = "’" if is_curly else "'"
        cards = {(card.start, card.head): card for card in text.cards}
        least = MIN_CONFIDENCE if resolution.min_confidence is None else resolution.min_confidence
        self._links = {
            link.pronoun.head: (pronoun, cards[link.referent.start, link.referent.head])
            for link in resolution.links
            if link.referent and not (pronoun := cards[link.pronoun.start, link.pronoun.head]).reflexive
            if link.referent_confidence is None or link.referent_confidence >= least
        }
        self._forms = ShortForms(text, self._replacement)
        self._kept = KeptPronouns(text, self._original, self._offsets)

    def whole(self) -> str:
        return edited(self._original, self.edits())

    def edits(self) -> list[Edit]:
        """In order."""
        return sorted(edit for token in sorted(self._links) for edit in self._edits(token))

    def _edits(self, token: int) -> Iterator[Edit]:
        """Of a pronoun, and of the verbs that must agree with what replaces it."""
        if not (replacement := self._replacement(token)):
            return
        pronoun, referent = self._links[token]
        singular = (needs_singular(self._document, pronoun, referent) and in_the_singular(self._text, pronoun)) or {}
        verbs = [singular.pop(at, verb) for at, verb in enumerate(uncontracted(self._document, token + 1), token + 1)]
        last = token + len(verbs)
        phrase = " ".join([replacement, *verbs])
        if "".join(self._words[last + 1 : last + 2]).startswith("."):
            phrase = phrase.removesuffix(".")
        yield self._offsets[token][0], self._offsets[last][1], _cased_like(self._words[token], phrase)
        for at, verb in singular.items():
            yield *self._offsets[at], _cased_like(self._words[at], verb)

    def _replacement(self, token: int) -> str:
        """Empty if the pronoun is to stay."""
        if token not in self._links:
            return ""
        pronoun, referent = self._links[token]
        form = self._forms.of(referent)
        if not form or self._kept.stays(pronoun, referent, form):
            return ""
        if self._words[token].lower() in POSSESSIVES or self._tags[token] == "PRP$":
            is_plural = form.endswith("s") and self._forms.ends_in_plural(referent, form)
            return form + self._apostrophe + "s" * (not is_plural)
        return form


def _cased_like(pronoun: str, form: str) -> str:
    if pronoun.isupper():
        return form.upper()
    first = form.split()[0]
    is_like_iphone = first[1:] != first[1:].lower() and first[:2].isalpha() and not first[:2].islower()
    return form[0].upper() + form[1:] if pronoun[0].isupper() and not is_like_iphone else form
