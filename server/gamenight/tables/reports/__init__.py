"""What a table tells: each viewer's report, and the recap."""
