Laptop:
  id: 1
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFM0VfFV+Dan31FmbyGF/ceSdFyLIYCg449jkkOIP5ex
  url: https://forge.example/user/keys/1
  title: Laptop
  verified: true
  read_only: false
  created_at: "2026-01-01T12:00:00Z"
  last_used: "2026-01-02T09:30:00Z"

Desktop:
  id: 2
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPeq39CXwZXgMipjq7yPvDFuaDY5K7UYsvfN2M2wcKE5
  url: https://forge.example/user/keys/2
  title: Desktop
  verified: true
  read_only: false
  created_at: "2026-01-01T12:00:00Z"
  last_used: null

Staging:
  id: 3
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFDrtiSxoHeC2Tetu7rFxjo9qtv0hRaNc3RyDin6GyI9
  url: https://forge.example/repos/acme/widgets/keys/3
  title: Staging server
  verified: true
  read_only: true
  created_at: "2026-01-01T12:00:00Z"
  last_used: "2026-01-03T04:00:00Z"

Releases:
  id: 4
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPo+NrRYRyor5bbwYIwuW7YANvHMmdfcAm0QpPO3DNJG
  url: https://forge.example/repos/acme/widgets/keys/4
  title: Release job
  verified: true
  read_only: false
  created_at: "2026-01-01T12:00:00Z"
  last_used: null

Tablet:
  id: 7
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAILHkSmI3pJhzPlxMRHb+we8T4OlCefu7jimKNga4ML79
  url: https://forge.example/user/keys/7
  title: Tablet
  verified: true
  read_only: false
  created_at: "2026-01-01T12:00:00Z"
  last_used: null

Mirror:
  id: 8
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHqnefrLcADQQ96x8Sf5j2E9DoGswE1sCWwIOopu8kyb
  url: https://forge.example/repos/acme/widgets/keys/8
  title: Mirror
  verified: true
  read_only: true
  created_at: "2026-01-01T12:00:00Z"
  last_used: null

PublicLaptop:
  id: 1
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIFM0VfFV+Dan31FmbyGF/ceSdFyLIYCg449jkkOIP5ex
  created_at: "2026-01-01T12:00:00Z"

PublicDesktop:
  id: 2
  key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIPeq39CXwZXgMipjq7yPvDFuaDY5K7UYsvfN2M2wcKE5
  created_at: "2026-01-01T12:00:00Z"

SigningLaptop: { $ref: "#/PublicLaptop", title: Laptop }

SigningDesktop: { $ref: "#/PublicDesktop", title: Desktop }
