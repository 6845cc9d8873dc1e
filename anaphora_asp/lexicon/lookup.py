"""The gender, number and animacy that a head word or a name may have."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from anaphora_asp.lexicon.closed_classes import (
    ANY_ANIMACY,
    ANY_GENDER,
    COMPANY_SUFFIXES,
    EITHER_NUMBER,
    HUMAN,
    PLURAL,
    SINGULAR,
    word_list,
)
from anaphora_asp.lexicon.tables import given_name_kind, noun_kinds, person_kind, proper_kinds
from anaphora_asp.lexicon.user import UserLexicon, lookup_key
from anaphora_asp.model.filecard import Agreement

PERSON_KINDS = frozenset({"man", "woman", "person", "named"})
# The genders and the animacy of each kind of meaning in the tables.
MEANINGS = {
    "man": ("m", "human"),
    "woman": ("f", "human"),
    "person": ("mf", "human"),
    "named": ("mf", "human"),
    "animal": ("mfn", "animal"),
    "group": ("n", "inanimate"),
    "time": ("n", "inanimate"),
    "thing": ("n", "inanimate"),
}
PERSON_ENDINGS = tuple(word_list("person_endings"))
INSTITUTIONS, LONE_TITLES = word_list("institutions"), word_list("lone_titles")
NAMES, HEAD_NOUN = "the built-in table of names", "the name's head noun"
UNLISTED = "no table, so nothing is ruled out"
NOUNS, ENDING = "the built-in table of nouns", "its ending, since no table has it"
GIVEN_NAMES, ACRONYM = "the built-in table of given names", "its being an acronym"
AS_ORGANIZATION = ", and the parser, which takes it for an organization"
# The sources that go by how a word is mostly used, and may be wrong of this use.
GUESSES = frozenset(
    source + doubt
    for source in (NAMES, HEAD_NOUN, UNLISTED, NOUNS, ENDING, GIVEN_NAMES, ACRONYM)
    for doubt in ("", AS_ORGANIZATION)
)

# Kinds of meaning, and their source.
Guess = tuple[str, str]


@cache
def of_kinds(kinds: str, plural: bool, source: str) -> Agreement:
    meanings = [MEANINGS[kind] for kind in kinds.split(",") if kind]
    genders = tuple(gender for gender in ANY_GENDER if any(gender in meaning[0] for meaning in meanings))
    animacy = tuple(value for value in ANY_ANIMACY if any(value == meaning[1] for meaning in meanings))
    # A collective noun may be "it" or "they".
    numbers = PLURAL if plural else EITHER_NUMBER if kinds == "group" else SINGULAR
    return Agreement(genders or ANY_GENDER, numbers, animacy or ANY_ANIMACY, source if kinds else UNLISTED)


def of_noun(word: str, plural: bool) -> Agreement:
    if kinds := noun_kinds(word, plural):
        return of_kinds(kinds, plural, NOUNS)
    may_be_person = word.removesuffix("s").endswith(PERSON_ENDINGS)
    return of_kinds("" if may_be_person else "thing", plural, ENDING)


@lru_cache(maxsize=16_384)
def of_name(words: tuple[str, ...], title: str, *, plural: bool, has_article: bool) -> Agreement:
    """`words` are the name's own, as written, without its title."""
    lowered = [word.lower() for word in words]
    known = proper_kinds(" ".join(lowered))
    if lowered[-1].rstrip(".") in COMPANY_SUFFIXES:
        return of_kinds("group", False, "the company suffix")
    if plural and known == "thing" and not title:  # "the United States" is "it" or "they"
        return replace(of_kinds(known, plural, NAMES), numbers=EITHER_NUMBER)
    kinds, source = (
        _by_title(lowered, title)
        or (None if has_article or plural else _by_given_name(words, known))
        or _by_last_word(words, known, plural=plural, has_article=has_article)
    )
    return of_kinds(kinds, plural, source)


