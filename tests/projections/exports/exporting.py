"""Any export as one text."""

from pathlib import Path

FORMATS = ("md", "html", "obsidian", "discord", "partylog", "csv")
"""Those that players may have."""


def exported(table, format, options=""):
    if format != "obsidian":
        return table(f"export --format {format} {options}")
    table(f"export --format obsidian -o vault {options}")
    return "\n".join(f"{path}\n{path.read_text('utf-8')}" for path in Path("vault").rglob("*.md"))
