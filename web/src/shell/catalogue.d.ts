declare module "virtual:catalogue" {
  /** Loaders of templates by key, under "area-language". */
  const parts: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default parts;
}
