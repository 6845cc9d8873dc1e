"""The built-in word tables. `data/NOTICE.md` says where each comes from."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
PLURAL_ENDINGS = (("men", "man"), ("people", "person"), ("ies", "y"), ("s", ""), ("es", ""))


@cache
def table(name: str) -> dict[str, str]:
    cells = (DATA / f"{name}.tsv").read_text(encoding="utf-8").replace("\n", "\t").split("\t")
    return dict(zip(cells[::2], cells[1::2], strict=False))


def _listed_noun(word: str) -> str:
    return table("corrections").get(word) or table("nouns").get(word, "")


@lru_cache(maxsize=65_536)
def noun_kinds(word: str, plural: bool) -> str:
    """What a lower-cased common noun usually means, such as "person" or "group,thing"; "" if unknown."""
    forms = [word]
    if plural:
        stems = [word.removesuffix(ending) + stem for ending, stem in PLURAL_ENDINGS if word.endswith(ending)]
        forms = [table("plurals").get(word, ""), *stems, word]
    kinds = next(filter(None, map(_listed_noun, forms)), "")
    if not kinds and "-" in word:
        return noun_kinds(word.rpartition("-")[2], plural)
    return kinds


def proper_kinds(name: str) -> str:
    """The same for a name, with "named" for a known person's."""
    return table("proper_nouns").get(name, "")


def title_kind(word: str) -> str:
    """For a word that can stand before a name: man, woman or person."""
    return table("titles").get(word.rstrip("."), "")


def person_kind(word: str) -> str:
    """The same for any noun that only ever means a person, and is no one's given name."""
    kinds = noun_kinds(word, False)
    return title_kind(word) or (kinds if kinds in ("man", "woman", "person") and not given_name_kind(word) else "")


def given_name_kind(word: str) -> str:
    unaccented = word if word.isascii() else unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()
    return table("given_names").get(unaccented.partition("-")[0], "")
