"""The short form in which a phrase is mentioned again, in any language but English."""

from collections.abc import Callable

from anaphora_asp.lexicon.rewriting import Grammar
from anaphora_asp.lexicon.spelling import plain
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Span
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.syntax.ud.constituents import Parse
from anaphora_asp.syntax.ud.projection import features_of, general
from anaphora_asp.writers.layout import is_spaced
from anaphora_asp.writers.short_forms import MAX_NESTED_WORDS

NOUNS = ("NOUN", "PROPN")
BEFORE_HEAD = ("det", "amod", "nummod", "compound", "flat", "nmod")
AFTER_HEAD = ("flat", "fixed", "compound", "amod", "nummod", "nmod")
# A modifier is repeated only if it has no other words than these.
PLAIN_TAGS = frozenset({*NOUNS, "ADJ", "ADP", "ADV", "DET", "NUM"})
CLASSES = {("Number", "Plur"): "plural", ("Gender", "Masc"): "m", ("Gender", "Fem"): "f", ("Gender", "Neut"): "n"}


class Sentences(Parse):
    """A document's dependencies, and how its words are written."""

    def __init__(self, text: Described, original: str, offsets: list[Span]) -> None:
        super().__init__(text.document)
        self.original, self.offsets = original, offsets

    def form(self, token: int) -> str:
        """Empty outside the document."""
        return plain(self.words[token].form) if 0 <= token < len(self.words) else ""

    def tag(self, token: int) -> str:
        return self.words[token].universal_tag if 0 <= token < len(self.words) else ""

    def relation(self, token: int) -> str:
        return general(self.words[token].relation)

    def values(self, token: int, feature: str) -> set[str]:
        return {value for name, value in features_of(self.words[token].features) if name == feature}

    def subtree(self, token: int) -> list[int]:
        found = [token]
        for each in found:
            found += self.dependents[each]
        return sorted(found)

    def written(self, token: int) -> str:
        """The first word of a multiword token has all its letters."""
        is_laid_out = self.document.original is None
        return self.original[slice(*self.offsets[token])] if is_laid_out else self.document.words[token]

    def is_whole(self, token: int) -> bool:
        """Whether it is written as itself, with no markup in it, and is no part of a multiword token."""
        return self.original[slice(*self.offsets[token])] == self.document.words[token]

    def spelled(self, start: int, end: int) -> str:
        """On one line."""
        written = (self.written(at) + " " * is_spaced(self.original, self.offsets, at) for at in range(start, end))
        return " ".join("".join(written).split())

    def noun_class(self, token: int) -> str:
        """As a grammar's articles go by it."""
        found = [name for pair, name in CLASSES.items() if pair in features_of(self.words[token].features)]
        if "plural" in found or len(found) == 1:
            return found[0]
        return "singular" if self.values(token, "Number") == {"Sing"} else ""


