"""The front door: a menu that `/sabacc help`, a mention and joining a server all bring up."""
