"""Which tokens stand inside quotation marks."""

from anaphora_asp.model.document import Document

SINGLE_MARKS = frozenset({"`", "'", "‘", "’"})


def quoted_tokens(document: Document) -> list[bool]:
    quoted: list[bool] = []
    inside = {"single": False, "double": False}
    sentence_ends = {end - 1 for _, end in document.sentence_spans}
    for at, (word, tag) in enumerate(zip(document.words, document.tags, strict=True)):
        if tag == "``" or tag == "''":
            kind = "single" if word in SINGLE_MARKS else "double"
            # Some treebanks tag every straight quote as closing.
            opens_anyway = word == '"' and not inside[kind] and at not in sentence_ends
            inside[kind] = tag == "``" or opens_anyway
        quoted.append(inside["single"] or inside["double"])
    return quoted
