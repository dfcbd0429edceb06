"""Preparation: `party` and its ranks, four of seven `abilities`, the `shop`, `coins` and `equipment`."""
