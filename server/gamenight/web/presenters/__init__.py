"""What the platform's own pages show. Their templates only lay it out."""
