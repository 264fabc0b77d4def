"""Part of the journal, gathered for export."""
