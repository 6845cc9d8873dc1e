"""The workbench's switches and its baseline, in headless Chromium."""

import re
from pathlib import Path

import pytest
from browsing import accuracy_of, expect

from anaphora_asp import Resolver, evaluate
from anaphora_asp.editing.catalogue import catalogue
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.resources import EXAMPLES, RULES

pytest_plugins = ["benches"]


def test_switches_and_two_algorithms_side_by_side(start, run):
    _, user = start("-a", "hobbs")
    user.tab("Switches")
    user.page.get_by_label("gender", exact=True).click()
    user.expect_link("He", "Ida Berg")
    user.press("Move climb up")
    expect(user.page.locator(".criterion label").first).to_have_text("climb")
    user.page.get_by_label("utterance_unit").select_option("sentence")
    expect(user.problems).to_contain_text("utterance_unit = sentence")
    for value, said in (("far", "wide_reach must be a whole number"), ("2", "wide_reach = 2")):
        user.page.get_by_label("wide_reach", exact=True).fill(value)
        user.page.keyboard.press("Enter")
        expect(user.problems).to_contain_text(said)
    command = user.save()
    assert "--without gender --set utterance_unit=sentence --set wide_reach=2 --priority distance=70" in command
    expect(user.figure("accuracy")).to_have_text(accuracy_of(command, run))
    user.press("Mark as baseline")
    expect(user.figure("difference")).to_have_text("+0.0")

    user.choose("algorithm", "lrc")
    user.choose("baseline", "hobbs")
    user.page.get_by_role("checkbox", name="Side by side").click()
    user.expect_link("its", "the lighthouse")
    user.expect_link("its", "every morning", side="baseline")
    expect(user.pronoun("its")).to_contain_text("≠")
    expect(user.pronoun("himself")).to_have_text("himself→her brother ✓")
    user.pronoun("its", "baseline").click()
    expect(user.why).to_contain_text(re.compile(r"In the baseline, hobbs:\s*'its' .*?'every morning'"))
    expect(user.why.locator(".was")).to_contain_text("Your rules chose 'the lighthouse'")
    user.page.set_viewport_size({"width": 1000, "height": 360})
    user.pronoun("he").scroll_into_view_if_needed()
    expect(user.pronoun("her")).not_to_be_in_viewport()
    expect(user.page.get_by_role("heading", name="Baseline: hobbs")).to_be_in_viewport(ratio=1)
    user.choose("algorithm", "hobbs")
    expect(user.problems).to_contain_text("without gender")


@pytest.mark.usefixtures("slow")
def test_every_algorithm_can_be_shown(start):
    _, user = start("-a", "recent")
    user.tab("Switches")
    user.pronoun("He").click()
    for algorithm in algorithm_names(with_model=False):
        user.choose("algorithm", algorithm)
        (row,) = evaluate([algorithm], EXAMPLES / "lighthouse.conll")
        expect(user.page.locator(".figures[data-state=fresh]")).to_contain_text(f"against {algorithm},")
        expect(user.figure("accuracy")).to_have_text(f"{row.overall.accuracy:.1f}")
        expect(user.why.locator(".explanation:not(.stale)")).to_contain_text("Cf, best first")
        names = [entry.name for entry in catalogue(Resolver(algorithm).rulebook)]
        assert sorted(map(str.strip, user.page.locator(".entry label").all_inner_texts())) == sorted(names)


def test_what_is_typed_in_a_field_is_saved_and_a_cleared_one_is_filled_again(user):
    user.tab("Switches")
    usual = user.field("wide_reach").input_value()
    for name, value, option in (("wide_reach", "2", "--set wide_reach=2"), ("Priority of step", "7", "step=7")):
        user.field(name).fill(value)
        user.page.keyboard.press("Control+s")
        assert option in user.shown_command()
        assert option in Path("mine.sh").read_text()
    user.field("Priority of step").fill("8")
    user.field("wide_reach").select_text()
    expect(user.problems).to_contain_text("step at 8")
    user.page.keyboard.type("3")  # over what was selected before the fields were drawn again
    expect(user.field("wide_reach")).to_have_value("3")
    for _ in ("when it was changed", "when it was not"):
        user.field("wide_reach").fill("")
        user.page.keyboard.press("Tab")
        expect(user.field("wide_reach")).to_have_value(usual)


def test_a_move_is_undone_whole(user):
    user.tab("Switches")
    order = user.page.locator(".criterion label")
    before = ["distance", "climb", "step", "depth", "left_to_right"]
    expect(order).to_have_text(before)
    user.press("Move climb up")
    expect(order.first).to_have_text("climb")
    user.press("Undo: distance at 70, climb at 80")
    expect(order).to_have_text(before)
    expect(user.problems.locator(".changes")).to_have_count(0)


def test_a_reason_leads_to_its_weight_which_can_be_changed(user):
    user.choose("algorithm", "salience")
    user.pronoun("he").click()
    user.why.get_by_role("button", name="Show the weight of unlinked").click()
    expect(user.field("Weight of unlinked(person,subject)")).to_be_focused()
    expect(user.page.locator(".weight.cited")).to_have_text("unlinked(person,subject)")

    field = user.field("Weight of mentions_away")
    learned = field.input_value()
    assert f"learned_weight(mentions_away, {learned})." in (RULES / "languages/en/salience/weights.lp").read_text()
    field.fill("much")
    field.press("Enter")
    expect(user.page.get_by_text("a weight is a whole number")).to_be_visible()
    expect(field).to_have_value(learned)
    field.fill("3000")
    field.press("Control+s")
    user.shown_command()
    assert Path("mine.lp").read_text().endswith("\nweight(mentions_away, 3000).\n")
    expect(user.figure("difference")).to_contain_text("-")
    field.fill("")
    field.press("Enter")
    expect(user.figure("difference")).to_have_text("+0.0")
    expect(field).to_have_value(learned)