def widened(agreement: Agreement, label: str) -> Agreement:
    """Where a parser's label for a name contradicts the tables, either may be right."""
    if label == "PERSON" and "human" not in agreement.animacy and agreement.numbers == SINGULAR:
        return of_kinds("person,thing", False, "the parser, which takes it for a person")
    if label == "ORG" and agreement.animacy == HUMAN:
        source = agreement.source + AS_ORGANIZATION
        return replace(agreement, genders=(*agreement.genders, "n"), animacy=("human", "inanimate"), source=source)
    return agreement


def _by_title(lowered: Sequence[str], title: str) -> Guess | None:
    if len(lowered) == 1 and lowered[0].rstrip(".") in LONE_TITLES:
        return person_kind(lowered[0]), "the title"
    if not title:
        return None
    if lowered[-1] in INSTITUTIONS:
        return noun_kinds(lowered[-1], False), HEAD_NOUN
    if person_kind(title) != "person":
        return person_kind(title), "the title"
    return (len(lowered) > 1 and given_name_kind(lowered[0])) or "person", "the title and given name"


def _by_given_name(words: Sequence[str], known: str) -> Guess | None:
    given, last = given_name_kind(words[0].lower()), words[-1].lower()
    if not given:
        return None
    if _is_institution(words):  # "Nora Church" may be either
        is_open = len(words) == 2 and not known and last not in INSTITUTIONS
        return (f"{given},{noun_kinds(last, False)}", "the given name or the head noun") if is_open else None
    # "Georgia" and "Paris" are places as well, and "IDA" may be an acronym.
    is_also_thing = PERSON_KINDS.isdisjoint(known.split(",")) if known else " ".join(words).isupper()
    if is_also_thing and known and (len(words) > 1 or known == "time"):
        return "thing", NAMES
    return given + ",thing" * is_also_thing, GIVEN_NAMES


def _by_last_word(words: Sequence[str], known: str, *, plural: bool, has_article: bool) -> Guess:
    first, last = words[0].lower(), words[-1].lower()
    common = noun_kinds(last, plural)
    if known and known != "named":
        return known, NAMES
    if has_article or _is_institution(words):
        return common or "thing", HEAD_NOUN
    if last.isalpha() and len(last) > 1 and words[-1].isupper():
        return "thing", ACRONYM
    if proper_kinds(last) == "named" and not common:
        return "person", NAMES
    if len(words) > 1 and proper_kinds(last) == "thing":
        return "thing", NAMES
    # After a single word that no table has, a common noun may well be a surname.
    if len(words) > 2 or (len(words) == 2 and (noun_kinds(first, False) or proper_kinds(first))):
        return common, HEAD_NOUN
    return "", UNLISTED


def _is_institution(words: Sequence[str]) -> bool:
    """Madison Square Garden is no person; Anna Hill may be, since Hill is a known surname."""
    last = words[-1].lower()
    kinds = noun_kinds(last, False).split(",")
    is_surname = "named" in proper_kinds(last) or bool(given_name_kind(last))
    return len(words) > 1 and not is_surname and ("group" in kinds or (len(words) > 2 and kinds == ["thing"]))


def overridden(agreement: Agreement, keys: Iterable[str], lexicon: UserLexicon) -> Agreement:
    """Apply the user's entry for the first of `keys` that has one."""
    entry = next(filter(None, (lexicon.get(lookup_key(key)) for key in keys)), None)
    if entry is None:
        return agreement
    genders = entry.genders or agreement.genders
    animacy = agreement.animacy
    if set(genders).isdisjoint(agreement.genders) or animacy == ANY_ANIMACY:
        animacy = of_kinds("thing" if genders == ("n",) else "" if "n" in genders else "person", False, "").animacy
    return replace(
        agreement, genders=genders, numbers=entry.numbers or agreement.numbers, animacy=animacy, source=entry.source
    )
