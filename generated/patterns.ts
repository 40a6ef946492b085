// Generated from spec/ by `npm run generate`. Do not edit.
export const patternMeanings: Readonly<Record<string, string>> = {
  "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$": "a relative path with forward slashes and no `.` or `..` segment",
  "^[a-z0-9]+(-[a-z0-9]+)*$": "lower-case words and digits joined by hyphens, such as \"my-plugin\""
};
