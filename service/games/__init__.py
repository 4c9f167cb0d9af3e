"""The games that come with Parlour. Each imports only `service.kit` and itself."""
