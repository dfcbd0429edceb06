"""The rules: `running` has the rounds and their mishaps, and `charms` the secret cards."""
