"""LaTeX as pdfLaTeX compiles it. Without that program a test is skipped, unless ANAPHORA_NEEDS_LATEX is set."""

import os
import shutil
import subprocess

import pytest


def compiled(source, folder):
    """The log of a whole document, which must give a PDF with no error and no missing letter."""
    if not shutil.which("pdflatex") and not os.environ.get("ANAPHORA_NEEDS_LATEX"):
        pytest.skip("install pdflatex, with forest, standalone and booktabs, to run this test")
    (folder / "compiled.tex").write_text(source, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "compiled.tex"]
    ended = subprocess.run(command, cwd=folder, capture_output=True, stdin=subprocess.DEVNULL, timeout=300)
    log = (folder / "compiled.log").read_text(encoding="utf-8", errors="replace")
    assert ended.returncode == 0, log[-2000:]
    assert "Missing character" not in log
    return log


def printed(source, folder):
    """The words of the PDF, a space apart."""
    compiled(source, folder)
    command = ["pdftotext", "-layout", "compiled.pdf", "-"]
    return " ".join(subprocess.check_output(command, cwd=folder, encoding="utf-8").split())


def article(body, *packages):
    """A whole document around a fragment."""
    preamble = "".join(f"\\usepackage{{{name}}}\n" for name in packages)
    return f"\\documentclass{{article}}\n{preamble}\\begin{{document}}\n{body}\n\\end{{document}}\n"
