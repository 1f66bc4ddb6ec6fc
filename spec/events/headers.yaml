PollInterval:
  description: The seconds to wait before polling again. It doubles while the server is overloaded.
  schema: { type: integer, examples: [60] }
