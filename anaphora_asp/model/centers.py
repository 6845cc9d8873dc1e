"""What centering says of an utterance."""

from dataclasses import dataclass

from anaphora_asp.model.results import Mention


@dataclass(frozen=True, slots=True)
class Centers:
    """The centers of one utterance. Each entity stands once in `cf`, best first."""

    document: str
    sentence: int
    utterance: int
    text: str
    cb: Mention | None
    cf: tuple[Mention, ...]
    transition: str | None
