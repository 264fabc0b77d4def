"""What people read, built from the log: boards, sheets, the chronicle and exports."""
