/** Expands zlib data, or gives up as soon as it passes the limit. It throws if the data is damaged. */
export async function inflateWithin(packed: Blob, limit: number): Promise<Blob | undefined> {
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; bytes <= limit;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  return undefined;
}
