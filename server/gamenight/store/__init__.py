"""The SQLite database: its models, its queries and its migrations."""
