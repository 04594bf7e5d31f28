"""Every request to Discord. Nothing else makes one."""
