export interface ServerInfo {
  url: string;
  storage: string;
  /** Only a key that the server made. One that was set is not repeated. */
  adminKey?: string;
}

export function welcomeOf({ url, storage, adminKey }: ServerInfo): string {
  return `Tablelog is serving at ${url}

  Storage    ${storage}
  Admin key  ${adminKey ?? 'the one in TABLELOG_ADMIN_KEY'}
  Console    ${url}/${adminKey ? `#admin=${adminKey}` : ''}
  API        ${url}/docs

Start a campaign. The reply has its id and the GM's token:

  curl ${url}/v1/campaigns -H "Authorization: Bearer ${adminKey ?? '$TABLELOG_ADMIN_KEY'}" -d '{"name": "The academy gate"}'
`;
}
