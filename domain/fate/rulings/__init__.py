"""The table overruling any Fate fight: its figures, harm, and who is in it."""
