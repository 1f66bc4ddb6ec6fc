PublicFeedPerPage:
  name: per_page
  in: query
  description: Items on a page. More than 100 is lowered to 100; anything but a positive number means the default.
  schema: { type: integer, default: 30, x-page-limit: 100, x-github: { default: 15 } }
