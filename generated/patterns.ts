// Generated from spec/ by `npm run generate`. Do not edit.
export const patternMeanings: Readonly<Record<string, string>> = {
  "^(?!(?:.*/)?\\.\\.?(?:/|$))[^/\\\\]+(?:/[^/\\\\]+)*$": "a relative path with forward slashes and no `.` or `..` segment",
  "^(https?|wss?)://(\\*\\.)?[A-Za-z0-9.-]+(:[0-9]{1,5})?$": "an origin without a path, such as \"https://cdn.example.com\"",
  "^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$": "letters, digits, dots, hyphens and underscores, such as \"case-001\"",
  "^[a-z0-9]+(-[a-z0-9]+)*$": "lower-case words and digits joined by hyphens, such as \"my-plugin\"",
  "^https?://[^\\s/?#]+\\S*$": "an address that starts with https://",
  "^[^\\s@]+@[^\\s@]+$": "an email address",
  "^#[0-9a-fA-F]{6}$": "a colour such as \"#3B82F6\"",
  "^ui://[^\\s{}]+$": "a URI that starts with ui://, such as \"ui://notes/board\"",
  "\\S": "more than white space"
};
