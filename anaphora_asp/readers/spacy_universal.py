"""spaCy's tokens and parses in any language but English, as a treebank of Universal Dependencies would have them."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

lazy from spacy.tokens import Doc, Token

from anaphora_asp.lexicon.closed_classes import words
from anaphora_asp.lexicon.spelling import Spelling, plain
from anaphora_asp.model.document import Span, Word
from anaphora_asp.readers.universal_tags import FOREIGN_MARKS, MARKS, universal_label
from anaphora_asp.syntax.ud.projection import general
lazy from anaphora_asp.readers.prose.debris import CODE_WORD

RELATIONS = words(
    "acl advcl advmod amod appos aux case cc ccomp clf compound conj cop csubj dep det discourse dislocated expl fixed "
    "flat goeswith iobj list mark nmod nsubj nummod obj obl orphan parataxis punct reparandum root vocative xcomp"
)
# A pipeline may have a few of its own.
LEAST_SHARE_OF_RELATIONS = 0.8
HYPHENS = str.maketrans("‐‑", "--")
HYPHENATED = re.compile(r"(?<![\w/@.-])[^\W\d_]++(?:-[^\W\d_]++)++(?![\w/@'-]|\.\w)")
# What follows one of these may be a new sentence.
STOPS = re.compile(r"""[.!?…:;"»”“)\]。！？؟।]+""")
CLOSERS = frozenset("»”)],;:!?")


def are_universal(relations: Iterable[str]) -> bool:
    kinds = set(map(general, relations))
    return len(kinds & RELATIONS) >= LEAST_SHARE_OF_RELATIONS * len(kinds)


@lru_cache(maxsize=8)
def _listed(spelling: Spelling) -> re.Pattern[str]:
    """A whole word, or an enclitic that nothing but others follow."""
    whole, enclitic = (
        "|".join(map(re.escape, sorted(each, key=len, reverse=True))) or "(?!)"
        for each in (spelling.whole, spelling.enclitics)
    )
    follows = rf"(?:{enclitic}){{0,3}}(?![\w/@'-]|\.\w)"
    return re.compile(rf"(?<!\w)(?:{whole})(?!\w)|(?<=[^\W\d_])(?:{enclitic})(?={follows})", re.IGNORECASE)


def has_own_tokens(text: str, spelling: Spelling) -> bool:
    """Whether we may divide it otherwise than spaCy does."""
    text = text.translate(HYPHENS).replace("’", "'")
    return bool(_listed(spelling).search(text) or (spelling.hyphens_join and HYPHENATED.search(text)))


def token_spans(text: str, spelling: Spelling, tokenize: Callable[[str], Doc]) -> Iterator[Span]:
    """spaCy divides what the language's spelling does not."""

    def between(start: int, end: int, patterns: Sequence[re.Pattern[str]]) -> Iterator[Span]:
        if not patterns:
            tokens = (token for token in tokenize(text[start:end]) if not token.is_space)
            yield from ((start + token.idx, start + token.idx + len(token)) for token in tokens)
            return
        for found in patterns[0].finditer(text, start, end):
            yield from between(start, found.start(), patterns[1:])
            yield found.span()
            start = found.end()
        yield from between(start, end, patterns[1:])

    text = text.translate(HYPHENS)
    return between(0, len(text), [_listed(spelling), *[HYPHENATED] * spelling.hyphens_join])


def shown(word: str, spelling: Spelling) -> str:
    return spelling.shown.get(plain(word)) or word.translate(HYPHENS)


def possible_starts(tokens: Sequence[str]) -> list[bool | int | None]:
    """False where no sentence can begin, and None where the parser is to say."""

    def may_open(before: str, token: str) -> bool:
        runs_on = token[0].islower() and before not in (".", "…", "...") and before.strip("!?")
        return bool(STOPS.fullmatch(before)) and token not in CLOSERS and not runs_on

    return [True, *(None if may_open(*pair) else False for pair in pairwise(tokens))] if tokens else []


def universal_words(tokens: Sequence[Token], forms: Sequence[str], spelling: Spelling) -> list[Word]:
    """One sentence, whose words are written as in `forms`."""
    places = {token.i: at for at, token in enumerate(tokens)}
    found = [_word(token, form, _head_of(token, places)) for token, form in zip(tokens, forms, strict=False)]
    host = 0
    for at, word in enumerate(found):
        following = "".join(each.form for each in found[at + 1 : at + 2])
        if at and following and plain(word.form + following) in spelling.enclitics:  # half of one
            found[at] = word._replace(tag="PART", universal_tag="PART", relation="dep", features="")
        elif at and (relation := spelling.enclitics.get(plain(word.form))):
            _join(found, at, host, relation)
        else:
            host = at
    relations = spelling.relations
    return [word._replace(relation=relations[word.relation]) if word.relation in relations else word for word in found]


def _head_of(token: Token, places: dict[int, int]) -> int | None:
    """Its place among these tokens, past any of white space."""
    head = token.head
    while head.i not in places and head.head.i != head.i and head.is_space:
        head = head.head
    return None if head.i == token.i else places.get(head.i)


def _word(token: Token, written: str, head: int | None) -> Word:
    form, relation = unicodedata.normalize("NFC", written), sys.intern(token.dep_.lower())
    universal, features, lemma = token.pos_, str(token.morph), token.lemma_ or form
    if token.text == CODE_WORD != form:
        universal, features, lemma = "PROPN", "", form
    elif form in MARKS or form in FOREIGN_MARKS or not form.strip(".:;…–—"):
        universal, features, relation = "PUNCT", "", relation if head is None else "punct"
    if not (tag := universal_label(universal, form)):
        tag = universal = "X"
    return Word(form, sys.intern(tag), head, relation, sys.intern(lemma), sys.intern(universal), sys.intern(features))


def _join(found: list[Word], at: int, host: int, relation: str) -> None:
    """An enclitic is a pronoun, and what it is joined to is its verb or that verb's auxiliary."""
    word, verb = found[at], found[host]
    if verb.universal_tag not in ("VERB", "AUX"):
        found[host] = verb._replace(tag="VERB", universal_tag="VERB", features="VerbForm=Fin")
    governor = verb.head if general(verb.relation) in ("aux", "cop") and verb.head is not None else host
    above: int | None = governor
    while above is not None and above != at:
        above = found[above].head
    features = word.features if word.universal_tag == "PRON" else ""
    found[at] = word = word._replace(tag="PRON", universal_tag="PRON", features=features)
    if above is None:
        is_apt = general(word.relation) in (relation, "expl")
        found[at] = word._replace(head=governor, relation=word.relation if is_apt else relation)
