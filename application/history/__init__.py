"""The commands that go back over play: undo, amend and marks."""
