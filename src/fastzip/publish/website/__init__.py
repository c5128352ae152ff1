"""The player's pages and data, and the static site. `publish.site` is the function."""
