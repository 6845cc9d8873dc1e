"""Links for the terminal. Users' words are always `Text`, never markup."""

from collections import defaultdict
from collections.abc import Iterator

from rich.text import Text

from anaphora_asp.model.escaping import on_one_line, printable
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Mention, Resolution, link_note, with_zeros
from anaphora_asp.resources import DEFAULT_SCOPE
from anaphora_asp.writers.colours import coloured

CHAIN_COLOURS = ("cyan", "magenta", "green", "yellow", "blue", "red")


def literal(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def resolution_lines(resolution: Resolution) -> Iterator[Text]:
    """The text, a sentence a line, with each pronoun's link after it and a colour for each chain."""
    links = {link.pronoun.head: link for link in resolution.links}
    colours = coloured(resolution, CHAIN_COLOURS)
    styles = {token: f"underline {colour}" for token, colour in colours.items()}
    styles |= {token: f"bold {colours.get(token, '')}" for token in links}
    zeros: defaultdict[int, list[Mention]] = defaultdict(list)
    for mention in (each for link in resolution.links for each in (link.pronoun, link.antecedent)):
        if mention and mention.is_zero:
            zeros[resolution.sentence_at(mention.head)].append(mention)
    yield Text(on_one_line(resolution.document), "bold")
    for number, (start, end) in enumerate(resolution.sentences):
        line = Text.assemble((f"{number:>4} ", "dim"))
        for token, word in with_zeros(resolution.words[start:end], start, zeros[number]):
            line.append(" ")
            line.append(on_one_line(word), styles.get(token))
            if token in links:
                line.append(f" [{on_one_line(link_note(links[token]))}]", "dim")
        yield line
    resolved = sum(link.antecedent is not None for link in resolution.links)
    total = counted(len(resolution.links), "mention" if resolution.scope == "all" else "pronoun")
    said = f"{resolved:,} of {total} resolved"
    if not resolution.links and resolution.scope == DEFAULT_SCOPE:
        said += f": no third-person pronoun{' of English' * resolution.is_english} was found"
    yield Text(f"{said}\n", "dim")
