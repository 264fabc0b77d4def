"""What happened, gathered from the events: by season, mission and encounter.

Recaps, stories and the deeds on a page are all worded from these accounts. They are made from
`EntryView`s, so they hold only what their reader may know.
"""
