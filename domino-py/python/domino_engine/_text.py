"""Names from outside, such as those of files, made safe to show."""

import re

# An underscore inside a word, as in `hand_size`, means nothing in Markdown.
_MARKDOWN_SIGNS = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Python keeps a byte that it could not decode as one of these.
_UNDECODED = range(0xDC80, 0xDD00)


def _escaped(sign: str) -> str:
    if ord(sign) in _UNDECODED:
        return f"\\x{ord(sign) & 0xFF:02x}"
    return sign.encode("unicode_escape").decode()


def printable(text: str) -> str:
    """The text on one line, with an escape for each sign that a terminal would obey or refuse."""
    return "".join(sign if sign.isprintable() else _escaped(sign) for sign in text)


def markdown_text(text: str) -> str:
    """Markdown that shows this line of text as it is."""
    return _MARKDOWN_SIGNS.sub(r"\\\g<0>", text).translate(_ENTITIES)
