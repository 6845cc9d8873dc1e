"""Where the rules, the grammar and the examples are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_HOME = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent

RULES = _HOME / "rules"
GRAMMAR = _HOME / "grammar"
EXAMPLES = _HOME / "examples"
DEFAULT_ALGORITHM = "salience"
SCOPES = ("third", "pronouns", "all")
DEFAULT_SCOPE = "third"
