"""Links as the rows of a table."""

from collections.abc import Iterator

from anaphora_asp.model.results import Resolution

ROLES = ("pronoun", "antecedent", "referent")
PLACES = ("start", "end", "head", "start_char", "end_char")
CHANCES = ("confidence", "referent_confidence")
HEADER = (
    "document",
    "sentence",
    *ROLES,
    "reasons",
    *(f"{role}_{place}" for role in ROLES for place in PLACES),
    *CHANCES,
    *(f"{role}_message" for role in ROLES),
)


def link_rows(resolution: Resolution) -> Iterator[list[object]]:
    for link in resolution.links:
        mentions = [getattr(link, role) for role in ROLES]
        yield [
            resolution.document,
            resolution.sentence_at(link.pronoun.head),
            *(mention and " ".join(mention.text.split()) for mention in mentions),
            " ".join(link.reasons),
            *(mention and getattr(mention, place) for mention in mentions for place in PLACES),
            *(getattr(link, name) for name in CHANCES),
            *(mention and mention.message for mention in mentions),
        ]
