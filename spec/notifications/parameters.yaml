ThreadId:
  name: thread_id
  in: path
  required: true
  description: The `id` of a notification.
  schema: { type: integer }
  example: 1
All:
  name: all
  in: query
  description: Also the threads that are read.
  schema: { type: boolean, default: false }
Participating:
  name: participating
  in: query
  description: Leaves out what comes only from watching a repository.
  schema: { type: boolean, default: false }
Since:
  name: since
  in: query
  description: Only threads updated after this time.
  schema: { type: string, format: date-time }
Before:
  name: before
  in: query
  description: Only threads updated before this time.
  schema: { type: string, format: date-time }
ThreadsPerPage:
  name: per_page
  in: query
  description: Items on a page. More than 50 is lowered to 50; anything but a positive number means the default.
  schema: { type: integer, default: 30, x-page-limit: 50, x-github: { default: 50 } }
