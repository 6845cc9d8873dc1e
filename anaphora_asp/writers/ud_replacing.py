"""Replacing a pronoun in any language but English, only where the result is sure to be grammatical."""

import re
from collections.abc import Iterator, Mapping

from anaphora_asp.lexicon.rewriting import Grammar, grammar_of
from anaphora_asp.lexicon.spelling import plain
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Span
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.readers.building import language_read
from anaphora_asp.syntax.quotation import QUOTE_TAGS
from anaphora_asp.syntax.ud.projection import VERBAL
from anaphora_asp.writers.kept_pronouns import KeptPronouns
from anaphora_asp.writers.replaceable import Edit, Target, apostrophe_in, cased_like
from anaphora_asp.writers.ud_forms import Sentences, UniversalForms

WORD = re.compile(r"\w+")
# What shows that a noun phrase goes on, whatever the parse says.
GOES_ON = ("ADJ", "NOUN", "PROPN", "NUM")


class UniversalReplacer:
    """With no grammar in the language's folders, it goes by FEATS, and replaces nothing but subjects."""

    def __init__(self, text: Described, targets: Mapping[int, Target], original: str, offsets: list[Span]) -> None:
        self._text, self._targets, self._original, self._offsets = text, targets, original, offsets
        self._parse, self._grammar = Sentences(text, original, offsets), grammar_of(language_read(text.document))
        self._forms = UniversalForms(text, self._parse, self._grammar, self._form)
        self._kept = KeptPronouns(text, original, offsets, is_wide=False)
        self._apostrophe = apostrophe_in(original)

    def edits(self, token: int) -> Iterator[Edit]:
        """Of a pronoun, and of the words around it that must change with it."""
        word, grammar = self._parse.form(token), self._grammar
        if not (form := self._form(token)):
            return
        if not grammar:
            if self._is_plain_subject(token) and self._is_nominative(token):
                yield *self._offsets[token], cased_like(self._parse.written(token), form)
        elif word in grammar.possessives and self._parse.relation(token) == "det":
            yield from self._possessive(token, form, grammar)
        elif self._parse.below(token, "case"):
            if word in grammar.after_prepositions and self._is_plain_complement(token, grammar):
                yield from self._in_place_of(token, token, form, grammar)
        elif word in grammar.subjects and self._is_plain_subject(token) and self._opens_full_clause(token, grammar):
            yield from self._in_place_of(token, token, form, grammar)

    def _form(self, token: int) -> str:
        """What it stands for. Empty if it is to stay, whatever its place."""
        if token not in self._targets:
            return ""
        pronoun, (phrase,), _ = self._targets[token]
        is_zero, is_inside = pronoun.start == pronoun.end, phrase.start <= token < phrase.end
        if is_zero or is_inside or not self._parse.is_whole(token) or not self._agree(pronoun, phrase):
            return ""
        form, tags = self._forms.of(phrase), self._text.document.tags
        is_quoted_alone = all(tag in QUOTE_TAGS for tag in (tags[token - 1], *tags[token + 1 : token + 2]))
        is_speakers = self._grammar and not self._grammar.of_the_speaker.isdisjoint(WORD.findall(plain(form)))
        is_kept = is_quoted_alone or self._kept.is_barred(pronoun, (phrase,), form, is_speakers=bool(is_speakers))
        return "" if is_kept else form

    def _agree(self, pronoun: Filecard, phrase: Filecard) -> bool:
        """Verbs and adjectives agree with the pronoun, and so must with the phrase."""
        own, other = pronoun.agreement, phrase.agreement
        may_be_several = own.numbers == other.numbers and (phrase.type != "name" or bool(phrase.determiner))
        has_its_number = "singular" in other.numbers if own.numbers == ("singular",) else may_be_several
        return (has_its_number or len(own.numbers) > 1) and not set(own.genders).isdisjoint(other.genders)

    def _is_nominative(self, token: int) -> bool:
        """And a word of its own, with one number, which is that of its phrase."""
        pronoun, (phrase,), _ = self._targets[token]
        start, end = self._offsets[token]
        is_joined = any(each.isalnum() or each in "'’" for each in self._original[max(start - 1, 0) : start])
        is_alone = self._original[start:end].isalpha() and not is_joined and not self._parse.values(token, "Clitic")
        has_its_number = pronoun.agreement.numbers == phrase.agreement.numbers and len(phrase.agreement.numbers) == 1
        is_subject = self._parse.relation(token) == "nsubj" and self._parse.values(token, "Case") <= {"Nom"}
        return is_alone and has_its_number and is_subject and not self._parse.values(token, "Poss")

    def _is_plain_subject(self, token: int) -> bool:
        """Unlike one that doubles a noun, is set off by commas, or has a modifier."""
        parse, verb, phrase = self._parse, self._parse.governors[token], self._targets[token].phrases[0]
        if verb is None or parse.relation(token) not in ("nsubj", "expl") or parse.dependents[token]:
            return False
        has_other = any(each != token for each in parse.below(verb, "nsubj", "csubj", "dislocated"))
        is_just_before = phrase.end == token - 1 and parse.form(token - 1) == "," and phrase.role != "object"
        is_doubled = not phrase.preposition and (is_just_before or parse.governors[phrase.head] == verb)
        is_set_off = parse.tag(token + 1) == "PUNCT" and token < verb
        return not (has_other or is_doubled or is_set_off)

    def _opens_full_clause(self, token: int, grammar: Grammar) -> bool:
        """Unlike a subject that follows its verb, or may be an empty one."""
        parse, verb = self._parse, self._parse.governors[token] or 0
        if parse.form(token) not in grammar.empty_subjects:
            return token < verb
        words = [parse.words[verb].lemma, *map(parse.form, range(token + 1, verb + 1))]
        is_extraposed = parse.tag(verb) not in VERBAL and parse.below(verb, "ccomp", "xcomp")
        return token < verb and grammar.impersonal_with.isdisjoint(words) and not is_extraposed

    def _is_plain_complement(self, token: int, grammar: Grammar) -> bool:
        """Unlike a clitic that only seems to go with the preposition before it, or one that means the subject."""
        parse, verb = self._parse, self._parse.governors[token]
        if parse.tag(token - 1) != "ADP" or parse.form(token + 1) in grammar.not_before:
            return False
        if parse.tag(token + 1) in VERBAL or parse.below(token, "conj", "amod", "nummod", "appos"):
            return False
        phrase = self._targets[token].phrases[0]
        subjects = parse.below(verb, "nsubj") if verb is not None else []
        return not any(
            each == phrase.head or (each in self._targets and phrase in self._targets[each].phrases)
            for each in subjects
        )

    def _possessive(self, token: int, owner: str, grammar: Grammar) -> list[Edit]:
        """An article takes its place, and the owner follows the noun and its adjectives."""
        parse, noun = self._parse, self._parse.governors[token]
        if noun is None or noun < token or parse.tag(noun) != "NOUN" or not parse.words[noun].form.islower():
            return []
        end = noun + 1
        while parse.tag(end) == "ADJ" and parse.governors[end] == noun and not parse.dependents[end]:
            end += 1
        later = (each for each in parse.dependents[noun] if each >= end and parse.relation(each) != "punct")
        if not all(map(self._is_apart_from_noun, later)) or self._goes_on(end, grammar):
            return []
        if any(
            parse.form(at) in grammar.set_phrases or parse.tag(at) not in (*GOES_ON, "ADV")
            for at in range(token + 1, end)
        ):
            return []
        following, at = parse.written(token + 1), self._offsets[end - 1][1]
        article = grammar.with_article(self._forms.possessed_class(token, noun, grammar), following)
        genitive = self._after(grammar.genitive, owner, token, grammar)
        if not (article and genitive) or self._kept.is_part_of_more(end - 1):
            return []
        opening = self._in_place_of(token, token + 1, article, grammar)
        return [*opening, (at, at, f" {self._curled(genitive)}")] if opening else []

    def _is_apart_from_noun(self, token: int) -> bool:
        """Whether this dependent may as well follow the owner."""
        relation = self._parse.relation(token)
        has_own_determiner = relation == "conj" and bool(self._parse.below(token, "det", "nsubj"))
        return has_own_determiner or relation in ("advcl", "parataxis", "nsubj", "cop")

    def _goes_on(self, token: int, grammar: Grammar) -> bool:
        """Whether the word after a noun phrase may be of it, and would then seem to be of the owner."""
        parse = self._parse
        if not parse.form(token):
            return False
        is_genitive = grammar.genitive in (parse.words[token].lemma, grammar.in_full(parse.form(token)))
        is_modifier = parse.values(token, "VerbForm") == {"Part"} or "Rel" in parse.values(token, "PronType")
        return is_genitive or is_modifier or parse.tag(token) in GOES_ON

    def _after(self, word: str, form: str, pronoun: int, grammar: Grammar) -> str:
        """A preposition that contracts would have to be said again before each conjunct but a bare name."""
        conjuncts = self._forms.conjuncts(self._targets[pronoun].phrases[0])
        contracts = any(pair.startswith(f"{word} ") for pair in grammar.contractions)
        if contracts and any(each.type != "name" or each.determiner for each in conjuncts):
            return ""
        return grammar.joined(word, form)

    def _in_place_of(self, token: int, last: int, form: str, grammar: Grammar) -> list[Edit]:
        """Of the words from `token` to `last`, and of the one before them if that is elided or contracted."""
        parse, (start, _), end = self._parse, self._offsets[token], self._offsets[last][1]
        before = grammar.in_full(parse.form(token - 1)) if token else ""
        if before in grammar.not_after or before.endswith("'"):
            return []
        if last > token and not (self._adjoins(last) and parse.is_whole(last)):
            return []
        if last > token and form.endswith(f" {parse.written(last)}"):  # its space and its line stay as they are
            form, end = form.removesuffix(f" {parse.written(last)}"), self._offsets[token][1]
            last = token
        if parse.form(last + 1).startswith("."):
            form = form.removesuffix(".")
        written = parse.written(token)
        joined = self._after(before, form, token, grammar) if before else f" {form}"
        if joined == f"{parse.form(token - 1)} {form}":
            return [(start, end, cased_like(written, self._curled(form)))]
        if not (joined and self._adjoins(token) and parse.is_whole(token - 1)):
            return []
        joined, model = self._curled(joined), parse.written(token - 1)
        cased = (
            joined.upper() if written.isupper() else joined[0].upper() + joined[1:] if model[0].isupper() else joined
        )
        return [(self._offsets[token - 1][0], end, cased)]

    def _adjoins(self, token: int) -> bool:
        """Whether nothing but a space or a line's end stands before it."""
        gap = self._original[self._offsets[token - 1][1] : self._offsets[token][0]]
        return not gap.strip() and gap.count("\n") < 2

    def _curled(self, form: str) -> str:
        return form.replace("'", self._apostrophe)
