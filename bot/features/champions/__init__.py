"""The reigning champion: a crown at every table, and a role if the server names one."""
