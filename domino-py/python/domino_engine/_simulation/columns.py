"""The columns of each kind of row, as the native module packs them."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Grain: TypeAlias = Literal["matches", "rounds", "moves"]
PackedRows: TypeAlias = tuple[bytes, list[str]]
"""Some rows, and the labels that their text columns point to."""

GRAINS: tuple[Grain, ...] = ("matches", "rounds", "moves")
TEXT = "I"

# The codes are those that `struct` and NumPy share.
_LEADING: dict[Grain, dict[str, str]] = {
    "matches": {
        "match": "q",
        **dict.fromkeys(["rotation", "first_mover", "winner", "winning_bot"], "b"),
        **dict.fromkeys(["rounds", "blocked_rounds", "moves"], "i"),
    },
    "rounds": {
        "match": "q",
        "round": "i",
        **dict.fromkeys(["rotation", "first_mover"], "b"),
        "moves": "i",
        "blocked": "?",
        **dict.fromkeys(["round_winner", "winner"], "b"),
    },
    "moves": {
        "match": "q",
        **dict.fromkeys(["round", "turn"], "i"),
        **dict.fromkeys(["seat", "side", "bot"], "b"),
        **dict.fromkeys(["move", "tile"], TEXT),
        **dict.fromkeys(["choices", "points"], "i"),
        "winner": "b",
    },
}


class Columns:
    """The name and the code of each column of a run's rows."""

    def __init__(self, grain: Grain, sides: int) -> None:
        by_side = ["points", "score"] if grain == "rounds" else ["score"]
        self.grain = grain
        self.codes = _LEADING[grain] | {
            f"{name}_{side}": "i" for name in by_side for side in range(sides)
        }
        self.dtype = [(name, f"<{code}") for name, code in self.codes.items()]
        self.row_size = struct.calcsize("<" + "".join(self.codes.values()))

    def last_match(self, packed: bytes) -> int:
        """The number of the match that the last of these rows is from."""
        number: int = struct.unpack_from("<q", packed, len(packed) - self.row_size)[0]
        return number

    def split(self, packed: bytes) -> dict[str, NDArray[Any]]:
        """Each column as an array of its own. Text is still a place among the labels."""
        import numpy as np

        records: NDArray[np.void] = np.frombuffer(packed, self.dtype)
        return {name: records[name].copy() for name in self.codes}
