"""Where `new` puts a campaign."""

from pathlib import Path

from tests.program import refused, warlog


def test_the_file_is_named_for_the_stronghold_unless_a_name_is_given():
    refused("new --players Ana", "Name the file to make", status=2)
    warlog('new --name "High Moor" --players Ana')
    assert Path("high-moor.warlog").exists()


def test_a_dry_run_makes_no_file():
    assert warlog("new --name Highmoor --players Ana --dry-run --json").json["dry_run"]
    assert list(Path().iterdir()) == []


def test_the_shell_moves_on_to_the_campaign_that_it_founds():
    warlog("new a.db --name A --players P")
    warlog("-c a.db shell", stdin="new -c b.db --name B --players P\nnote Here\n")
    assert warlog("-c a.db show --json").json["entry"] == 1
    assert warlog("-c b.db show --json").json["entry"] == 2
