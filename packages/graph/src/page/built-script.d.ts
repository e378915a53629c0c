/**
 * The page's script: browser/main.ts with all that it imports, as one string, which no bundler or minifier rewrites.
 * The build writes this module, with packages/dev/scripts/src/bundle-page.mjs.
 */
export declare const SCRIPT: string;
