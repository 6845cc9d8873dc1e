"""Asking which clauses are utterances of their own."""

from collections.abc import Sequence

from anaphora_asp.describing.decision import Decision, Facts
from anaphora_asp.engine.facts.vocabulary import quote
from anaphora_asp.engine.rulebook.predicates import NEVER_SPLIT, SPLIT_OFF
from anaphora_asp.model.document import Document
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.clause_sites import Site, sites
from anaphora_asp.syntax.surroundings import lemma_of


def _lemma(verb: Node | None) -> list[str]:
    return [quote(lemma_of(verb))] if verb else []


CLAUSE_FACTS: Facts[Site] = {
    ("clause_opener", 2): lambda x: [quote(leaf.word.lower()) for leaf in x.openers],
    ("clause_verb", 2): lambda x: _lemma(x.verb),
    ("host_verb", 2): lambda x: _lemma(x.host_verb),
    ("clause_tag", 2): lambda x: list(map(quote, x.functions)),
    ("clause_under", 2): lambda x: [quote(x.host.label)],
    ("clause_within", 2): lambda x: sorted({quote(each.label) for each in x.above[1:]}),
    ("clause_length", 2): lambda x: [str(x.node.end - x.node.start)],
    ("tensed_clause", 1): lambda x: x.is_finite,
    ("fronted_clause", 1): lambda x: x.is_fronted,
    ("conjoined_clause", 1): lambda x: x.is_conjoined,
}


def decided_splits(documents: Sequence[Document], decision: Decision) -> dict[Node, bool]:
    """For each clause that a rule speaks of, whether it is split off."""
    if not decision.program.statements:
        return {}
    found = [site for document in documents for sentence in document.sentences for site in sites(sentence.tree)]
    answers = decision.about_each([decision.case(CLAUSE_FACTS, site) for site in found])
    return {
        site.node: NEVER_SPLIT not in answer
        for site, answer in zip(found, answers, strict=True)
        if SPLIT_OFF in answer or NEVER_SPLIT in answer
    }
