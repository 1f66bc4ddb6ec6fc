Ada:
  $ref: "../users/examples.yaml#/Ada"
  permissions: { admin: true, maintain: true, push: true, triage: true, pull: true }
  role_name: admin

Bo:
  $ref: "../users/examples.yaml#/Bo"
  permissions: { admin: false, maintain: false, push: true, triage: true, pull: true }
  role_name: write

Dee:
  $ref: "../users/examples.yaml#/Dee"
  permissions: { admin: false, maintain: false, push: false, triage: true, pull: true }
  role_name: triage
