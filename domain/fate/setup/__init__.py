"""Opening a Fate fight, and bringing in its opposition."""
