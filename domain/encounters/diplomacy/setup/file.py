"""The talks as they are written for `--from`."""

from warlog.domain.core.findings import Findings
from warlog.domain.core.values import Name, Value
from warlog.domain.encounters.diplomacy.referee import DiplomacyReferee
from warlog.domain.encounters.diplomacy.setup.issues import require_five
from warlog.domain.encounters.diplomacy.setup.opposition import as_a_speaker
from warlog.domain.encounters.diplomacy.setup.placing import place
from warlog.domain.fate.setup.foes import Foe, bring_in


class DiplomacyFile(Value):
    """What the file may hold. Whatever it leaves out is set up by commands."""

    issues: tuple[Name, ...] = ()
    foes: tuple[Foe, ...] = ()
    attached: dict[str, str | int] = {}


def written_issues(written: DiplomacyFile, findings: Findings) -> tuple[str, ...]:
    """Their names, or none if the file has none or they will not do."""
    if written.issues:
        with findings.under("issues"):
            require_five(written.issues)
            return written.issues
    return ()


def bring_written_foes(
    referee: DiplomacyReferee, written: DiplomacyFile, findings: Findings
) -> None:
    """Bring in the file's foes, and attach those for whom it gives an issue."""
    for number, foe in enumerate(written.foes, start=1):
        with findings.under(f"foes[{number}]"):
            for who in bring_in(referee, as_a_speaker(referee, foe)):
                if foe.at:
                    place(referee.fight, who, foe.at)


def attach_as_written(
    referee: DiplomacyReferee, written: DiplomacyFile, findings: Findings
) -> None:
    """The file may name anyone, so this comes after the whole opposition is seated."""
    for name, issue in written.attached.items():
        with findings.under(f"attached.{name}"):
            who = referee.find(name)
            if issue != "":
                place(referee.fight, who, str(issue))
