"""Figures say what the rules found, in SVG and in LaTeX."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from latex import article, compiled, printed

from anaphora_asp import AnaphoraError, Explainer, Resolver, draw, parse_trees, read
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers.figures import svg_trees
from anaphora_asp.writers.figures.routing import routed
from anaphora_asp.writers.figures.shapes import Arcs, Table, Trees

EXAMPLE = EXAMPLES / "lighthouse.mrg"
SVG = "{http://www.w3.org/2000/svg}"
# Hobbs's own example, shortened.
CAMELOT = """(S (NP (NP (DT The) (NN castle)) (PP (IN in) (NP (NNP Camelot))))
  (VP (VBD remained) (NP (NP (DT the) (NN residence)) (PP (IN of) (NP (DT the) (NN king))))
    (PP (IN until) (NP (NP (CD 536)) (SBAR (WHADVP (WRB when))
      (S (NP (PRP he)) (VP (VBD moved) (NP (PRP it)) (PP (TO to) (NP (NNP London)))))))))
  (. .))"""
FRIEDMAN = """(S (NP-SBJ (NNP Anna)) (VP (VBZ drives) (NP (DT a) (NN car))))
(S (NP-SBJ (PRP She)) (VP (VBZ drives) (ADVP (RB fast))))
(S (NP-SBJ (NNP Maria)) (VP (VBZ races) (NP (PRP her))))
(S (NP-SBJ (PRP She)) (VP (VBZ beats) (NP (PRP her))))"""
HOSTILE = ["<&>", "%_#\\{}[],=", "a\x1b[2J\x07\ufffe", "^^M~$|\"'", "Ольга", "日本語", "🙂é«ą\ufffd", "x" * 500, "]]>"]


def words(runs):
    return "".join(run.text for run in runs).replace("\xa0", " ")


def rows(figure):
    (panel,) = figure.panels
    return [[words(cell.runs) for cell in row.cells] for row in panel.body.rows]


def nodes(node):
    return [node, *(each for child in node.children for each in nodes(child))]


def marked(figure):
    """Each node of a walk that has more than its label."""
    found = (each for _, root in figure.panels[0].body.trees for each in nodes(root))
    return {
        (each.number, " / ".join(map(words, each.lines)), each.on_path)
        for each in found
        if each.children and len(each.lines) > 1
    }


def explained(trees, algorithm, pronoun, **options):
    return Explainer(Resolver(algorithm, **options)).explain(parse_trees(trees), pronoun)


def texts(source):
    return ["".join(each.itertext()) for each in ElementTree.fromstring(source).iter(f"{SVG}text")]


def titles(source):
    return ElementTree.fromstring(source).find(f"{SVG}title").text


def test_the_walk_climbs_until_it_has_an_antecedent():
    assert marked(draw(explained(CAMELOT, "hobbs", "he"))) >= {
        (None, "NP / start", True),
        (None, "S = X1 / step 2", True),
        (None, "S = X3 / step 5", False),
    }
    trees = "(S (NP (NNP Anna)) (VP (VBD said) (S (NP (NNP Tom)) (VP (VBD lost) (NP (PRP$ his) (NN oar))))))"
    assert marked(draw(explained(trees, "hobbs", "his"))) == {
        (None, "PRP$ / start", True),
        (None, "NP = X1 / step 2", True),
        (None, "S = X2 / step 5", False),
        (1, "NP / step 7 / ✓ chosen", False),
        (None, "NP / not reached", False),
    }


def test_the_walk_follows_the_rules_in_force():
    def verdicts(**options):
        figure = draw(explained(EXAMPLE.read_text(), "hobbs", "he@6", **options))
        return [heading for heading, _ in figure.panels[0].body.trees], sorted(
            each[:2] for each in marked(figure) if each[0]
        )

    assert verdicts() == (
        ["Sentence 5", "Sentence 6"],
        [
            (1, "NP / step 7 / ✗ gender, / non referring"),
            (2, "NP / step 4 / ✗ gender"),
            (3, "NP / step 4 / ✓ chosen"),
        ],
    )
    assert verdicts(without=["gender"])[1][1:] == [(2, "NP / step 4 / ✓ chosen")]


def test_a_far_walk_says_what_it_leaves_out():
    trees = "(S (NP (NNP Anna)) (VP (VBD left)))" + "(S (NP (NN rain)) (VP (VBD fell)))" * 9
    (panel,) = draw(explained(trees + "(S (NP (PRP She)) (VP (VBD ran)))", "hobbs", "she")).panels
    assert [heading.split()[1] for heading, _ in panel.body.trees] == ["0", "7", "8", "9", "10"]
    assert "6 proposals not drawn" in panel.key


def test_the_centering_table_names_entities():
    centers = Resolver("bfp").centers(parse_trees(FRIEDMAN))
    assert rows(draw(centers)) == [
        ["0", "Anna drives a car", "none", "Anna > a car", "none"],
        ["1", "She drives fast", "Anna", "Anna", "continue"],
        ["2", "Maria races her", "Anna", "Maria > Anna", "retain"],
        ["3", "She beats her", "Maria", "Maria > Anna", "smooth shift"],
    ]
    assert isinstance(centers, list) and "Maria races her" in centers._repr_html_()


def test_the_readings_of_an_utterance_are_drawn_once():
    found = rows(draw(explained(FRIEDMAN, "bfp", None)[-2:]))
    assert found[0] == ["She = Maria; her = Anna", "Maria", "Maria > Anna", "smooth shift", "✓ chosen"]
    assert ["She = Anna; her = Maria", "Maria", "Anna > Maria", "rough shift", "outranked"] in found
    assert {row[-1] for row in found if row[0] == "She = Anna; her = Anna"} == {"✗ contra index"}


def test_the_tableau_marks_what_is_fatal():
    figure = draw(explained(FRIEDMAN, "cot", "she@3", parameters={"violable": "yes"}))
    table = figure.panels[0].body
    ranked = ["AGREE", "DISJOINT", "PRO-TOP", "FAM-DEF", "COHERE", "ALIGN"]
    assert [column.heading for column in table.columns[2:]] == ranked
    found = {row[1]: [row[0], *row[-6:]] for row in rows(figure)}
    assert found["She = Maria; her = Anna"] == ["☞", "", "", "", "", "*", ""]
    assert found["She = Anna; her = Maria"] == ["", "", "", "", "", "*", "*!"]
    assert found["She = (new); her = (new)"] == ["", "", "", "*!", "**", "*", "*"]
    assert found["She = Anna; her = Anna"][:3] == ["", "", "*!"]
    for row in table.rows[1:]:
        (fatal,) = (at for at, cell in enumerate(row.cells) if "!" in words(cell.runs))
        assert [cell.shaded for cell in row.cells] == [at > fatal for at in range(len(row.cells))]


def test_the_list_from_word_to_word():
    states = Explainer(Resolver("s-list")).lists(*read(EXAMPLE))
    assert [row[1:] for row in rows(draw(states, sentences=[1]))] == [
        ["She", "Ida BergE > the lighthouseA > her brotherA", "She → Ida Berg"],
        ["cleaned its", "Ida BergE > the lighthouseE > her brotherA", "✗ gender: Ida Berg; its → the lighthouse"],
        ["lamp", "Ida BergE > the lighthouseE > its lampA > her brotherA", ""],
        ["every morning", "Ida BergE > the lighthouseE > its lampA > every morningA > her brotherA", ""],
        [".", "Ida BergE > the lighthouseE > its lampA > every morningA", ""],
    ]
    assert [row[1] for row in rows(draw(explained(EXAMPLE.read_text(), "s-list", "its")))] == [
        *("Ida Berg kept the lighthouse with her brother.", "She", "cleaned its")
    ]
    assert Explainer(Resolver("lrc")).lists(*read(EXAMPLE)) == []


def check_lists(resolver, documents):
    """A pronoun takes the first entry that it does not pass over, and looks elsewhere only if there is none."""
    explainer, taken = Explainer(resolver), 0
    for document in documents:
        states = explainer.lists(document)
        for last, state in pairwise(states):
            if state.link and state.link.antecedent:
                rest = last.entries[len(state.passed) :]
                assert [each for each, _ in state.passed] == list(last.entries[: len(state.passed)])
                is_reflexive = state.link.pronoun.text.endswith(("self", "selves"))
                if rest and not is_reflexive:
                    assert rest[0].mention == state.link.antecedent, (document.id, state)
                    taken += 1
    return taken


@pytest.mark.parametrize("options", [{}, {"without": ["familiarity"]}, {"priorities": {"left_to_right": 70}}])
def test_the_list_agrees_with_the_links(options):
    assert check_lists(Resolver("s-list", **options), [*read(EXAMPLE), parse_trees(FRIEDMAN)]) >= 10


def test_the_list_agrees_with_the_links_of_real_text(gum_dev):
    assert check_lists(Resolver("s-list"), gum_dev[::8]) > 80


def test_arcs_give_an_entity_one_index(run, write):
    trees = FRIEDMAN + "(S (NP (NNP Anna)) (VP (VBD lost) (NP (PRP$ her) (NN car))))"
    line = "".join(texts(run("resolve", write("t.mrg", trees), "-a", "lrc", "--format", "svg").stdout))
    assert re.findall(r"(Anna|Maria|She|her)([12])", line) == [
        *(("Anna", "1"), ("She", "1"), ("Maria", "2"), ("her", "1"), ("She", "2"), ("her", "1")),
        *(("Anna", "1"), ("her", "1")),
    ]


def test_nothing_overlaps_in_real_text(gum_dev):
    (document,) = (each for each in gum_dev if each.id.endswith("byron"))
    resolver = Resolver("hobbs")
    for explanation in Explainer(resolver).explain(document):
        for _, root in draw(explanation).panels[0].body.trees:
            for one, other in combinations(svg_trees.arranged(root).boxes, 2):
                assert min(one.right, other.right) <= max(one.left, other.left) or (
                    min(one.bottom, other.bottom) <= max(one.top, other.top) + svg_trees.BADGE + 0.01
                )
    arcs = draw(resolver.resolve(document)).panels[0].body
    ways = routed(arcs, 400)
    assert len(ways.routes) == len(arcs.links) > 30
    through_margin = (route for route in ways.routes if route.track is not None)
    ends = {(end.line, end.lane, route.target.token) for route in through_margin for end in route[:2]}
    assert len({end[:2] for end in ends}) == len(ends)


@pytest.mark.parametrize(
    ("algorithm", "title"),
    [
        ("hobbs", "Hobbs's walk: her → Ida Berg (and 8 more)"),
        ("bfp", "Readings of sentence 0"),
        ("cot", "Tableau of sentence 0"),
        ("s-list", "The S-list in lighthouse"),
        ("lrc", "Links in lighthouse"),
        ("salience", "Links in lighthouse"),
    ],
)
def test_explain_draws_what_suits_the_rules(algorithm, title, run, write, tmp_path):
    own = write("mine.lp", f'#include "algorithms/{algorithm}.lp".')
    run("explain", EXAMPLE, "-a", own if algorithm == "hobbs" else algorithm, "-o", tmp_path / "f.svg")
    picture = ElementTree.parse(tmp_path / "f.svg").getroot()
    assert picture.find(f"{SVG}title").text.startswith(title) and picture.find(f"{SVG}desc").text
    assert picture.find(f"{SVG}rect").attrib == {"fill": "#ffffff"} | {
        side: picture.get(side) for side in ("width", "height")
    }
    none = write("none.mrg", "(S (NP (NN Rain)) (VP (VBD fell)))")
    assert "Rain" in "".join(texts(run("explain", none, "-a", algorithm, "--format", "svg").stdout))


def test_another_figure_a_part_and_several_documents(run, write):
    def drawn(*arguments):
        return run(*arguments, "--format", "svg").stdout

    assert titles(drawn("explain", EXAMPLE, "-a", "cot", "--figure", "readings", "--pronoun", "its")).startswith("Read")
    assert titles(drawn("explain", EXAMPLE, "-a", "hobbs", "--figure", "arcs", "--pronoun", "its")).startswith("its →")
    part = texts(drawn("centers", EXAMPLE, "-a", "lrc", "--sentences", "4-5"))
    assert [each for each in part if each[0].isdigit()] == ["4a", "4b", "5"]
    both = texts(drawn("resolve", EXAMPLE, write("race.mrg", FRIEDMAN), "-a", "lrc"))
    assert {"Links in lighthouse", "Links in race"} <= set(both)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("explain -a lrc --figure walk --format svg", "needs rules that say walks_tree"),
        ("explain --figure arcs", "--figure is for figures"),
        ("resolve --sentences 1", "--sentences is for figures"),
        ("resolve --sentences 3-1 --format svg", "as in 3-7"),
        ("centers -a lrc --sentences 70 --format svg", "nothing to draw"),
        ("centers --report statistics --format latex", "--plot"),
    ],
)
def test_what_cannot_be_drawn_is_refused(arguments, said, run):
    assert said in run(*arguments.split(), EXAMPLE, status=2).stderr


@pytest.mark.parametrize("command", ["explain -a hobbs", "explain -a s-list", "centers", "resolve"])
def test_too_much_is_refused_before_it_is_solved(command, run, write, tmp_path, monkeypatch):
    long = write("long.mrg", FRIEDMAN * 250)
    with monkeypatch.context() as patched:
        patched.delattr(Resolver, "solver")
        said = run(*command.split(), long, "--jobs", 1, "-o", tmp_path / "f.svg", status=2).stderr
    assert "over the limit of" in said and "--sentences" in said
    assert not (tmp_path / "f.svg").exists()


def test_what_tex_cannot_hold_is_refused():
    figure = draw(Resolver("lrc").centers(parse_trees(f"(S (NP (NN Rain)) (ADVP {'(RB everlastingly) ' * 30}))" * 150)))
    with pytest.raises(AnaphoraError, match="larger than a page of TeX"):
        figure.latex()


def every_figure(trees):
    document = parse_trees(trees, "a_b%c")
    shown = [Explainer(Resolver(each)).explain(document)[-1] for each in ("hobbs", "bfp", "cot", "s-list")]
    return [draw(each) for each in (*shown, Resolver("lrc").centers(document), Resolver("lrc").resolve(document))]


@pytest.fixture(scope="module")
def hostile():
    nouns = " ".join(f"(NN {word})" for word in HOSTILE[2:])
    return every_figure(
        f"(S (NP (NN {HOSTILE[0]})) (VP (VBD hit) (NP (NN {HOSTILE[1]})) (ADVP {nouns})))"
        "(S (NP (PRP It)) (VP (VBD broke)))"
    )


def test_any_word_is_a_word_in_svg(hostile):
    assert {type(each.panels[0].body) for each in hostile} == {Trees, Table, Arcs}
    for figure in hostile:
        assert "<&>" in "".join(texts(figure.svg()))
        assert int(ElementTree.fromstring(figure.svg()).get("width")) < 1300
    for figure in (hostile[0], *hostile[3:]):
        shown = "".join(texts(figure.svg()))
        assert all(each in shown for each in (HOSTILE[1], "a\\x1b[2J\\x07\\ufffe", "Ольга", "日本語", "xx…"))


def test_every_figure_compiles_alone_and_in_a_paper(hostile, tmp_path):
    """Alone they are the pages of one file, which is quicker than six."""
    together = type(hostile[0])(tuple(each.panels[0] for each in hostile))
    log = compiled(together.latex(), tmp_path)
    assert "(6 pages" in log and "Overfull" not in log
    for at, figure in enumerate(every_figure(FRIEDMAN)):
        figure.save(tmp_path / f"f{at}.tex")
    advice = re.findall(r"^%   (.*)", (tmp_path / "f0.tex").read_text(), re.MULTILINE)
    inputs = "\n\n".join(f"\\noindent{advice[1].replace('THIS-FILE', f'f{at}')}" for at in range(6))
    said = printed(article(inputs).replace("\\begin{document}", f"{advice[0]}\\begin{{document}}"), tmp_path)
    assert all(each in said for each in ("step 4", "rough shift", "PRO-TOP", "*!", "S-list", "Maria races her"))
    assert "Overfull" not in (tmp_path / "compiled.log").read_text()


def test_a_figure_is_saved_by_its_extension(tmp_path):
    figure = draw(Resolver("lrc").resolve(parse_trees(FRIEDMAN)))
    figure.save(tmp_path / "f.SVG")
    assert (tmp_path / "f.SVG").read_text(encoding="utf-8") == figure.svg() == figure._repr_svg_()
    with pytest.raises(AnaphoraError, match=r"\.svg or \.tex"):
        figure.save(tmp_path / "f.png")
