prompt: Write the notes.
grade:
  adapter: rubric
  with:
    criteria: [Names the source of each figure.]