class UniversalForms:
    """`possessor` gives the phrase that a possessive stands for, or nothing."""

    def __init__(
        self, text: Described, parse: Sentences, grammar: Grammar | None, possessor: Callable[[int], str]
    ) -> None:
        self._text, self._parse, self._grammar, self._possessor = text, parse, grammar, possessor
        self._forms: dict[Filecard, str] = {}
        self._conjuncts: dict[object, list[Filecard]] = {}
        for card in text.cards:
            if card.attachment == "conjunct":
                self._conjuncts.setdefault(card.parent, []).append(card)

    def of(self, card: Filecard) -> str:
        """As it would be written in the middle of a sentence. Empty if that is not certain."""
        if card not in self._forms:
            self._forms[card] = ""  # meanwhile, a pronoun inside it that leads back to it stays
            self._forms[card] = self._joined(card) if card.type == "coordination" else self._shortened(card)
        return self._forms[card]

    def conjuncts(self, card: Filecard) -> list[Filecard]:
        return self._conjuncts.get(card, []) if card.type == "coordination" else []

    def _joined(self, card: Filecard) -> str:
        forms = [*map(self.of, self.conjuncts(card))]
        if not (
            self._grammar and self._parse.form(card.head) in self._grammar.conjunctions and forms[1:] and all(forms)
        ):
            return ""
        return f"{', '.join(forms[:-1])} {self._parse.form(card.head)} {forms[-1]}"

    def _shortened(self, card: Filecard) -> str:
        parse = self._parse
        if card.type not in ("name", "common") or parse.tag(card.head) not in NOUNS:
            return ""
        start, end = self._edge(card.head, -1, BEFORE_HEAD), self._edge(card.head, 1, AFTER_HEAD) + 1
        if any(
            not start <= each < end for each in parse.below(card.head, "det", "flat") if parse.tag(each) in PLAIN_TAGS
        ):
            return ""
        is_shouted = card.type == "common" and end - start > 1 and parse.spelled(start, end).isupper()
        if is_shouted or parse.form(end - 1).endswith(("-", "'")):
            return ""
        if self._grammar:
            return self._definite(card, start, end, self._grammar)
        is_bare_name = card.type == "name" and not parse.below(card.head, "det") and not card.preposition
        is_subject = card.role == "subject" and card.determiner in ("", "definite", "demonstrative")
        is_inflected = any(parse.values(at, "Case") - {"Nom"} for at in (card.head, *parse.below(card.head, "flat")))
        is_safe = (is_bare_name or is_subject) and not is_inflected and not parse.below(card.head, "case")
        return self._mid_sentence(start, end) if is_safe and parse.is_whole(start) else ""

    def _edge(self, head: int, step: int, relations: tuple[str, ...]) -> int:
        """The furthest word on one side, over the short and plain modifiers that stand next to it."""
        parse, edge = self._parse, head
        for each in sorted((at for at in parse.dependents[head] if (at - head) * step > 0), reverse=step < 0):
            own = parse.subtree(each)[::step]
            is_next = own == list(range(edge + step, edge + step * (len(own) + 1), step))
            if not is_next or parse.relation(each) not in relations:
                break
            if parse.relation(each) not in ("det", "flat") and not self._is_plain(each, own, abs(own[-1] - head)):
                break
            if parse.relation(each) == "flat" and parse.tag(own[-1]) in ("AUX", "VERB", "PRON", "PUNCT"):
                break  # a parser's slip
            edge = own[-1]
        return edge

    def _is_plain(self, modifier: int, own: list[int], reach: int) -> bool:
        parse, cases = self._parse, self._parse.below(modifier, "case")
        if reach > MAX_NESTED_WORDS or any(parse.tag(at) not in PLAIN_TAGS or parse.values(at, "Poss") for at in own):
            return False
        if parse.tag(own[-1]) in ("ADP", "DET") and own[-1] > modifier:
            return False
        return not cases or bool(self._grammar and parse.words[cases[0]].lemma == self._grammar.genitive)

    def _definite(self, card: Filecard, start: int, end: int, grammar: Grammar) -> str:
        parse, determiners = self._parse, self._parse.below(card.head, "det")
        first, before = parse.form(start), parse.form(start - 1)
        if determiners not in ([], [start]):
            return ""
        if not determiners:
            is_contracted = before in grammar.contractions.values()
            if not is_contracted and card.type == "name":
                may_lack_article = before in grammar.drop_articles and not self._is_person(card)
                return "" if may_lack_article or parse.written(card.head).islower() else parse.spelled(start, end)
            noun_class = grammar.determiners.get(before, "") if is_contracted else parse.noun_class(card.head)
            is_certain = is_contracted or noun_class == "plural"
            return grammar.with_article(noun_class, self._mid_sentence(start, end)) if is_certain else ""
        rest = parse.spelled(start + 1, end)
        if first in grammar.definites or first in grammar.of_the_speaker:
            is_part_of_name = card.type == "name" and parse.words[start].form.istitle() and not self._opens(start)
            if is_part_of_name:
                return parse.spelled(start, end)
            return parse.words[start].form.lower() + " " * first[-1].isalpha() + rest
        if first in grammar.indefinites:
            return grammar.with_article(grammar.determiners.get(first) or parse.noun_class(card.head), rest)
        if (
            first in grammar.possessives
            and (owner := self._possessor(start))
            and len(owner.split()) <= MAX_NESTED_WORDS
        ):
            owned = grammar.with_article(self.possessed_class(start, card.head, grammar), rest)
            genitive = grammar.joined(grammar.genitive, owner)
            return f"{owned} {genitive}" if owned and genitive and not parse.below(card.head, "nmod", "flat") else ""
        return ""

    def possessed_class(self, possessive: int, noun: int, grammar: Grammar) -> str:
        said, own = grammar.possessives[self._parse.form(possessive)], self._parse.noun_class(noun)
        return own if said == "singular" and own not in ("", "plural") else said

    def _is_person(self, card: Filecard) -> bool:
        return bool(card.natural_genders or card.title or self._text.document.name_kinds.get(card.head) == "PER")

    def _opens(self, token: int) -> bool:
        """Whether a word here would have a capital whatever it is."""
        tags = self._text.document.tags
        first = self._text.document.sentences[self._text.sentence_at(token)].tree.start
        return token == first or tags[token - 1] in ("``", "''", ":", ".")

    def _mid_sentence(self, start: int, end: int) -> str:
        """A noun keeps its capital if its lemma has one, as in German."""
        word, form = self._parse.words[start], self._parse.spelled(start, end)
        is_name = word.universal_tag == "PROPN" or self._parse.below(start, "flat") or not word.form[1:].islower()
        if (is_name and word.universal_tag != "DET") or not (self._opens(start) and word.lemma[:1].islower()):
            return form
        return (word.lemma[0] if word.lemma[0].upper() == form[0] else form[0].lower()[0]) + form[1:]
