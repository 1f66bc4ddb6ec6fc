ArchiveRedirect:
  description: A signed URL that serves the tar.gz for five minutes, without a token. The body repeats it.
  headers:
    Location:
      description: The signed URL.
      schema:
        type: string
        format: uri
        examples:
          - &url https://forge.example/archives/0b989ba4-242f-41e5-81e1-c7b6966d2511.tar.gz?expires=1767269100&signature=mJ1vQ0n3cXo
  content:
    text/plain:
      schema: { type: string }
      example: *url
