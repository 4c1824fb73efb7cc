"""The kinds of problem, one module or package each, in folders by topic."""
