"""Which campaign a line is about."""

from tests.program import attempt, refused, warlog

NEW = "new a.warlog --name Highmoor --players Ana,Ben --seed 1"


def test_the_campaign_is_named_by_flag_or_variable_or_is_the_only_one(monkeypatch):
    refused("show", "has no campaign", status=3)
    assert "-c" not in warlog(NEW).out
    assert "Name it with -c" in warlog("show", "new b.warlog --name Other --players Cai").out
    assert "a.warlog or b.warlog" in attempt("show").err
    monkeypatch.setenv("WARLOG_CAMPAIGN", "b.warlog")
    assert warlog("show").out.startswith("Other")
    assert warlog("-c a.warlog show --json") == warlog("--json show --campaign=a.warlog")


def test_a_campaign_named_on_one_line_of_the_shell_is_for_that_line_alone():
    warlog("new a.db --name A --players P", "new b.db --name B --players P")
    warlog("-c a.db shell", stdin="note One -c b.db\nnote Two\nshow -c missing.db\nnote Three\n")
    assert [warlog(f"-c {file} show --json").json["entry"] for file in ("a.db", "b.db")] == [3, 2]
