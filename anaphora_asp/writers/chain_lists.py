"""Chains as the rows of a table, and for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import cycle

lazy from rich.text import Text

from anaphora_asp.model.chains import Chain
from anaphora_asp.model.escaping import on_one_line
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Resolution, brief
from anaphora_asp.writers.link_table import PLACES
lazy from anaphora_asp.writers.terminal import CHAIN_COLOURS

HEADER = ("document", "chain", "name", "sentence", "mention", *PLACES, "message")


def chain_rows(resolution: Resolution, chains: Sequence[Chain]) -> Iterator[list[object]]:
    """One for each mention."""
    for number, chain in enumerate(chains, 1):
        for mention in chain.mentions:
            name, words = (" ".join(each.text.split()) for each in (chain.referent, mention))
            places = (getattr(mention, place) for place in (*PLACES, "message"))
            yield [resolution.document, number, name, resolution.sentence_at(mention.head), words, *places]


def chain_lines(resolution: Resolution, chains: Sequence[Chain]) -> Iterator[Text]:
    """Each entity's name, and then its mentions with their sentences."""
    yield Text(on_one_line(resolution.document), "bold")
    for chain, colour in zip(chains, cycle(CHAIN_COLOURS)):
        line = Text.assemble(
            (f"{len(chain.mentions):>4}  ", "dim"), (on_one_line(brief(chain.referent)), f"bold {colour}")
        )
        for at, mention in enumerate(chain.mentions):
            line.append(" · " if at else ": ", "dim")
            line.append(on_one_line(brief(mention)))
            line.append(f"@{resolution.sentence_at(mention.head)}", "dim")
        yield line
    mentions = sum(len(chain.mentions) for chain in chains)
    yield Text(f"{counted(len(chains), 'chain')} of {counted(mentions, 'mention')}\n", "dim")
