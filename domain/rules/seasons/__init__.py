"""The calendar, and the steps that open and close a season."""
