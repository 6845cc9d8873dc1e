"""The wider scopes, against the default."""

from collections.abc import Iterator

from benchmarks.corpora import Corpora
from benchmarks.measuring import Row, best, resolve, run

ALGORITHMS = ["salience", "lrc", "salience-lm"]


def scopes(corpora: Corpora) -> Iterator[Row]:
    """GUM dev in CPU time, with the model's cache empty; and the beginning of a novel against the whole."""
    for algorithm in ALGORITHMS:
        repeats = 1 if algorithm.endswith("-lm") else corpora.repeats
        commands = (
            resolve(corpora.dev / "dep", "-a", algorithm, "--scope", each) for each in ("third", "pronouns", "all")
        )
        third, pronouns, everything = (best(each, repeats, cold=True).cpu for each in commands)
        yield {
            "Algorithm": f"`{algorithm}`",
            "`pronouns`": f"{pronouns / third:.2f}",
            "`all`": f"{everything / third:.2f}",
        }
    for name, text in (("a quarter", corpora.novel[: len(corpora.novel) // 4]), ("all", corpora.novel)):
        file, words = corpora.write("novel.txt", text), len(text.split())
        narrow, wide = (run(resolve(file, "--scope", each), memory=True) for each in ("third", "all"))
        yield {
            "Novel": f"{name}, {words:,} words",
            "Times the default scope": f"{wide.cpu / narrow.cpu:.2f}",
            "Times its memory": f"{max(wide.megabytes) / max(narrow.megabytes):.2f}",
        }
