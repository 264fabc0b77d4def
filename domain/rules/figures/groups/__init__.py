"""Every lasting figure, in a file for each subject.

A file holds the formats of its tables (`Written...`), a `_set_...` for each figure, and last the
group that lists them. A new group also goes into `paths.GROUPS`.
"""
