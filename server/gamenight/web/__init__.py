"""FastAPI: pages, the JSON API and sockets."""
