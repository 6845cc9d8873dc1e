"""The resolver: an algorithm, the user's changes to it, and a lexicon."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path

from anaphora_asp.engine.blocks import ANTECEDENT, BLOCK_SIZE, CONTESTED, UNRESOLVED, DocumentSolver
from anaphora_asp.engine.facts import annotated_facts
from anaphora_asp.engine.rulebook import DEFAULT_ALGORITHM, Rulebook
from anaphora_asp.lexicon.user import read_lexicon
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Filecard, Utterance
from anaphora_asp.model.results import Centers, Link, Mention, Resolution, follow_links
from anaphora_asp.syntax.filecards import describe

LISTED, CB, TRANSITION = ("listed", 3), ("cb", 2), ("transition", 2)


def mention_of(card: Filecard, document: Document) -> Mention:
    return Mention(card.start, card.end, card.head, document.text(card.start, card.end))


class Resolver:
    """`algorithm` is a built-in name or a `.lp` file. The rest are as the command's options."""

    def __init__(
        self,
        algorithm: str | Path = DEFAULT_ALGORITHM,
        *,
        rules: Iterable[str | Path] = (),
        without: Iterable[str] = (),
        parameters: Mapping[str, str | int] | None = None,
        lexicon: str | Path | None = None,
        block_size: int = BLOCK_SIZE,
    ) -> None:
        self.name = str(algorithm)
        self._rulebook_with = partial(Rulebook, algorithm, _listed(rules), _listed(without), dict(parameters or {}))
        self.rulebook = self._rulebook_with()
        self.lexicon = read_lexicon(lexicon) if lexicon else {}
        self.block_size = block_size

    @cached_property
    def _centering_rulebook(self) -> Rulebook:
        return self._rulebook_with(parts=["centering/centers.lp"])

    def describes_like(self, other: "Resolver") -> bool:
        """Whether both make the same filecards of any document."""
        units = {resolver.rulebook.parameters["utterance_unit"] for resolver in (self, other)}
        return len(units) == 1 and self.lexicon == other.lexicon

    def utterances(self, document: Document) -> list[Utterance]:
        """The document's utterances, with their filecards."""
        split = self.rulebook.parameters["utterance_unit"] == "conjunct"
        return describe(document, self.lexicon, split_conjuncts=split)

    def resolve(
        self, document: Document, *, ties: bool = False, utterances: list[Utterance] | None = None
    ) -> Resolution:
        """Link each third-person pronoun. With `ties`, also find which links only a tie-break decided."""
        utterances = utterances or self.utterances(document)
        antecedents: dict[int, int] = {}
        reasons: defaultdict[int, set[str]] = defaultdict(set)
        tied: set[int] = set()
        shown = {ANTECEDENT, UNRESOLVED, CONTESTED} if ties else {ANTECEDENT, UNRESOLVED}
        for answer in DocumentSolver(self.rulebook, document.id, utterances).answers(shown, self.block_size):
            antecedents.update((pronoun, mention) for pronoun, mention in answer.atoms.get(ANTECEDENT, ()))
            for pronoun, reason in answer.atoms.get(UNRESOLVED, ()):
                reasons[pronoun].add(str(reason[0] if isinstance(reason, tuple) else reason))
            tied |= answer.tied
        cards = [card for utterance in utterances for card in utterance.cards]
        chosen = {cards[pronoun].head: mention_of(cards[mention], document) for pronoun, mention in antecedents.items()}
        referents = follow_links(chosen, {card.head for card in cards if card.type == "pronoun"})
        links = [
            Link(
                mention_of(card, document),
                chosen.get(card.head),
                referents.get(card.head),
                tuple(sorted(reasons.get(card.id, ()))),
                card.id in tied if ties else None,
            )
            for card in cards
            if card.resolvable
        ]
        return Resolution(document.id, document.words, document.sentence_spans, links)

    def centers(self, document: Document) -> list[Centers]:
        """Cb, Cf and transition of each utterance, given this algorithm's links."""
        utterances = self.utterances(document)
        mentions = [mention_of(card, document) for utterance in utterances for card in utterance.cards]
        solver = DocumentSolver(self._centering_rulebook, document.id, utterances)
        rows = []
        for answer in solver.answers({LISTED, CB, TRANSITION}, self.block_size):
            cf: defaultdict[int, list[Mention]] = defaultdict(list)
            for index, mention, _ in sorted(answer.atoms.get(LISTED, ()), key=lambda atom: atom[2]):
                cf[index].append(mentions[mention])
            cb = {index: mentions[mention] for index, mention in answer.atoms.get(CB, ())}
            transitions = {index: name.replace("_", "-") for index, name in answer.atoms.get(TRANSITION, ())}
            for utterance in answer.utterances:
                at, text = utterance.index, document.text(utterance.tree.start, utterance.tree.end)
                rows.append(
                    Centers(document.id, utterance.sentence, at, text, cb.get(at), tuple(cf[at]), transitions.get(at))
                )
        return rows

    def facts(self, document: Document) -> str:
        """The document as ASP facts, grouped by phrase."""
        return "\n".join(annotated_facts(document.id, self.utterances(document), document.words)) + "\n"

    def program(self, document: Document) -> str:
        """Rules and facts as one program, whose optimum under plain clingo has the same links."""
        return f"{self.rulebook.readable()}\n#show antecedent/2.\n#show span/3.\n\n%%%% Facts\n\n{self.facts(document)}"


def _listed(given: Iterable[str | Path]) -> list[str]:
    return [str(given)] if isinstance(given, str | Path) else [str(item) for item in given]
