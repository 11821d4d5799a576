"""The public Rust items, read from the pages that `cargo doc` writes.

The pages show only public paths. Rustdoc's JSON, which the usual tools read, is not stable.
"""

import html
import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

PATIENCE = 900  # seconds
SECTION = re.compile(
    r'<section id="([^"]+)"[^>]*>(?:(?!<section).)*?class="code-header">(.*?)</h[34]>', re.S
)
FIELD = re.compile(
    r'<span id="(?:variant\.(\w+)\.field|structfield)\.\w+".*?<code>(.*?)</code>', re.S
)
HEADING = re.compile(r'<h2 id="([^"]+)"')
ITEM = re.compile(r'<li><a href="([^"#]+\.html)">([\w:]+)</a>')
REEXPORT = re.compile(r'id="reexport\.(\w+)"><code>(.*?)</code>', re.S)
ITEM_LINK = re.compile(r'href="((?:[\w.]+/)*\w+\.\w+\.html)"')
# A supertrait with no link has no public path. It seals the trait, and nobody can name it.
SEAL = re.compile(r"([:+]\s+)[A-Z]\w*(?=\s*(?:[+{]|$))")
TRAIT_PARTS = (
    "trait-implementations",
    "synthetic-implementations",
    "implementors",
    "foreign-impls",
)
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


def heading_of(declaration: str) -> str:
    """A declaration without its body or value."""
    if "pub trait " in declaration:
        declaration = SEAL.sub(r"\1(sealed)", declaration)
    return re.split(r" \{|\(/\*", CONSTANT.sub(r"\1", plain(declaration)))[0]


def implementations(part: str, is_automatic: bool) -> Iterator[str]:
    """Each implementation of a trait, and the associated types that it sets."""
    implementation = ""
    for anchor, markup in SECTION.findall(part):
        if anchor.startswith("impl"):
            implementation = plain(markup)
            if not INCIDENTAL.search(implementation):
                yield implementation.split(" where")[0] if is_automatic else implementation
        elif anchor.startswith("associatedtype"):
            yield f"{implementation}: {plain(markup)}"


def page_entries(page: str) -> Iterator[str]:
    """The item's declaration, its members, and the traits that it implements."""
    declaration = re.search(r'item-decl">(.*?)</pre>', page, re.S)
    if declaration:
        yield heading_of(declaration[1])
    for variant, field in FIELD.findall(page):
        yield f"field {variant + '.' if variant else ''}{plain(field)}"
    parts = HEADING.split(page)
    for heading, part in zip(parts[1::2], parts[2::2], strict=True):
        if heading in TRAIT_PARTS:
            yield from implementations(part, heading == "synthetic-implementations")
        for anchor, markup in SECTION.findall(part):
            if heading.startswith(MEMBER_PARTS):
                yield f"{heading.removesuffix('s')} {plain(markup)}"
            elif heading == "implementations" and not anchor.startswith("impl"):
                yield CONSTANT.sub(r"\1", plain(markup))


def public_paths(docs: Path) -> Iterator[tuple[str, Path | None]]:
    """Each path by which an item can be named, and its page; none if it is another crate's.

    Whether an item has a page at a path, or only a link, depends on where it is defined.
    """
    for link, path in ITEM.findall((docs / "all.html").read_text("utf-8")):
        yield path, docs / link
    for index in docs.rglob("index.html"):
        module = index.parent.relative_to(docs).parts
        for name, markup in REEXPORT.findall(index.read_text("utf-8")):
            link = ITEM_LINK.search(markup)
            yield "::".join((*module, name)), index.parent / link[1] if link else None


def crate_entries(root: Path, crate: str) -> Iterator[str]:
    """Every feature, item, member, implemented trait and re-export of a crate."""
    subprocess.run(
        ["cargo", "doc", "--quiet", "--no-deps", "--all-features", "-p", crate],
        cwd=root,
        check=True,
        timeout=PATIENCE,
    )
    metadata = json.loads(
        subprocess.check_output(
            ["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=root, timeout=PATIENCE
        )
    )
    package = next(package for package in metadata["packages"] if package["name"] == crate)
    # That feature serves one example of ours, and is no stable interface.
    yield from (f"feature {name}" for name in package["features"] if name != "training")
    docs = Path(metadata["target_directory"], "doc", crate.replace("-", "_"))
    for path, page in public_paths(docs):
        found = page_entries(page.read_text("utf-8")) if page else ["re-export"]
        yield from (f"{path}: {entry}" for entry in found)


def entries(root: Path) -> Iterator[str]:
    """The entries of domino-core."""
    return crate_entries(root, "domino-core")
