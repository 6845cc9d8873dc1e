"""A language is a few folders of rules, of which the later add to the earlier."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from pathlib import Path

from anaphora_asp.model.errors import RuleError
from anaphora_asp.resources import RULES

LANGUAGES = RULES / "languages"
MAIN_FILE = "language.lp"
# Of ISO 639, perhaps with a region or a script.
CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")
UNDETERMINED = "und"
ALIASES = {"eng": "en", "fra": "fr", "fre": "fr", "english": "en", "french": "fr"}


@dataclass(frozen=True)
class Language:
    """`name` is as `--language` takes it. `code` is empty for a folder that is not named after one."""

    name: str
    code: str
    folders: tuple[Path, ...]

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    @property
    def own_folder(self) -> Path | None:
        """The user's."""
        return next((each for each in self.folders if not each.is_relative_to(LANGUAGES)), None)

    def __reduce__(self) -> tuple[Callable[..., Language], tuple[object, ...]]:
        """Another process may be installed, or be working, somewhere else."""
        return _assembled, (self.name, self.code, self.own_folder and self.own_folder.resolve())

    def files(self, name: str, unsaved: Container[Path] = ()) -> list[Path]:
        """`unsaved` has those that are held in memory, and may be on no disk here."""
        paths = (folder / name for folder in self.folders)
        return [path for path in paths if path.is_file() or (unsaved and path.resolve() in unsaved)]


ENGLISH = Language("en", "en", (LANGUAGES / "en",))


def language_of(given: str | Path | Language, beside: Path = Path()) -> Language:
    """By an ISO code, or by a folder of the user's, which adds to the language that it is named after, if any."""
    if isinstance(given, Language):
        return given
    name, path = str(given).strip(), beside / given
    if path.name == MAIN_FILE and path.is_file():
        return language_of(path.parent)
    # The default is never a folder that happens to lie here.
    if name and given != ENGLISH.name and (path / MAIN_FILE).is_file():
        if path.resolve().is_relative_to(LANGUAGES):
            return shipped(_code(path.resolve().name) or UNDETERMINED)
        return replace(in_folder(path), name=name)
    if code := _code(name):
        return shipped(code)
    if name and path.is_dir():
        raise RuleError(f"the folder {name} has no {MAIN_FILE}", "--language")
    raise RuleError(f"there is no language {name}; give an ISO code, such as fr or de, or a folder", "--language")


def in_folder(folder: Path) -> Language:
    return _assembled(str(folder), _code(folder.resolve().name), folder)


def shipped(code: str) -> Language:
    """Whatever folders lie here."""
    return _assembled(code, code, None)


def _assembled(name: str, code: str, own: Path | None) -> Language:
    return Language(name, code, (*_shipped(code), *filter(None, [own])))


def _code(name: str) -> str:
    name = name.lower()
    code = match[1] if (match := CODE.fullmatch(name)) else ""
    return ALIASES.get(code or name, code)


def _shipped(code: str) -> tuple[Path, ...]:
    if code == ENGLISH.code:
        return ENGLISH.folders
    own = [LANGUAGES / code] if code and (LANGUAGES / code).is_dir() else []
    return LANGUAGES / "universal", *own
