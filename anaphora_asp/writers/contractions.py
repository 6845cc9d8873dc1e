"""The verbs of "they're" and "he'd've" in full, since they cannot lean on a noun."""

from anaphora_asp.lexicon.closed_classes import words
from anaphora_asp.model.document import Document

CONTRACTIONS = {"re": "are", "ve": "have", "ll": "will", "d": "would"}
FLOATING_QUANTIFIERS = words("all both each")
LOOK_AHEAD = 5


def uncontracted(document: Document, start: int) -> list[str]:
    """A verb for each contraction in the run that begins at this token."""
    verbs = []
    for at in range(start, len(document.words)):
        word = document.words[at].lower()
        if not word.startswith(("'", "’")) or word[1:] not in CONTRACTIONS:
            break
        verbs.append("had" if word[1:] == "d" and _is_had(document, at) else CONTRACTIONS[word[1:]])
    return verbs


def _is_had(document: Document, token: int) -> bool:
    """Before "better", a participle or an object."""
    ahead = slice(token + 1, token + 1 + LOOK_AHEAD)
    following, tags = [word.lower() for word in document.words[ahead]], document.tags[ahead]
    for at, (word, tag) in enumerate(zip(following, tags, strict=True)):
        if word in ("better", "best"):
            return True
        if tag.startswith("RB") or word in FLOATING_QUANTIFIERS:
            continue
        is_object = tag in ("DT", "PRP$", "CD", "TO") or (
            tag.startswith(("NN", "JJ")) and document.tags[token] == "VBD"
        )
        if is_object or tag == "PRP":
            return is_object and not {"rather", "sooner"} & set(following[:at])
        break
    return next((tag for tag in tags if tag.startswith("VB")), "") in ("VBN", "VBD")
