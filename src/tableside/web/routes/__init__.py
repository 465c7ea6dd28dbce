"""The pages and the JSON API, a file for each part of the site."""
