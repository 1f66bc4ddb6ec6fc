Deployment:
  type: object
  required:
    [
      id,
      node_id,
      sha,
      ref,
      task,
      payload,
      original_environment,
      environment,
      description,
      transient_environment,
      production_environment,
      creator,
      performed_via_app,
      url,
      statuses_url,
      repository_url,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    sha: { type: string }
    ref: { type: string, description: As it was sent. }
    task: { type: string }
    payload: { $ref: "#/DeploymentPayload" }
    original_environment: { type: string }
    environment: { type: string, description: A status can change it. }
    description: { type: [string, "null"] }
    transient_environment: { type: boolean }
    production_environment: { type: boolean }
    creator: &creator { oneOf: [{ $ref: "../users/schemas.yaml#/SimpleUser" }, { type: "null" }] }
    performed_via_app: { $ref: "../apps/schemas.yaml#/PerformedVia", x-github-name: performed_via_github_app }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    statuses_url: { $ref: "../shared/schemas.yaml#/Url" }
    repository_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

DeploymentPayload:
  description: Anything that the deploying program needs, in at most 64 KiB of JSON. It comes back as it was sent.
  oneOf:
    - { type: object, additionalProperties: { description: Any JSON value. } }
    - { type: string }

NewDeployment:
  type: object
  required: [ref]
  properties:
    ref: { type: string, minLength: 1, maxLength: 1024, description: "A branch, a tag or a SHA." }
    task: { type: string, maxLength: 255, default: deploy }
    auto_merge: { type: boolean, default: true, description: Deploy only what has the default branch's latest commit. }
    required_contexts:
      type: array
      maxItems: 1000
      items: { type: string, maxLength: 255 }
      description: >-
        The statuses and check runs that must have passed. By default all that the commit has, so a job that deploys
        its own commit sends `[]`.
    payload: { $ref: "#/DeploymentPayload" }
    environment:
      type: string
      default: production
      description: If there is none of this name, it is created without rules.
    description: { type: [string, "null"], maxLength: 1000 }
    transient_environment: { type: boolean, default: false, description: The environment will go away. }
    production_environment:
      type: boolean
      description: People use the environment. By default true only for the name `production`.

DeploymentStatus:
  type: object
  required:
    [
      id,
      node_id,
      state,
      description,
      environment,
      environment_url,
      log_url,
      target_url,
      creator,
      performed_via_app,
      url,
      deployment_url,
      repository_url,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: integer }
    node_id: { $ref: "../shared/schemas.yaml#/NodeId" }
    state:
      type: string
      enum: [waiting, pending, queued, in_progress, success, failure, error, inactive]
      description: Only a job's deployment can be `waiting`.
    description: { type: string }
    environment: { type: string }
    environment_url: { type: string, description: Empty if there is none. }
    log_url: { type: string, description: Empty if there is none. }
    target_url: { type: string, description: The same as `log_url`. }
    creator: *creator
    performed_via_app: { $ref: "../apps/schemas.yaml#/PerformedVia", x-github-name: performed_via_github_app }
    url: { $ref: "../shared/schemas.yaml#/Url" }
    deployment_url: { $ref: "../shared/schemas.yaml#/Url" }
    repository_url: { $ref: "../shared/schemas.yaml#/Url" }
    created_at: { $ref: "../shared/schemas.yaml#/Timestamp" }
    updated_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

NewDeploymentStatus:
  type: object
  required: [state]
  properties:
    state: { type: string, enum: [pending, queued, in_progress, success, failure, error, inactive] }
    description: { type: string, maxLength: 140 }
    environment: { type: string, description: Moves the deployment to this environment. }
    environment_url: { type: string, maxLength: 2048, description: Where the result can be seen. An http or https URL. }
    log_url: { type: string, maxLength: 2048, description: Where the output can be read. An http or https URL. }
    target_url: { type: string, maxLength: 2048, description: "The older name of `log_url`, which wins." }
    auto_inactive:
      type: boolean
      default: true
      description: >-
        With `success`, the environment's earlier deployments that stand at `success` get the status `inactive`, unless
        they are transient or for production.

DeploymentConflict:
  allOf:
    - $ref: "../shared/schemas.yaml#/Error"
    - type: object
      properties:
        errors:
          type: array
          description: Only if a required context has not passed.
          items:
            type: object
            required: [resource, field, code, contexts]
            properties:
              resource: { type: string }
              field: { type: string }
              code: { type: string }
              contexts:
                type: array
                description: Every required context, also those that have passed.
                items:
                  type: object
                  required: [context, state]
                  properties:
                    context: { type: string }
                    state: { type: string, enum: [success, pending, failure, error, missing] }
