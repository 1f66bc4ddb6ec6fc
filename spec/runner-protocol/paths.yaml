/ext/runner/claim:
  post:
    operationId: claimJob
    summary: Claim a job
    description: >
      Gives the runner the oldest queued job that its labels and its group allow. No other runner gets that job, and
      this one gets no other until it has ended. Without such a job the answer is 204, after `wait_seconds`. The token has
      the job's `permissions`, or else the file's, or else the repository's default: `read` is read access to contents
      and packages, and `write` is write access to all that a workflow token can have. The answer is given only once. A
      runner that loses it finds the job's id in the 409 of its next claim, and can finish that job as a failure.
    tags: [Runner protocol]
    x-source: extension
    x-access: &runner { tokens: [runner], role: none }
    requestBody:
      required: false
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/ClaimOptions" }
          example: { forks: false }
    responses:
      "200":
        description: The job, which is now in progress.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/ClaimedJob" }
            example:
              id: 1
              name: build
              run_id: 1
              run_attempt: 1
              repository: acme/widgets
              environment: null
              environment_url: null
              timeout_minutes: 360
              silence_seconds: 600
              labels: [ubuntu-latest]
              from_fork: false
              steps: [{ number: 1, name: Run echo build, definition: { run: echo build } }]
              env: { CI_LEVEL: full }
              service_env: {}
              defaults: { run: { shell: bash } }
              container: null
              services: null
              outputs: { version: "${{ steps.pack.outputs.version }}" }
              contexts:
                github: { event_name: push, ref: refs/heads/main, repository: acme/widgets, job: build }
                inputs: {}
                matrix: {}
                needs: {}
              token: ghs_ExampleWorkflowToken
              permissions: { metadata: read, contents: read, packages: read }
              variables: { REGION: eu-west }
              secrets: { DEPLOY_KEY: hunter2 }
      "204": { description: There is no job for this runner. }
      "409":
        description: The runner holds a job that has not ended.
        content:
          application/json:
            schema: { $ref: "../shared/schemas.yaml#/Error" }
            example:
              message: This runner still holds job 1. Finish it first.
              documentation_url: https://forge.example/docs/
              status: "409"

/ext/runner/unregister:
  post:
    operationId: unregisterRunner
    summary: Remove the calling runner
    description: For a runner that stops. Its credential ends, and a job that it still holds fails.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    responses:
      "204": { description: The runner was removed. }
      "401": { $ref: "../shared/responses.yaml#/Unauthorized" }

/ext/runner/jobs/{job_id}/heartbeat:
  post:
    operationId: sendJobHeartbeat
    summary: Keep a job alive
    description: >
      Send one well within the claim's `silence_seconds`. The answer tells whether to go on. `cancelled` is true once
      the job was cancelled or has ended.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    parameters:
      - $ref: "./parameters.yaml#/HeldJobId"
    responses:
      "200":
        description: The runner was heard.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/JobHeartbeat" }
            example: { cancelled: false }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }

/ext/runner/jobs/{job_id}/steps/{step_number}:
  put:
    operationId: reportJobStep
    summary: Report a step
    description: The server notes the times. A completed step cannot change, but its report may be repeated.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    parameters:
      - $ref: "./parameters.yaml#/HeldJobId"
      - $ref: "./parameters.yaml#/StepNumber"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/StepReport" }
          example: { status: completed, conclusion: success }
    responses:
      "204": { description: Noted. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "../shared/responses.yaml#/Conflict" }

/ext/runner/jobs/{job_id}/action:
  get:
    operationId: getJobAction
    summary: Look up an action for a job
    description: >
      Ask before fetching any action, also one that a composite action uses. It is 403 if the policy of the job's
      repository does not allow the action. Otherwise the answer names its commit, if a repository on this server has the
      ref and shares its actions with the job's. The ref is a tag, else a branch, or a full commit SHA. A repository that
      is not shared looks like one that does not exist, and a repository's old name is not followed.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    parameters:
      - $ref: "./parameters.yaml#/HeldJobId"
      - name: uses
        in: query
        required: true
        description: As a step has it.
        schema: { type: string, minLength: 1, maxLength: 1000 }
        example: acme/widgets@main
    responses:
      "200":
        description: The job may use the action.
        content:
          application/json:
            schema: { $ref: "./schemas.yaml#/JobAction" }
            example:
              commit:
                sha: 3f786850e387550fdab836ed7e6dc881de23001b
                tarball_url: https://forge.example/downloads/actions/1-3f786850e387550fdab836ed7e6dc881de23001b.tar.gz?expires=1767269100&signature=c2lnbmVk
              local_only: true
      "403": { $ref: "../shared/responses.yaml#/Forbidden" }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "./responses.yaml#/JobEnded" }

/ext/runner/jobs/{job_id}/finish:
  post:
    operationId: finishJob
    summary: Finish a job
    description: Revokes the job's workflow token, and lets the run go on. An ephemeral runner is removed.
    tags: [Runner protocol]
    x-source: extension
    x-access: *runner
    parameters:
      - $ref: "./parameters.yaml#/HeldJobId"
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: "./schemas.yaml#/JobResult" }
          example: { conclusion: success, outputs: { version: 1.4.0 } }
    responses:
      "204": { description: The job has ended. }
      "404": { $ref: "../shared/responses.yaml#/NotFound" }
      "409": { $ref: "./responses.yaml#/JobEnded" }
