"""The one sentence that says what settled a pronoun."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.explain.points import SALIENCE
from anaphora_asp.explain.terms import NO_ANTECEDENT
from anaphora_asp.explain.verdicts import Verdicts
from anaphora_asp.model.explanations import Candidate, Reason
from anaphora_asp.model.results import NONE, Link, Mention, as_name, brief, how_sure, percent


def summary(
    verdicts: Verdicts, pronoun: int, link: Link, candidates: Mapping[int, Candidate], unresolved: Sequence[Reason]
) -> str:
    """`unresolved` says why these rules gave it no antecedent, if they did not."""
    asked, names, rival = f"'{brief(link.pronoun)}'", verdicts.names, verdicts.runners_up.get(pronoun)
    winner, chances = verdicts.links.get(pronoun), verdicts.chances(pronoun)

    def chance(option: Option) -> str:
        return f" ({percent(chances[option])})" if option in chances else ""

    def called(meant: Mention, *others: Mention | None) -> str:
        is_alike = any(as_name(other).lower() == as_name(meant).lower() for other in others if other)
        return f"'{as_name(meant)}'" + f" of sentence {names.text.sentence_at(meant.head)}" * is_alike

    if link.meant is None:
        if winner is None and isinstance(rival, int):
            best = called(names.referent(rival)) + chance(rival)
            return f"{asked} has no antecedent{chance(NONE)}, not even {best}, {_since(unresolved[1:])}."
        if (
            unresolved[0].name == "stranded"
            and (best_rejected := _best_rejected(verdicts, pronoun, candidates)) is not None
        ):
            example = _clause(candidates[best_rejected].reasons[0])
            return f"{asked} has no antecedent, since every candidate is rejected: for one, {example}."
        return f"{asked} has no antecedent, {_since(unresolved)}."
    meant = names.referent(pronoun)
    reasons = unresolved if winner is None else candidates[winner].reasons
    if winner is not None and rival is None and not any(each.name == "pinned" for each in reasons):
        rival = _best_rejected(verdicts, pronoun, candidates)
        reasons = () if rival is None else candidates[rival].reasons[:1]
    other = names.referent(rival) if isinstance(rival, int) and winner is not None else None
    means = "means" if link.referent else "means the same as"
    said = f"{asked} {means} {called(meant, other, link.pronoun)}{how_sure(link, ' ({})')}"
    if rival is not None and winner is not None:
        said += f", not {called(other, meant)}" if other else f" rather than {NO_ANTECEDENT}"
        said += chance(rival)
    return f"{said}, {_since(reasons) if reasons else 'since the search met no other entity that it might mean'}."


def _best_rejected(verdicts: Verdicts, pronoun: int, candidates: Mapping[int, Candidate]) -> int | None:
    """One of another entity that has a name, would have come first, and is rejected by few and rare filters."""
    ahead = set(takewhile(lambda at: candidates[at].verdict != "chosen", candidates))
    rejected = {at: each.reasons for at, each in candidates.items() if each.verdict == "rejected"}
    uses = Counter(reason.name for reasons in rejected.values() for reason in reasons)
    others = (at for at in rejected if (at < pronoun or at in ahead) and not verdicts.is_ally(pronoun, at))

    def interest(at: int) -> tuple[bool, bool, int, int]:
        is_nameless = (
            verdicts.names.text.cards[at].type == "pronoun" and verdicts.names.referent(at) == candidates[at].mention
        )
        return is_nameless, at not in ahead, len(rejected[at]), uses[rejected[at][0].name]

    return min(others, key=interest, default=None)


def _since(reasons: Sequence[Reason]) -> str:
    """Of a sum of points, what did most to make it."""
    first, *rest = reasons
    if first.name == SALIENCE and rest and not first.gist:
        return f"mainly since {_clause(rest[0])}"
    return f"by a tie-break alone: {_clause(first)}" if first.tie_break else f"since {_clause(first)}"


def _clause(reason: Reason) -> str:
    return (reason.gist or reason.text).removeprefix("because ")
