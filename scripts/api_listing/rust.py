"""The public Rust items, read from the pages that `cargo doc` writes."""

import html
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

SECTION = re.compile(
    r'<section id="([^"]+)"[^>]*>(?:(?!<section).)*?class="code-header">(.*?)</h[34]>', re.S
)
FIELD = re.compile(
    r'<span id="(?:variant\.(\w+)\.field|structfield)\.\w+".*?<code>(.*?)</code>', re.S
)
HEADING = re.compile(r'<h2 id="([^"]+)"')
TRAIT_PARTS = ("trait-implementations", "synthetic-implementations")
MEMBER_PARTS = ("variants", "required-", "provided-")
# Versions and limits may rise.
CONSTANT = re.compile(r"^(pub const \w+: [^=]+) = .*")
# The compiler decides these, and no program relies on them.
INCIDENTAL = re.compile(
    r"\b(Freeze|RefUnwindSafe|UnwindSafe|\w*Unpin|StructuralPartialEq) for|!S(end|ync) for"
)


def plain(markup: str) -> str:
    """A declaration on one line, without markup."""
    spaced = re.sub(r"<summary.*?</summary>|<div[^>]*>", " ", markup)
    text = " ".join(html.unescape(re.sub(r"<[^>]+>", "", spaced)).replace("ⓘ", "").split())
    return re.sub(r",? \)", ")", text.replace("( ", "(")).strip(" ,")


def page_entries(page: str) -> Iterator[str]:
    """The item's declaration, its members, and the traits that it implements."""
    declaration = re.search(r'item-decl">(.*?)</pre>', page, re.S)
    if declaration:
        yield re.split(r" \{|\(/\*", CONSTANT.sub(r"\1", plain(declaration[1])))[0]
    for variant, field in FIELD.findall(page):
        yield f"field {variant + '.' if variant else ''}{plain(field)}"
    parts = HEADING.split(page)
    for heading, part in zip(parts[1::2], parts[2::2], strict=True):
        for anchor, markup in SECTION.findall(part):
            is_impl = anchor.startswith("impl")
            if heading.startswith(MEMBER_PARTS):
                yield f"{heading.removesuffix('s')} {plain(markup)}"
            elif heading == "implementations" and not is_impl:
                yield CONSTANT.sub(r"\1", plain(markup))
            elif heading in TRAIT_PARTS and is_impl and not INCIDENTAL.search(plain(markup)):
                entry = plain(markup)
                yield entry.split(" where")[0] if heading == "synthetic-implementations" else entry


def entries(root: Path) -> Iterator[str]:
    """Every feature, item, member, implemented trait and re-export of domino-core."""
    subprocess.run(
        ["cargo", "doc", "--quiet", "--no-deps", "--all-features", "-p", "domino-core"],
        cwd=root,
        check=True,
    )
    metadata = json.loads(
        subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=root)
    )
    core = next(package for package in metadata["packages"] if package["name"] == "domino-core")
    yield from (f"feature {name}" for name in core["features"])
    docs = Path(metadata["target_directory"], "doc", "domino_core")
    for link, path in re.findall(
        r'<li><a href="([^"#]+\.html)">([\w:]+)</a>', (docs / "all.html").read_text("utf-8")
    ):
        yield from (f"{path}: {entry}" for entry in page_entries((docs / link).read_text("utf-8")))
    for index in docs.rglob("index.html"):
        module = "::".join(index.parent.relative_to(docs).parts) or "crate"
        for name in re.findall(r'id="reexport\.(\w+)"', index.read_text("utf-8")):
            yield f"{module}: re-export {name}"
