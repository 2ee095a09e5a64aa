export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the file a little after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
