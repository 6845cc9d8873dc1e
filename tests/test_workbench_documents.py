"""The documents that the workbench opens, in headless Chromium."""

import re
import shlex
from pathlib import Path

from browsing import expect
from test_plain_text import gap_table

pytest_plugins = ["benches"]


def test_markup_in_a_word_stays_text(start, write):
    word = "<img/src=x/onerror=document.title='run'>`${1}`{{1}}</script>"
    trees = f"(S (NP (NN {word})) (VP (VBD fell)))\n(S (NP (PRP It)) (VP (VBD hit) (NP (NN <b>bold</b>))))\n"
    server, user = start(write("<img src=x>.mrg", trees), "-a", "hobbs")
    user.pronoun("It").click()
    user.page.locator(".text").get_by_role("button", name="<b>bold</b>").click()
    expect(user.why).to_contain_text("Why not '<b>bold</b>'?")
    user.write(":- antecedent(P, M).\n:- pronoun(P).")
    expect(user.page.locator(".error-line")).to_have_attribute("data-note", re.compile("<img src=x>"))
    for _ in ("as sent over the socket", "as sent in the page"):
        for part in (".text", ".why"):
            expect(user.page.locator(part)).to_contain_text(word)
        assert user.page.locator("img[src]").count() == 0
        assert user.page.title() == "Anaphora workbench"
        user.visit(server.address)


def test_gap_is_scored_by_its_f1_and_trees_and_text_can_be_pasted(model, start, run, write):
    _, user = start(write("gap.tsv", gap_table()), "-a", "hobbs", "--jobs", 1)
    expect(user.figure("accuracy")).to_have_text("66.7")
    user.write('reject(P, M, mine) :- candidate(P, M), word(M, ("berg"; "ida")).')
    expect(user.figure("difference")).to_have_text("-33.3")

    user.write("% No rules.")
    user.paste("(S (NP (NNP Tom)) (VP (VBD left)))\n(S (NP (PRP He)) (VP (VBD ran))")
    expect(user.dialog).to_contain_text("Not opened: line 2")
    user.dialog.locator("textarea").press("Control+End")
    user.page.keyboard.type(")")
    user.press("Open")
    user.expect_link("He", "Tom")
    expect(user.dialog).to_be_hidden()
    user.paste("Nora mended the boat. She rowed it home.")
    user.expect_link("it", "the boat")
    user.choose("document", "pasted")
    user.expect_link("He", "Tom")
    user.press("Save")
    assert "He [→ Tom]" in run(*shlex.split(user.dialog.locator(".for-links").inner_text())[1:]).stdout


def test_a_long_document_is_shown_in_parts(start, write):
    filler = "(S (NP (DT The) (NN rain)) (VP (VBD fell) (ADVP (RB very) (RB hard))))\n" * 600
    _, user = start(write("long.mrg", filler + "(S (NP (PRP It)) (VP (VBD stopped)))"), "-a", "hobbs")
    expect(user.page.locator(".caption")).to_contain_text("part 1 of 2")
    user.press("Next part")
    user.pronoun("It").click()
    expect(user.why).to_contain_text("'It' means 'The rain'")
    assert user.save().endswith(f"anaphora resolve {Path('long.mrg').resolve()} -a hobbs")


def test_a_pasted_text_has_its_own_score_and_can_be_renamed_edited_and_removed(user):
    trees = "(S (NP (NNP Tom)) (VP (VBD left)))\n(S (NP (PRP He)) (VP (VBD ran)))"
    expect(user.figure("accuracy")).to_have_text("87.5")
    user.paste(trees)
    user.expect_link("He", "Tom")
    expect(user.page.locator(".score")).to_contain_text("No score: this text has no right answers")
    expect(user.page.locator(".figures")).to_have_count(0)
    for word in ("Gold", "Baseline", "Cb", "Cf"):
        expect(user.why.locator("dt").get_by_text(word, exact=True)).to_be_visible()

    user.paste(trees + "(", button="Edit")
    expect(user.dialog).to_contain_text("Not opened: line 2")
    assert Path(".anaphora-workbench/pasted").read_text() == trees
    user.press("Cancel")
    expect(user.dialog).to_be_hidden()
    user.paste(trees.replace("Tom", "Bill"), "Bill's day", button="Edit")
    user.expect_link("He", "Bill")
    user.choose("document", "Example of trees")
    user.choose("document", "Bill's day")
    user.press("Edit")
    user.press("Remove")
    user.press("Remove it and its marks for good")
    expect(user.figure("accuracy")).to_have_text("87.5")
    assert not list(Path(".anaphora-workbench").glob("pasted*"))
