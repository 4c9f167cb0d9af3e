"""HTTP: routes, errors and middleware. All FastAPI lives here."""
