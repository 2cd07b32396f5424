// What the plug-ins of wasm/toolchain make of these imports.

declare module "*.md" {
  const content: { meta: Record<string, unknown>; html: string };
  export default content;
}

declare module "*?subset" {
  const dataUrl: string;
  export default dataUrl;
}
