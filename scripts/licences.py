"""Prints the licences of the crates that some packages ship, and fails on one that we may not ship.

Usage: licences.py TARGET PACKAGE...
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ALLOWED = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    # Binds only changes to its own files, and we make none. The list that we ship says where the source is.
    "MPL-2.0",
    "OFL-1.1",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}
LICENCE_FILE = re.compile(r"licen[sc]e|copying|copyright|notice|^ofl", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def is_allowed(expression: str) -> bool:
    """Whether an SPDX expression can be met with allowed licences alone."""
    while group := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(group[0], "MIT" if is_allowed(group[1]) else "other")
    choices = re.split(r" OR |/", expression)
    return any(all(name.strip() in ALLOWED for name in choice.split(" AND ")) for choice in choices)


def main(target: str, *packages: str) -> None:
    selection = [f"--package={package}" for package in packages]
    tree = cargo("tree", *selection, f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none")
    shipped = {tuple(line.split()[:2]) for line in tree.splitlines()}
    users: dict[str, list[str]] = {}
    print("Ninefold contains these libraries and fonts. The texts of their licences follow.\n")
    for crate in json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))[
        "packages"
    ]:
        is_ours_alone = (
            crate["source"] is None and not Path(crate["manifest_path"]).with_name("NOTICE").exists()
        )
        if is_ours_alone or (crate["name"], f"v{crate['version']}") not in shipped:
            continue
        name, licence = f"{crate['name']} {crate['version']}", crate["license"] or "unstated"
        if not is_allowed(licence):
            sys.exit(f"{name} is under a licence that we cannot ship: {licence}")
        print(f"{name}: {licence}", *crate["authors"], crate["repository"] or "", sep="; ")
        for path in sorted(Path(crate["manifest_path"]).parent.rglob("*")):
            if LICENCE_FILE.search(path.name) and path.is_file() and path.suffix != ".rs":
                users.setdefault(path.read_text(encoding="utf-8", errors="replace").strip(), []).append(name)
    for text, names in users.items():
        print(f"\n{'=' * 79}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main(*sys.argv[1:])
