"""The paradigms and short word lists in `rules/languages/en`."""

from functools import cache
from typing import NamedTuple

from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.model.filecard import UNKNOWN, Agreement
from anaphora_asp.resources import RULES

LANGUAGE = RULES / "languages" / "en"
SINGULAR, PLURAL, EITHER_NUMBER = ("singular",), ("plural",), UNKNOWN.numbers
ANY_GENDER, HUMAN, ANY_ANIMACY = UNKNOWN.genders, ("human",), UNKNOWN.animacy
TYPES, USAGES = ("pronoun", "demonstrative", "quantifier"), ("standard", "informal", "generic")
# The words that each column of a table may have, where they are few.
COLUMNS: dict[str, list[tuple[str, ...]]] = {
    "paradigms": [TYPES, USAGES, ("first", "second", "third"), ANY_GENDER, EITHER_NUMBER, ANY_ANIMACY, ()],
    "raising_verbs": [(), ("subject", "object")],
    "words": [(), ()],
    "clauses": [(), ()],
}


class Form(NamedTuple):
    word: str
    type: str
    usage: str
    agreement: Agreement


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def _rows(table: str) -> list[list[str]]:
    path, columns, rows = LANGUAGE / f"{table}.tsv", COLUMNS[table], []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        rows.append(cells := line.split("\t"))
        if len(cells) != len(columns):
            raise RuleError(f"a row has {len(columns)} cells, with a tab between them", str(path), number)
        for cell, allowed in zip(cells, columns, strict=True):
            for value in cell.split() or [""]:
                if allowed and value not in allowed:
                    raise RuleError(f'this cell is never "{value}"; {suggestion(value, allowed)}', str(path), number)
    return rows


def word_list(name: str, table: str = "words") -> frozenset[str]:
    return words(" ".join(listed for key, listed in _rows(table) if key == name))


def raising_verbs(raised: str) -> frozenset[str]:
    """The lemmas of those that raise a `subject`, or an `object`."""
    return frozenset(verb for verb, raises in _rows("raising_verbs") if raised in raises.split())


FORMS = [
    Form(word, kind, usage, Agreement(tuple(g.split()), tuple(n.split()), tuple(a.split()), "the word itself", person))
    for kind, usage, person, g, n, a, forms in _rows("paradigms")
    for word in forms.split()
]
PERSONAL_PRONOUNS, DEMONSTRATIVES, QUANTIFIERS = (
    {form.word: form.agreement for form in FORMS if form.type == kind} for kind in TYPES
)
THIRD_PERSON_PRONOUNS = {
    word: agreement
    for word, kind, usage, agreement in FORMS
    if (kind, usage, agreement.person) == ("pronoun", "standard", "third")
}
DETERMINERS = (
    dict.fromkeys(word_list("definite_articles"), "definite")
    | dict.fromkeys(word_list("indefinite_articles"), "indefinite")
    | dict.fromkeys(DEMONSTRATIVES, "demonstrative")
)
COMPANY_SUFFIXES = word_list("company_suffixes")
