"""The campaign that the first release froze."""

import lzma
from pathlib import Path

from tests.program import ROOT
from tests.table import Table
from warlog.application import Campaign


def released_table(file):
    Path(file).write_bytes(lzma.decompress((ROOT / "tests/release/0.1.0/campaign.warlog.xz").read_bytes()))
    return Table(campaign=Campaign.open(file))
