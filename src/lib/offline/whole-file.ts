/**
 * How each other kind of file begins and ends. Exact bytes cannot be the test, because some hosts add
 * markup to pages, or compress scripts and pictures again.
 */
const SHAPES: Record<string, RegExp> = {
  png: /^.PNG[^]*IEND/,
  svg: /^\s*<(\?xml|svg)[^]*<\/svg>\s*$/,
  txt: /^# Licenses[^]*## xstate[^]*SOFTWARE\.\s*$/,
  webmanifest: /^\s*\{[^]*"start_url"[^]*\][^{]*\}\s*$/,
};

/** Whether a host's answer is the file that was asked for, and all of it. */
export function isWhole(name: string, text: string, version: string): boolean {
  // app.html and the embed.js route write this mark.
  if (isEssential(name)) return text.includes(`end:${name}@${version}`);
  return SHAPES[name.slice(name.lastIndexOf('.') + 1)]?.test(text) ?? false;
}

/** Pages and scripts. The site plays offline without its icons, manifest or downloads. */
export function isEssential(name: string): boolean {
  return /\.(html|js)$/.test(name);
}
