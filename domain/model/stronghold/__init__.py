"""The Stronghold: stability, resource dice, developments and its army."""
