"""A check from its roll to its outcome, and the agenda of what follows."""
