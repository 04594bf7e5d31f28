"""What a server's admins, and each user, have chosen."""
