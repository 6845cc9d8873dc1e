"""Usual capitals for prose that has none, or nothing else. A tagger tells names by them."""

import re

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.endings import CLITIC_S, GERUND
from anaphora_asp.lexicon.lemmas import verb_lemma
from anaphora_asp.lexicon.replacing import ALWAYS_CAPITAL
from anaphora_asp.lexicon.tables import given_name_kind, person_kind, proper_kinds, title_kind
from anaphora_asp.lexicon.usual_case import usual_case
from anaphora_asp.readers.prose.debris import CODE_WORD, GLUE

WORD = re.compile(rf"(?<![\w/@#])(?<!\w['’])(?!{CODE_WORD})[^\W\d_][\w\u0300-\u036f\xad]*")
CONTRACTION = re.compile("(?<=['’])[A-Z]+")
SENTENCE = re.compile(r"[^.!?]*+[.!?]*+")
# Those that prose in lower case may have all the same.
FREE_CAPITALS = re.compile(rf"\b{ALWAYS_CAPITAL}\b|{CODE_WORD}")
ENDS_SENTENCE = re.compile(r"[.!?][\"'”’)]*\s")
TELLTALES, DETERMINERS = word_list("telltales"), word_list("before_common_nouns")
PARTICLES, BEFORE_NAMES = word_list("name_particles"), word_list("verbs_before_names")
TENSED, ABBREVIATED = word_list("tensed_auxiliaries"), word_list("abbreviated_titles")


def recased(text: str) -> str:
    """Unchanged unless it is all in one case, or has a sentence in capitals."""
    if FREE_CAPITALS.sub("", text).islower() or (text.isupper() and " " in text.strip()):
        return _restored(text)
    return SENTENCE.sub(lambda sentence: _restored(sentence[0]) if _is_shouted(sentence[0]) else sentence[0], text)


def _is_shouted(sentence: str) -> bool:
    return sentence.isupper() and len(words := sentence.lower().split()) > 1 and not TELLTALES.isdisjoint(words)


def _restored(text: str) -> str:
    text = CONTRACTION.sub(lambda letters: letters[0].lower(), text)
    found = list(WORD.finditer(text))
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
        pieces += [gaps[at], cased if len(cased) == len(word[0]) else word[0]]
    return "".join([*pieces, text[found[-1].end() if found else 0 :]])


def _cases(words: list[str], gaps: list[str]) -> list[str]:
    """A word that may be a name is one beside another part of a name, and then wherever it has no determiner."""
    cases = ["lower" if word in PARTICLES else usual_case(word) for word in words]
    joined = [at for at in range(1, len(words)) if _is_inside_name(words[at - 1], gaps[at])]
    names = set()

    def is_bare(at: int) -> bool:
        return not at or words[at - 1] not in DETERMINERS or bool(gaps[at].strip())

    for at in joined:
        first, second = words[at - 1], words[at]
        is_titled = first in ABBREVIATED or (title_kind(first) and cases[at] == "capital" and is_bare(at - 1))
        is_given = given_name_kind(first) and (
            cases[at - 1] == "capital" or (cases[at - 1] == "either" and is_bare(at - 1))
        )
        is_initial = len(second) == 1 and gaps[at + 1 : at + 2] == [". "]
        if (cases[at] != "lower" or is_initial) and first not in DETERMINERS:
            if is_titled or (is_given and "capital" in cases[at - 1 : at + 1]) or (len(first) == 1 and "." in gaps[at]):
                cases[at - 1] = cases[at] = "capital"
                names |= {second} if is_titled else {first, second}
        elif first in ABBREVIATED:
            cases[at] = "capital"
        if proper_kinds(f"{first} {second}") and first not in DETERMINERS and TELLTALES.isdisjoint((first, second)):
            cases[at - 1] = cases[at] = "capital"
    for at, word in enumerate(words):
        if cases[at] == "either" and given_name_kind(word) and is_bare(at) and _stands_as_name(words, gaps, at):
            names.add(word)
    return [
        case if case != "either" else "capital" if word in names and is_bare(at) else "lower"
        for at, (word, case) in enumerate(zip(words, cases, strict=True))
    ]


def _stands_as_name(words: list[str], gaps: list[str], at: int) -> bool:
    """As in "my son mark", "ask mark", "mark's" or "mark left"."""
    following, gap = (words[at + 1], gaps[at + 1]) if at + 1 < len(words) else ("", "")
    is_tensed = following in TENSED or (verb_lemma(following, True) != following and not following.endswith(GERUND))
    is_described = at and gaps[at].isspace() and (person_kind(words[at - 1]) or words[at - 1] in BEFORE_NAMES)
    return words[at] not in TENSED and bool(is_described or gap[:2] in CLITIC_S or (gap.isspace() and is_tensed))


def _is_inside_name(before: str, gap: str) -> bool:
    return gap.isspace() or (gap.strip() == "." and (before in ABBREVIATED or len(before) == 1))
