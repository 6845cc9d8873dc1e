"""A mangled file of any kind gives a result, or an error that says where the fault is."""

import json
import re
from functools import cache

import pytest
from click.testing import CliRunner
from hypothesis import assume, example, given, note, settings
from hypothesis import strategies as st
from parses import STORY
from trees import EXAMPLE, clause, conll, document

from anaphora_asp import AnaphoraError, Resolver, read, rewritten, run_experiment
from anaphora_asp.cli.commands import anaphora
from anaphora_asp.evaluation.scoring import score
from anaphora_asp.writers import conll as conll_writer
from anaphora_asp.writers.experiment_reports import WRITERS

resolver = cache(Resolver)
# For what starts a process or loads rules for each example.
fewer = settings(max_examples=settings.default.max_examples // 2)

PIECE = re.compile(r'"[^"\n]*"|\w+|\s|.')
STRAYS = [
    *"()[]{}\"'\\|*#%-_=.,;:<@ \t\n\r\0\x0c\x1b\x85\xa0\ufeff\u2028“é²٣İ🙂",
    *("0", "-1", "1-2", "1.1", "2147483648", "9" * 5_000, "1e999", "NaN", "null", "true", "[]", "{}", '""', '"x"'),
    *("(" * 3_000, "[" * 3_000, '"\\ud800"', '"\\u0000"', "-NONE-", "CODE", "# newdoc", "#begin document", "%*"),
]


def any_dice(test):
    """With no dice the file is left whole, and must be taken."""
    return example(dice=None)(given(dice=st.randoms(use_true_random=True))(test))


def mangled(text, dice):
    """With a few of the slips that hands, editors and broken transfers make."""
    if dice is None:
        return text
    for _ in range(dice.choice([1, 1, 2, 4])):
        parts = dice.choice([PIECE.findall(text)] * 3 + [text.splitlines(keepends=True)]) or [""]
        at = dice.choice([at for at, part in enumerate(parts) if part != " "] or [0])
        own, other, stray = parts[at], dice.choice(parts), dice.choice(STRAYS)
        if dice.random() < 0.05:
            del parts[at:]
        else:
            parts[at] = dice.choice(["", own * 2, own.swapcase(), other, other + own, stray, stray, stray + own])
        text = "".join(parts)
    data = text.encode(dice.choice(["utf-8"] * 17 + ["utf-16", "utf-8-sig", "cp1252"]), errors="replace")
    if dice.random() < 0.1:
        data = overwritten(data, dice)
    note(repr(data))
    return data


def overwritten(data, dice):
    at = dice.randint(0, len(data))
    return data[:at] + dice.randbytes(2) + data[at + 2 :]


def check_located(use, path, dice, *, by_line=True):
    try:
        use(path)
    except AnaphoraError as error:
        assume(not error.cause.startswith("the spaCy model"))  # a file that has lost its trees needs it
        assert dice and error.file and error.cause
        assert not by_line or 1 <= (error.line or 0) <= len(path.read_bytes().splitlines()) + 1


def check_command(dice, *arguments, naming, statuses=()):
    result = CliRunner().invoke(anaphora, list(map(str, arguments)), catch_exceptions=False)
    is_refusal = result.exit_code in statuses or (result.exit_code == 2 and naming in result.stderr)
    assert result.exit_code == 0 or (dice and is_refusal), result.output


def use_corpus(path):
    for each in read(path):
        text = resolver("recent").describe(each)
        resolution = resolver("recent").resolve(text)
        rewritten(text, resolution)
        list(conll_writer.filled(conll_writer.chained(kind, text, resolution) for kind in ("conll", "conllu")))
        if each.gold is not None:
            score("recent", each, resolution)


SENTENCES = [clause("Tom", "met", "[NP Ben]"), clause("he", "lost", "[NP his boat]")]
CONLL = conll("story", SENTENCES, [(0, 1), (3, 4), (5, 6)], [(5, 7)])
TEXT = "# The boat\n\nIda Berg kept [a boat](boat.md).\n“She’d _lost_ its mast,” he said.\n"
PARSED = {
    "story.mrg": "# a note\n( (S (NP-SBJ-1 (NNP Ida)) (VP (VBD tried) (S (NP-SBJ (-NONE- *-1)) (VP (VB go))))) )\n"
    "(ROOT (S (NP (PRP She))\n  (VP (VBD lost) (NP (NP (PRP$ her) (NN oar)) (CC and) (NP (PRP it))))))\n",
    "story.conll": CONLL,
    "story.conllu": STORY,
}
UNPARSED = {
    "story.txt": TEXT,
    "story.jsonl": f'{json.dumps({"id": "a", "text": TEXT})}\n{{"text": "Tom left. He wept."}}\n',
    "story.tsv": "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\n"
    "one\tTom met Ben. He left.\tHe\t13\tTom\t0\tTRUE\tBen\t8\tFALSE\n",
    "words.conll": re.sub(r" \S+ \S*\*\S* ", " _ _ ", CONLL),
    "words.conllu": re.sub(r"(?m)^((?:[^\t\n]*\t){6})\d+", r"\1_", STORY),
}


@pytest.mark.parametrize("name", [*PARSED, *UNPARSED])
@any_dice
def test_a_corpus(name, write, request, dice):
    if name in UNPARSED:
        request.getfixturevalue("model")
    check_located(use_corpus, write(name, mangled((PARSED | UNPARSED)[name], dice)), dice)


TABLES = {
    "lexicon": 'word,gender,number\nTom,f,\nboat,f/n,singular\n"Ben",,plural\n',
    "counts": "relation\thead\tnoun\tcount\nverb-object\tlose\tboat\t12\nsubject-verb\tlost\tTom\t1,200,000\n",
}


@pytest.mark.parametrize("option", TABLES)
@fewer
@any_dice
def test_a_table(option, write, dice):
    path = write("table.csv", mangled(TABLES[option], dice))
    check_located(lambda path: Resolver("recent", **{option: path}).resolve(document(*SENTENCES)), path, dice)


@fewer
@any_dice
def test_stored_counts(write, run, tmp_path, dice):
    if not (stored := tmp_path / "whole.sqlite").exists():
        run("counts", EXAMPLE, "-o", stored)
    data = stored.read_bytes()
    if dice:
        at = dice.choice([at for at, byte in enumerate(data) if byte])
        data = data[:at] + (dice.randbytes(1) + data[at + 1 :]) * (dice.random() < 0.9)
    path = write("counts.sqlite", data)
    check_command(dice, "resolve", EXAMPLE, "-a", "recent", "--counts", path, naming=path.name)


RULES = """\
#include "filters/agreement.lp".
% How much.
% One of: a number.
#const price = 2.
%> '{M}' is a {role M}
reject(P, M, no_lamp) :- candidate(P, M), word(M, "lamp"), not role(M, subject).
criterion(mine, 90).
cost(P, M, mine, price * N) :- candidate(P, M), N = #count { G : gender(M, G) }.
:~ antecedent(P, M), role(M, object). [1@5, P]
pin("lighthouse", "her@0", "Berg@0").
"""


@fewer
@any_dice
def test_a_rule_file(write, dice):
    path = write("mine.lp", mangled(RULES, dice))
    command = dice.choice(["resolve", "explain"]) if dice else "explain"
    check_command(dice, command, EXAMPLE, "-a", "recent", "--rules", path, "--time-limit", 5, naming=f"{path.name}:")


@pytest.mark.parametrize("rule", ["criterion(@mine, 90).", "#const price = @mine.", ":~ pronoun(P). [@mine(P)@1]"])
def test_a_stray_at_sign_calls_nothing(rule, write, run):
    refusal = run("resolve", EXAMPLE, "-a", "recent", "--rules", write("mine.lp", f"\n{rule}"), status=2).stderr
    assert "mine.lp:2: @ calls" in refusal


EXAMPLES = """\
version = 1
[[example]]
name = "The subject"
algorithms = ["lrc"]
without = ["number"]
trees = '''
(S (NP (NNP Tom)) (VP (VBD lost) (NP (PRP$ his) (NN boat))))
'''
links = { "his@0" = "Tom@0" }
"""


@fewer
@any_dice
def test_a_file_of_examples(write, dice):
    write("mine.lp", "")
    path = write("mine.examples.toml", mangled(EXAMPLES, dice))
    check_command(dice, "rules", "test", path, naming=f"{path.name}:", statuses=(1,))


@pytest.mark.parametrize(("name", "slip"), [("number", "numbr"), ("lrc", "lrx"), ("lrc", "lost.lp")])
def test_an_examples_unknown_name_is_reported_at_the_example(name, slip, write, run):
    write("mine.lp", "")
    path = write("mine.examples.toml", EXAMPLES.replace(name, slip))
    assert "mine.examples.toml:3: " in run("rules", "test", path, status=2).stderr


EXPERIMENT = """\
version = 1
title = "Two"
resamples = 100
confidence = 0.9
[corpora]
one = { path = "story.conll", input_format = "conll" }
[[variant]]
name = "base"
algorithm = "recent"
set = { look_back = 2 }
[[grid]]
of = "base"
vary.without = [["gender"]]
[[ablation]]
names = ["number"]
"""


@fewer
@any_dice
def test_an_experiment(write, dice):
    write("story.conll", CONLL)
    path = write("study.toml", mangled(EXPERIMENT, dice))
    check_located(lambda path: run_experiment(path, jobs=1), path, dice, by_line=False)


@any_dice
def test_stored_results(write, tmp_path, dice):
    if not (stored := tmp_path / "whole.json").exists():
        write("story.conll", CONLL)
        stored.write_text(WRITERS["json"][1](run_experiment(write("study.toml", EXPERIMENT), jobs=1)))
    path = write("results.json", mangled(stored.read_text(), dice))
    shown_as = dice.choice(["terminal", "jsonl", "csv", "markdown", "latex"]) if dice else "terminal"
    check_command(dice, "experiment", path, "--format", shown_as, naming=path.name)
