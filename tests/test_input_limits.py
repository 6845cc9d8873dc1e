"""Input at a limit is resolved, and input past it is refused, in a process with capped memory and CPU time."""

import json
import resource
import subprocess
import sys

import pytest
from trees import clause, crowd, document

from anaphora_asp import Explainer, InputError, Limits, Resolver, parse_trees
from anaphora_asp.engine.solving import solver
from anaphora_asp.engine.solving.blocks import MAX_PRONOUNS_AN_UTTERANCE
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.readers.building import MAX_NESTING, MAX_SENTENCE_TOKENS
from anaphora_asp.readers.plain_text import MAX_TEXT_CHARACTERS

# Far more than any of these needs, and far less than what grows faster than its input would.
CAPS = {resource.RLIMIT_CPU: 40, resource.RLIMIT_DATA: 2_000_000_000}
FAR = 50_000
TOO_DEEP, TOO_LONG = (
    f"nested over the limit of {MAX_NESTING} levels",
    f"over the limit of {MAX_SENTENCE_TOKENS:,} words",
)


def capped(*arguments):
    def cap():
        for kind, most in CAPS.items():
            resource.setrlimit(kind, (most, most))

    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, preexec_fn=cap)


def resolve(path):
    return capped("-m", "anaphora_asp", "resolve", path, "-a", "recent", "--format", "jsonl")


def conll_rows(pieces, word="boat"):
    rows = (f"d 0 {at} {word} NN {piece} -\n" for at, piece in enumerate(pieces))
    return "#begin document (d)\n" + "".join(rows)


def conllu_rows(count, head, misc="_"):
    return "".join(f"{at + 1}\tthink\t_\t_\tVBP\t_\t{head(at)}\tccomp\t_\t{misc}\n" for at in range(count))


