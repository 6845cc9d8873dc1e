"""Sharing the work of describing a document among resolvers."""

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.resolver import Resolver


class Descriptions:
    """A document, described once for all the resolvers that see it alike."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._texts: dict[object, Described] = {}

    def seen_by(self, resolver: Resolver) -> Described:
        if resolver.view not in self._texts:
            self._texts[resolver.view] = resolver.describe(self._document)
        return self._texts[resolver.view]
