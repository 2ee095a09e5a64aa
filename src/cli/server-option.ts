import { InvalidArgumentError, Option } from 'commander';

export function serverOption(): Option {
  return new Option('--url <url>', 'the server')
    .env('TABLELOG_URL')
    .default('http://127.0.0.1:4280')
    .argParser(serverUrl);
}

export function serverUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new InvalidArgumentError('Give an address such as http://127.0.0.1:4280.');
  }
  return url.origin + url.pathname;
}
