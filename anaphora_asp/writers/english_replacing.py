"""Replacing an English pronoun."""

from collections.abc import Iterator, Mapping

from anaphora_asp.lexicon.endings import possessive
from anaphora_asp.lexicon.replacing import ALWAYS_CAPITAL, CONJUNCTION, POSSESSIVES
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Span
from anaphora_asp.writers.kept_pronouns import KeptPronouns
from anaphora_asp.writers.participants import label_form
from anaphora_asp.writers.replaceable import Edit, Target, apostrophe_in, cased_like
from anaphora_asp.writers.short_forms import ShortForms
from anaphora_asp.writers.verbs import in_the_singular, needs_singular, uncontracted


class EnglishReplacer:
    def __init__(
        self, text: Described, targets: Mapping[int, Target], original: str, offsets: list[Span], *, is_wide: bool
    ) -> None:
        self._text, self._document, self._targets = text, text.document, targets
        self._words, self._tags, self._offsets = text.document.words, text.document.tags, offsets
        self._apostrophe = apostrophe_in(original)
        self._forms = ShortForms(text, self._replacement)
        self._kept = KeptPronouns(text, original, offsets, is_wide=is_wide)

    def edits(self, token: int) -> Iterator[Edit]:
        """Of a pronoun, and of the verbs that must agree with what replaces it."""
        if not (replacement := self._replacement(token)):
            return
        pronoun, phrases, _ = self._targets[token]
        singular = (needs_singular(self._document, pronoun, phrases) and in_the_singular(self._text, pronoun)) or {}
        verbs = [singular.pop(at, verb) for at, verb in enumerate(uncontracted(self._document, token + 1), token + 1)]
        last = token + len(verbs)
        phrase = " ".join([replacement, *verbs])
        if "".join(self._words[last + 1 : last + 2]).startswith("."):
            phrase = phrase.removesuffix(".")
        yield self._offsets[token][0], self._offsets[last][1], cased_like(self._model_of_case(token), phrase)
        for at, verb in singular.items():
            yield *self._offsets[at], cased_like(self._words[at], verb)

    def _model_of_case(self, token: int) -> str:
        """The word itself, unless it is "I", whose capital says nothing."""
        if self._words[token] != ALWAYS_CAPITAL:
            return self._words[token]
        tree = self._document.sentences[self._text.sentence_at(token)].tree
        others = "".join(self._words[tree.start : token] + self._words[token + 1 : tree.end])
        return "XX" if others.isupper() else "Xx" if self._forms.opens(token) else "xx"

    def _replacement(self, token: int) -> str:
        """Empty if the pronoun is to stay."""
        if token not in self._targets:
            return ""
        pronoun, phrases, label = self._targets[token]
        forms = [*map(self._forms.of, phrases)] or [label_form(label)]
        form = f" {CONJUNCTION} ".join(forms)
        if not all(forms) or len(set(forms)) < len(forms) or self._kept.stays(pronoun, phrases, form):
            return ""
        if self._words[token].lower() in POSSESSIVES or self._tags[token] == "PRP$":
            is_plural = any(self._forms.ends_in_plural(each, form) for each in phrases[-1:])
            return possessive(form, self._apostrophe, ends_in_plural=is_plural)
        return form
