AdaAtHome: { email: ada@example.com, primary: true, verified: true, visibility: public }
AdaAtWork: { email: ada@acme.example, primary: false, verified: false, visibility: null }
