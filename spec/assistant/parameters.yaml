SeatsPerPage:
  name: per_page
  in: query
  description: Seats on a page. More than 100 is lowered to 100.
  schema: { type: integer, default: 50, x-page-limit: 100 }
DaysPerPage:
  name: per_page
  in: query
  description: Days on a page. More than 100 is lowered to 100.
  schema: { type: integer, default: 100, x-page-limit: 100 }
MetricsSince:
  name: since
  in: query
  description: The day in UTC on which this time falls is the first to be listed.
  schema: { type: string, format: date-time }
MetricsUntil:
  name: until
  in: query
  description: The day in UTC on which this time falls is the last to be listed. It cannot come before `since`.
  schema: { type: string, format: date-time }
