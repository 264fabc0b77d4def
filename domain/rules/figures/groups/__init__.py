"""Every lasting figure, in a file for each subject.

A file holds the formats of its tables, then the functions that read and write its figures, and
last the group that lists them. A new group also goes into `paths.GROUPS`.
"""
