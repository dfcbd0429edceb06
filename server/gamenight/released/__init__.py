"""Keeps the names of earlier releases working. Nothing in Game Night itself uses an old one."""
