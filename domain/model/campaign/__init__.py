"""The campaign as a whole: its table, calendar, options, aspects and ending."""
