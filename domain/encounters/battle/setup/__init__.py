"""Opening a battle, and all that comes before a fight's first round."""
