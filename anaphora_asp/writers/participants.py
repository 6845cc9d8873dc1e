"""How a speaker's label is written for "I" or "you", and where no name can take their place."""

from anaphora_asp.lexicon.idioms import ANYONE, ECHOES, NO_ROOM, SET_PHRASES
from anaphora_asp.lexicon.replacing import DEFINITE_ARTICLE, NO_NAMES, ROLES
from anaphora_asp.lexicon.tables import given_name_kind, person_kind
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard

# How many words on either side of a pronoun are looked at.
AROUND = 6


def label_form(label: str) -> str:
    """As in running text: "Ingrid" for "INGRID", "the host" for "HOST". Empty if it names no one, as "Q" does."""
    lowered = label.lower()
    if sum(map(str.isalpha, label)) < 2 or lowered in NO_NAMES:
        return ""
    if lowered in ROLES or (person_kind(lowered) and not given_name_kind(lowered)):
        return f"{DEFINITE_ARTICLE} {label if len(label) == 2 else lowered}"
    is_shouted = label.isupper() and len(label) > 3
    is_in_one_case = (label.isupper() or label.islower()) and given_name_kind(lowered.split()[0])
    return label.title() if is_shouted or is_in_one_case else label


def must_stay(text: Described, pronoun: Filecard, form: str) -> bool:
    """For "I" or "you", which `form` would replace."""
    document, token = text.document, pronoun.head
    tree = document.sentences[text.sentence_at(token)].tree
    said = [word.lower().replace("’", "'") for word in document.words[tree.start : tree.end]]
    at = token - tree.start
    around = " ".join(["", *said[max(at - AROUND, 0) : at], f"[{said[at]}]", *said[at + 1 : at + 1 + AROUND], ""])
    whole, person = f" {' '.join(said)} ", pronoun.agreement.person
    # "Rosa, can you row?", "I am Dan"
    is_named_here = not set(said).isdisjoint(form.lower().removeprefix(f"{DEFINITE_ARTICLE} ").split())
    return bool(
        is_named_here
        or SET_PHRASES.search(around)
        or NO_ROOM.search(around)
        or ECHOES[person].search(whole)
        or (person == "second" and ANYONE.search(whole))
    )
