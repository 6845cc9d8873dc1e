"""Time plain text against spaCy alone, as ratios within one run, and measure the peak memory.

usage: python benchmarks/text.py NOVEL.txt

The yardstick is a process that loads the model and parses the same paragraphs, keeping nothing.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL
from anaphora_asp.readers.text import read_text

SPACY = f"""
import sys, spacy
nlp = spacy.load("{DEFAULT_MODEL}")
if sys.argv[2:]:
    nlp.add_pipe(sys.argv[2])
paragraphs = open(sys.argv[1], encoding="utf-8").read().split("\\n\\n")
for doc in nlp.pipe((" ".join(each.split()) for each in paragraphs), batch_size=32):
    pass
"""
EXCERPT_CHARACTERS = 100_000


def measured(*arguments: object) -> tuple[float, float]:
    """A Python process's CPU seconds and peak megabytes."""
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(title: str, text: str, commands: list[str], *, component: bool = False) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "text.txt")
        file.write_text(text, encoding="utf-8")
        before, _ = measured("-c", SPACY, file)
        runs = {command: measured("-m", "anaphora_asp", *command.split(), file) for command in commands}
        if component:
            runs["the component, a paragraph a Doc"] = measured("-c", SPACY, file, "anaphora")
        yardstick = (before + measured("-c", SPACY, file)[0]) / 2
    print(f"{title}, {len(text.split()):,} words: spaCy alone takes {yardstick:.1f} s")
    for label, (seconds, megabytes) in runs.items():
        print(f"  {label}: adds {seconds / yardstick - 1:.2f} of that; {megabytes:,.0f} MB at the peak", flush=True)


def main(novel: Path) -> None:
    text = read_text(novel)
    compare("One sentence", "Ida lost her oar.", ["resolve", "explain"])
    forms = [f"resolve --format {name}" for name in ("jsonl", "terminal", "text", "csv", "conll", "conllu")]
    compare("An excerpt", text[:EXCERPT_CHARACTERS], [*forms, "centers --format jsonl"], component=True)
    compare("The novel", text, ["resolve --format jsonl", "resolve --format jsonl -a hobbs"])


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
