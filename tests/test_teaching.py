"""The pictures of docs/teaching.md are what its commands write. ANAPHORA_REDRAW=1 writes them anew."""

import os
import re
import shlex
from pathlib import Path

from latex import printed

DOCS = Path(__file__).parent.parent / "docs"
PAGE = (DOCS / "teaching.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_page_makes_its_pictures(model, run, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for program, *arguments in map(shlex.split, "".join(blocks("sh")).splitlines()):
        if program == "echo":
            Path(arguments[2]).write_text(f"{arguments[0]}\n")
        elif program == "anaphora":
            run(*arguments)
    made = {f"teaching/{path.name}": path.read_bytes() for path in tmp_path.glob("*.svg")}
    for name, picture in made.items() if os.environ.get("ANAPHORA_REDRAW") else ():
        (DOCS / name).write_bytes(picture)
    assert made == {name: (DOCS / name).read_bytes() for name in re.findall(r"!\[.*\]\((.*)\)", PAGE)}

    exec(blocks("python")[0], {})
    assert "Nadia &gt; Marta" in capsys.readouterr().out
    paper = blocks("latex")[0].replace("...", r"\begin{document}")
    assert "step 4" in printed(f"\\documentclass{{article}}\n{paper}\\end{{document}}", tmp_path)
