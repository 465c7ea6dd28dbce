"""One more host: the site as static files, with its Python running inside the browser."""
