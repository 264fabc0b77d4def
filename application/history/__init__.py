"""The commands that change the journal and are not play: undo, amend, marks and sessions."""
