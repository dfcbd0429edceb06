"""What outlasts a table: the people who play here, their plays, and the records made of those."""
