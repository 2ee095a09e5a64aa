import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: {
    alias: { 'tablelog/client': fileURLToPath(new URL('../src/client/index.ts', import.meta.url)) },
  },
  build: {
    outDir: '../dist/console',
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    // The bundle holds other people's code, so it ships with their licences.
    license: { fileName: 'licences.md' },
  },
  server: { proxy: { '/v1': process.env.TABLELOG_URL ?? 'http://127.0.0.1:4280' } },
});
