Bug:
  id: 1
  node_id: LA_kwABAQ
  url: https://forge.example/repos/acme/widgets/labels/bug
  name: bug
  color: "d73a4a"
  default: true
  description: Something isn't working

Documentation:
  id: 2
  node_id: LA_kwABAg
  url: https://forge.example/repos/acme/widgets/labels/documentation
  name: documentation
  color: "0075ca"
  default: true
  description: Improvements or additions to documentation

HelpWanted:
  id: 6
  node_id: LA_kwABBg
  url: https://forge.example/repos/acme/widgets/labels/help%20wanted
  name: help wanted
  color: "008672"
  default: true
  description: Extra attention is needed

Speed:
  id: 46
  node_id: LA_kwABLg
  url: https://forge.example/repos/acme/widgets/labels/speed
  name: speed
  color: "fbca04"
  default: false
  description: It should be faster
