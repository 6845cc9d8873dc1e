"""A language's `spelling.toml`: where its words end, and where the spaces go."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from anaphora_asp.languages import Language
lazy from anaphora_asp.files.toml import Table, read_toml

FILE, VERSION = "spelling.toml", 1
KEYS = {
    "version": int,
    "hyphens_join": bool,
    "whole": list,
    "spaced_marks": list,
    "enclitics": dict,
    "shown": dict,
    "relations": dict,
    "mail": dict,
}
MAIL_KEYS = "sender", "subject", "other_fields", "subject_prefixes", "dividers", "before_date", "attributing"


@dataclass(frozen=True, eq=False)
class Spelling:
    """`enclitics` has each one's relation to its verb. All words but those of `mail` are as `plain` gives them."""

    hyphens_join: bool
    whole: frozenset[str]
    spaced_marks: frozenset[str]
    enclitics: dict[str, str]
    shown: dict[str, str]
    relations: dict[str, str]
    mail: dict[str, list[str]]


def plain(word: str) -> str:
    return word.lower().replace("’", "'").replace("ʼ", "'").replace("‑", "-").replace("‐", "-")


def tables_of(language: Language, name: str) -> tuple[tuple[Path, float], ...]:
    """Its files of that name, each with the time of its last change."""
    return tuple((file, file.stat().st_mtime) for file in language.files(name))


def by_word(tables: list[Table], key: str) -> dict[str, str]:
    """Of the tables `[key]`, which have a word or a list of them under each name: the name of each word."""
    inner = [table.table(key) for table in tables]
    return {plain(word): name for table in inner for name in table.content for word in table.words(name)}


def word_for_word(tables: list[Table], key: str) -> dict[str, str]:
    """Of the tables `[key]`, which have a word under each of some others."""
    inner = [table.table(key) for table in tables]
    return {plain(word): each for table in inner for word in table.content for each in table.words(word) if each}


def spelling_of(language: Language) -> Spelling | None:
    """That of a later folder adds to that of an earlier one. English has none, but a lexicon."""
    return None if language.is_english else _spelling(tables_of(language, FILE))


@lru_cache(maxsize=8)
def _spelling(files: tuple[tuple[Path, float], ...]) -> Spelling:
    tables = [read_toml(file, VERSION).checked(KEYS, FILE) for file, _ in files]
    mail = [table.table("mail").checked(dict.fromkeys(MAIL_KEYS, (str, list)), "mail") for table in tables]
    return Spelling(
        any(table.get("hyphens_join") for table in tables),
        frozenset(plain(word) for table in tables for word in table.words("whole")),
        frozenset(mark for table in tables for mark in table.words("spaced_marks")),
        {word: relation for word, relation in by_word(tables, "enclitics").items() if word},
        word_for_word(tables, "shown"),
        word_for_word(tables, "relations"),
        {key: [word for table in mail for word in table.words(key) if word] for key in MAIL_KEYS},
    )
