"""The scripts that, between them, use every command and record every event."""

from tests.program import ROOT


def lines_of(script):
    lines = (line.strip() for line in script.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


TRANSCRIPT = ROOT / "tests/scripts/tools.lines"
_TEXTS = sorted(ROOT.glob("examples/*.txt")) + sorted(ROOT.glob("tests/scripts/*.txt"))
SCRIPTS = [each for each in _TEXTS if lines_of(each)[0].startswith("new ")]
