FourCores: { id: 4-core, cpu_cores: 4, memory_gb: 16, storage_gb: 150 }
EightCores: { id: 8-core, cpu_cores: 8, memory_gb: 32, storage_gb: 300 }
Builder:
  id: 1
  name: image-builder
  runner_group_id: 1
  platform: linux-x64
  image_details: { id: ubuntu-24.04, size_gb: 60, display_name: Ubuntu 24.04, source: service }
  machine_size_details: { $ref: "#/FourCores" }
  status: Ready
  maximum_runners: 10
  public_ip_enabled: false
  public_ips: []
  last_active_on: "2026-01-01T12:00:00Z"
  image_gen: true
Release:
  $ref: "#/Builder"
  id: 2
  name: release-builds
  machine_size_details: { $ref: "#/EightCores" }
  maximum_runners: 20
  public_ip_enabled: true
  last_active_on: null
  image_gen: false
Toolchain:
  id: 1
  name: widgets-toolchain
  platform: linux-x64
  source: custom
  versions_count: 2
  total_versions_size: 142
  latest_version: 1.1.0
  state: Ready
FirstVersion: { version: 1.0.0, size_gb: 70, state: Ready, state_details: None, created_on: "2026-01-01T12:00:00Z" }
SecondVersion: { $ref: "#/FirstVersion", version: 1.1.0, size_gb: 72 }
