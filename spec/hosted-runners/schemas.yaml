HostedName:
  type: string
  description: Unique in the organization, without regard to case.
  pattern: "^[A-Za-z0-9._-]{1,64}$"
HostedImageSource:
  type: string
  description: Who provides the image.
  enum: [service, partner, custom]
  x-github-values: { service: github }
HostedImageChoice:
  type: [string, "null"]
  description: For a custom image, one of its versions. `latest`, null and the empty string all follow the highest.
  maxLength: 64

HostedImage:
  type: object
  required: [id, platform, size_gb, display_name, source]
  properties:
    id: { type: string }
    platform: { type: string }
    size_gb: { type: integer }
    display_name: { type: string }
    source: { $ref: "#/HostedImageSource" }
HostedImageList:
  type: object
  required: [total_count, images]
  properties:
    total_count: { type: integer }
    images: { type: array, items: { $ref: "#/HostedImage" } }

MachineSize:
  type: object
  required: [id, cpu_cores, memory_gb, storage_gb]
  properties:
    id: { type: string }
    cpu_cores: { type: integer }
    memory_gb: { type: integer }
    storage_gb: { type: integer }

HostedRunner:
  type: object
  description: The definition of a pool of machines. The server starts none of them.
  required:
    [
      id,
      name,
      runner_group_id,
      platform,
      image_details,
      machine_size_details,
      status,
      maximum_runners,
      public_ip_enabled,
      public_ips,
      last_active_on,
      image_gen,
    ]
  properties:
    id: { type: integer }
    name: { type: string }
    runner_group_id: { type: integer }
    platform: { type: string }
    image_details:
      type: object
      required: [id, size_gb, display_name, source]
      properties:
        id: { type: string }
        size_gb: { type: integer }
        display_name: { type: string }
        source: { $ref: "#/HostedImageSource" }
        version: { type: string, description: "For a custom image: a version's number, or `latest`." }
    machine_size_details: { $ref: "#/MachineSize" }
    status: { type: string, enum: [Ready, Deleting], description: Only the answer to a deletion has `Deleting`. }
    maximum_runners: { type: integer }
    public_ip_enabled: { type: boolean }
    public_ips:
      type: array
      description: Empty, since the server assigns no addresses.
      items:
        type: object
        properties:
          enabled: { type: boolean }
          prefix: { type: string }
          length: { type: integer }
    last_active_on: { type: [string, "null"], format: date-time, description: When it last made a custom image. }
    image_gen: { type: boolean, description: Whether it may make custom images. }
HostedRunnerList:
  type: object
  required: [total_count, runners]
  properties:
    total_count: { type: integer }
    runners: { type: array, items: { $ref: "#/HostedRunner" } }

HostedRunnerChanges:
  type: object
  properties:
    name: &name { $ref: "#/HostedName" }
    size: &size { type: string, maxLength: 64, description: The id of a machine size that the image fits. }
    runner_group_id: &group { type: integer, description: One of the organization's runner groups. }
    maximum_runners: &maximum
      type: integer
      minimum: 1
      description: The most machines in the pool. A new runner has 10, or the catalogue's limit if that is lower.
    enable_static_ip: &static { type: boolean, description: Takes one of the organization's static addresses. }
    image_version: &version { $ref: "#/HostedImageChoice" }
NewHostedRunner:
  type: object
  required: [name, image, size, runner_group_id]
  properties:
    name: *name
    image:
      type: object
      required: [id]
      properties:
        id:
          { type: string, maxLength: 64, description: "An id from the catalogue, or a custom image's id as a string." }
        source: { $ref: "#/HostedImageSource" }
        version: *version
    size: *size
    runner_group_id: *group
    maximum_runners: *maximum
    enable_static_ip: *static
    image_version: *version
    image_gen: { type: boolean, default: false, description: Whether it may make custom images. }

CustomImage:
  type: object
  required: [id, name, platform, source, versions_count, total_versions_size, latest_version, state]
  properties:
    id: { type: integer }
    name: { type: string }
    platform: { type: string }
    source: { type: string, enum: [custom] }
    versions_count: { type: integer }
    total_versions_size: { type: integer, description: In gigabytes. }
    latest_version: { type: string, description: "The highest version, or empty when none is left." }
    state: { type: string, enum: [Ready, Empty] }
CustomImageVersion:
  type: object
  required: [version, size_gb, state, state_details, created_on]
  properties:
    version: { type: string }
    size_gb: { type: integer }
    state: { type: string, enum: [Ready] }
    state_details: { type: string }
    created_on: { $ref: "../shared/schemas.yaml#/Timestamp" }
NewCustomImageVersion:
  type: object
  required: [name, version, size_gb]
  properties:
    name: *name
    version:
      type: string
      description: Three numbers, without leading zeros.
      pattern: "^(0|[1-9][0-9]{0,8})([.](0|[1-9][0-9]{0,8})){2}$"
    size_gb: { type: integer, minimum: 1, description: At most the storage of the runner that made it. }
