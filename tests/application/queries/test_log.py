"""The story, and the audit."""

from tests.application.log_texts import texts


def test_the_log_filters_by_name_text_and_session(table):
    table.with_heroes()("session start --title First", 'note "A toll" --about echo', "session end", "note Between")
    table("session start", 'note "Tam pays the TOLL"')
    assert texts(table, "--about echo") == ["A toll"]
    assert texts(table, "--grep toll") == ["A toll", "Tam pays the TOLL"]
    assert texts(table, "--about tam -n 1") == texts(table, "--session last") == ["Tam pays the TOLL"]
    assert texts(table, "--from session:1 --to session:1") == ["A toll"]
    table.refused("log --session 3", "no session 3")
    table.refused("log --from someday", "as a moment", status=2)


def test_the_audit_shows_who_typed_what(table):
    table("season start --by Ana --dice empire=+1", 'set stability=2 --why "A gift"', "undo")
    audit = table("log --all")
    for part in ("Ana season start", "[empire=+1 typed]", "rolled]", "(undone)", "A gift", "undo (from 3 to 2)"):
        assert part in audit
    table.refused("log --all --for players", "game master alone")


def test_the_audit_of_a_session_holds_what_was_undone_in_it(table):
    table("session start", "note Kept", "note Undone", "undo", "session start", "note Later")
    for session, typed in {1: ["note Kept", "note Undone", "undo"], 2: ["note Later"]}.items():
        _, *audit = table.json(f"log --all --session {session}")["entries"]
        assert [each["command"] for each in audit] == typed


def test_someone_who_is_not_in_the_world_is_sought_as_typed(notes):
    notes("note The troll got away")
    assert texts(notes, "--about troll") == ["The troll got away"]
    assert "No entry fits" in notes("log --about dragon")
