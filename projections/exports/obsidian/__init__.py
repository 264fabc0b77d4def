"""A folder of linked notes for Obsidian, which people may write in too."""
