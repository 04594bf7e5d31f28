"""What every feature stands on in Discord: requests coming in, and messages kept current."""
