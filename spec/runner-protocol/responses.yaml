JobEnded:
  description: The job has ended.
  content:
    application/json:
      schema: { $ref: "../shared/schemas.yaml#/Error" }
      example:
        message: The job has ended with the conclusion timed_out.
        documentation_url: https://forge.example/docs/
        status: "409"
