"""The gender, number and animacy that a head word or a name may have."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from anaphora_asp.lexicon.closed_classes import (
    ANY_ANIMACY,
    ANY_GENDER,
    COMPANY_SUFFIXES,
    EITHER_NUMBER,
    INSTITUTIONS,
    PLURAL,
    SINGULAR,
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
PERSON_ENDINGS = ("er", "or", "ist", "an", "ee", "ant", "ent", "ie", "es", "person")
UNLISTED = "no table, so nothing is ruled out"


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
        return of_kinds(kinds, plural, "the built-in table of nouns")
    may_be_person = word.removesuffix("s").endswith(PERSON_ENDINGS)
    return of_kinds("" if may_be_person else "thing", plural, "its ending, since no table has it")


def of_name(words: Sequence[str], title: str, *, plural: bool, has_article: bool) -> Agreement:
    """`words` are the name's own, as written, without its title."""
    lowered = [word.lower() for word in words]
    first, last = lowered[0], lowered[-1]
    if last.rstrip(".") in COMPANY_SUFFIXES:
        return of_kinds("group", False, "the company suffix")
    if title and _is_institution(lowered, after_title=True):
        return of_kinds(noun_kinds(last, plural), plural, "the name's head noun")
    if title and person_kind(title) != "person":
        return of_kinds(person_kind(title), plural, "the title")
    if len(words) == 1 and first.rstrip(".") in ("mr", "mrs", "ms"):  # as in "Mr. and Mrs. Berg"
        return of_kinds(person_kind(first), False, "the title")
    given = given_name_kind(first)
    if title:
        return of_kinds((len(words) > 1 and given) or "person", plural, "the title and given name")
    known = proper_kinds(" ".join(lowered))
    if plural and known == "thing":
        return replace(of_kinds(known, plural, "the built-in table of names"), numbers=EITHER_NUMBER)
    common = noun_kinds(last, plural)
    if given and not has_article and not plural and not _is_institution(lowered):
        # "Georgia" and "Paris" are places as well, and "IDA" may be an acronym.
        is_also_thing = PERSON_KINDS.isdisjoint(known.split(",")) if known else " ".join(words).isupper()
        also = ",thing" if is_also_thing else ""
        kinds = "thing" if also and known and (len(words) > 1 or known == "time") else given + also
        return of_kinds(kinds, plural, "the built-in table of given names")
    if given and len(words) == 2 and not (has_article or plural or known or last in INSTITUTIONS):
        return of_kinds(f"{given},{common}", plural, "the given name or the head noun")
    if known and known != "named":
        return of_kinds(known, plural, "the built-in table of names")
    if has_article or _is_institution(lowered):
        return of_kinds(common or "thing", plural, "the name's head noun")
    if last.isalpha() and len(last) > 1 and words[-1].isupper():
        return of_kinds("thing", plural, "its being an acronym")
    if proper_kinds(last) == "named" and not common:
        return of_kinds("person", plural, "the built-in table of names")
    if len(words) > 1 and proper_kinds(last) == "thing":
        return of_kinds("thing", plural, "the built-in table of names")
    # After a word that no table has, a common noun may well be a surname.
    if common and (len(words) > 2 or (len(words) == 2 and (noun_kinds(first, False) or proper_kinds(first)))):
        return of_kinds(common, plural, "the name's head noun")
    return of_kinds("", plural, UNLISTED)


def _is_institution(lowered: Sequence[str], *, after_title: bool = False) -> bool:
    """ "Madison Square Garden" is no person; "Anna Hill" may be, as "Hill" is a known surname."""
    last = lowered[-1]
    kinds = noun_kinds(last, False).split(",")
    is_surname = "named" in proper_kinds(last) or bool(given_name_kind(last))
    if is_surname or after_title:
        return not is_surname and last in INSTITUTIONS
    return len(lowered) > 1 and ("group" in kinds or (len(lowered) > 2 and kinds == ["thing"]))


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
