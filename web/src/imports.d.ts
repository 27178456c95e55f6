/** A file's bytes, compressed when the bundle is built. */
declare module "*?gzip" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
