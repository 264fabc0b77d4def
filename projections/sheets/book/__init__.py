"""The pages of what the rulebook lists, each worded from its data. A page is a `sheet`."""
