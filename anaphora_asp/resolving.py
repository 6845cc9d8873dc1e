"""The task of resolving each document, which is quicker for several at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver


@dataclass(frozen=True)
class Resolving[Result]:
    """Its result is what `finish` makes of a document and its links."""

    resolver: Resolver
    finish: Callable[[Described, Resolution], Result]

    def __call__(self, document: Document) -> Result:
        return self.together([document])[0]

    def together(self, documents: Sequence[Document]) -> list[Result]:
        texts = self.resolver.describe_all(documents)
        return list(map(self.finish, texts, self.resolver.resolve_all(texts), strict=False))
