"""The site: its shared parts, a folder for each feature, and the server that runs it."""
