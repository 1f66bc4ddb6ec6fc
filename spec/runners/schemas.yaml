Runner:
  type: object
  required: [id, name, os, status, busy, ephemeral, labels]
  properties:
    id: { type: integer }
    runner_group_id: { type: integer, description: Only for an organization's runner. }
    name: { type: string }
    os: { type: string, description: "`Linux`, `Windows`, `macOS` or `unknown`." }
    status: { type: string, enum: [online, offline], description: Online if it has called in the last two minutes. }
    busy: { type: boolean, description: It holds a job. }
    ephemeral: { type: boolean, description: It is removed after its first job. }
    labels: { type: array, items: { $ref: "#/RunnerLabel" } }

RunnerLabel:
  type: object
  required: [id, name, type]
  properties:
    id: { type: integer, description: "Follows from the name, so a label has the same id on every runner." }
    name: { type: string }
    type: { type: string, enum: [read-only, custom], description: A read-only label is fixed at registration. }

RunnerName:
  type: string
  description: Unique in its organization or repository, without regard to case.
  minLength: 1
  maxLength: 64
  pattern: '^[^\x00-\x20](?:[^\x00-\x1f]*[^\x00-\x20])?$'

RunnerLabelNames:
  type: array
  description: Case does not matter, and a repeated name counts once. A name holds no comma.
  maxItems: 100
  items:
    &label { type: string, minLength: 1, maxLength: 256, pattern: '^[^\x00-\x20,](?:[^\x00-\x1f,]*[^\x00-\x20,])?$' }

SomeRunnerLabelNames:
  type: array
  description: As `RunnerLabelNames`, but not empty.
  minItems: 1
  maxItems: 100
  items: *label

RunnerApplication:
  type: object
  required: [os, architecture, download_url, filename]
  properties:
    os: { type: string }
    architecture: { type: string }
    download_url: { $ref: "../shared/schemas.yaml#/Url" }
    filename: { type: string }
    sha256_checksum: { type: string }

RunnerEnrolmentToken:
  type: object
  required: [token, expires_at]
  properties:
    token: { type: string }
    expires_at: { $ref: "../shared/schemas.yaml#/Timestamp" }

JustInTimeRunnerInput:
  type: object
  required: [name, runner_group_id, labels]
  properties:
    name: { $ref: "#/RunnerName" }
    runner_group_id:
      type: integer
      description: "`1` always means the default group. A repository has no groups, and takes only `1`."
    labels: { $ref: "#/SomeRunnerLabelNames" }
    work_folder: { type: string, maxLength: 1024, default: _work, description: Passed on in the configuration. }

RunnerRegistration:
  type: object
  required: [name]
  properties:
    name: { $ref: "#/RunnerName" }
    os: { type: string, enum: [Linux, Windows, macOS], default: Linux }
    architecture: { type: string, enum: [X64, X86, ARM, ARM64], default: X64 }
    labels: { $ref: "#/RunnerLabelNames" }
    runner_group:
      { type: string, description: The name of one of the organization's groups. By default its default one. }
    ephemeral: { type: boolean, default: false, description: Remove the runner after its first job. }
    replace: { type: boolean, default: false, description: First remove an idle runner that has the same name. }
    succeeds:
      type: array
      maxItems: 100
      items: { type: string, pattern: "^[0-9a-f]{64}$" }
      description: >-
        For each runner that is known to have died, the SHA-256 of its token. Those of the same repository or
        organization are removed first, and their jobs fail at once. Any other is ignored.
