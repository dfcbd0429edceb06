"""The pack: `entries` and `darkbringer` are its types, `faces` its dice notation, `pack.toml` its values."""
