"""The journal in a database: SQLite by default, or PostgreSQL."""
