"""What the service does, in terms of the catalog and of storage. Nothing here knows HTTP."""
