"""What a computer knows about playing well."""
