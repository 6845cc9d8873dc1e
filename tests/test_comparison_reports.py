"""What `compare` and `experiment` write for a paper or a spreadsheet."""

import csv
import io

import pytest
from latex import article, compiled, printed
from test_plain_text import gap_table
from trees import clause, conll, rows

HOSTILE = r"$x_{ \input{a} ^^M %#&~ <|> -- λ中"
STORY = [clause("Tom", "met", "[NP Ben]"), clause("he", "left"), clause("he", "waited")]


def fits(fragment, folder):
    """The words on the pages of an article, none of which may stick out."""
    source = article(fragment, "booktabs").replace("\\begin{document}", "\\usepackage[T1]{fontenc}\\begin{document}", 1)
    log = compiled(source, folder)
    assert "Overfull" not in log and "too large" not in log
    return printed(source, folder)


@pytest.fixture
def story(write):
    return write("story.conll", conll("story", STORY, [(0, 1), (3, 4), (5, 6)]))


def test_a_changed_pronoun_says_who_is_meant(story, run, write):
    assert "B → 'Tom', and not 'Ben'" in run("compare", "recent", "lrc", story).stdout
    # Both lead to Tom, and only the antecedent that one takes on the way is of the right entity.
    other = write("other.conll", conll("other", STORY, [(2, 3), (3, 4)], [(0, 1), (5, 6)]))
    sides = "lrc", "lrc --pin he@2=Tom@0"
    assert "A → 'Tom' via he@1, and not 'Tom' at Tom@0" in run("compare", *sides, other).stdout
    _, fixed = rows(run("compare", *sides, other, "--format", "jsonl"))
    assert (fixed["a"]["antecedent"]["text"], fixed["a"]["name"]) == ("he", "Tom")


def test_csv_has_the_rows_of_json_lines(write, run, tmp_path):
    story = write("story.conll", conll("=1+1", STORY, [(0, 1), (3, 4)]))
    run("compare", "recent", "lrc --scope all", story, "-o", tmp_path / "out.csv")
    summary, fixed = csv.DictReader(io.StringIO((tmp_path / "out.csv").read_text(encoding="utf-8")))
    assert [summary[name] for name in ("kind", "difference", "conll_low", "low")] == ["summary", "100.0", "", ""]
    assert [fixed[name] for name in ("kind", "document", "name_a", "name_b")] == ["fixed", "'=1+1", "Ben", "Tom"]
    assert len(run("compare", "recent", "lrc", story, "--summary", "--format", "csv").stdout.splitlines()) == 2


def test_a_comparison_compiles_and_fits_the_page(write, run, tmp_path):
    words = " ".join(f"{word}/NN" for word in HOSTILE.replace("|", "").split())
    sentences = [clause("Tom", "met", "[NP Ben]"), clause("he", "saw", f"[NP {words}]")]
    for number in range(30):
        name = f"{'W' * 40}_{number}"
        write(f"stories/{number}.conll", conll(name, sentences, [(0, 1) if number else (2, 3), (3, 4)]))
    rules = write(f"{HOSTILE.replace(' ', '')}{'m' * 90}.lp", "")
    run("compare", "recent", f"lrc --rules '{rules}'", tmp_path / "stories", "-o", tmp_path / "out.tex")
    page = fits((tmp_path / "out.tex").read_text(encoding="utf-8"), tmp_path)
    assert "3.3 96.7 +93.3" in page and "Fixed by B, continued" in page
    assert (page.count("[he] saw"), page.count("Ben Tom"), page.count("\\input{a}") > 29) == (30, 30, True)


def test_an_experiment_compiles_and_fits_the_page(story, write, run, tmp_path):
    study = f"""title = '{HOSTILE}'\nversion = 1\n[corpora]\na = "story.conll"
        [[variant]]\nalgorithm = "recent"\n[[variant]]\nalgorithm = "lrc"\nname = '{HOSTILE} {"W" * 60}'
        [[grid]]\nof = "recent"\nvary.look_back = {[*range(12)]}\nvary.utterance_unit = ["sentence", "finite_clause"]"""
    page = fits(run("experiment", write("study.toml", study), "--format", "latex").stdout, tmp_path)
    assert "\\input{a}" in page and "[U+03BB]" in page and "Grounded" in page and "Adj. p" in page


def test_learning_is_scored_on_gap_by_its_f1(model, story, run, write, tmp_path):
    table, weights = write("gap.tsv", gap_table()), tmp_path / "weights.lp"
    accuracy, f1 = rows(
        run("learn", story, "--held-out", table, "--held-out", story, "-o", weights, "--format", "jsonl")
    )
    (evaluated,) = rows(run("evaluate", table, "-a", "salience", "--rules", weights, "--format", "jsonl"))
    assert (accuracy["measure"], f1["f1_b"]) == ("accuracy", pytest.approx(evaluated["f1"], abs=0.05))
