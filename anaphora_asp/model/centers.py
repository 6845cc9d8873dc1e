"""What centering says of an utterance."""

from dataclasses import dataclass

from anaphora_asp.model.displayed import Displayed
from anaphora_asp.model.results import Mention


@dataclass(frozen=True, slots=True)
class Centers:
    """The centers of one utterance. Each entity stands once in `cf`, best first.

    It is `counted` if an utterance of its segment comes before it. `breaks` names the claims of centering that
    it breaks, and `annotated` is the transition that the corpus gives it, where ours is comparable.
    `move` is the transition among BFP's four, whichever set `transition` is from.
    `cb_name` and `cf_names` say who is meant, and `label` is the sentence's number, with a letter for a part of one.
    """

    document: str
    sentence: int
    utterance: int
    text: str
    cb: Mention | None
    cf: tuple[Mention, ...]
    transition: str | None
    counted: bool = False
    breaks: tuple[str, ...] = ()
    move: str | None = None
    annotated: str | None = None
    cb_name: str | None = None
    cf_names: tuple[str, ...] = ()
    label: str = ""


class CentersList(list[Centers], Displayed):
    """A list that a notebook draws as a table."""