GAP_HEADER = "Text,Pronoun,Pronoun-offset,A,A-offset,A-coref,B,B-offset,B-coref\n"
REFUSED = {
    "deep.mrg": (lambda: "(S " * FAR + "(NN x)" + ")" * FAR, 1, TOO_DEEP),
    "long.mrg": (lambda: "(S " + "(NN x) " * FAR + ")", 1, TOO_LONG),
    "deep.conll": (lambda: conll_rows(["(S" * FAR + "*" + ")" * FAR]), 2, TOO_DEEP),
    "long.conll": (lambda: conll_rows(["(S*", *["*"] * FAR, "*)"]), 2, TOO_LONG),
    "words.conll": (lambda: conll_rows(["_"] * FAR), 2, TOO_LONG),
    "long.conllu": (lambda: conllu_rows(FAR, lambda at: at), 1, TOO_LONG),
    "words.conllu": (lambda: conllu_rows(FAR, lambda at: "_"), 1, TOO_LONG),
    "deep.jsonl": (lambda: '\n{"text": ' + "[" * 20 * FAR + "]" * 20 * FAR + "}", 2, "nested too deeply"),
    "long.jsonl": (lambda: "\n" + json.dumps({"text": "x" * (MAX_TEXT_CHARACTERS + 1)}), 2, "over the limit"),
    "long.csv": (lambda: f"{GAP_HEADER}He {'x' * 3 * FAR},He,0,x,3,TRUE,x,4,FALSE\n", 2, "over the limit"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_past_a_limit_is_refused(name, write):
    content, line, cause = REFUSED[name]
    done = resolve(write(name, content()))
    assert done.returncode == 2
    assert f"{name}:{line}: " in done.stderr and cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("content", ["[" * 20 * FAR, "9" * FAR], ids=["deep", "long"])
def test_results_past_what_json_can_hold_are_refused(content, write, run):
    assert "results.json: this JSON" in run("experiment", write("results.json", content), status=2).stderr


@pytest.mark.parametrize("term", ["f(" * FAR + "a" + ")" * FAR, "1+" * FAR + "1"], ids=["brackets", "operators"])
def test_a_rule_past_the_limit_on_nesting_is_refused(term, write):
    done = capped("-m", "anaphora_asp", "rules", "list", "--rules", write("mine.lp", f"% Deep.\nmine({term})."))
    assert done.returncode == 2
    assert "mine.lp:2: this term is nested over the limit" in done.stderr


ENDING = {
    "mrg": "(S (NP (PRP It)))",
    "conll": "d 0 0 It PRP (S(NP*)) -",
    "conllu": "1\tIt\t_\t_\tPRP\t_\t0\troot\t_\t_",
}
TAKEN = {
    "deepest.conll": lambda: conll_rows(["(S" * MAX_NESTING + "*" + ")" * MAX_NESTING]),
    "word.mrg": lambda: f"(S (NP (NN {'x' * 10 * FAR})))",
    "word.conll": lambda: conll_rows(["(S(NP*))"], "x" * 10 * FAR),
    "chain.conllu": lambda: conllu_rows(MAX_SENTENCE_TOKENS, lambda at: at),
    "notes.conllu": lambda: conllu_rows(1, lambda at: 0, f"Bridge={'x' * FAR}|Entity={'x' * FAR}"),
    "unending.txt": lambda: "x" * 2 * FAR + " so on" * MAX_SENTENCE_TOKENS + ".",
}


@pytest.mark.parametrize("name", TAKEN)
def test_a_file_within_the_limits_is_resolved(name, write, request):
    if name.endswith("txt"):
        request.getfixturevalue("model")
    done = resolve(write(name, f"{TAKEN[name]()}\n\n{ENDING.get(name.partition('.')[2], 'It sank.')}\n"))
    assert done.returncode == 0
    assert "seems not to be in English" in done.stderr if name == "unending.txt" else not done.stderr
    assert json.loads(done.stdout)["pronoun"]["text"] == "It"


FROM_NLTK = """
from nltk import Tree
from anaphora_asp import Explainer, Explainer, InputError, Resolver, from_nltk, rewritten
tree = Tree("NP", [Tree("NN", ["boat"])])
{}
try:
    document = from_nltk([tree, Tree.fromstring("(S (NP (PRP It)) (VP (VBD sank)))")])
except InputError as error:
    print(error)
else:
    resolver = Resolver("hobbs")
    text = resolver.describe(document)
    Explainer(resolver).explain(text)
    print(rewritten(text, resolver.resolve(text)))
"""


@pytest.mark.parametrize(
    ("building", "said"),
    [
        (f"for _ in range({MAX_NESTING - 1}): tree = Tree('S', [tree])", "Boat sank"),
        (f"for _ in range({FAR}): tree = Tree('S', [tree])", TOO_DEEP),
        ("tree.append(tree)", TOO_DEEP),
        ("for _ in range(100): tree = Tree('S', [tree, tree])", TOO_LONG),
    ],
    ids=["deepest", "deep", "circular", "doubling"],
)
def test_nltk_trees(building, said):
    done = capped("-c", FROM_NLTK.format(building))
    assert said in done.stdout, done.stderr


FROM_SPACY = """
import spacy
from anaphora_asp import Explainer, from_spacy
count = {count}
doc = spacy.tokens.Doc(
    spacy.vocab.Vocab(), [*["boat"] * count, "sank"] , tags=["NN"] * (count + 1), deps=["dep"] * count + ["ROOT"],
    heads=[*range(1, count + 1), count],
)
print([end - start for start, end in from_spacy(doc).sentence_spans])
"""


def test_a_spacy_sentence_over_the_limit_is_cut():
    done = capped("-c", FROM_SPACY.format(count=2 * MAX_SENTENCE_TOKENS))
    assert done.stdout.strip() == str([MAX_SENTENCE_TOKENS] * 2 + [1]), done.stderr


def beside_a_good_file(write, content, *options):
    good = write("good.mrg", "(S (NP (NN rain)))\n(S (NP (PRP It)) (VP (VBD fell)))")
    done = capped("-m", "anaphora_asp", "resolve", write("crowd.mrg", content), good, "--format", "jsonl", *options)
    assert [json.loads(line)["document"] for line in done.stdout.splitlines()] == ["good"]
    assert done.returncode == 2 and "Traceback" not in done.stderr
    return done.stderr


def test_an_utterance_with_too_many_pronouns_is_refused(write):
    said = beside_a_good_file(write, crowd(MAX_PRONOUNS_AN_UTTERANCE + 1, 1))
    assert 'crowd.mrg: crowd, sentence 1 ("I told him' in said and "over the limit of 60" in said
    assert resolve(write("most.mrg", crowd(MAX_PRONOUNS_AN_UTTERANCE, 2))).stdout.count("\n") == 60


def test_twenty_pronouns_and_forty_phrases_are_resolved_under_bfp(write):
    done = capped("-m", "anaphora_asp", "resolve", write("a.mrg", crowd(20, 20, 20)), "-a", "bfp", "--format", "jsonl")
    assert len({json.loads(line)["antecedent"]["head"] for line in done.stdout.splitlines()}) == 20


@pytest.mark.parametrize("algorithm", ["bfp", "cot"])
def test_more_pronouns_than_people_take_one_each_until_none_is_left(algorithm):
    links = Resolver(algorithm).resolve(parse_trees(crowd(20, 12))).links
    assert len({link.antecedent for link in links[:12]} - {None}) == 12
    assert [link.antecedent for link in links[12:]] == [None] * 8


def test_a_list_of_hundreds_of_phrases_is_weighed_near_each_pronoun():
    items = " , ".join(f"[NP {'the' if at % 13 else 'his'} lamp]" for at in range(630))
    text = document(clause("Ben", "saw", f"[NP {items} and [NP a boat]]"))
    links = Resolver(limits=Limits(megabytes=300)).resolve(text).links
    assert [link.referent.text for link in links] == ["Ben"] * 49
    crowded = Resolver(parameters={"crowd_reach": 1})
    (explanation,) = Explainer(crowded).explain(
        document(clause("Ben", "met", "[NP Tom] [PP near [NP a boat]] [PP with [NP his dog]]"))
    )
    reasons = {each.mention.text: [reason.name for reason in each.reasons] for each in explanation.candidates}
    assert reasons["Tom"] == ["crowded_out"] and explanation.link.antecedent.text == "Ben"


def test_a_search_that_is_stopped_gives_no_links(write):
    said = beside_a_good_file(write, crowd(20, 12), "-a", "bfp", "--set", "most_apart=20", "--time-limit", 0.5)
    assert "crowd.mrg: " in said and "time limit of 0.5 seconds" in said


def test_a_stopped_search_is_an_error_in_python_too():
    resolver = Resolver("bfp", parameters={"most_apart": 20})
    resolver.guard = Guard(Limits(seconds=0.1))  # as if these were the defaults, under which it solves in this process
    with pytest.raises(InputError, match="was not settled within the time limit"):
        resolver.resolve(parse_trees(crowd(20, 12)))


def test_a_search_that_is_begun_again_finds_the_same_optimum(monkeypatch):
    resolver, document = Resolver("bfp", parameters={"most_apart": 8}), parse_trees(crowd(8, 4))
    monkeypatch.setattr(solver, "EASY_CONFLICTS", 1)
    again = resolver.resolve(document, ties=True)
    monkeypatch.setattr(solver, "EASY_CONFLICTS", 10**9)
    assert again == resolver.resolve(document, ties=True)
    assert sum(link.antecedent is not None for link in again.links) == 4


def test_grounding_that_runs_away_on_a_crowded_text_is_stopped(write):
    said = beside_a_good_file(write, crowd(60, 600, 600), "-a", "hobbs", "--memory-limit", 50)
    assert "crowd.mrg: stopped on crowd at the memory limit of 50 MB" in said


def test_evaluate_holds_the_built_in_rules_to_the_limits_too(write):
    rows = ["sailor NN (S(NP*) (1)", *["sailor NN (NP*) -"] * 1_200, *["him PRP (NP*) (1)"] * 60, ". . *) -"]
    text = "#begin document (crowd)\n" + "".join(f"crowd 0 {at} {row}\n" for at, row in enumerate(rows))
    done = capped("-m", "anaphora_asp", "evaluate", write("crowd.conll", text), "-a", "hobbs", "--memory-limit", 50)
    assert done.returncode == 2 and "stopped on crowd at the memory limit" in done.stderr
