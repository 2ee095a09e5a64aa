import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The part of Emscripten's file system that is needed here. It is not public, so a test counts the syncs. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
  tryFSOperation: (operation: () => void) => void;
}

/** PGlite as it comes never syncs. This one has a commit on disk before it says so. */
export function startSyncedPostgres(folder: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncedFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      // The default method, fdatasync, does nothing under Emscripten.
      ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
    ],
  });
}

class SyncedFS extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    emscriptenOpts.preRun?.push(({ NODEFS }) => addSync(NODEFS));
    return { emscriptenOpts };
  }
}

function addSync(files: object): void {
  if (!isHostFiles(files)) throw new Error('This version of PGlite has no way to sync to disk');
  files.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) files.tryFSOperation(() => syncDescriptor(nfd));
    return 0;
  };
}

function isHostFiles(files: object): files is HostFiles {
  return 'stream_ops' in files && 'tryFSOperation' in files;
}

export function syncPath(path: string): void {
  const descriptor = fs.openSync(path, fs.statSync(path).isFile() ? 'r+' : 'r');
  try {
    syncDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function syncDescriptor(descriptor: number): void {
  // Windows can't sync a folder.
  if (process.platform !== 'win32' || fs.fstatSync(descriptor).isFile()) fs.fsyncSync(descriptor);
}
