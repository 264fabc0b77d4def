"""Pages and briefings: what the log knows of the story, gathered for a reader."""
