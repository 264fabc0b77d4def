"""The campaign's commands, and the rules that span its aggregates."""
