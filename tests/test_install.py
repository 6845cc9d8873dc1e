import shutil
import subprocess
import sys

import pytest
from trees import EXAMPLE

from anaphora_asp.resources import RULES


def test_an_edit_to_the_rules_takes_effect_on_the_next_run(tmp_path):
    for folder in ("anaphora_asp", "grammar", "rules"):
        shutil.copytree(RULES.parent / folder, tmp_path / folder)

    def output():
        command = [sys.executable, "-m", "anaphora_asp", "resolve", EXAMPLE, "--format", "jsonl"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout

    assert b"edited" not in output()
    with (tmp_path / "rules" / "filters" / "agreement.lp").open("a") as rules:
        rules.write('skip(P, edited) :- word(P, "she").\n')
    assert b"edited" in output()
    with (tmp_path / "rules" / "filters" / "agreement.lp").open("a") as rules:
        rules.write("skip(P, edited) :- pronoun(P), qouted(P).\n")
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        output()
    assert b"did you mean quoted/1?" in refusal.value.stderr
