title: Skills and documents
codes:
  AB8011:
    {
      status: [404],
      meaning: "The skill, document or source is not available.",
      recovery: Use a leaf and an epoch that `/api/application` lists now.,
    }
  AB8012:
    {
      status: [400],
      meaning: "The name of a skill, leaf, target or epoch is malformed.",
      recovery: "Name a skill as `review` and a leaf as `skill:review`. A file's path is never accepted.",
    }
