Owner:
  {
    name: owner,
    in: path,
    required: true,
    description: The repository's owner. Case does not matter.,
    schema: { type: string },
    example: acme,
  }
Repo:
  {
    name: repo,
    in: path,
    required: true,
    description: "The repository's name, without `.git`. Case does not matter.",
    schema: { type: string },
    example: widgets,
  }
RepositoryId:
  {
    name: repository_id,
    in: path,
    required: true,
    description: The repository's id.,
    schema: { type: integer },
    example: 1,
  }
Org:
  {
    name: org,
    in: path,
    required: true,
    description: The organization's login. Case does not matter.,
    schema: { type: string },
    example: acme,
  }
Username:
  {
    name: username,
    in: path,
    required: true,
    description: The account's login. Case does not matter.,
    schema: { type: string },
    example: bo,
  }

PerPage:
  name: per_page
  in: query
  description: Items on a page. More than 100 is lowered to 100; anything but a positive number means the default.
  schema: { type: integer, default: 30, x-page-limit: 100 }
Page:
  name: page
  in: query
  description: The page to return, counted from 1.
  schema: { type: integer, default: 1 }
SinceId:
  name: since
  in: query
  description: Only items with a greater id. The `Link` header carries the value for the next page.
  schema: { type: integer, default: 0 }
Direction:
  name: direction
  in: query
  description: The order of the sort.
  schema: { type: string, enum: [asc, desc], default: desc }

OrgTeamSlug:
  name: team_slug
  in: path
  required: true
  description: The team's slug.
  schema: { type: string }
  example: core
