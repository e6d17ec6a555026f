declare module "virtual:taut-wasm" {
  const base64: string;
  export default base64;
}
