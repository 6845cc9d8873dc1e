"""The table of an utterance's readings, for algorithms that weigh its pronouns together."""

from anaphora_asp.centering.analysis import CB, LISTED, TRANSITION, centers_of
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT
from anaphora_asp.engine.solving.blocks import CONTEXT_UTTERANCES, DocumentSolver
from anaphora_asp.engine.solving.solver import Model, atom, by_predicate, label
from anaphora_asp.explain.verdicts import PRIORITY, Verdicts
from anaphora_asp.model.explanations import Reading
from anaphora_asp.model.filecard import Utterance

MAX_READINGS = 200
FAILS, READ, CHARGE = ("reading_fails", 1), ("reading", 1), ("charge", 3)


def readings(solver: DocumentSolver, verdicts: Verdicts, utterance: Utterance) -> tuple[tuple[Reading, ...], bool]:
    """The readings, best first, and whether that is all of them. Those that a filter fails are built too."""
    text = solver.text
    pronouns = [card.id for card in utterance.cards if card.resolvable]
    offered = [(pronoun, mention) for pronoun in pronouns for mention in verdicts.reached(pronoun)]
    first = min((text.utterance_of(mention).index for _, mention in offered), default=utterance.index)
    facts = [f"asked{pair}." for pair in offered]
    facts += [f"left_unlinked({pronoun})." for pronoun in pronouns if pronoun not in verdicts.links]
    program = (
        solver.rulebook.with_centers()
        .variant(parts=["support/readings.lp"])
        .program({LISTED, CB, TRANSITION}, {FAILS, READ})
    )
    block = range(utterance.index, utterance.index + 1)
    grounded = solver.ground(program, block, max(min(first, utterance.index - CONTEXT_UTTERANCES), 0), " ".join(facts))
    chosen = {(pronoun, verdicts.links[pronoun]) for pronoun in pronouns if pronoun in verdicts.links}
    models = grounded.models(MAX_READINGS + 1)
    is_whole = len(models) <= MAX_READINGS
    if not is_whole:
        as_chosen = [(atom("antecedent", *pair), pair in chosen) for pair in offered]
        models[MAX_READINGS - 1 :] = grounded.models(1, as_chosen)

    def reading(model: Model) -> Reading:
        atoms = by_predicate(inner for (inner,) in model.arguments(READ))
        links = sorted(atoms.get(ANTECEDENT, ()))
        failed = sorted({label(name) for (name,) in by_predicate(model.shown).get(FAILS, ())})
        pairs = tuple((text.mention(pronoun), text.mention(mention)) for pronoun, mention in links)
        names = verdicts.names.relinked(dict.fromkeys(pronouns) | dict(links))
        costs = {label(name): 0 for name, _ in sorted(atoms.get(PRIORITY, ()), key=lambda each: (-each[1], str(each)))}
        for name, _, cost in atoms.get(CHARGE, ()):
            costs[label(name)] += cost
        (centers,) = centers_of(atoms, [utterance], names)
        meant = tuple(names.of(pronoun) for pronoun, _ in links)
        return Reading(pairs, centers, tuple(failed), set(links) == chosen, meant, tuple(costs.items()))

    found = dict.fromkeys(map(reading, sorted(models, key=lambda model: list(model.costs.values()))))
    return tuple(sorted(found, key=lambda each: (not each.chosen, bool(each.failed)))), is_whole
