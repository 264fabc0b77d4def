"""What a page calls the choices whose typed words are short for something."""

from collections.abc import Mapping

from warlog.application.exports.formats import Format
from warlog.projections.audience import Audience
from warlog.projections.exports.detail import Detail

NAMES: Mapping[type, Mapping[str, str]] = {
    Format: {
        Format.MD: "Markdown",
        Format.HTML: "Web page",
        Format.SHEETS: "Sheets",
        Format.OBSIDIAN: "Obsidian",
        Format.DISCORD: "Discord",
        Format.PARTYLOG: "Partylog",
        Format.CSV: "Spreadsheet",
        Format.SCRIPT: "Script",
        Format.SETUP: "Set-up file",
    },
    Detail: {Detail.RECAP: "Recap", Detail.STORY: "Story", Detail.FULL: "Record"},
    Audience: {Audience.PLAYERS: "The players", Audience.GM: "The game master, with secrets"},
}
