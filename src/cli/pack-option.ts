import { Option } from 'commander';

export function packOption(): Option {
  return new Option('--pack <file>', 'a pack of your own, on top of the built-in ones; may be repeated')
    .argParser((file, files: string[]) => [...files, file])
    .default([], 'none');
}
