"""Pronoun resolution by logic programs that you can read, question and rewrite."""

from anaphora_asp.model.displayed import Displayed
lazy from anaphora_asp.engine.rulebook.book import algorithms
lazy from anaphora_asp.engine.solving.limits import Limits
lazy from anaphora_asp.evaluation.chain_scoring import ChainScore
lazy from anaphora_asp.evaluation.evaluating import evaluate, evaluate_gap
lazy from anaphora_asp.evaluation.gap import GapEvaluation
lazy from anaphora_asp.evaluation.scoring import Evaluation, Score
lazy from anaphora_asp.experiments.comparison import Comparison, compare
lazy from anaphora_asp.experiments.results import run_experiment
lazy from anaphora_asp.explain.explainer import Explainer
lazy from anaphora_asp.explain.misses import explain_errors
lazy from anaphora_asp.explain.why_not import why_not, why_not_fired
lazy from anaphora_asp.model.centers import Centers
lazy from anaphora_asp.model.chains import Chain, chains
lazy from anaphora_asp.model.document import Document
lazy from anaphora_asp.model.errors import AnaphoraError, InputError, RuleError
lazy from anaphora_asp.model.explanations import Candidate, Explanation, Reason
lazy from anaphora_asp.model.results import Link, Mention, Resolution
lazy from anaphora_asp.one_call import Resolved, resolve
lazy from anaphora_asp.readers.brackets import parse_trees
lazy from anaphora_asp.readers.corpus import read
lazy from anaphora_asp.readers.marked import parse_marked
lazy from anaphora_asp.readers.nltk_trees import from_nltk
lazy from anaphora_asp.readers.plain_text import from_spacy, parse_text
lazy from anaphora_asp.resolver import Resolver
lazy from anaphora_asp.workers.mapping import map_documents, on_cluster
lazy from anaphora_asp.writers.figures.drawing import Figure, draw
lazy from anaphora_asp.writers.marked import marked_text
lazy from anaphora_asp.writers.notebook import as_html
lazy from anaphora_asp.writers.rewriting import rewritten

Displayed.draw = lambda shown: as_html(shown)

__all__ = [
    "AnaphoraError",
    "Candidate",
    "Centers",
    "Chain",
    "ChainScore",
    "Comparison",
    "Document",
    "Evaluation",
    "Explainer",
    "Explanation",
    "Figure",
    "GapEvaluation",
    "InputError",
    "Limits",
    "Link",
    "Mention",
    "Reason",
    "Resolution",
    "Resolved",
    "Resolver",
    "RuleError",
    "Score",
    "algorithms",
    "chains",
    "compare",
    "draw",
    "evaluate",
    "evaluate_gap",
    "explain_errors",
    "from_nltk",
    "from_spacy",
    "map_documents",
    "marked_text",
    "on_cluster",
    "parse_marked",
    "parse_text",
    "parse_trees",
    "read",
    "resolve",
    "rewritten",
    "run_experiment",
    "why_not",
    "why_not_fired",
]
