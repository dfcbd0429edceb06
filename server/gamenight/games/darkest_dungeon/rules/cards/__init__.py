"""What the app's cards do, as the rule text prints none: their `effects` and `durations`, and `items`."""
