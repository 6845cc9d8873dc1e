"""What stands against a mention, and the fewest names to switch off for it to win."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, islice

from anaphora_asp.engine.rulebook.predicates import CARRIED
from anaphora_asp.engine.solving.blocks import Pair
from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.engine.solving.views import sentences_of
from anaphora_asp.explain.explainer import Explainer, context_sentence
from anaphora_asp.explain.points import SALIENCE
from anaphora_asp.explain.unfired import unfired
from anaphora_asp.model.chains import place
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.model.explanations import Candidate, Explanation, Unfired
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import NONE, Mention, Resolution, brief
from anaphora_asp.syntax import picking
from anaphora_asp.workers.guarding import guarded

MAX_FLIP = 3
TRIES_A_SIZE = 5
TRIED_CANDIDATES = 5
# A pronoun's token, its antecedent and its referent.
type Outcome = tuple[int, Mention | None, Mention | None]


@guarded
def why_not(
    explainer: Explainer,
    document: Document | Described,
    pronoun: str | int,
    mention: str | int,
    *,
    resolution: Resolution | None = None,
    rule: str | None = None,
) -> Explanation:
    """The pronoun's explanation, with `why_not` and `flip` filled in. Both are picked as in `explain`.

    Its `unfired` is as from `why_not_fired`.
    """
    text = explainer.resolver.describe(document)
    resolution = resolution or explainer.resolver.resolve(text)
    explainer, text, asker = explainer.asker(text, pronoun, mention)
    asked = picking.one_mention(text, mention)
    if asker is asked:
        raise InputError(f"{mention} is the pronoun itself", text.document.file)
    (explanation,) = explainer.explain_cards(text, [asker], resolution)
    question = Question(explainer, text, asker, asked)
    candidate, certain = question.standing(explainer, resolution)
    tried = _tried(explainer, text, asker, asked, explanation, rule)
    numbers = sorted({*(sentence.number for sentence in explanation.context), text.utterance_of(asked.id).sentence})
    context = tuple(context_sentence(text, number) for number in numbers)
    flip = () if candidate.verdict == "chosen" else question.flip(candidate, certain)
    return replace(explanation, context=context, why_not=candidate, flip=flip, unfired=tried)


@guarded
def why_not_fired(
    explainer: Explainer,
    document: Document | Described,
    pronoun: str | int,
    mention: str | int | None = None,
    *,
    rule: str | None = None,
    resolution: Resolution | None = None,
) -> Explanation:
    """The pronoun's explanation, with `unfired` filled in for the mention and for the antecedent.

    With no mention, it is for the first candidates. `rule` is a name, FILE:LINE or a file; by default, the user's.
    """
    text = explainer.resolver.describe(document)
    resolution = resolution or explainer.resolver.resolve(text)
    explainer, text, asker = explainer.asker(text, pronoun, mention)
    asked = None if mention is None else picking.one_mention(text, mention)
    (explanation,) = explainer.explain_cards(text, [asker], resolution)
    return replace(explanation, unfired=_tried(explainer, text, asker, asked, explanation, rule))


def _tried(
    explainer: Explainer,
    text: Described,
    pronoun: Filecard,
    asked: Filecard | None,
    known: Explanation,
    rule: str | None,
) -> tuple[Unfired, ...]:
    """A mention that the search did not reach is made a candidate, as it is for its verdict."""
    ids = {(card.start, card.end, card.head): card.id for card in text.cards}
    reached = [ids[place(each.mention)] for each in known.candidates]
    if asked is None:
        return unfired(explainer, text, pronoun, reached[:TRIED_CANDIDATES], rule)
    chosen = [ids[place(each.mention)] for each in known.candidates if each.verdict == "chosen"]
    is_in_reach = text.utterance_of(asked.id).index <= text.utterance_of(pronoun.id).index
    pairs = [Pair("asked", pronoun.id, asked.id)] * (is_in_reach and asked.id not in reached)
    return unfired(explainer, text, pronoun, [*dict.fromkeys([asked.id, *chosen])], rule, pairs)


class Question:
    def __init__(self, explainer: Explainer, text: Described, pronoun: Filecard, mention: Filecard) -> None:
        self._resolver = explainer.resolver
        self._pronoun = pronoun
        self._mention = mention
        self._here, self._there = (text.utterance_of(card.id).index for card in (pronoun, mention))
        # Where later text can change no link, it need not be solved again and again.
        program = self._resolver.rulebook.program(CARRIED)
        is_whole = self._resolver.pins or self._there > self._here or program.has_constraints
        if is_whole or not program.plan.is_sparing or program.plan.tables:
            self._text = text
        else:
            kept = sentences_of(text, 0, text.utterances[self._here].sentence + program.plan.locality.after)
            self._text = text.up_to(kept.stop)
        self._outcomes: dict[frozenset[str], list[Outcome]] = {}

    def standing(self, explainer: Explainer, resolution: Resolution | None = None) -> tuple[Candidate, set[str]]:
        """The mention's verdict, and the filters that reject it whatever else is chosen."""
        pronoun, mention = self._pronoun.id, self._text.mention(self._mention.id)
        if self._there > self._here:
            reason = explainer.core_reason("reach", f"'{brief(mention)}' is in a later utterance, where no search goes")
            return Candidate(mention, "rejected", (reason,), reached=False), set()
        for asked in ((), [Pair("asked", pronoun, self._mention.id)]):
            ((_, verdicts, _),) = explainer.verdicts(
                self._text, [self._pronoun], asked, resolution=None if asked else resolution
            )
            certain = verdicts.certain_filters(pronoun, self._mention.id)
            if skips := verdicts.skips(pronoun):
                return Candidate(mention, "rejected", skips, reached=False), certain
            if self._mention.id in verdicts.reached(pronoun):
                break
        candidate = verdicts.candidates(pronoun)[self._mention.id]
        if candidate.verdict == "chosen" and self._resolver.min_confidence and not (asked or self._wins(())):
            candidate = explainer.as_unsure(candidate)
        if asked:
            searches = self._resolver.rulebook.searches
            text = (
                f"the search stopped before it came to '{brief(mention)}'"
                if searches
                else f"no rule offers '{brief(mention)}'"
            )
            if candidate.verdict == "chosen":
                candidate = replace(candidate, verdict="outranked", reasons=())
                text += ", which would have won; " + (
                    "try a larger wide_reach" if searches else "try a rule for offered"
                )
            candidate = replace(
                candidate, reasons=(*candidate.reasons, explainer.core_reason("reach", text)), reached=False
            )
        return candidate, certain

    def flip(self, candidate: Candidate, certain: set[str]) -> tuple[str, ...] | None:
        """Try, smallest first, sets of the names that stand in its way or that move the links near it."""
        rulebook = self._resolver.rulebook
        given = filter(rulebook.has_name, [*certain, *(reason.name for reason in candidate.reasons)])
        # Switching off the whole sum of points would explain nothing.
        fixed = {*rulebook.without, *rulebook.features, "pinned", SALIENCE}
        names = sorted({*rulebook.filters, *rulebook.criteria, *given} - fixed)
        needed = frozenset(certain.intersection(names))
        if self._there > self._here or len(needed) > MAX_FLIP:
            return None
        if needed and self._wins(needed):
            return self._least(needed)
        others = [name for name in names if name not in needed] if len(needed) < MAX_FLIP else []
        extra: tuple[str, ...]
        weighty = self._outweighing(needed) if rulebook.features else []
        for extra in (*(each for each in weighty if len(each) == 1), *((name,) for name in others)):
            if self._wins({*needed, *extra}):
                return self._least({*needed, *extra})
        moving = {name for name in others if self._links({*needed, name}) != self._links(needed)}
        pool = sorted(moving | (self._obstacles(candidate, names) - needed)) if len(needed) < MAX_FLIP - 1 else []
        for size in range(2, MAX_FLIP - len(needed) + 1):
            for extra in (*(each for each in weighty if len(each) == size), *combinations(pool, size)):
                if self._wins({*needed, *extra}):
                    return self._least({*needed, *extra})
        return None

    def _outweighing(self, needed: frozenset[str]) -> list[tuple[str, ...]]:
        """Sets of features without which it would have the most points, were the other links to stay."""
        pronoun, mention = self._pronoun.id, self._mention.id
        explainer = Explainer(self._resolver.following(self._resolver.rulebook.variant(without=needed)))
        ((_, verdicts, _),) = explainer.verdicts(self._text, [self._pronoun])
        points = verdicts.points
        if (own := points.total(pronoun, mention)) is None:
            return []
        shares, deficits = points.by_feature(pronoun, mention), []
        rivals: list[Option] = [*verdicts.reached(pronoun), NONE]
        for rival in rivals:
            if rival != mention and (total := points.total(pronoun, rival)) is not None:
                lead = points.by_feature(pronoun, rival)
                lead.subtract(shares)
                deficits.append((total - own, lead))
        deficits.sort(key=lambda pair: -pair[0])
        names = sorted({name for _, lead in deficits for name, more in lead.items() if more > 0})
        return [
            extra
            for size in range(1, MAX_FLIP - len(needed) + 1)
            for extra in islice(
                (
                    each
                    for each in combinations(names, size)
                    if all(behind < sum(lead[name] for name in each) for behind, lead in deficits)
                ),
                TRIES_A_SIZE,
            )
        ]

    def _obstacles(self, candidate: Candidate, names: list[str]) -> set[str]:
        """What it loses to, then what it loses to with that gone, and so on."""
        found: set[str] = set()
        while fresh := {reason.name for reason in candidate.reasons if reason.name in names} - found:
            found |= fresh
            if len(found) >= MAX_FLIP:
                break
            try:
                variant = self._resolver.following(self._resolver.rulebook.variant(without=found))
                candidate, _ = self.standing(Explainer(variant))
            except RuleError:
                break
        return found

    def _links(self, without: Iterable[str]) -> list[Outcome]:
        """The links of the pronoun's utterance and the one before, with these names off."""
        key = frozenset(without)
        if key not in self._outcomes:
            start = self._text.utterances[max(self._here - 1, 0)].tree.start
            end = self._text.utterances[self._here].tree.end
            try:
                links = self._resolver.following(self._resolver.rulebook.variant(without=key)).resolve(self._text).links
            except RuleError:
                links = []
            self._outcomes[key] = [
                (link.pronoun.head, link.antecedent, link.referent)
                for link in links
                if start <= link.pronoun.head < end
            ]
        return self._outcomes[key]

    def _wins(self, without: Iterable[str]) -> bool:
        wanted = self._pronoun.head, self._text.mention(self._mention.id)
        return any(link[:2] == wanted for link in self._links(without))

    def _least(self, names: Iterable[str]) -> tuple[str, ...]:
        """One filter may rest on another, so see whether a part of the set will do."""
        found = sorted(names)
        return next(part for size in range(1, len(found) + 1) for part in combinations(found, size) if self._wins(part))
