"""Everything that speaks to Discord: commands and clicks in, messages out."""
