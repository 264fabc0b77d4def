"""The games' figures as TOML, and the code that loads and checks them."""
