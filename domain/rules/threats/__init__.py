"""Drawing threats, cancelling them, and what they do."""
