"""Links as arcs over their text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from anaphora_asp.model.chains import chains, joined
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.explanations import ContextSentence, Explanation
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Link, Mention, Resolution, link_note
from anaphora_asp.syntax.spacing import guessed_spaces
from anaphora_asp.writers.figures.captions import outcome
from anaphora_asp.writers.figures.shapes import Arcs, Line, Panel, Run, Word, shown
from anaphora_asp.writers.layout import is_spaced, laid_out

DESCRIBED_LINKS = 50
KEY = "An arrow runs to the antecedent. Phrases with one index stand for one entity, and ? marks what is unresolved."


def arcs(
    resolution: Resolution, document: Document | Described | None = None, sentences: Sequence[int] | None = None
) -> Panel:
    """Its `document` spaces the words as they were written and, if described, gives repeated names one index."""
    numbers = range(len(resolution.sentences)) if sentences is None else sentences
    spans = ((number, *resolution.sentences[number]) for number in numbers)
    text = [ContextSentence(number, start, tuple(resolution.words[start:end])) for number, start, end in spans]
    title = f"Links in {shown(resolution.document)}"
    found = chains(document, resolution) if isinstance(document, Described) else []
    same = [*resolution.equated, *(pair for chain in found for pair in pairwise(chain.mentions))]
    return _panel(title, text, document, resolution.links, same)


def one_arc(explanation: Explanation, document: Document | Described | None = None) -> Panel:
    return _panel(outcome(explanation.link), explanation.context, document, [explanation.link], [])


def _panel(
    title: str,
    text: Sequence[ContextSentence],
    document: Document | Described | None,
    every_link: Sequence[Link],
    equated: Sequence[tuple[Mention, Mention]],
) -> Panel:
    spans = tuple((str(each.number), range(each.start, each.start + len(each.words))) for each in text)
    words = dict(_words(text, document.document if isinstance(document, Described) else document))
    links = [link for link in every_link if link.pronoun.head in words]
    phrases = {each.head: each for link in links for each in _antecedents(link) if each.head in words}
    phrases |= {link.pronoun.head: link.pronoun for link in links}
    numbers = _chains(every_link, equated, sorted(phrases))
    before: defaultdict[int, Line] = defaultdict(tuple)
    after: defaultdict[int, Line] = defaultdict(tuple)
    for phrase in sorted(phrases.values(), key=lambda each: each.end - each.start):
        index = Run(str(numbers[phrase.head] + 1) if phrase.head in numbers else "?", "muted", low=True)
        if phrase.is_zero:  # it shares the word that it goes by
            before[phrase.head] += (Run(phrase.text), index, Run("\N{NO-BREAK SPACE}"))
            continue
        is_long = phrase.end - phrase.start > 1
        before[phrase.start] += (Run("[", "muted"),) * is_long
        after[phrase.end - 1] += (*[Run("]", "muted")] * is_long, index)
    notes = {link.pronoun.head: shown(link_note(link)) for link in links}
    for at in words.keys() & {*before, *after, *phrases}:
        words[at] = words[at]._replace(
            before=before[at], after=after[at], chain=numbers.get(at), note=notes.get(at, "")
        )
    pairs = tuple((link.pronoun.head, each.head) for link in links for each in _antecedents(link) if each.head in words)
    told = [outcome(link) for link in links[:DESCRIBED_LINKS]]
    told += [f"and {counted(len(links) - DESCRIBED_LINKS, 'other')}"] * (len(links) > DESCRIBED_LINKS)
    key = KEY if links else "There is no pronoun to resolve."
    return Panel(title, "; ".join(told) or key, Arcs(words, spans, pairs), key)


def _words(text: Sequence[ContextSentence], document: Document | None) -> Iterator[tuple[int, Word]]:
    written = laid_out(document) if document else None
    for sentence in text:
        for at, (word, guess) in enumerate(
            zip(sentence.words, guessed_spaces(sentence.words), strict=True), sentence.start
        ):
            yield at, Word(shown(word), is_spaced(*written, at) if written else guess)


def _antecedents(link: Link) -> list[Mention]:
    """A speaker's label is not among the words."""
    found = (link.antecedent.parts or [link.antecedent]) if link.antecedent else []
    return [each for each in found if each.start < each.end or each.is_zero]


def _chains(links: Sequence[Link], equated: Sequence[tuple[Mention, Mention]], heads: Sequence[int]) -> dict[int, int]:
    """For those heads that are linked, numbered as they first come. A split antecedent's parts stay apart."""
    pairs = [(one.head, other.head) for one, other in equated]
    for link in links:
        if link.antecedent:
            found = _antecedents(link)
            pairs += [(each.head, each.head) for each in (link.pronoun, *found)]
            pairs += [(link.pronoun.head, each.head) for each in found if not link.antecedent.parts]
    entities = {head: at for at, chain in enumerate(joined(pairs)) for head in chain}
    numbers: dict[int, int] = {}
    return {head: numbers.setdefault(entities[head], len(numbers)) for head in heads if head in entities}
