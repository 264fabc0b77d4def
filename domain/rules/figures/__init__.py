"""The table outranks the program: any lasting figure can be set by hand.

`groups/` lists every figure, `paths.py` finds one by its dotted path, and `assignment.py` changes
it. The `set` command and a set-up file both go through those.
"""
