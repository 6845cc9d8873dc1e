"""Saving from the workbench, and starting it again, in headless Chromium."""

from contextlib import closing
from pathlib import Path

from browsing import LOOKS_FORWARD, ONLY_SHE, User, eventually, expect, has_ended

from anaphora_asp.workbench.draft import Draft

pytest_plugins = ["benches"]


def test_one_draft_shows_in_two_tabs_and_outlasts_a_reload_and_a_crash(start, browser):
    server, user = start("-a", "hobbs")
    with closing(User(browser, server.address).page) as other:
        user.write(LOOKS_FORWARD)
        expect(other.locator(".cm-content")).to_have_text(LOOKS_FORWARD)
        other.locator(".cm-content").press("Control+End")
        other.keyboard.insert_text(f" % 🙂\n{ONLY_SHE}")
        user.expect_link("She", "nothing")
    lines = [f"{LOOKS_FORWARD} % 🙂", ONLY_SHE]
    user.tab("Switches")
    user.page.get_by_label("person", exact=True).click()
    expect(user.problems).to_contain_text("without person")
    user.visit(server.address)
    expect(user.editor.locator(".cm-line")).to_have_text(lines)

    family = server.family()
    server.process.kill()
    expect(user.page.locator("#app")).to_have_attribute("inert", "")
    server.process.wait()
    eventually(lambda: all(map(has_ended, family)))
    _, user = start("-a", "hobbs")
    expect(user.editor.locator(".cm-line")).to_have_text(lines)
    expect(user.problems).to_contain_text("without person")
    user.expect_link("its", "the lighthouse")
    assert not Path("mine.lp").exists()
    user.save()
    assert Path("mine.lp").read_text(encoding="utf-8") == "\n".join(lines)


def test_saving_asks_before_it_overwrites_and_warns_of_a_new_name_for_an_included_file(start, write):
    including = '#include "part.lp".\n'
    file, part = write("rules.lp", including), write("part.lp", "% One.\n")
    _, user = start("-a", "hobbs", "--rules", "rules.lp")
    user.write(including + LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    file.write_text("% Theirs.\n")
    user.press("Save")
    expect(user.dialog).to_contain_text("-% Theirs.")
    user.press("Save under a new name")
    expect(user.dialog).to_contain_text("--rules rules-2.lp")
    assert (file.read_text(), Path("rules-2.lp").read_text()) == ("% Theirs.\n", including + LOOKS_FORWARD)
    user.press("Close")
    expect(user.page.locator(".rules .grow")).to_contain_text("rules-2.lp")
    user.expect_lines(including + LOOKS_FORWARD)
    user.write(including)
    user.expect_link("its", "every morning")
    user.save()
    assert (file.read_text(), Path("rules-2.lp").read_text()) == ("% Theirs.\n", including)

    user.open_file("part.lp")
    expect(user.editor).to_contain_text("% One.")
    user.write(ONLY_SHE)
    user.expect_link("She", "nothing")
    part.write_text("% Theirs.\n")
    user.press("Save")
    user.press("Save under a new name")
    expect(user.dialog).to_contain_text("Your edits to part.lp are in part-2.lp. They have no effect")
    assert Path("part-2.lp").read_text() == ONLY_SHE
    expect(user.page.locator(".rules .grow")).to_contain_text("part-2.lp")


def test_a_restart_keeps_the_view_the_switches_and_the_rule_file(start):
    server, user = start("-a", "hobbs")
    user.write(LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    user.save()
    script = Path("mine.sh").read_text()
    user.page.get_by_role("checkbox", name="Side by side").click()
    user.pronoun("its").click()
    expect(user.why).to_contain_text("its@1")
    user.write("skip(P P).")
    expect(user.problems).to_contain_text("syntax error")
    server.stop()

    server, user = start()
    user.tab("Switches")
    for name in ("gender", "looks_forward"):
        expect(user.field(name)).to_be_checked()
    user.tab("Rules")
    user.write(LOOKS_FORWARD)
    expect(user.pronoun("its")).to_have_attribute("aria-pressed", "true")
    expect(user.why).to_contain_text("its@1")
    user.expect_link("its", "every morning", side="baseline")
    server.stop()

    _, user = start("-a", "lrc")
    user.expect_lines(LOOKS_FORWARD)
    assert user.save().endswith("-a lrc --rules mine.lp")
    assert Path("mine.sh").read_text() == script
    assert "-a lrc --rules mine.lp" in Path("mine-lrc.sh").read_text()


def test_a_file_can_be_put_to_use_and_another_workbenchs_edits_taken_up(start, write):
    write("old.lp", ONLY_SHE)
    drafts = Draft(None), Draft(None)
    drafts[1].buffers["mine.lp"].text = LOOKS_FORWARD
    drafts[1].keep()
    drafts[0].slot.lock.release()
    _, user = start("-a", "hobbs")
    expect(user.problems).not_to_contain_text("Another workbench")
    drafts[1].slot.lock.release()
    expect(user.problems).to_contain_text("Another workbench left unsaved edits to mine.lp")
    user.press("Take them up")
    user.expect_lines(LOOKS_FORWARD)
    user.expect_link("its", "the lighthouse")
    expect(user.problems).not_to_contain_text("Another workbench")

    user.open_file("old.lp (not in use)")
    user.press("Use")
    user.expect_link("She", "nothing")
    user.press("Stop using")
    user.expect_link("She", "Ida Berg")
    assert user.save().endswith("-a hobbs --rules mine.lp")
