"""What every event of several tables shares. A feature registers its own `Kind` of one."""
