// Generated from spec/ by `npm run generate`. Do not edit.

/** The header or cookie that carries each security scheme's credential. */
export const credentialNames = {"sessionToken":"x-agent-bundle-session","browserKey":"x-agent-bundle-browser-key","receiptToken":"authorization","sessionCookie":"agent_bundle_session_3100"} as const;

export type SecurityScheme = keyof typeof credentialNames;
