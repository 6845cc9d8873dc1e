"""What sort of thing a noun stands for. The categories are WordNet's."""

from functools import lru_cache

from anaphora_asp.lexicon.lemmas import noun_lemma
from anaphora_asp.lexicon.tables import entry, noun_kinds

BY_KIND = dict.fromkeys(("man", "woman", "person"), "person") | {name: name for name in ("animal", "time", "group")}


@lru_cache(maxsize=65_536)
def noun_category(word: str, plural: bool) -> str:
    kind = noun_kinds(word, plural).partition(",")[0]
    return BY_KIND.get(kind) or entry("categories", noun_lemma(word) if plural else word) or "unknown"
