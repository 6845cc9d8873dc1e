"""How a speaker's label is written for "I" or "you", and where no name can take their place."""

import re

from anaphora_asp.lexicon.closed_classes import word_list, words
from anaphora_asp.lexicon.tables import given_name_kind, person_kind
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard

NO_NAMES = words("me you them unknown")
ROLES = word_list("speaker_words") | words("agent model tool guest human")
# How many words on either side of a pronoun are looked at.
AROUND = 6
# These are matched against lower-cased tokens with a space on each side, and the pronoun in brackets.
SET_PHRASES = re.compile(
    r" (?:thank|bless|mind|damn|(?:^|\W) see) \[you\] | (?:excuse|pardon|dear|believe|trust|let) \[me\] "
    r"| (?:there|here) \[you\] (?:go|are) | how do \[you\] do | if \[you\] (?:will|like|please) \W"
    r"| \[you\] (?:'re|are) (?:\w+ )?welcome (?!to)| \[you\] bet | \[i\] (?:'m|am) afraid (?!of)| \[i\] beg "
    r"| \[my\] (?:god|gosh|goodness|dear|pleasure|bad|lord) | oh (?:, )?\[my\] | \[your\] (?:honou?r|grace|pardon) "
    r"| \[yours\] (?:sincerely|truly|faithfully) | (?:sincerely|truly|faithfully) \[yours\] "
    r"|(?<!do)(?<!did)(?<!n't)(?<! if)(?<!let) \[you\] (?:know|see) (?:\W|$|what i mean|like |i |it 's |um |uh )"
    r"| \[i\] (?:mean|see|guess|suppose) (?:\W|$)|(?:^|\W| and| but| so) \[i\] mean (?!to |it |that )"
)
# Said of anyone: "You never know", "When you row, you face the stern".
ANYONE = re.compile(
    r" you (?:can |do )?(?:never|always|usually|normally|generally|typically|often|sometimes) (?!\w+ed |said|told)"
    r"| (?:whenever|when|every time|the more) you (?!\w+ed |'re ready|get a chance|have time|can \W)"
    r"| (?:sometimes|usually|normally|generally|nowadays) (?:, )?you | how do you (?:say|spell) | you 'd think "
    r"|(?:^|,| and| then| so) you (?:just )?(?:get|take|put|go) | as you (?:might|may|would|can) (?:expect|imagine) "
)
# Several are spoken to, or a noun or a clause hangs from the pronoun.
NO_ROOM = re.compile(
    r" \[you\] (?:all|both|each|two|three|guys|people|folks|lot) | (?:one|both|all|each|any|some|none|two) of \[you\] "
    r"| \[(?:i|me|you)\] (?:, )?who | (?:d'|y'|poor|lucky|silly) \[(?:me|you)\] "
)
# A pronoun that has to stay, and would be at odds with a name: a reflexive, or that of a question tag.
ECHOES = {
    person: re.compile(
        rf" {reflexive} | , (?:{'|'.join(word_list('tensed_auxiliaries'))}|wo|ca|ai) (?:n't )?{subject} [?.]"
    )
    for person, reflexive, subject in (("first", "myself", "i"), ("second", "yoursel(?:f|ves)", "you"))
}


def label_form(label: str) -> str:
    """As in running text: "Ingrid" for "INGRID", "the host" for "HOST". Empty if it names no one, as "Q" does."""
    lowered = label.lower()
    if sum(map(str.isalpha, label)) < 2 or lowered in NO_NAMES:
        return ""
    if lowered in ROLES or (person_kind(lowered) and not given_name_kind(lowered)):
        return f"the {label if len(label) == 2 else lowered}"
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
    is_named_here = not set(said).isdisjoint(form.lower().removeprefix("the ").split())
    return bool(
        is_named_here
        or SET_PHRASES.search(around)
        or NO_ROOM.search(around)
        or ECHOES[person].search(whole)
        or (person == "second" and ANYONE.search(whole))
    )
