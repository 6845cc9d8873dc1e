"""A language's `rewriting.toml`: which pronouns may give way to a phrase, and how words join."""

import unicodedata
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

from anaphora_asp.languages import Language
from anaphora_asp.lexicon.spelling import by_word, plain, tables_of, word_for_word
lazy from anaphora_asp.files.toml import read_toml

FILE, VERSION = "rewriting.toml", 1
# What `articles`, `possessives` and `determiners` say of a noun.
CLASSES = ("m", "f", "n", "singular", "plural")


@dataclass(frozen=True)
class Grammar:
    """`rules/languages/fr/rewriting.toml` describes each field."""

    genitive: str
    subjects: frozenset[str]
    empty_subjects: frozenset[str]
    impersonal_with: frozenset[str]
    after_prepositions: frozenset[str]
    not_after: frozenset[str]
    not_before: frozenset[str]
    set_phrases: frozenset[str]
    of_the_speaker: frozenset[str]
    definites: frozenset[str]
    indefinites: frozenset[str]
    conjunctions: frozenset[str]
    drop_articles: frozenset[str]
    vowels: frozenset[str]
    consonants: frozenset[str]
    possessives: dict[str, str]
    determiners: dict[str, str]
    articles: dict[str, str]
    elisions: dict[str, str]
    full_forms: dict[str, str]
    contractions: dict[str, str]

    def in_full(self, word: str) -> str:
        """As it is where it is not elided."""
        word = plain(word)
        return self.full_forms.get(word) or next((full for full, short in self.elisions.items() if short == word), word)

    def opens_with_vowel(self, phrase: str) -> bool | None:
        """By the longest beginning that is listed."""
        letters = unicodedata.normalize("NFC", plain(phrase[:40]))
        beginnings = (letters[:length] for length in range(len(letters), 0, -1))
        return next(
            (each in self.vowels for each in beginnings if each in self.vowels or each in self.consonants), None
        )

    def with_article(self, noun_class: str, phrase: str) -> str:
        """Empty if it is not known how that is written."""
        if not (article := self.articles.get(noun_class)):
            elided = {self.elisions.get(each) for name, each in self.articles.items() if name != "plural"}
            is_moot = noun_class == "singular" and len(elided) == 1 and None not in elided
            return f"{elided.pop()}{phrase}" if is_moot and self.opens_with_vowel(phrase) else ""
        return (
            "" if article in self.elisions and self.opens_with_vowel(phrase) is None else self.joined(article, phrase)
        )

    def joined(self, word: str, phrase: str) -> str:
        """A word in full before a phrase, contracted or elided. Empty where a name's own article would be lost."""
        first, space, rest = phrase.partition(" ")
        if contraction := self.contractions.get(f"{word} {first.lower()}"):
            return f"{contraction}{space}{rest}" if first.islower() else ""
        if word in self.elisions and self.opens_with_vowel(phrase):
            return self.elisions[word] + phrase
        return f"{word} {phrase}"


def grammar_of(language: Language) -> Grammar | None:
    """That of a later folder adds to that of an earlier one."""
    return _grammar(files) if (files := tables_of(language, FILE)) else None


@lru_cache(maxsize=8)
def _grammar(files: tuple[tuple[Path, float], ...]) -> Grammar:
    written: dict[object, type] = {str: str, frozenset[str]: list}
    kinds = {field.name: written.get(field.type, dict) for field in fields(Grammar)}
    tables = [read_toml(file, VERSION).checked({"version": int, **kinds}, FILE) for file, _ in files]
    for table in tables:
        for key in ("articles", "possessives", "determiners"):
            table.table(key).checked(dict.fromkeys(CLASSES, (str, list)), key)
    lists = (key for key, kind in kinds.items() if kind is list)
    values: dict[str, Any] = {
        key: frozenset(plain(word) for each in tables for word in each.words(key)) for key in lists
    }
    values |= {key: by_word(tables, key) for key in ("possessives", "determiners")}
    values |= {key: word_for_word(tables, key) for key in ("articles", "elisions", "full_forms", "contractions")}
    return Grammar(next((word for table in reversed(tables) if (word := table.get("genitive"))), ""), **values)
