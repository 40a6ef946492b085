prompt: Tidy the folder.
assertions:
  - file: { path: output/secret.txt, exists: false }
