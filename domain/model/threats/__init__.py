"""What the Autarch brings against the Stronghold: threats and schemes."""
