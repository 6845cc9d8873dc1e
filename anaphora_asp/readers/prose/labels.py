"""The labels that say who speaks in a chat or a transcript."""

import re
from collections import Counter
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.correspondence import ANSWER, BEFORE_RECIPIENT, BEFORE_SENDER, BEFORE_TIME, NEAR_DAY, QUESTION
from anaphora_asp.lexicon.tables import given_name_kind, noun_kinds, person_kind, proper_kinds, title_kind
from anaphora_asp.lexicon.usual_case import usual_case

TIME = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,6})?(?:\s?[AaPp]\.?[Mm]\b\.?)?(?:Z\b| ?(?:UTC|GMT)| ?[+-]\d\d:?\d\d)?"
DATE = (
    r"(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},?[ T]"
    rf"|(?:{NEAR_DAY}) {BEFORE_TIME} |[A-Z][a-z]{{2,8}} \d{{1,2}},?(?: \d{{4}},?)? (?:{BEFORE_TIME} )?)"
)
# In brackets it may have any words with a capital: "[Mon 5 May 10:32 CET]".
IN_BRACKETS = (
    rf"(?![^\])\n]{{0,70}}\b(?!{BEFORE_TIME}\b|[ap]?\.?m\b)[a-z])"
    r"[^\[\]()\n]{0,40}\d:\d\d[^\[\]()\n]{0,24}"
)
STAMP = rf"(?:[\[(]{IN_BRACKETS}[\])]|{DATE}?{TIME})"
NAME = r"(?:@?[^\W\d_][\w.'’#-]{0,40}+(?:,? #?\w[\w.'’#-]{0,40}+(?!:\d)){0,3}?|\+\d[\d ()-]{5,20}\d)"
GAP = r"[ \t]*+(?:[-–—|,~][ \t\u202f]++)?"
ROLE = r" ?[(\[][^()\[\]\n\d]{1,30}[)\]]"
# A time stamp and a name in either order, with a colon or on a line of their own; or a name in brackets.
LABEL = re.compile(
    rf"^[ \t]*+(?P<label>(?:(?P<before>{STAMP}){GAP}(?:{BEFORE_SENDER} ++)?)?"
    rf"(?:(?:<(?:v |[ +])?|\[)(?P<nick>{NAME})[>\]](?::|(?= ))|(?P<letter>[{QUESTION}{ANSWER}])\.(?= )"
    rf"|(?P<name>{NAME})(?(before)(?: ++{BEFORE_RECIPIENT} ++{NAME})?)(?:{ROLE})?"
    rf"(?:{GAP}(?:\n(?=.{{0,30}}$))?(?P<after>{STAMP}))?"
    r"[ \t]*+(?:(?P<colon>:(?![/\d:]))|(?(after)$|(?(before)$|(?!))))))",
    re.MULTILINE,
)
# One with no name beside it: in brackets, or on a line of its own.
LONE_STAMP = re.compile(
    rf"^[ \t]*+(?:(?=[\[(]){STAMP}|(?:\d+ *\n)?{STAMP}(?: --> .*)?[ \t]*$|\d\d:\d\d:\d\d\b)", re.MULTILINE
)
IN_A_LIST = re.compile(r"[#|•]|[-*+] |\d[.)] ")
SPEAKER_WORDS, HEADS_OF_NOTES = word_list("speaker_words"), word_list("heads_of_notes")
PARTICLES = word_list("name_particles")
INSIDE_NAMES = PARTICLES | word_list("definite_articles")
# Where labels are further apart than this on average, they are no conversation's.
MAX_MEAN_TURN = 20_000
# A label this close after another needs no full stop before it.
NEARBY = 3_000


class Label(NamedTuple):
    start: int
    end: int
    speaker: str


def labels(source: str, seen: str) -> list[Label]:
    """Once some are plainly people's, the rest of that shape count too."""
    found: list[Label] = []
    sure: set[str] = set()
    listed: set[Label] = set()
    for match in LABEL.finditer(seen):
        name = match["nick"] or match["letter"] or match["name"]
        label, is_stamped = Label(*match.span("label"), name), bool(match["before"] or match["after"])
        follows_a_turn = bool(found) and label.start - found[-1].end < NEARBY
        if match["letter"] and (name == QUESTION or QUESTION in sure):
            sure.add(name)
        elif match["nick"] and (is_stamped or _is_person(name) or _is_unknown(name)):
            sure |= {name} if is_stamped else set()
        elif not _is_name(name, is_free=is_stamped and bool(match["colon"])):
            continue
        elif is_stamped and (match["colon"] or _is_person(name) or _is_unknown(name)):
            sure.add(name)
        elif not (match["colon"] and (follows_a_turn or _opens_sentence(seen, match.start()))):
            continue
        elif IN_A_LIST.search(source, match.start(), label.start):
            listed.add(label)
        found.append(label)
    times = Counter(label.speaker for label in found)
    found = [label for label in found if label not in listed or times[label.speaker] > 1]
    is_exchange = len({label.speaker for label in found}) > 1
    sure |= {name for name in times if _is_speakers(name, times[name], is_exchange=is_exchange)}
    turns = sum(label.speaker in sure for label in found)
    if 3 * turns >= len(found) and turns * MAX_MEAN_TURN >= len(seen):
        return found
    return []


def _is_speakers(label: str, times: int, *, is_exchange: bool) -> bool:
    """A full name that heads one line may be that line's topic."""
    if is_exchange:
        return times > 1 or _is_person(label) or _is_unknown(label)
    return _is_named(label) and (times > 1 or " " not in label)


def _opens_sentence(seen: str, start: int) -> bool:
    """Unlike a line that wrapping began."""
    before = seen[max(start - 200, 0) : start].removesuffix("\n").rpartition("\n")[2].rstrip()
    return not (before[-1:].islower() or before.endswith(",")) or len(before) < 40


def _is_name(label: str, *, is_free: bool) -> bool:
    """Unlike "Note" or "Tom said"."""
    words = label.lower().replace(".", " ").split()
    if words[0] in HEADS_OF_NOTES:
        return False
    if len(words) == 1 or is_free:
        return True
    if label.islower() or label.isupper():
        return all(word.isdigit() or len(word) == 1 or _may_be_in_name(word) for word in words)
    return all(not word.islower() or word in PARTICLES or _is_person(word) for word in label.split())


def _may_be_in_name(word: str) -> bool:
    return usual_case(word) != "lower" or word in INSIDE_NAMES or _is_person(word)


def _is_named(label: str) -> bool:
    first, *rest = label.lower().lstrip("@").split()
    is_given = given_name_kind(first) and (usual_case(first) != "lower")
    return bool(is_given or (rest and title_kind(first)))


def _is_person(label: str) -> bool:
    words = re.findall(r"[^\W\d_]+", label.lower())
    return any(word in SPEAKER_WORDS or person_kind(word) or _is_named(word) for word in words)


def _is_unknown(label: str) -> bool:
    """To every table, as a rare name or a handle is."""
    words = label.lower().split()
    is_handle = len(words) == 1 and re.search(r"[\d@]", label) is not None
    return is_handle or not any(
        usual_case(word) != "capital" or noun_kinds(word, True) or proper_kinds(word) for word in words
    )
