"""The app's pages, with a module for each entry of its menu."""
