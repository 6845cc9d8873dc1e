"""What a grid of twelve variants costs, in single runs, and whether a killed run resumes to the same results.

usage: python benchmarks/experiments.py GUM_CHECKOUT
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from speed import anaphora, best_time

GRID = """
[corpora]
dev = {{ path = {path}, split = "dev" }}

[[grid]]
algorithm = "lrc"
vary.cf_order = ["breadth_first", "grammatical_role", "surface"]
vary.prepended_phrases = ["in_place", "last"]
vary.pronouns_first = ["no", "yes"]
"""


def main(gum: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        file, whole, killed = (Path(scratch, name) for name in ("grid.toml", "whole", "killed"))
        file.write_text(GRID.format(path=json.dumps(str(gum.resolve()))), encoding="utf-8")
        experiment = "experiment", file, "--jobs", 1, "--output"
        single = anaphora("evaluate", gum, "--split", "dev", "-a", "lrc", "--jobs", 1)
        before, started = best_time(single), time.perf_counter()
        grid = best_time(anaphora(*experiment, whole), repeats=1)
        by_the_clock = time.perf_counter() - started
        one = (before + best_time(single)) / 2
        print(f"a grid of 12: {grid / one:.1f} single runs")
        print(f"the same again, all reused: {best_time(anaphora(*experiment, whole)) / one:.1f} single runs")

        command = [sys.executable, "-m", "anaphora_asp", *map(str, experiment), str(killed)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as victim:
            time.sleep(by_the_clock / 2)
            victim.kill()
        if (killed / "results.json").exists():
            sys.exit("the run ended before it could be killed")
        rest = best_time(anaphora(*experiment, killed), repeats=1)
        print(f"the rest, after a kill halfway: {rest / one:.1f} single runs")
        differing = [
            path.name for path in whole.glob("results.*") if path.read_bytes() != (killed / path.name).read_bytes()
        ]
        sys.exit(f"after the kill, these differ: {differing}") if differing else print("every result file is identical")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
