"""Run by every Python process that the tests start.

spaCy imports PyTorch if it finds it, which takes three times as long as the rest, though its model has no use for it.
So spaCy is shown an installation without the `lm` extra. Everything else finds PyTorch as usual.
"""

import sys


class TorchHiddenFromSpacy:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name == "torch" and (asking := sys.modules.get("thinc.compat")) and not hasattr(asking, "has_torch"):
            raise ModuleNotFoundError(name)


sys.meta_path.insert(0, TorchHiddenFromSpacy)
