"""Usual capitals for prose that has none, or nothing else. A tagger tells names by them."""

import re

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.tables import given_name_kind, proper_kinds, title_kind
from anaphora_asp.lexicon.usual_case import usual_case
from anaphora_asp.readers.prose.debris import CODE_WORD, GLUE

WORD = re.compile(rf"(?<![\w'’/@#]){CODE_WORD}{GLUE}*|(?<![\w/@#])(?<!\w['’])[^\W\d_][\w\u0300-\u036f\xad]*")
SENTENCE = re.compile(r"[^.!?]*+[.!?]*+")
# Those that prose in lower case may have all the same.
FREE_CAPITALS = re.compile(rf"\bI\b|{CODE_WORD}")
ENDS_SENTENCE = re.compile(r"[.!?][\"'”’)]*\s")
TELLTALES, DETERMINERS = word_list("telltales"), word_list("before_common_nouns")
PARTICLES, ABBREVIATED = word_list("name_particles"), word_list("abbreviated_titles")


def recased(text: str) -> str:
    """Unchanged unless it is all in one case, or has a sentence in capitals."""
    if FREE_CAPITALS.sub("", text).islower() or (text.isupper() and " " in text.strip()):
        return _restored(text)
    return SENTENCE.sub(lambda sentence: _restored(sentence[0]) if _is_shouted(sentence[0]) else sentence[0], text)


def _is_shouted(sentence: str) -> bool:
    return sentence.isupper() and len(words := sentence.lower().split()) > 1 and not TELLTALES.isdisjoint(words)


def _restored(text: str) -> str:
    found = [word for word in WORD.finditer(text) if not word[0].startswith(CODE_WORD + GLUE)]
    words = [word[0].lower().replace(GLUE, "") for word in found]
    gaps = [
        text[start : word.start()] for start, word in zip([0, *(each.end() for each in found)], found, strict=False)
    ]
    cases = _cases(words, gaps)
    pieces = []
    for at, word in enumerate(found):
        before = words[at - 1] if at else ""
        opens = not at or (ENDS_SENTENCE.search(gaps[at]) and len(before) > 1 and before not in ABBREVIATED)
        cased = word[0].lower() if cases[at] == "lower" and not opens else word[0].capitalize()
        cased = word[0].upper() if cases[at] == "upper" else cased
        pieces += [
            gaps[at].lower() if gaps[at].isascii() else gaps[at],
            cased if len(cased) == len(word[0]) else word[0],
        ]
    rest = text[found[-1].end() if found else 0 :]
    return "".join([*pieces, rest.lower() if rest.isascii() else rest])


def _cases(words: list[str], gaps: list[str]) -> list[str]:
    """A word that may be a name is one beside another part of a name, and then wherever it has no determiner."""
    cases = list(map(usual_case, words))
    joined = [at for at in range(1, len(words)) if _is_inside_name(words[at - 1], gaps[at])]
    names = set()
    for at in joined:
        first, second = words[at - 1], words[at]
        is_titled = first in ABBREVIATED or (title_kind(first) and cases[at] == "capital")
        is_given = given_name_kind(first) and cases[at - 1] != "lower"
        is_initial = len(second) == 1 and gaps[at + 1 : at + 2] == [". "]
        if cases[at] != "lower" or is_initial:
            if is_titled or (is_given and "capital" in cases[at - 1 : at + 1]) or (len(first) == 1 and "." in gaps[at]):
                cases[at - 1] = cases[at] = "capital"
                names |= {second} if is_titled else {first, second}
        elif first in ABBREVIATED:
            cases[at] = "capital"
        if proper_kinds(f"{first} {second}") and first not in DETERMINERS | TELLTALES:
            cases[at - 1] = cases[at] = "capital"
    for at, word in enumerate(words):
        if cases[at] == "either":
            is_bare = not at or words[at - 1] not in DETERMINERS or gaps[at].strip()
            cases[at] = "capital" if is_bare and word in names else "lower"
    return cases


def _is_inside_name(before: str, gap: str) -> bool:
    return gap.isspace() or (gap.strip() == "." and (before in ABBREVIATED or len(before) == 1))
