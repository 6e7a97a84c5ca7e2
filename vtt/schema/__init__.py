"""The API described for programs: as OpenAPI, and as the types of our own client."""
